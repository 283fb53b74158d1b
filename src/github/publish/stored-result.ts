import { bySeverity, isLive } from '../../findings/finding.js';
import { dismiss, lastIdsOf, reconcile } from '../../findings/identity.js';
import { isBlocker } from '../../findings/verdict.js';
import { failedResult, withFindings, type Result } from '../../result.js';
import type { Settings } from '../../settings/schema.js';
import { someOf } from '../../system/text.js';
import type { Pull } from '../api/pulls.js';
import type { StoredRecord } from './record.js';

/** An override holds for one head, into one base. */
export function overrideFor(record: StoredRecord | undefined, pull: Pull): Result['override'] {
  return isCurrent(record, pull) ? record?.override : undefined;
}

export function isCurrent(record: StoredRecord | undefined, { head, base }: Pull): boolean {
  return record?.headSha === head.sha && record.baseRef === base.ref;
}

/** A run that reviewed nothing. It must not lose what earlier runs found. */
export function unreviewed(
  settings: Settings,
  reason: string,
  record: StoredRecord | undefined,
  pull: Pull,
): Result {
  const result = { ...failedResult(settings, reason, pull.head.sha), override: overrideFor(record, pull) };
  return record
    ? withFindings({ ...result, coverage: record.coverage, lastIds: record.lastIds }, record.findings)
    : result;
}

/** Where the pull request stands by the record alone, for commands that call no model. */
export function storedResult(settings: Settings, record: StoredRecord | undefined, pull: Pull): Result {
  const result = unreviewed(
    settings,
    'This commit has not been reviewed. Comment `/pr-debate review`.',
    record,
    pull,
  );
  if (!record || !isCurrent(record, pull)) return result;
  const { mode, verdict, complete, reason, reviewers, findings } = record;
  return withFindings(
    { ...result, mode, verdict, complete, reviewers, reason: complete ? '' : reason },
    findings,
  );
}

/** The result with the finding dismissed, or the complaint to answer with. */
export function withDismissal(result: Result, id: string, by: string, reason: string): Result | string {
  const open = result.findings.filter(isLive);
  if (open.some((finding) => finding.id === id)) {
    return withFindings(
      result,
      result.findings.map((finding) => (finding.id === id ? dismiss(finding, by, reason) : finding)),
    );
  }
  const ids = open.map((finding) => finding.id);
  return `${id} is not an open finding. ${ids.length > 0 ? `These are: ${someOf(ids, 20)}.` : 'None is open.'}`;
}

/** Takes in what was stored while a run was under way: people's decisions, and a parallel run's blockers. */
export function mergeDecisions(result: Result, latest: StoredRecord): Result {
  const rivals = latest.headSha === result.headSha ? latest.findings.filter(isBlocker) : [];
  const settled = new Set(
    result.findings.flatMap((f) => (f.outcome === 'fixed' || isBlocker(f) ? f.fingerprint : [])),
  );
  const missed = rivals.filter(({ fingerprint }) => !settled.has(fingerprint));
  const findings = reconcile(result.findings, missed, result.lastIds).findings.map((finding) => {
    const decided = latest.findings.find(({ fingerprint }) => fingerprint === finding.fingerprint);
    const applies = decided && isLive(finding) && bySeverity(decided.severity, finding.severity) <= 0;
    return applies && decided.dismissedBy !== undefined
      ? dismiss(finding, decided.dismissedBy, decided.reason)
      : finding;
  });
  const override = latest.headSha === result.headSha ? latest.override : undefined;
  const lastIds = lastIdsOf([...findings, ...latest.findings], result.lastIds);
  return withFindings({ ...result, lastIds, override: override ?? result.override }, findings);
}
