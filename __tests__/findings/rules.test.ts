import { describe, expect, test } from '@jest/globals';
import { LENSES, binFor } from '../../src/findings/council.js';
import { ground } from '../../src/findings/ground.js';
import { dismiss, reconcile } from '../../src/findings/identity.js';
import { merge } from '../../src/findings/merge.js';
import { verdictOf } from '../../src/findings/verdict.js';
import { applyPolicy } from '../../src/memory/policy.js';
import { flatLayer } from '../../src/settings/layer.js';
import { combine } from '../../src/settings/settings.js';
import { claim, open, tallied, vote } from '../support/findings.js';

describe('ground', () => {
  const lines = (...texts: string[]) => texts.map((text, i) => ({ number: i + 1, text }));
  const source = {
    head: lines('x = 1', 'call(a,', '     b)', '', 'x = 1'),
    removed: [{ number: 9, text: 'gone()' }],
  };

  test.each([
    ['white space aside, across lines', 'call(a, b)', [40, 40], { startLine: 2, endLine: 3, removed: false }],
    ['at the occurrence nearest to the stated line', 'x = 1', [4, 4], { startLine: 5, endLine: 5 }],
    ['keeping a stated range that holds it', 'call(', [1, 3], { startLine: 1, endLine: 3 }],
    ['but not a range past the end of the file', 'call(', [1, 30], { startLine: 2, endLine: 2 }],
    ['beside a secret that the model saw redacted', 'call([redacted])', [9, 9], { startLine: 2 }],
    ['among the removed lines', 'gone()', [1, 1], { startLine: 9, removed: true }],
  ])('finds a quote %s', (_, evidence, [startLine, endLine], place) => {
    expect(ground(claim('red', { evidence, startLine, endLine }), source)).toMatchObject(place);
  });

  test.each(['x = 2', '', ' \n', '[redacted]'])('does not find %j', (evidence) => {
    expect(ground(claim('red', { evidence }), source)).toBeUndefined();
  });
});

describe('merge', () => {
  const reworded = {
    title: 'Counter of retries is not reset',
    description: 'Requests keep failing after a timeout.',
  };

  test.each([
    ['other wording five lines away', claim('white', { ...reworded, startLine: 15, endLine: 15 }), 1],
    ['the same wording in another category', claim('white', { category: 'security' }), 1],
    ['six lines away', claim('white', { startLine: 16, endLine: 16 }), 2],
    ['another file', claim('white', { path: 'b.js' }), 2],
    [
      'another issue on the same line',
      claim('white', { title: 'Token is logged', description: 'Secrets leak.' }),
      2,
    ],
    ['the same reviewer again', claim('red'), 2],
  ])('%s', (_, other, findings) => {
    expect(merge([claim('red'), other])).toHaveLength(findings);
  });

  test("keeps every original, the highest confidence and distinct suggestions, under White's text", () => {
    const claims = [
      claim('red', { confidence: 0.95 }),
      claim('white', { ...reworded, suggestion: 'Use a library.' }),
      claim('green'),
    ];
    expect(merge(claims)).toMatchObject([
      { claims, title: reworded.title, confidence: 0.95, suggestions: ['Use a library.', 'Reset it.'] },
    ]);
  });
});

describe('tally', () => {
  test.each([
    ['confirm', 'confirm', 'open', 'unanimous', true],
    ['confirm', 'refute', 'open', 'majority', true],
    ['confirm', 'unsure', 'open', 'majority', true],
    ['unsure', 'unsure', 'open', 'single', true],
    ['accept', 'unsure', 'open', 'single', false],
    ['accept', 'accept', 'noted', 'single', false],
    ['refute', 'unsure', 'escalated', 'single', false],
    ['refute', 'accept', 'escalated', 'single', false],
    ['refute', 'refute', 'dismissed', 'single', false],
  ] as const)('raised by one, then %s and %s: %s', (white, green, outcome, agreement, stands) => {
    expect(tallied([claim('red')], [vote('white', white), vote('green', green)])).toMatchObject({
      outcome,
      agreement,
      stands,
    });
  });

  test('two against two is a split', () => {
    const votes = [vote('b', 'confirm'), vote('c', 'refute'), vote('d', 'refute')];
    expect(tallied([claim('a')], votes)).toMatchObject({ outcome: 'escalated', agreement: 'split' });
  });

  test("a raiser's doubt does not acquit, but a concession does", () => {
    const after = (choice: 'unsure' | 'refute') =>
      tallied([claim('red')], [vote('white', 'refute'), vote('red', choice, { round: 2 })]);
    expect([after('unsure').outcome, after('refute').outcome]).toEqual(['escalated', 'dismissed']);
  });

  test('severity is the highest until voted on, and then the higher median of those who hold it true', () => {
    const [critical, minor] = [{ severity: 'critical' }, { severity: 'minor' }] as const;
    expect([
      tallied([claim('red', critical), claim('white', minor), claim('green', minor)]),
      tallied([claim('red', critical)], [vote('white', 'confirm', minor), vote('green', 'accept', minor)]),
      tallied([claim('red', critical)], [vote('white', 'confirm', minor), vote('green', 'refute', minor)]),
    ]).toMatchObject([critical, minor, critical]);
  });

  test("confidence is the supporters' highest, and a lone suggestion is only noted", () => {
    const votes = [vote('white', 'confirm', { confidence: 0.6 }), vote('green', 'accept', { confidence: 1 })];
    expect(tallied([claim('red', { confidence: 0.3 })], votes).confidence).toBe(0.6);
    expect(tallied([claim('red', { severity: 'suggestion' })]).outcome).toBe('noted');
  });
});

test.each([
  [[], true, 'approve'],
  [[{ outcome: 'noted' }, { outcome: 'fixed' }, { outcome: 'dismissed' }], true, 'approve'],
  [[{}], true, 'comment'],
  [[{}, { stands: false }, { outcome: 'escalated' }], true, 'comment'],
  [[{}, {}], true, 'request_changes'],
  [[{ severity: 'critical' }], true, 'request_changes'],
  [[{ severity: 'critical', outcome: 'escalated', stands: false }], true, 'request_changes'],
  [[{}], false, 'incomplete'],
  [[{}, {}], false, 'request_changes'],
] as const)('the verdict on the major findings %j, complete %s, is %s', (findings, complete, verdict) => {
  expect(verdictOf(findings.map(open), complete)).toBe(verdict);
});

test('a category is suppressed only if every reviewer filed the finding under it', () => {
  const settings = combine([flatLayer({ suppress: [{ category: 'performance' }] }, '')]);
  const filed = (category: 'security' | 'performance') =>
    applyPolicy(tallied([claim('white', { category: 'performance' }), claim('red', { category })]), settings)
      .outcome;
  expect([filed('performance'), filed('security')]).toEqual(['dismissed', 'open']);
});

describe('identity', () => {
  const [known] = reconcile([], [open()]).findings;

  test('a new finding on the same line does not hide behind a dismissed one', () => {
    const other = open({ category: 'security', title: 'Token is logged', description: 'Secrets leak.' });
    const { findings } = reconcile([dismiss(known!, 'maintainer', 'Fine.')], [open(), other]);
    expect(findings.map(({ id, outcome }) => `${id} ${outcome}`)).toEqual([
      'BUG-001 dismissed',
      'SEC-001 open',
    ]);
  });

  test('nor does the same mistake made again further down', () => {
    const { findings } = reconcile(
      [dismiss(known!, 'maintainer', 'Fine.')],
      [open({ startLine: 90, endLine: 90 })],
    );
    expect(findings.map(({ id, outcome }) => `${id} ${outcome}`)).toEqual([
      'BUG-001 dismissed',
      'BUG-002 open',
    ]);
  });

  test('an id is never given out twice', () => {
    expect(reconcile([], [open()], { BUG: 4 }).findings[0]!.id).toBe('BUG-005');
  });

  test('two findings with one quote get two ids and two fingerprints', () => {
    const { findings } = reconcile([known!], [open(), open({ startLine: 90, endLine: 90 })]);
    expect(findings.map(({ id, startLine }) => `${id} ${startLine}`)).toEqual(['BUG-001 10', 'BUG-002 90']);
    expect(findings[0]!.fingerprint).not.toBe(findings[1]!.fingerprint);
  });
});

test("the council's 36 combinations of votes", () => {
  const letters = { to_fix: 'F', to_skip: 's', false_positives: 'p', human_required: 'H' };
  const table = LENSES.correctness.map((correctness) =>
    LENSES.cost.map((cost) =>
      LENSES.risk.map((risk) => letters[binFor([cost, correctness, risk]).bin]).join(''),
    ),
  );
  // Columns: FIX_CHEAP, FIX_EXPENSIVE, SKIP. Within each: NONE, DOC_DRIFT, FUTURE_BUG, SECURITY.
  expect(table).toEqual([
    ['FFFH', 'ssFH', 'HHHH'], // DEFECT
    ['ssFH', 'sssH', 'sssH'], // PREFERENCE
    ['ppHH', 'ppHH', 'ppHH'], // FALSE_POSITIVE
  ]);
  expect(['H', 'p', 'F', 's'].map((letter) => table.join().split(letter).length - 1)).toEqual([15, 6, 5, 10]);
  expect([
    binFor(['SKIP', 'DEFECT', 'SECURITY']).trigger,
    binFor(['SKIP', 'DEFECT', 'NONE']).trigger,
  ]).toEqual(['SECURITY', 'DISAGREEMENT']);
});
