import type { ProviderError } from '../faults.js';
import { ModelError, type Attempt, type Model, type Reply, type Request } from '../model.js';
import { toFailure } from './server-error.js';

/** A protocol whose servers differ in the optional fields that they take. `D` says which ones to send. */
export interface Protocol<D> {
  /** What is tried first. */
  readonly dialect: D;
  send(request: Request, attempt: Attempt, dialect: D): Promise<Reply>;
  /** What to do differently after this refusal. It must be a step that cannot be taken twice for ever. */
  learn(refusal: string, tried: D, attempt: Attempt): Partial<D> | undefined;
  explain(failure: ProviderError): ModelError;
}

/** No server advertises what it takes, so that is learnt from its refusals, once for all later calls. */
export function learning<D>(protocol: Protocol<D>): Model['reply'] {
  let { dialect } = protocol;
  return async (request, attempt) => {
    for (;;) {
      const tried = dialect;
      try {
        return await protocol.send(request, attempt, tried);
      } catch (error) {
        // The Anthropic SDK wraps whatever is thrown while it fetches a token.
        const known = [error, (error as Error).cause].find((held) => held instanceof ModelError);
        if (known) throw known;
        const failure = toFailure(error);
        const isAboutRequest = [400, 422, 500].includes(failure.status ?? 0);
        const lesson = isAboutRequest ? protocol.learn(failure.text, tried, attempt) : undefined;
        if (!lesson) throw protocol.explain(failure);
        dialect = { ...dialect, ...lesson };
      }
    }
  };
}

const SMALLEST_CAP = 4096;

/** Halves the cap on a reply's length, if the refusal is about that. */
export function lowerCap(refusal: string, cap: number): { mostTokens: number } | undefined {
  const isAboutCap = /max_\w*tokens|in the completion/.test(refusal);
  return isAboutCap && cap > SMALLEST_CAP ? { mostTokens: Math.ceil(cap / 2) } : undefined;
}
