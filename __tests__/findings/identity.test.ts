import { describe, expect, test } from '@jest/globals';
import { reconcile } from '../../src/findings/identity.js';
import { dismiss, open } from '../support/findings.js';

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
