import { createHash } from 'node:crypto';

/** 96 bits: short enough to store by the thousand, and too long for a pull request to forge a match. */
export function digest(...values: readonly unknown[]): string {
  return createHash('sha256').update(JSON.stringify(values)).digest('base64url').slice(0, 16);
}
