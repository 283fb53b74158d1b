import { messageOf } from '../system/errors.js';
import { unique } from '../system/lists.js';
import type { FixContext } from './context.js';
import { draftProof, editsOf, type Draft } from './drafting.js';
import type { Edit } from './edits.js';
import type { TestRun } from './test-runner.js';
import { commandsOf, type TestedFix } from './testing.js';

/** With `prove`, gives each draft a new test, or the reason why it has none. */
export async function addProofs(context: FixContext, fixes: readonly TestedFix[]): Promise<Draft[]> {
  const drafts = fixes.map(({ draft }) => draft);
  if (!context.settings.prove) return drafts;

  const tests = await Promise.all(
    fixes.map(async ({ draft, passesCommands }) => (passesCommands ? draftProof(context, draft) : undefined)),
  );
  for (const [index, { draft }] of fixes.entries()) {
    const test = tests[index];
    if (test === undefined) continue;
    if (typeof test === 'string') {
      drafts[index] = { ...draft, whyNoProof: test };
      continue;
    }
    const passing = drafts.filter((_, at) => fixes[at]?.passesCommands);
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
  async function suite(concerned: readonly Draft[], edits: readonly Edit[]): Promise<TestRun['status']> {
    for (const command of unique(concerned.flatMap((each) => commandsOf(context, each)))) {
      const { status } = await context.runner.run(command, await context.commitWith(edits));
      if (status !== 'passed') return status;
    }
    return 'passed';
  }

  if (all.some(({ proof }) => proof?.path === test.path)) return 'another proof has the same file name';
  if ((await suite([draft], [])) !== 'passed') return 'the suite does not pass without the test';
  const alone = await suite([draft], [test]);
  if (alone === 'passed') return 'the test passes without the fix';
  if (alone !== 'failed') return 'the test did not run to its end';
  if ((await suite([draft], [...draft.edits, test])) !== 'passed') return 'the test fails with the fix too';
  const together = await suite(all, [...editsOf(all), test]);
  return together === 'passed' ? undefined : 'the test fails beside the other fixes';
}
