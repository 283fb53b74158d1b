import type { Usage } from './model.js';
import { modelName, ownName } from './providers.js';

/** The user's own prices, in US dollars per million tokens, by model name. */
export type Prices = Readonly<Record<string, Pick<Usage, 'input' | 'output'> & Partial<Usage>>>;

/** Input, output and cache read, from Anthropic's price list of 2026-12-10. */
const LIST: Readonly<Record<string, readonly [number, number, number]>> = {
  'claude-sonnet-5-6': [2, 10, 0.1],
  'claude-sonnet-5-5': [2, 10, 0.1],
  'claude-sonnet-5': [2, 10, 0.2],
  'claude-sonnet-4-6': [3, 15, 0.3],
  'claude-opus-5-6': [4, 20, 0.2],
  'claude-opus-5-5': [4, 20, 0.2],
  'claude-opus-5': [5, 25, 0.5],
  'claude-opus-4-8': [5, 25, 0.5],
  'claude-opus-4-7': [5, 25, 0.5],
  'claude-opus-4-6': [5, 25, 0.5],
  'claude-fable-5-2': [8, 40, 0.2],
  'claude-fable-5-1': [10, 50, 0.25],
  'claude-fable-5': [10, 50, 1],
  'claude-haiku-5-5': [0.1, 0.5, 0.01],
  'claude-haiku-4-5': [1, 5, 0.1],
};
const CACHE_WRITE_PREMIUM = 1.25;
const LONG_PROMPT = { model: 'claude-haiku-5-5', tokens: 100_000, premium: 5 };

/** What the tokens cost. Undefined when the model's price is unknown, which is not the same as free. */
export function costOf(name: string, usage: Usage, own: Prices): number | undefined {
  // The clouds add to a model's name: `us.anthropic.NAME-20251001-v1:0`, `NAME@20251001`.
  const model = (ownName(name) ?? name).replace(/^.*\banthropic\.|([-@]\d{8})?(-v\d+(:\d+)?)?$/g, '');
  const stated = own[name] ?? own[modelName(ownName(name) ?? name)] ?? own[modelName(model)];
  const [input, output, cacheRead] = stated
    ? [stated.input, stated.output, stated.cacheRead ?? stated.input]
    : (LIST[model] ?? []);
  if (input === undefined || output === undefined || cacheRead === undefined) return undefined;

  const cacheWrite = stated?.cacheWrite ?? input * CACHE_WRITE_PREMIUM;
  const isLong =
    model === LONG_PROMPT.model && usage.input + usage.cacheRead + usage.cacheWrite > LONG_PROMPT.tokens;
  const perMillion =
    usage.input * input + usage.output * output + usage.cacheRead * cacheRead + usage.cacheWrite * cacheWrite;
  return (perMillion * (isLong && !stated ? LONG_PROMPT.premium : 1)) / 1e6;
}
