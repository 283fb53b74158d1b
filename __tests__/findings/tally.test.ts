import { describe, expect, test } from '@jest/globals';
import { tally } from '../../src/findings/tally.js';
import { verdictOf } from '../../src/findings/verdict.js';
import { claim, open, tallied, vote } from '../support/findings.js';

describe('tally', () => {
  test.each([
    ['confirm', 'confirm', 'upheld', 'unanimous', true],
    ['confirm', 'refute', 'upheld', 'majority', true],
    ['confirm', 'unsure', 'upheld', 'majority', true],
    ['unsure', 'unsure', 'upheld', 'single', true],
    ['accept', 'unsure', 'upheld', 'single', false],
    ['accept', 'accept', 'noted', 'single', false],
    ['refute', 'unsure', 'disputed', 'single', false],
    ['refute', 'accept', 'disputed', 'single', false],
    ['refute', 'refute', 'rejected', 'single', false],
  ] as const)('raised by one, then %s and %s: %s', (white, green, ruling, agreement, stands) => {
    expect(tallied([claim('red')], [vote('white', white), vote('green', green)])).toMatchObject({
      ruling,
      agreement,
      stands,
    });
  });

  test('two against two is a split', () => {
    const votes = [vote('b', 'confirm'), vote('c', 'refute'), vote('d', 'refute')];
    expect(tallied([claim('a')], votes)).toMatchObject({ ruling: 'disputed', agreement: 'split' });
  });

  test("a raiser's doubt does not acquit, but a concession does", () => {
    const after = (choice: 'unsure' | 'refute') =>
      tallied([claim('red')], [vote('white', 'refute'), vote('red', choice, { round: 2 })]);
    expect([after('unsure').ruling, after('refute').ruling]).toEqual(['disputed', 'rejected']);
  });

  test('severity is the highest until voted on, and then the higher median of those who hold it true', () => {
    const [critical, minor] = [{ severity: 'critical' }, { severity: 'minor' }] as const;
    expect([
      tallied([claim('red', critical), claim('white', minor), claim('green', minor)]),
      tallied([claim('red', critical)], [vote('white', 'confirm', minor), vote('green', 'accept', minor)]),
      tallied([claim('red', critical)], [vote('white', 'confirm', minor), vote('green', 'refute', minor)]),
    ]).toMatchObject([critical, minor, critical]);
  });

  test('the raiser of a reproduced finding cannot keep its severity against both examiners', () => {
    const votes = [vote('white', 'confirm', { severity: 'minor' }), vote('green', 'refute')];
    expect(tally(open({ votes, reproduced: true }), 3)).toMatchObject({
      ruling: 'upheld',
      severity: 'minor',
    });
  });

  test("confidence is the supporters' highest, and a lone suggestion is only noted", () => {
    const votes = [vote('white', 'confirm', { confidence: 0.6 }), vote('green', 'accept', { confidence: 1 })];
    expect(tallied([claim('red', { confidence: 0.3 })], votes).confidence).toBe(0.6);
    expect(tallied([claim('red', { severity: 'suggestion' })]).ruling).toBe('noted');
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

test('a reproduced finding gives way to no vote, and to a second script only as far as a person', () => {
  const against = (run?: number) =>
    tally(
      { ...open({ reproduced: true }), votes: [vote('white', 'refute', { run }), vote('green', 'refute')] },
      3,
    ).ruling;
  expect([against(), against(2)]).toEqual(['upheld', 'disputed']);
});
