import pLimit from 'p-limit';
import { messageOf } from '../system/errors.js';
import { sum, unique } from '../system/lists.js';
import type { Logger } from '../system/logger.js';
import { memoize } from '../system/memo.js';
import { retry } from '../system/retry.js';
import type { Deadline } from '../system/signals.js';
import { clip, oneLine } from '../system/text.js';
import { Bill, knownCost } from './bill.js';
import { Budget, type Reservation } from './budget.js';
import type { Credentials } from './credentials.js';
import {
  estimateTokens,
  ModelError,
  NO_USAGE,
  type Attempt,
  type Effort,
  type Model,
  type Reply,
  type Request,
} from './model.js';
import type { Prices } from './prices.js';
import { connectModel, providerOf, type Provider } from './providers.js';
import { firstSilenceMs, retryWaitMs } from './retries.js';
import { WarmUp } from './warm-up.js';

const LONGEST_WARM_UP_MS = 20_000;
const TASKS_AT_ONCE = { most: 12, least: 2 };
/** Thinking counts against the cap. With little money left, a call gets a lower one. */
const OUTPUT_TOKENS = { most: 32_000, least: 2000, usual: 2000 };
/** The system prompt, the tools and a task. */
const OVERHEAD_TOKENS = 4000;

export interface GatewaySettings {
  readonly effort: Effort;
  readonly prices: Prices;
  readonly maxCostUsd: number;
  readonly reviewerTimeout: number;
}

/** The one way to a model: it keeps the budget, warms the cache, retries, and stops on a dead key. */
export class Gateway {
  readonly bill: Bill;
  /** Bounds the tasks under way. It narrows on rate limits, and widens again on success. */
  readonly slot = pLimit(TASKS_AT_ONCE.most);

  private refusedForBudget = false;
  private forfeited = 0;
  private readonly calls: Budget;
  private readonly parts: Budget;
  private readonly model: (name: string) => Promise<Model>;
  private readonly warmUp: (name: string) => (shared: string) => WarmUp;
  private readonly stopped = new Map<Provider, ModelError>();

  constructor(
    private readonly settings: GatewaySettings,
    credentials: Credentials,
    private readonly logger: Logger,
  ) {
    this.bill = new Bill(settings.prices);
    const left = (): number => settings.maxCostUsd - knownCost(this.bill.lines) - this.forfeited;
    this.calls = new Budget(left);
    this.parts = new Budget(left);

    this.model = memoize((name) => connectModel(name, credentials, settings.effort));
    const patienceMs = Math.min(LONGEST_WARM_UP_MS, (settings.reviewerTimeout * 1000) / 3);
    this.warmUp = memoize(() => memoize(() => new WarmUp(patienceMs)));
  }

  /** Refuses, before any spending, if one of the models cannot be used. */
  async require(names: readonly string[]): Promise<void> {
    for (const name of unique(names)) await this.model(name);
  }

  /** Why no new work should start, if a key or billing error has occurred. */
  get stopReason(): string | undefined {
    return [...this.stopped.values()][0]?.message;
  }

  /** Whether the money or the key gave out, so that a further run would fare no better. */
  get exhausted(): boolean {
    return this.refusedForBudget || this.stopped.size > 0;
  }

  /** Notes that work was turned away for lack of money, and gives the reason to report. */
  outOfBudget(): string {
    this.refusedForBudget = true;
    return `the budget of $${Number(this.settings.maxCostUsd.toFixed(4))} ran out; raise max-cost-usd`;
  }

  /** Sets aside what a part is expected to cost, given the model of each task on it. */
  afford(shared: string, tasks: readonly string[]): Promise<Reservation | undefined> {
    const prefix = estimateTokens(shared) + OVERHEAD_TOKENS;
    const perTask = tasks.map((name) =>
      this.bill.quote(name, { cacheRead: prefix, output: OUTPUT_TOKENS.usual }),
    );
    // Twice: once to write the cache, and once because the last call too must reserve for a miss.
    const perModel = unique(tasks).map((name) => 2 * this.bill.quote(name, { cacheWrite: prefix }));
    const usd = sum([...perTask, ...perModel]);
    return this.parts.hold(usd, usd);
  }

  /** A refusal is put once to a fallback model, which then keeps the conversation. */
  async reply(name: string, request: Request): Promise<Reply> {
    const tookOver = request.turns.at(-1)?.reply.fallback;
    if (tookOver !== undefined) return { ...(await this.retried(tookOver, request)), fallback: tookOver };

    const reply = await this.retried(name, request).catch((error: unknown) => {
      // Not for a fallback, which may be the only model that this key cannot use.
      if (error instanceof ModelError && error.fault === 'fatal') this.stopped.set(providerOf(name), error);
      throw error;
    });
    const fallback = reply.stop === 'refused' ? providerOf(name).fallback?.(name) : undefined;
    if (fallback === undefined) return reply;

    const second = await this.retried(fallback, request).catch((error: unknown) => {
      this.logger.warn(`${fallback} could not stand in for ${name}: ${messageOf(error)}`);
    });
    if (!second) return reply;
    if (second.stop === 'refused') return reply.text ? reply : second;
    const reason = clip(oneLine(reply.text), 300) || 'no reason given';
    this.logger.warn(`${name} declined a task (${reason}), so ${fallback} took it over.`);
    return { ...second, fallback };
  }

  private async retried(name: string, request: Request): Promise<Reply> {
    const model = await this.model(name);
    const { deadline } = request;
    let silenceMs = firstSilenceMs(request);
    const call = async (onStart: () => void): Promise<Reply> => {
      const before = deadline.leftMs;
      try {
        const reply = await this.paidCall(name, request, { silenceMs, onStart });
        return { ...reply, tookMs: before - deadline.leftMs };
      } catch (error) {
        // What looked like a stall may have been a model that thinks in silence.
        if (before - deadline.leftMs >= silenceMs) silenceMs *= 2;
        throw error;
      }
    };
    const attempt = (): Promise<Reply> => {
      deadline.signal.throwIfAborted();
      return model.streams ? this.warmUp(name)(request.shared).run(call) : call(() => undefined);
    };
    const reply = await retry(attempt, {
      signal: deadline.signal,
      waitMs: (error, failures) => this.waitAfter(error, failures, deadline),
    });
    this.slot.concurrency = Math.min(TASKS_AT_ONCE.most, this.slot.concurrency + 1);
    return reply;
  }

  private waitAfter(error: unknown, failures: number, deadline: Deadline): number | undefined {
    if (!(error instanceof ModelError) || deadline.signal.aborted) return undefined;
    if (error.fault === 'rate-limit') {
      this.slot.concurrency = Math.max(TASKS_AT_ONCE.least, Math.floor(this.slot.concurrency / 2));
    }
    return retryWaitMs(error, failures, deadline);
  }

  /** Reserves the worst case first: a cache miss, and a reply as long as its cap. */
  private async paidCall(
    name: string,
    request: Request,
    attempt: Omit<Attempt, 'maxTokens'>,
  ): Promise<Reply> {
    const model = await this.model(name);
    const { system, tools, shared, task, turns } = request;
    const input = estimateTokens(shared) + estimateTokens(JSON.stringify([system, tools, task, turns]));
    const worst = (output: number): number => this.bill.quote(name, { cacheWrite: input, output });
    const [most, least] = [worst(OUTPUT_TOKENS.most), worst(OUTPUT_TOKENS.least)];
    const hold = await request.deadline.pause(this.calls.hold(most, least));
    if (!hold) throw new ModelError('rejected', this.outOfBudget());

    try {
      const stop = this.stopped.get(providerOf(name));
      if (stop) throw new ModelError('fatal', stop.message);
      const share = hold.usd < most ? (hold.usd - worst(0)) / (most - worst(0)) : 1;
      const reply = await model.reply(request, {
        ...attempt,
        maxTokens: Math.floor(OUTPUT_TOKENS.most * share),
      });
      const output = estimateTokens(JSON.stringify([reply.text, reply.calls]));
      const counted =
        reply.usage && Object.values(reply.usage).every(Number.isFinite) ? reply.usage : undefined;
      this.bill.add(name, counted ?? { ...NO_USAGE, input, output });
      return reply;
    } catch (error) {
      if (error instanceof ModelError && error.details.usage) this.bill.add(name, error.details.usage);
      // A call that we cut off never says what it cost, so its whole reservation stays spent.
      if (request.deadline.signal.aborted) this.forfeited += hold.usd;
      throw error;
    } finally {
      hold.release();
    }
  }
}
