import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { digest } from '../../../src/findings/digest.js';
import { decodeRecord, encodeRecord } from '../../../src/github/publish/record.js';
import { skippedResult } from '../../../src/result.js';
import { dismiss, open } from '../../support/findings.js';

const result = (files: number, minors: number) => ({
  ...skippedResult({ mode: 'debate', failOn: 'comment' }, '', 'abc'),
  coverage: { files: Array.from({ length: files }, (_, i) => digest(i)), all: 'all' },
  findings: [
    ...Array.from({ length: minors }, (_, i) =>
      open({
        id: `QUAL-${i}`,
        severity: 'minor',
        fingerprint: digest(i),
        description: digest(i, 1).repeat(2) + digest(i, 2),
      }),
    ),
    open({ id: 'BUG-001' }),
    dismiss(open({ id: 'BUG-002' }), 'maintainer', 'Intended.'),
  ],
});

// Users have this text in their pull requests. If this test fails, write a migration; never rewrite the fixture.
test('a version 1 record still opens whole', () => {
  const { stored, opened } = JSON.parse(
    readFileSync(new URL('../../support/record-v1.json', import.meta.url), 'utf8'),
  );
  expect(decodeRecord(stored)).toMatchObject(opened);
});

test('a record that is too large gives up text, then file keys, and never blockers or dismissals', () => {
  const stored = (files: number, minors: number) => {
    const text = encodeRecord(result(files, minors), 'main', 5000);
    expect(text.length).toBeLessThanOrEqual(5000);
    return decodeRecord(text)!;
  };
  expect(stored(10, 3)).toMatchObject(
    JSON.parse(JSON.stringify({ coverage: result(10, 3).coverage, findings: result(10, 3).findings })),
  );
  const wordy = stored(140, 40);
  expect([wordy.coverage, wordy.findings.length, wordy.findings[0]!.claims]).toEqual([
    result(140, 0).coverage,
    42,
    [],
  ]);
  const partial = stored(1000, 3);
  expect([partial.coverage.all, partial.coverage.files.length > 150, partial.findings.length]).toEqual([
    'all',
    true,
    5,
  ]);

  const leanest = stored(1000, 1000);
  expect(leanest.findings).toMatchObject([
    { id: 'BUG-002', dismissedBy: 'maintainer' },
    { id: 'BUG-001', outcome: 'open' },
  ]);
  expect([leanest.coverage, leanest.complete]).toEqual([{ files: [] }, false]);
});
