// Written by `turnwire-gate snapshot`. Do not edit.

/** A hash of this contract's schemas. Two releases with the same one are interchangeable. */
export const FINGERPRINT: string = "sha256:cf923a84189aabf1598bdbe30ae19d8331442b6b054585515113fb0e7b8edee6";

/** This package's version. */
export const VERSION: string = "0.1.0";
