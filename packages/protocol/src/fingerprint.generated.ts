// Written by `turnwire-gate snapshot`. Do not edit.

/** A hash of this contract's schemas. Two releases with the same one are interchangeable. */
export const FINGERPRINT: string = "sha256:17df5704ccb098771772f82363fd44ee520b26074e48b96ed815f9a84630b557";

/** This package's version. */
export const VERSION: string = "0.1.0";
