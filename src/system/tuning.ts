import { setFlagsFromString } from 'node:v8';
import { FormData, Headers, Request, Response } from 'undici';

/**
 * Saves more than a tenth of a short run. Call it just after the code has loaded: undici starts to compile its
 * parser then, and after any change to V8's flags Node compiles its own modules afresh.
 */
export function tuneForShortRun(): void {
  // The SDKs use these globals, for which Node would load its own copy of undici beside ours.
  Object.assign(globalThis, { FormData, Headers, Request, Response });
  // V8 would spend a fifth of a second on optimising undici's HTTP parser, which is WebAssembly.
  setFlagsFromString('--liftoff-only');
}
