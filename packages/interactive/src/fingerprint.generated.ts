// Written by `turnwire-gate snapshot`. Do not edit.

/** A hash of this contract's schemas. Two releases with the same one are interchangeable. */
export const FINGERPRINT: string = "sha256:4be91f411904924e6d70b0631a9f48c5851fa7a1a1097b3167960284538251d7";

/** This package's version. */
export const VERSION: string = "0.1.0";
