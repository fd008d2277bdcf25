// Written by `turnwire-gate snapshot`. Do not edit.

/** A hash of this contract's schemas. Two releases with the same one are interchangeable. */
export const FINGERPRINT: string = "sha256:9e0d9f264444cb20508ab711cd553bc61ccd3606ecf592e860b373b8e8b62d58";

/** This package's version. */
export const VERSION: string = "0.1.0";
