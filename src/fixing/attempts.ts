import type { FixContext } from './context.js';
import { testsReach } from './coverage.js';
import { draftFix, limitsFor, type FixFailure, type FixRequest } from './drafting.js';
import { whyNotEditable } from './guard.js';
import { addProofs } from './proof.js';
import { commandsFor, testAll, testFinalSet, type Attempt, type TestResults } from './testing.js';

/** Draft, test, give each failure one second attempt, and prove. Nothing is committed here. */
export async function attemptFixes(context: FixContext, requests: FixRequest[]): Promise<TestResults> {
  const writing = new AbortController();
  const ahead = runAhead(context, requests, writing.signal).catch(() => undefined);
  const written = await Promise.all(requests.map((request) => draftFix(context, request))).finally(() => {
    writing.abort();
    return ahead;
  });
  const first = await testAll(context, written, []);
  const accepted = first.kept.map(({ draft }) => draft);

  const rewritten = await Promise.all(
    requests.flatMap((request) => {
      const failure = first.failed.find(({ finding }) => finding === request.finding);
      return failure ? redraft(context, request, failure) : [];
    }),
  );
  const second = await testAll(context, rewritten, accepted);

  const final = await testFinalSet(context, await addProofs(context, [...first.kept, ...second.kept]));
  return { kept: final.kept, failed: [...second.failed, ...final.failed] };
}

/** Makes the runs that need no fix while the fixes are written. The gate asks for them again, and meets any error then. */
async function runAhead(context: FixContext, requests: FixRequest[], written: AbortSignal): Promise<void> {
  for (const request of context.fixTarget.obstacle === undefined ? requests : []) {
    const { path } = request.finding;
    if (written.aborted || (await whyNotEditable(path, limitsFor(context, request))) !== undefined) continue;
    await testsReach(context, path, []);
    await commandsFor(context, [path]);
  }
}

/** The first failure stands where the writer has nothing to learn from it, or offers no second patch. */
async function redraft(context: FixContext, request: FixRequest, failure: FixFailure): Promise<Attempt> {
  const attempt = failure.failedCheck ? await draftFix(context, request, failure) : failure;
  return 'status' in attempt && attempt.status === 'skipped' ? failure : attempt;
}
