import { expect, test } from '@jest/globals';
import type { Finding } from '../../src/findings/finding.js';
import { historiesOf } from '../../src/findings/history.js';
import { blocking } from '../../src/findings/verdict.js';
import { numbered } from '../../src/record/log.js';
import { policyFor } from '../../src/record/policy.js';
import { fileLayer } from '../../src/settings/file-layer.js';
import { resolveSettings } from '../../src/settings/settings.js';
import { open, raised } from '../support/findings.js';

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
  const ruleFor = (rest: object) =>
    policyFor(historiesOf(numbered([], [raised('BUG-001', rest)]))[0]!, settings);
  expect(blocking(findings.map((rest) => open({ ...rest, ...ruleFor(rest) })))).toHaveLength(blockers);
});
