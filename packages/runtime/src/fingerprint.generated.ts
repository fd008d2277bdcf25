// Written by `turnwire-gate snapshot`. Do not edit.

/** A hash of this contract's schemas. Two releases with the same one are interchangeable. */
export const FINGERPRINT: string = "sha256:0e0029d77483270cb03a79f31615792c62949c16a20b28555b0cc59dafa67841";

/** This package's version. */
export const VERSION: string = "0.1.0";
