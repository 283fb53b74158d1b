import pLimit from 'p-limit';
import { messageOf } from '../system/errors.js';
import { sum, unique } from '../system/lists.js';
import type { Logger } from '../system/logger.js';
import { memoize } from '../system/memo.js';
import { retry } from '../system/retry.js';
import { clip, inDollars, oneLine } from '../system/text.js';
import { Bill, budgetedCost, costOf, type Prices } from './bill.js';
import { Budget, type Reservation } from './budget.js';
import { CacheGate } from './cache-gate.js';
import type { Credentials } from './credentials.js';
import { cutPromptCheck, ModelError, retryWaitMs } from './faults.js';
import { estimateTokens, NO_USAGE, type Effort, type Reply, type Request, type Usage } from './model.js';
import { connectModel, providerOf, type Provider } from './providers.js';

const LONGEST_WAIT_FOR_CACHE_MS = 20_000;
/** A server that turns a request away does so sooner. After this long, the model may have been at work. */
const LONGEST_REFUSAL_MS = 30_000;
const TASKS_AT_ONCE = { most: 12, least: 2 };
/** Thinking counts against the cap. With little money left, a call gets a lower one. */
const OUTPUT_TOKENS = { most: 32_000, least: 2000, usual: 2000 };
/** An estimate for the system prompt, the tools and a task. */
const OVERHEAD_TOKENS = 4000;

export interface GatewaySettings {
  readonly effort: Effort;
  readonly prices: Prices;
  readonly maxCostUsd: number;
  readonly reviewerTimeout: number;
}

/** The one way to a model: it keeps the budget, shares the cache, retries, and stops on a dead key. */
export class Gateway {
  readonly bill: Bill;
  /** Bounds the tasks under way. It narrows on rate limits, and widens again on success. */
  readonly slot = pLimit(TASKS_AT_ONCE.most);

  private isOutOfBudget = false;
  /** How much of the bill was kept for dropped calls. */
  private droppedUsd = 0;
  private readonly calls = new Budget(() => this.leftUsd);
  private readonly parts = new Budget(() => this.leftUsd);
  /** By model, and then by part. */
  private readonly cacheGate: (name: string) => (shared: string) => CacheGate;
  private readonly refuseIfCut = memoize(cutPromptCheck);
  private readonly stopped = new Map<Provider, ModelError>();
  private readonly unpriced = new Set<string>();
  private readonly model = memoize(async (name: string) => {
    if (costOf(name, NO_USAGE, this.settings.prices) === undefined) this.unpriced.add(name);
    const model = await connectModel(name, this.credentials, this.settings.effort);
    if (model.isRegional) this.bill.regional.add(name);
    return model;
  });

  constructor(
    private readonly settings: GatewaySettings,
    private readonly credentials: Credentials,
    private readonly logger: Logger,
  ) {
    this.bill = new Bill(settings.prices);
    const patienceMs = Math.min(LONGEST_WAIT_FOR_CACHE_MS, (settings.reviewerTimeout * 1000) / 3);
    this.cacheGate = memoize(() => memoize(() => new CacheGate(patienceMs)));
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
    return this.isOutOfBudget || this.stopped.size > 0;
  }

  /** Notes that work was turned away for lack of money, and gives the reason to report. */
  outOfBudget(): string {
    this.isOutOfBudget = true;
    const reasons = [
      `the budget of $${Number(this.settings.maxCostUsd.toFixed(4))} ran out; raise max-cost-usd`,
      ...[...this.unpriced].map((name) => `${name} counts at the highest known price until it is in prices`),
    ];
    if (this.droppedUsd > 0) reasons.push(`${inDollars(this.droppedUsd)} is for dropped calls`);
    return reasons.join('; ');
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
      // A fallback's error stops nothing, since it may be the only model that this key cannot use.
      if (error instanceof ModelError && error.fault === 'fatal') this.stopped.set(providerOf(name), error);
      throw error;
    });
    // Anthropic asks that this category of refusal is not put to another model.
    const mayFallBack = reply.stop === 'refused' && !reply.text.startsWith('reasoning_extraction');
    const fallback = mayFallBack ? providerOf(name).fallback?.(name) : undefined;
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

  private get leftUsd(): number {
    return this.settings.maxCostUsd - budgetedCost(this.bill.lines);
  }

  private async retried(name: string, request: Request): Promise<Reply> {
    const { streams } = await this.model(name);
    const { deadline, shared } = request;
    const call = (onStart?: () => void): Promise<Reply> => this.paidCall(name, request, onStart);
    const reply = await retry(() => (streams ? this.cacheGate(name)(shared).run(call) : call()), {
      signal: deadline.signal,
      waitMs: (error, failures) => {
        if (!(error instanceof ModelError) || deadline.signal.aborted) return undefined;
        if (error.fault === 'rate-limit') {
          this.slot.concurrency = Math.max(TASKS_AT_ONCE.least, Math.floor(this.slot.concurrency / 2));
        }
        return retryWaitMs(error, failures, deadline);
      },
    });
    this.slot.concurrency = Math.min(TASKS_AT_ONCE.most, this.slot.concurrency + 1);
    if (providerOf(name).mayCutPrompts) this.refuseIfCut(name)(request, reply);
    return reply;
  }

  /** Reserves the worst case first: a cache miss, and a reply as long as its cap. */
  private async paidCall(name: string, request: Request, onStart?: () => void): Promise<Reply> {
    const model = await this.model(name);
    const { system, tools, shared, task, turns, deadline } = request;
    deadline.signal.throwIfAborted();
    const input = estimateTokens(shared) + estimateTokens(JSON.stringify([system, tools, task, turns]));
    const worst = (output: number): number => this.bill.quote(name, { cacheWrite: input, output });
    const most = worst(OUTPUT_TOKENS.most);
    const hold = await deadline.pause(this.calls.hold(most, worst(OUTPUT_TOKENS.least)));
    // Either may have come about during the wait, and a call that is never made must not be billed.
    const stop = (deadline.signal.reason as Error | undefined) ?? this.stopped.get(providerOf(name));
    if (stop || !hold) {
      hold?.release();
      throw stop ?? new ModelError('rejected', this.outOfBudget());
    }

    const share = hold.usd < most ? (hold.usd - worst(0)) / (most - worst(0)) : 1;
    const maxTokens = Math.floor(OUTPUT_TOKENS.most * share);
    // A model may think in silence, so a stream has stalled only after half of the task's time.
    const silenceMs = Math.ceil(deadline.totalMs / 2);
    const seen: { hasBegun?: true; usage?: Usage } = {};
    const onProgress = (usage?: Usage): void => {
      seen.hasBegun = true;
      if (usage && Object.values(usage).every(Number.isFinite)) seen.usage = usage;
      onStart?.();
    };
    const leftBefore = deadline.leftMs;
    try {
      const reply = await model.reply({ ...request, maxTokens, silenceMs, onProgress });
      onProgress(reply.usage);
      const output = estimateTokens(JSON.stringify([reply.text, reply.calls]));
      this.bill.add(name, seen.usage ?? { ...NO_USAGE, input, output });
      return { ...reply, tookMs: leftBefore - deadline.leftMs };
    } catch (error) {
      const brokeOff = seen.hasBegun === true && (error as ModelError).fault === 'transient';
      const ranLong = leftBefore - deadline.leftMs >= Math.min(LONGEST_REFUSAL_MS, silenceMs / 2);
      const isDropped = brokeOff || ranLong || deadline.signal.aborted;
      // A call that was dropped never says what it cost, so it is billed as all that it reserved.
      if (isDropped && hold.usd > this.bill.quote(name, seen.usage ?? {})) {
        this.droppedUsd += hold.usd;
        this.bill.add(name, { ...NO_USAGE, cacheWrite: input, output: maxTokens });
      } else if (seen.usage) this.bill.add(name, seen.usage);
      throw error;
    } finally {
      hold.release();
    }
  }
}
