import { z } from 'zod';
import { knownCost, totalCost, type BillLine } from '../../models/bill.js';
import { dayOf } from '../../system/days.js';
import { groupBy, sum } from '../../system/lists.js';

/** The runs that called a model, and what they cost, for each day in UTC. */
export const spendingSchema = z.array(
  z.object({
    day: z.string(),
    runs: z.number(),
    usd: z.number(),
    /** How many of the runs cost more than is known. */
    unpriced: z.number(),
  }),
);
export type Spending = z.infer<typeof spendingSchema>;

/** One run, today. */
export function spendingOf(bill: readonly BillLine[]): Spending {
  const unpriced = Number(totalCost(bill) === null);
  return bill.length === 0 ? [] : [{ day: dayOf(new Date()), runs: 1, usd: knownCost(bill), unpriced }];
}

export function totalOf(spending: Spending): Omit<Spending[number], 'day'> {
  const total = (field: 'runs' | 'usd' | 'unpriced'): number => sum(spending.map((entry) => entry[field]));
  return { runs: total('runs'), usd: Number(total('usd').toFixed(6)), unpriced: total('unpriced') };
}

export function byDay(spending: Spending): Spending {
  return [...groupBy(spending, ({ day }) => day)]
    .map(([day, entries]) => ({ day, ...totalOf(entries) }))
    .sort((a, b) => a.day.localeCompare(b.day));
}
