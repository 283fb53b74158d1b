// Runs on one pull request can overlap. Whichever finishes later pools the other's findings with its own.
import { fingerprintsOf, isLive, type Finding } from '../../findings/finding.js';
import { lastIdsOf } from '../../findings/identity.js';
import { after } from '../../findings/lifecycle.js';
import { pool } from '../../memory/pool.js';
import { hasBeenOpen, recall, type RecallScope } from '../../memory/recall.js';
import { versionOf, wasJudgedOn } from '../../memory/versions.js';
import { withFindings, type Result } from '../../result.js';
import type { Pull } from '../api/pulls.js';
import { overrideFor } from './stored-result.js';
import { storedFindings, type Stored } from './stored.js';

/** This run's result, with what other runs and people have stored while it was under way. */
export async function withStored(
  result: Result,
  latest: Stored,
  pull: Pull,
  scope: RecallScope | undefined,
): Promise<Result> {
  const theirs = storedFindings(latest).filter(hasBeenOpen);
  const brought = scope ? await bringTo(scope, theirs, result) : theirs;
  const override =
    overrideFor(latest, { ...pull, head: { ...pull.head, sha: result.headSha } }) ?? result.override;
  // Their ids have been posted, so ours give way.
  const findings = pool(brought, result.findings, scope && versionOf(scope.change), latest.record?.lastIds);
  return pooledResult({ ...result, override }, findings, result, latest);
}

/** The result of a run on a newer version, with what this slower run has found and is still in the code. */
export async function intoNewer(
  newer: Result,
  slower: Result,
  latest: Stored,
  scope: RecallScope,
): Promise<Result> {
  const brought = await bringTo(scope, slower.findings.filter(isLive), newer);
  return pooledResult(
    newer,
    pool(newer.findings, brought, versionOf(scope.change), newer.lastIds),
    slower,
    latest,
  );
}

/** No model can be asked any more. Where a finding's code is gone, a complete review stands in for the recheck. */
async function bringTo(scope: RecallScope, findings: readonly Finding[], review: Result): Promise<Finding[]> {
  const shared = new Set(review.findings.filter(isLive).flatMap(fingerprintsOf));
  return (await recall(findings, scope)).map((finding) => {
    const isRewritten = finding.seen.commit !== scope.change.head && !wasJudgedOn(finding, scope.change);
    return isRewritten && review.complete && !shared.has(finding.fingerprint)
      ? after(finding, { kind: 'superseded' })
      : finding;
  });
}

function pooledResult(
  result: Result,
  findings: readonly Finding[],
  ours: Result,
  { record }: Stored,
): Result {
  const raised = new Set(
    ours.findings.flatMap(({ id, fingerprint }) => (ours.fresh.includes(id) ? fingerprint : [])),
  );
  const fresh = findings
    .filter((finding) => fingerprintsOf(finding).some((key) => raised.has(key)))
    .map(({ id }) => id);
  return withFindings(
    { ...result, fresh, lastIds: lastIdsOf(findings, { ...result.lastIds, ...record?.lastIds }) },
    findings,
  );
}
