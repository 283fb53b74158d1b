// What tokens cost, and what a run has used.
import { z } from 'zod';
import { sum } from '../system/lists.js';
import { NO_USAGE, promptTokens, type Usage } from './model.js';
import { modelName, ownName } from './providers.js';

type Price = Pick<Usage, 'input' | 'output'> & Partial<Usage>;
/** In US dollars per million tokens, by model name. */
export type Prices = Readonly<Record<string, Price>>;

/** Anthropic's price list of 2026-12-10. */
const LIST: Prices = {
  'claude-sonnet-5-6': { input: 2, output: 10, cacheRead: 0.1 },
  'claude-sonnet-5-5': { input: 2, output: 10, cacheRead: 0.1 },
  'claude-sonnet-5': { input: 2, output: 10, cacheRead: 0.2 },
  'claude-sonnet-4-6': { input: 3, output: 15, cacheRead: 0.3 },
  'claude-opus-5-6': { input: 4, output: 20, cacheRead: 0.2 },
  'claude-opus-5-5': { input: 4, output: 20, cacheRead: 0.2 },
  'claude-opus-5': { input: 5, output: 25, cacheRead: 0.5 },
  'claude-opus-4-8': { input: 5, output: 25, cacheRead: 0.5 },
  'claude-opus-4-7': { input: 5, output: 25, cacheRead: 0.5 },
  'claude-opus-4-6': { input: 5, output: 25, cacheRead: 0.5 },
  'claude-fable-5-2': { input: 8, output: 40, cacheRead: 0.2 },
  'claude-fable-5-1': { input: 10, output: 50, cacheRead: 0.25 },
  'claude-fable-5': { input: 10, output: 50, cacheRead: 1 },
  'claude-haiku-5-5': { input: 0.1, output: 0.5, cacheRead: 0.01 },
  'claude-haiku-4-5': { input: 1, output: 5, cacheRead: 0.1 },
};
const CACHE_WRITE_PREMIUM = 1.25;
const REGIONAL_PREMIUM = 1.1;
const LONG_PROMPT = { model: 'claude-haiku-5-5', tokens: 100_000, premium: 5 };

function costAt(price: Price, usage: Usage): number {
  const { input, output, cacheRead = input, cacheWrite = input * CACHE_WRITE_PREMIUM } = price;
  const cached = usage.cacheRead * cacheRead + usage.cacheWrite * cacheWrite;
  return (usage.input * input + usage.output * output + cached) / 1e6;
}

/** What the tokens cost. Undefined when the model's price is unknown, which is not the same as free. */
export function costOf(name: string, usage: Usage, own: Prices, isRegional = false): number | undefined {
  // The clouds add to a model's name: `us.anthropic.NAME-20251001-v1:0`, `NAME@20251001`.
  const model = ownName(name).replace(/^.*\banthropic\.|([-@]\d{8})?(-v\d+(:\d+)?)?$/g, '');
  const stated = own[name] ?? own[modelName(ownName(name))] ?? own[modelName(model)];
  if (stated) return costAt(stated, usage);
  const listed = LIST[model];
  const isLong = model === LONG_PROMPT.model && promptTokens(usage) > LONG_PROMPT.tokens;
  const premium = (isLong ? LONG_PROMPT.premium : 1) * (isRegional ? REGIONAL_PREMIUM : 1);
  return listed && costAt(listed, usage) * premium;
}

/** What stands in for an unknown price, so that max-cost-usd limits every model. */
function highestCost(usage: Usage): number {
  return Math.max(...Object.values(LIST).map((price) => costAt(price, usage)));
}

export const billLineSchema = z.object({
  model: z.string(),
  calls: z.number(),
  usd: z.number().nullable(),
  tokens: z.object({ input: z.number(), cacheRead: z.number(), cacheWrite: z.number(), output: z.number() }),
});
/** `usd` is null when the price is unknown. */
export type BillLine = z.infer<typeof billLineSchema>;

/** What a run has used, by model. */
export class Bill {
  /** The models that are reached through a cloud's regional endpoint. */
  readonly regional = new Set<string>();
  private readonly byModel = new Map<string, BillLine>();

  constructor(private readonly prices: Prices) {}

  add(model: string, usage: Usage): void {
    const { calls = 0, tokens = NO_USAGE, usd = 0 } = this.byModel.get(model) ?? {};
    const cost = costOf(model, usage, this.prices, this.regional.has(model));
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

  /** What the tokens would count against max-cost-usd. */
  quote(model: string, tokens: Partial<Usage>): number {
    const usage = { ...NO_USAGE, ...tokens };
    return costOf(model, usage, this.prices, this.regional.has(model)) ?? highestCost(usage);
  }

  get lines(): BillLine[] {
    return [...this.byModel.values()];
  }
}

/** The cost of the models whose price is known. */
export function knownCost(lines: readonly BillLine[]): number {
  return sum(lines.map(({ usd }) => usd ?? 0));
}

/** What counts against max-cost-usd. */
export function budgetedCost(lines: readonly BillLine[]): number {
  return sum(lines.map(({ usd, tokens }) => usd ?? highestCost(tokens)));
}

/** Null when any model's price is unknown. */
export function totalCost(lines: readonly BillLine[]): number | null {
  return lines.some(({ usd }) => usd === null) ? null : Number(knownCost(lines).toFixed(6));
}
