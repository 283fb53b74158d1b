export const DAY_MS = 24 * 3600 * 1000;

/** `2026-01-31`, in UTC. */
export function dayOf(time: Date | number): string {
  return new Date(time).toISOString().slice(0, 10);
}
