// Written by `turnwire-gate snapshot`. Do not edit.

/** A hash of this contract's schemas. Two releases with the same one are interchangeable. */
export const FINGERPRINT: string = "sha256:4823c4b6a03dada41d8a99703c8bdc827eb1731ca8141e1af55c78c11841ecd1";

/** This package's version. */
export const VERSION: string = "0.1.0";
