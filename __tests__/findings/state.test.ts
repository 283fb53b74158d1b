import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { digest } from '../../src/findings/digest.js';
import { append, union, type NewEvent } from '../../src/findings/events.js';
import { stateOf } from '../../src/findings/state.js';
import { numbered } from '../../src/record/log.js';
import { abridged } from '../../src/record/shorten.js';
import { dismissed, HEAD, raised, reviewed, stateAfter } from '../support/findings.js';

const ID = 'BUG-001';
const CRITICAL = { severity: 'critical' } as const;
/** The present code is the tree `t` with the patch `p`, and has no file `a.js`. */
const [HERE, SAME_PATCH, SAME_FILES, ELSEWHERE] = [
  { tree: 't', patch: 'p', files: [] },
  { tree: 'old', patch: 'p', files: [] },
  { tree: 'old', patch: 'old', files: [] },
  { tree: 'old', patch: 'old', files: [['a.js', 'old']] },
];
const earlier = raised(ID, {}, { on: ELSEWHERE });
const checked = (answer: string, on: object, by = 'reviewers') =>
  ({ kind: 'checked', fingerprint: digest(ID), by, answer, reason: '', commit: 'c', on }) as NewEvent;

test.each<[string, NewEvent[], string]>([
  ['has no answer for this code', [], 'open'],
  ['ended on this code', [checked('gone', HERE)], 'fixed'],
  [
    'ended on this patch, and was seen again on another',
    [checked('gone', SAME_PATCH), checked('there', ELSEWHERE)],
    'fixed',
  ],
  ['ended on files that are unchanged', [checked('gone', SAME_FILES)], 'fixed'],
  [
    'ended on those files, and was seen again since',
    [checked('gone', SAME_FILES), checked('there', ELSEWHERE)],
    'open',
  ],
  ['ended on files that have changed', [checked('gone', ELSEWHERE)], 'open'],
  ['ended with other lines at its quote', [checked('gone', { ...HERE, lines: 'old' })], 'open'],
  ['ended by its case on other code', [checked('gone', SAME_FILES, 'case')], 'open'],
  ['was seen and refuted on the same code', [checked('there', HERE), checked('gone', HERE)], 'open'],
  [
    'was seen on the code where its case is right',
    [checked('gone', HERE, 'case'), checked('there', HERE)],
    'fixed',
  ],
  ['was set aside by a later panel', [raised(ID, { ruling: 'rejected' })], 'open'],
  ['was dismissed', [dismissed(ID)], 'dismissed'],
  ['was dismissed on other lines', [dismissed(ID, { lines: 'old' })], 'open'],
  ['was dismissed, and then found graver', [dismissed(ID), raised(ID, CRITICAL)], 'open'],
  ['was dismissed, and then reproduced', [dismissed(ID), raised(ID, { reproduced: true })], 'dismissed'],
  ['lost to a reply, and was raised again', [dismissed(ID, { how: 'reply' }), raised(ID)], 'dismissed'],
  [
    'lost to a reply, and was then reproduced',
    [dismissed(ID, { how: 'reply' }), raised(ID, { reproduced: true })],
    'open',
  ],
  [
    'lost to a reply whose code has gone',
    [dismissed(ID, { how: 'reply', quotes: [{ path: 'a.js', evidence: 'gone()' }] })],
    'open',
  ],
])('a finding that %s', (_, events, outcome) => {
  expect(stateAfter(earlier, ...events, reviewed([ID])).findings).toMatchObject([{ outcome }]);
});

test('a second opinion makes a finding neither milder nor less shown, in either order', () => {
  const opinions = [
    raised(ID, CRITICAL),
    raised(ID, { severity: 'minor', reproduced: true, runnable: true }),
  ];
  for (const events of [opinions, opinions.toReversed()]) {
    expect(stateAfter(...events).findings).toMatchObject([
      { ...CRITICAL, reproduced: true, runnable: undefined },
    ]);
  }
});

test.each<[string, NewEvent[], string]>([
  ['no review', [], 'incomplete'],
  ['a review of another base', [reviewed([], { base: 'release' })], 'incomplete'],
  ['a review that did not know of an open finding', [raised(ID), reviewed([])], 'incomplete'],
  [
    'a block whose findings are missing',
    [{ kind: 'blocked', ...HEAD }, raised(ID), reviewed([ID])],
    'request_changes',
  ],
  [
    'such a block, found again and dismissed',
    [{ kind: 'blocked', ...HEAD }, raised(ID, CRITICAL), reviewed([ID]), dismissed(ID, CRITICAL)],
    'approve',
  ],
])('the verdict after %s', (_, events, verdict) => {
  expect(stateAfter(...events).verdict).toBe(verdict);
});

test('of overlapping runs, the later gives way on an id, and a fault that both raise is one', () => {
  const other = { path: 'b.js', title: 'Token is logged' };
  const first = numbered([], [raised(ID, {}, { knew: 0 })]);
  const second = numbered(
    [],
    [
      raised(ID, other, { fingerprint: 'other', knew: 0 }),
      raised('BUG-002', { evidence: 'attempts += 1;' }, { knew: 0 }),
    ],
  );
  const { findings } = stateOf(append(first, second), HEAD);
  expect(findings.map(({ id, path, fingerprints }) => [id, path, fingerprints.length])).toEqual([
    [ID, 'a.js', 2],
    ['BUG-002', 'b.js', 1],
  ]);
});

test('records merge to the same in any order, and when repeated', () => {
  const pool = ['a', 'b', 'c'].flatMap((run) =>
    numbered(
      [],
      [
        raised(ID, { path: run }, { fingerprint: run }),
        raised('BUG-002'),
        checked('gone', HERE),
        dismissed('BUG-002'),
        reviewed([ID]),
      ],
      run,
    ),
  );
  const record = fc.subarray([...pool, ...pool.map((event) => abridged(event, 5, false))]);
  const property = fc.property(record, record, record, (a, b, c) => {
    const whole = union(a, b, c);
    for (const merged of [
      union(c, union(b.toReversed(), a)),
      union(union(a, c), b, a),
      union(whole, whole),
    ]) {
      expect(merged).toEqual(whole);
    }
  });
  fc.assert(property, { seed: 23, numRuns: 100 });
});
