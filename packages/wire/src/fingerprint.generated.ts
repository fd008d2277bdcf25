// Written by `turnwire-gate snapshot`. Do not edit.

/** A hash of this contract's schemas. Two releases with the same one are interchangeable. */
export const FINGERPRINT: string = "sha256:6437f6b6756029a8a9bd11bad38a02eca5fb05f4dfab17054e093cf235d032bc";

/** This package's version. */
export const VERSION: string = "0.1.0";
