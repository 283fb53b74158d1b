import { UserError } from './errors.js';

export const DAY_MS = 24 * 3600 * 1000;

/** `2026-01-31`, in UTC. */
export function dayOf(time: Date | number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** The start, in UTC, of the day that `30d`, `6w` or `2026-01-31` names. */
export function parseSince(typed: string, now = new Date()): Date {
  const [, number, unit] = /^(\d{1,4})([dw]?)$/i.exec(typed.trim()) ?? [];
  const days = Number(number) * (unit?.toLowerCase() === 'w' ? 7 : 1);
  const day = number === undefined ? typed.trim() : dayOf(now.getTime() - days * DAY_MS);
  const start = new Date(`${day}T00:00:00Z`);
  if (Number.isNaN(start.getTime()) || dayOf(start) !== day || start > now) {
    throw new UserError(
      `--since must be days or weeks, such as 30d or 6w, or a past date such as 2026-01-31, not ${JSON.stringify(typed)}.`,
    );
  }
  return start;
}
