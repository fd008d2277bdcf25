// Written by `turnwire-gate snapshot`. Do not edit.

/** A hash of this contract's schemas. Two releases with the same one are interchangeable. */
export const FINGERPRINT: string = "sha256:263c32ac63854b252c6e5b972dadf7b83216a54e9a7678af3777b788e1b7d452";

/** This package's version. */
export const VERSION: string = "0.1.0";
