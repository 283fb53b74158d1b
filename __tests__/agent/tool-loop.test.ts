import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { submitReview } from '../../src/agent/answer-tools.js';
import { runToolLoop, type Expectation } from '../../src/agent/tool-loop.js';
import type { Turn } from '../../src/models/model.js';
import { LOOKUP_TOO_SLOW } from '../../src/prompts/tool-loop.js';
import { withDeadline } from '../../src/system/signals.js';
import { reviewOf } from '../support/script.js';

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

const seconds = (count: number) => new Promise((resolve) => setTimeout(resolve, count * 1000));

/** A reviewer with 600 seconds, who reads until it is told to stop. Its answer takes half as long again. */
async function review({
  turn = 16,
  lookup = 0,
  paused = false,
  check = undefined as Expectation<unknown>['check'],
}) {
  let seen: readonly Turn[] = [];
  const running = withDeadline(600, new AbortController().signal, async (deadline) => {
    const send = async (turns: readonly Turn[]) => {
      seen = turns;
      const answers = turns.some(({ note }) => note !== undefined);
      const took = answers ? turn * 1.5 : turn;
      await seconds(took);
      const calls = answers
        ? [{ id: 'a', name: 'submit_review', input: reviewOf() }]
        : ['a', 'b'].map((id) => ({ id, name: 'list_files', input: {} }));
      return { stop: 'finished' as const, text: '', calls, usage: undefined, raw: [], tookMs: took * 1000 };
    };
    const read = async ({ id }: { id: string }) => {
      const wait = seconds(id === 'a' ? lookup : 0);
      await (paused ? deadline.pause(wait) : wait);
      return { id, text: 'found', isError: false };
    };
    const { status } = await runToolLoop(
      { deadline, send, read },
      { tool: submitReview, check, lenient: true },
    );
    return deadline.signal.aborted ? 'timeout' : status;
  });
  await jest.advanceTimersByTimeAsync(10_000_000);
  return { status: await running, lookups: seen.length, last: seen.at(-1)!.results.map(({ text }) => text) };
}

test.each([
  [16, 15],
  [45, 11],
  [100, 3],
  [230, 1],
])('with turns of %i s, a reviewer is told in time, after %i lookups', async (turn, lookups) => {
  expect(await review({ turn })).toEqual({ status: 'ok', lookups, last: ['found', 'found'] });
});

test('a lookup that would outlast the task is given up, and the other is kept', async () => {
  expect(await review({ lookup: 5000 })).toEqual({
    status: 'ok',
    lookups: 1,
    last: [LOOKUP_TOO_SLOW, 'found'],
  });
});

test('a lookup for which the clock is stopped takes as long as it needs', async () => {
  expect(await review({ lookup: 590, paused: true })).toEqual({
    status: 'ok',
    lookups: 15,
    last: ['found', 'found'],
  });
});

test('a usable answer is kept when there is no time to correct it', async () => {
  expect((await review({ turn: 200, check: () => 'A quote is wrong.' })).status).toBe('ok');
});
