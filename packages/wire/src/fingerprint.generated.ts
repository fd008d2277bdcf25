// Written by `turnwire-gate snapshot`. Do not edit.

/** A hash of this contract's schemas. Two releases with the same one are interchangeable. */
export const FINGERPRINT: string = "sha256:c1cf7f557afe1607fb8e5b1f8431c0fc270696a6b757d4e5a1a905092e5f30c8";

/** This package's version. */
export const VERSION: string = "0.1.0";
