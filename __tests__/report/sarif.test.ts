import { expect, test } from '@jest/globals';
import { toSarif } from '../../src/report/sarif.js';
import { skippedResult } from '../../src/run/result.js';
import { combine } from '../../src/settings/settings.js';
import { open } from '../support/findings.js';

test('primaryLocationLineHash is left to upload-sarif, which warns of any but its own', () => {
  const finding = open();
  const { runs }: any = toSarif({ ...skippedResult(combine([]), ''), findings: [finding] });
  expect(runs[0].results[0].partialFingerprints).toEqual({ 'pr-debate/v1': finding.fingerprint });
});
