import { expect, test } from '@jest/globals';
import type { Finding } from '../../src/findings/finding.js';
import { after } from '../../src/findings/lifecycle.js';
import { blocking, weightOf } from '../../src/findings/verdict.js';
import { withRule } from '../../src/memory/policy.js';
import { pool } from '../../src/memory/pool.js';
import { fileLayer } from '../../src/settings/file-layer.js';
import { resolveSettings } from '../../src/settings/settings.js';
import { open } from '../support/findings.js';

const [MAJOR, CRITICAL] = [{}, { severity: 'critical' }] as const;
const BY_PATH = 'block-on: critical\npath-instructions: [{ path: pay/**, block-on: major }]';

test.each<[string, Partial<Finding>[], number]>([
  ['', [MAJOR], 0],
  ['', [MAJOR, MAJOR], 2],
  ['', [CRITICAL, MAJOR], 1],
  ['block-on: major', [MAJOR, { severity: 'minor' }], 1],
  ['block-on: critical', [MAJOR, MAJOR], 0],
  ['block-on: reproduced', [{ ...CRITICAL, runnable: true }], 0],
  ['block-on: reproduced', [{ reproduced: true }], 1],
  ['block-on: reproduced', [MAJOR], 0],
  ['block-on: reproduced', [MAJOR, MAJOR], 2],
  [BY_PATH, [MAJOR, { path: 'pay/a.js' }], 1],
])('under %j, %j has %i blockers', (file, findings, blockers) => {
  const settings = resolveSettings([fileLayer('f.yml', file)]);
  expect(blocking(findings.map((rest) => withRule(open(rest), settings)))).toHaveLength(blockers);
});

test('under block-on: reproduced, a sandbox that appears or vanishes clears nothing', () => {
  const found = (rest: Partial<Finding>) =>
    open({ ...CRITICAL, id: 'BUG-001', fingerprint: 'f', blockOn: 'reproduced', ...rest });
  const [unrun, notShown, shown] = [
    found({}),
    found({ runnable: true }),
    found({ runnable: true, reproduced: true }),
  ];
  for (const [then, now] of [
    [unrun, notShown],
    [shown, unrun],
    [shown, notShown],
  ] as const) {
    const joined = [
      after(then, { kind: 'raised-again', as: now }),
      ...pool([then], [now]),
      ...pool([now], [then]),
    ];
    expect(joined.map(weightOf)).toEqual(['alone', 'alone', 'alone']);
  }
});

test('a reply that won survives another opinion, but not a script', () => {
  const raised = open({ id: 'BUG-001', fingerprint: 'f' });
  const refuted = after(raised, { kind: 'refuted', by: 'maria', reason: 'It is reset.', quotes: [] });
  const against = (now: Finding) =>
    [after(refuted, { kind: 'raised-again', as: now }), ...pool([refuted], [now])].map(
      ({ outcome }) => outcome,
    );
  expect([against(raised), against({ ...raised, reproduced: true })]).toEqual([
    ['dismissed', 'dismissed'],
    ['open', 'open'],
  ]);
});
