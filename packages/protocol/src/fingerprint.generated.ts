// Written by `turnwire-gate snapshot`. Do not edit.

/** A hash of this contract's schemas. Two releases with the same one are interchangeable. */
export const FINGERPRINT: string = "sha256:b74d9cedc23cac135dafeb936dae82a86853c59cb2187255d9a44e38743352a6";

/** This package's version. */
export const VERSION: string = "0.1.0";
