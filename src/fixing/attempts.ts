import type { Finding } from '../findings/finding.js';
import { messageOf } from '../system/errors.js';
import { oneLine } from '../system/text.js';
import { commandsFor, testsReach } from './test-coverage.js';
import { draftFix, editsOf, withdraw, type Draft, type FixFailure } from './drafting.js';
import { applyEdits, whyNotEditable } from './edits.js';
import { failedProbe, gate, type Sorted } from './gate.js';
import { addProofs } from './proof.js';
import type { FixContext } from './trials.js';

type Written = Draft | FixFailure;

/** Draft, test, give each failure one second attempt, and prove. Nothing is committed here. */
export async function attemptFixes(context: FixContext, findings: Finding[]): Promise<Sorted> {
  const writing = new AbortController();
  const ahead = runAhead(context, findings, writing.signal).catch(() => undefined);
  const written = await Promise.all(findings.map((finding) => draftFix(context, finding))).finally(() => {
    writing.abort();
    return ahead;
  });
  const first = await testWritten(context, written, []);

  const failures = findings.flatMap((finding) => first.failed.filter((one) => one.finding === finding));
  const rewritten = await Promise.all(failures.map((failure) => redraft(context, failure)));
  const second = await testWritten(context, rewritten, first.kept);

  return testFinalSet(context, await addProofs(context, [...first.kept, ...second.kept]), second.failed);
}

/** Makes the runs that need no fix while the fixes are written. The gate asks for them again, and meets any error then. */
async function runAhead(context: FixContext, findings: Finding[], written: AbortSignal): Promise<void> {
  for (const finding of context.fixTarget.obstacle === undefined ? findings : []) {
    if (written.aborted || (await whyNotEditable(context, finding.path, finding))) continue;
    await testsReach(context, finding.path, []);
    await commandsFor(context, [finding.path]);
  }
}

/** The first failure stands where the writer has nothing to learn from it, or offers no second patch. */
async function redraft(context: FixContext, failure: FixFailure): Promise<Written> {
  const attempt = failure.failedCheck ? await draftFix(context, failure.finding, failure) : failure;
  return 'fix' in attempt && attempt.fix.status === 'skipped' ? failure : attempt;
}

/** Sets aside the drafts that overlap, or that fail their own probe alone. That costs no run of the suite. */
async function testWritten(context: FixContext, written: Written[], accepted: Draft[]): Promise<Sorted> {
  const drafts: Draft[] = [];
  const failures = written.filter((attempt) => 'fix' in attempt);
  for (const draft of written.filter((attempt) => 'edits' in attempt)) {
    const { problem } = await applyEdits(context.change, editsOf([...accepted, ...drafts, draft]));
    const failure = problem
      ? withdraw(draft, 'it overlaps another fix')
      : await failedProbe(context, draft, [...accepted, draft], [draft.finding]);
    if (failure) failures.push(failure);
    else drafts.push(draft);
  }
  const { kept, failed } = await testDrafts(context, drafts, accepted);
  return { kept, failed: [...failures, ...failed] };
}

/** Tests exactly the drafts that will be committed: one may have passed only beside another that is left out. */
async function testFinalSet(context: FixContext, drafts: Draft[], failures: FixFailure[]): Promise<Sorted> {
  const { kept, failed } = await testDrafts(context, drafts, []);
  const suggested = kept.filter((fix) => !fix.committable);
  if (suggested.length === 0) return { kept, failed: [...failures, ...failed] };
  const committable = kept.filter((fix) => fix.committable);
  const rest = await testFinalSet(context, committable, [...failures, ...failed]);
  return { ...rest, kept: [...rest.kept, ...suggested] };
}

/** Where no test can run, every draft is kept, to be suggested. */
async function testDrafts(context: FixContext, drafts: Draft[], accepted: Draft[]): Promise<Sorted> {
  const notRun = (reason: string, remedy?: string): Sorted => {
    const result = { coverage: { kind: 'unusable', reason, remedy }, isProvedByProbe: false } as const;
    return { kept: drafts.map((draft) => ({ ...draft, ...result, committable: false })), failed: [] };
  };
  const { obstacle } = context.fixTarget;
  if (obstacle !== undefined) return notRun(obstacle);
  return gate(context, drafts, accepted).catch((error: unknown) =>
    notRun('the tests could not run', oneLine(messageOf(error))),
  );
}
