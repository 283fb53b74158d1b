import { expect, test } from '@jest/globals';
import { behaviourOf } from '../../src/findings/behaviour.js';
import { caseOf, checkFix, citeCase, compareCases } from '../../src/findings/probe.js';

const values = (cases: Record<string, string>, code = 0) =>
  new Map(Object.entries({ ...cases, '': `exit code ${code}` }));

test.each([
  ['differs', 'a', values({ a: '1' }), values({ a: '2' }), undefined, { base: '1', head: '2' }],
  ['is new', 'a', values({}, 1), values({ a: '2' }), undefined, { base: undefined, head: '2' }],
  ['moves between runs', 'a', values({ a: '1' }), values({ a: '2' }), values({ a: '3' }), undefined],
  ['the head does not print', 'a', values({ a: '1' }), values({}, 1), undefined, undefined],
  [
    'is the exit code, where the base exits with 0',
    '',
    values({}),
    values({}, 1),
    undefined,
    { base: 'exit code 0', head: 'exit code 1' },
  ],
  ['is the exit code, where the base fails too', '', values({}, 2), values({}, 1), undefined, undefined],
  ['is an exit code that moves', '', values({}), values({}, 1), values({}), undefined],
])('citing a case that %s', (_, name, base, head, again, expected) => {
  const cited = citeCase(compareCases(base, head, again), name, '1');
  expect(cited && { base: cited.base, head: cited.head }).toEqual(expected);
});

test('the case of a script that an earlier release stored is its exit code', () => {
  const stored: any = { base: { code: 1 }, head: { code: null, stopped: 'time' } };
  expect(caseOf(stored)).toEqual({
    name: '',
    expected: 'exit code 0',
    base: 'exit code 1',
    head: 'stopped at the limit on time',
  });
});

const BASE = { bug: 'right', same: 'x', meant: 'old', random: '1' };
const HEAD = { bug: 'wrong', same: 'x', meant: 'new', random: '2', added: 'y' };

test.each<[string, object, object, string]>([
  ['mends the case', {}, {}, 'proved'],
  ['leaves the case wrong', {}, { bug: 'other' }, 'failed'],
  ['changes a case that the change left alone', {}, { same: 'z' }, 'failed'],
  ['gives a changed case a third value', {}, { meant: 'z' }, 'unclear'],
  ['stops a case from being printed', {}, { added: undefined }, 'failed'],
  ['puts another symptom back as it was', {}, { meant: 'old' }, 'proved'],
  ['changes a case of the new code', {}, { added: 'z' }, 'unclear'],
  [
    'changes a neighbour of a case that was wrong at the base too',
    { bug: 'wrong' },
    { same: 'z' },
    'unclear',
  ],
])('a fix that %s', (_, base, fixed, kind) => {
  const atBase = { ...BASE, ...base };
  const before = compareCases(values(atBase), values(HEAD), values({ ...HEAD, random: '3' }));
  const after = JSON.parse(JSON.stringify({ ...HEAD, bug: 'right', random: '4', ...fixed }));
  const cited = { name: 'bug', expected: 'right', base: atBase.bug, head: 'wrong' };
  expect(checkFix(cited, before, values(after)).kind).toBe(kind);
});

test('a probe that no longer shows the fault cannot judge its fix', () => {
  const down = values({ bug: 'ECONNREFUSED' });
  expect(
    checkFix({ name: 'bug', expected: 'right', head: 'wrong' }, compareCases(down, down), down).kind,
  ).toBe('unclear');
});

test('behaviour counts each case once, and leaves out what is unstable or never saw the change', () => {
  const result = (base: Map<string, string>, head: Map<string, string>, rest = {}) => ({
    cases: compareCases(
      base,
      head,
      new Map([...head, ...(head.has('random') ? [['random', '9'] as const] : [])]),
    ),
    isUnreached: false,
    failure: '',
    ...rest,
  });
  const probes = [
    result(values(BASE), values(HEAD)),
    result(values({ same: 'x' }), values({ same: 'x' })),
    result(values({ far: 'x' }), values({ far: 'x' }), { isUnreached: true }),
    result(values({}, 1), values({}, 1), { failure: 'No module' }),
    result(values({}), values({}, 1), { failure: 'Crash' }),
  ];
  expect(behaviourOf(probes, { baseName: 'main', commit: 'abc' })).toEqual({
    compared: 5,
    same: 1,
    unstable: 1,
    baseName: 'main',
    commit: 'abc',
    changed: [
      { case: 'bug', base: 'right', head: 'wrong' },
      { case: 'meant', base: 'old', head: 'new' },
      { case: "a probe's exit code", base: 'exit code 0', head: 'exit code 1' },
      { case: 'added', base: null, head: 'y' },
    ],
    idle: [
      { kind: 'unreached', detail: 'x' },
      { kind: 'failed', detail: 'No module' },
    ],
  });
});
