import type { Run } from '../runner/runner.js';
import { messageOf } from '../system/errors.js';
import type { FixContext } from './context.js';
import { draftProof, editsOf, pathsOf, type Draft } from './drafting.js';
import type { Edit } from './edits.js';
import { commandsFor, testsFor, type TestedFix } from './testing.js';

/** With `prove`, gives each draft a new test, or the reason why it has none. */
export async function addProofs(context: FixContext, fixes: readonly TestedFix[]): Promise<Draft[]> {
  const drafts = fixes.map(({ draft }) => draft);
  if (!context.settings.prove) return drafts;

  const passes = fixes.map(
    ({ draft, coverage }) =>
      ['tested', 'unreached'].includes(coverage.kind) && testsFor(context, pathsOf(draft)).length > 0,
  );
  const tests = await Promise.all(
    drafts.map(async (draft, at) => (passes[at] ? draftProof(context, draft) : undefined)),
  );
  for (const [index, { draft }] of fixes.entries()) {
    const test = tests[index];
    if (test === undefined) continue;
    if (typeof test === 'string') {
      drafts[index] = { ...draft, whyNoProof: test };
      continue;
    }
    const passing = drafts.filter((_, at) => passes[at]);
    const whyNoProof = await whyNotProof(context, draft, test, passing).catch(messageOf);
    drafts[index] = whyNoProof === undefined ? { ...draft, proof: test } : { ...draft, whyNoProof };
  }
  return drafts;
}

/** A proof takes a red run without the fix and a green run with it, and stays green beside all the drafts. */
async function whyNotProof(
  context: FixContext,
  draft: Draft,
  test: Edit,
  all: readonly Draft[],
): Promise<string | undefined> {
  const own = testsFor(context, pathsOf(draft));
  async function suite(commands: readonly string[], edits: readonly Edit[]): Promise<Run['status']> {
    for (const command of commands) {
      const { status } = await context.testRuns.run(command, await context.commitWith(edits));
      if (status !== 'passed') return status;
    }
    return 'passed';
  }

  if (all.some(({ proof }) => proof?.path === test.path)) return 'another proof has the same file name';
  if ((await suite(own, [])) !== 'passed') return 'the suite does not pass without the test';
  const alone = await suite(own, [test]);
  if (alone === 'passed') return 'the test passes without the fix';
  if (alone !== 'failed') return 'the test did not run to its end';
  if ((await suite(own, [...draft.edits, test])) !== 'passed') return 'the test fails with the fix too';
  const together = await suite(await commandsFor(context, all.flatMap(pathsOf)), [...editsOf(all), test]);
  return together === 'passed' ? undefined : 'the test fails a check, or beside the other fixes';
}
