import { expect, test } from '@jest/globals';
import { score, type Replay } from '../../src/backtest/score.js';
import { interval, total } from '../../src/backtest/summary.js';
import { describeSummary } from '../../src/backtest/text.js';

const at = (line: number, path = 'a.js') => ({
  path,
  startLine: line,
  endLine: line,
  title: '',
  description: '',
});
const replay = (rest: Partial<Replay>): Replay => ({
  head: '',
  id: '',
  title: '',
  setup: '',
  verdict: 'approve',
  complete: true,
  ran: false,
  reason: '',
  blocked: false,
  comments: 0,
  costUsd: 0.25,
  seconds: 2,
  ...rest,
});
const NONE = { defects: 0, found: 0, otherValid: 0, knownWrong: 0, unmatched: 0 };

test('each defect is matched once, within five lines, and the rest are told apart', () => {
  const findings = [at(15), at(10), at(56), at(10, 'b.js'), at(100), at(200)];
  const labels = { defects: [at(10), at(50)], otherValid: [at(100)], knownWrong: [at(200)] };
  expect(score(findings, labels)).toEqual({
    defects: 2,
    found: 1,
    otherValid: 1,
    knownWrong: 1,
    unmatched: 3,
  });
});

test('a finding near two defects leaves the one that another needs', () => {
  expect(score([at(14), at(8)], { defects: [at(10), at(18)], otherValid: [], knownWrong: [] }).found).toBe(2);
});

test('totals are pooled over the cases, not averaged, and leave out a review that did not finish', () => {
  const totals = total([
    replay({
      comments: 4,
      blocked: true,
      ran: true,
      score: { ...NONE, defects: 1, found: 1, otherValid: 1, unmatched: 2 },
    }),
    replay({ comments: 1, score: { ...NONE, defects: 4, found: 1 } }),
    replay({ complete: false, blocked: true, comments: 1, score: { ...NONE, defects: 9 } }),
  ]);
  expect(totals).toEqual({
    changes: 3,
    blocked: 1,
    incomplete: 1,
    ran: 1,
    comments: 5,
    costUsd: 0.5,
    seconds: 4,
    precision: 0.6,
    recall: 0.4,
    f1: 0.48,
  });
});

test('four incomplete reviews of six count in no rate', () => {
  const blocked = replay({ blocked: true, verdict: 'request_changes' });
  const replays = [blocked, blocked, ...Array(4).fill(replay({ complete: false, verdict: 'incomplete' }))];
  const [line] = describeSummary({ totals: { main: total(replays) }, replays, notRun: [], spentUsd: 0 }, 5);
  expect(line).toMatch(/^main: 2 of 2 changes blocked, 4 more incomplete/);
});

test('what cannot be computed is null, not zero', () => {
  expect(total([replay({ costUsd: null, score: { ...NONE, defects: 2 } })])).toMatchObject({
    costUsd: null,
    precision: null,
    recall: 0,
    f1: null,
  });
  expect(total([replay({})])).not.toHaveProperty('precision');
});

test.each([
  [7, 13, 0.291, 0.768],
  [0, 10, 0, 0.278],
  [10, 10, 0.722, 1],
])('the interval for %i of %i is from %d to %d', (hits, tries, low, high) => {
  expect(interval(hits, tries)).toEqual([expect.closeTo(low, 3), expect.closeTo(high, 3)]);
});

test('no cases give no interval', () => {
  expect(interval(0, 0)).toBeNull();
});
