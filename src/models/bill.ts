import { sum } from '../system/lists.js';
import { NO_USAGE, type Usage } from './model.js';
import { costOf, type Prices } from './prices.js';

export interface BillLine {
  readonly model: string;
  readonly calls: number;
  readonly tokens: Usage;
  /** Null when the price is unknown. */
  readonly usd: number | null;
}

/** What a run has used, by model. */
export class Bill {
  private readonly byModel = new Map<string, BillLine>();

  constructor(private readonly prices: Prices) {}

  add(model: string, usage: Usage): void {
    const { calls = 0, tokens = NO_USAGE, usd = 0 } = this.byModel.get(model) ?? {};
    const cost = costOf(model, usage, this.prices);
    this.byModel.set(model, {
      model,
      calls: calls + 1,
      tokens: {
        input: tokens.input + usage.input,
        cacheRead: tokens.cacheRead + usage.cacheRead,
        cacheWrite: tokens.cacheWrite + usage.cacheWrite,
        output: tokens.output + usage.output,
      },
      usd: cost === undefined ? null : (usd ?? 0) + cost,
    });
  }

  /** What the tokens would count against the cap. An unknown price cannot count. */
  quote(model: string, usage: Partial<Usage>): number {
    return costOf(model, { ...NO_USAGE, ...usage }, this.prices) ?? 0;
  }

  get lines(): BillLine[] {
    return [...this.byModel.values()];
  }
}

/** The cost of the models whose price is known. */
export function knownCost(lines: readonly BillLine[]): number {
  return sum(lines.map(({ usd }) => usd ?? 0));
}

/** Null when any model's price is unknown. */
export function totalCost(lines: readonly BillLine[]): number | null {
  return lines.some(({ usd }) => usd === null) ? null : Number(knownCost(lines).toFixed(6));
}
