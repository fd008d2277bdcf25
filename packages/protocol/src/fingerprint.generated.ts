// Written by `turnwire-gate snapshot`. Do not edit.

/** A hash of this contract's schemas. Two releases with the same one are interchangeable. */
export const FINGERPRINT: string = "sha256:0b5f298516927d5ea7c6e5e1d02ea0b9e34d5836da17eecd9cccacf2d9f53a4e";

/** This package's version. */
export const VERSION: string = "0.1.0";
