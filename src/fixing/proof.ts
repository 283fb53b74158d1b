// `prove`: a new test for each fix.
import type { Edit } from '../agent/answer-tools.js';
import { listFindings } from '../agent/poll.js';
import { PROVE_TASK } from '../prompts/fix.js';
import type { Run } from '../runner/runner.js';
import { messageOf } from '../system/errors.js';
import { paragraphs } from '../system/text.js';
import { commandsFor, testsFor } from './test-coverage.js';
import { askForEdits, describeWithPatch, editsOf, pathsOf, type Draft } from './drafting.js';
import { whyNotCreatable } from './edits.js';
import type { TestedFix } from './gate.js';
import type { FixContext } from './trials.js';

/** A test file meant to prove a draft, or why there is none. */
type NewTest = Edit | string;

/** Gives each fix whose tests pass a new test, or the reason why it has none. */
export async function addProofs(context: FixContext, fixes: readonly TestedFix[]): Promise<Draft[]> {
  const passing = (context.settings.prove ? fixes : [])
    .filter(({ coverage }) => coverage.kind === 'tested' || coverage.kind === 'unreached')
    .filter((fix) => testsFor(context, pathsOf(fix)).length > 0);
  const tests = await Promise.all(passing.map(async (fix) => ({ fix, test: await writeTest(context, fix) })));
  const drafts = new Map<Draft, Draft>(passing.map((fix) => [fix, fix]));
  for (const { fix, test } of tests) {
    const proof = await asProof(context, fix, test, [...drafts.values()]).catch(messageOf);
    drafts.set(fix, typeof proof === 'string' ? { ...fix, whyNoProof: proof } : { ...fix, proof });
  }
  return fixes.map((fix) => drafts.get(fix) ?? fix);
}

async function writeTest(context: FixContext, draft: Draft): Promise<NewTest> {
  const listed = listFindings(context.agent.fence, [draft.finding], () => describeWithPatch(draft));
  const answer = await askForEdits(context, draft.finding, 'prove', paragraphs(PROVE_TASK, listed));
  if (answer.status !== 'ok') return answer.detail;
  const [test, ...others] = answer.value.edits;
  if (!test) return 'no test was written';
  if (others.length > 0 || test.old_text !== '') return 'a proof must be one new file';
  return (await whyNotCreatable(context, test.path, draft.finding)) ?? test;
}

/** A proof takes a red run without the fix and a green run with it, and stays green beside all the drafts. */
async function asProof(context: FixContext, draft: Draft, test: NewTest, all: Draft[]): Promise<NewTest> {
  if (typeof test === 'string') return test;
  const own = testsFor(context, pathsOf(draft));
  async function suite(commands: readonly string[], edits: readonly Edit[]): Promise<Run['status']> {
    for (const command of commands) {
      const { status } = await context.trials.test(context.change, command, edits);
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
  return together === 'passed' ? test : 'the test fails a check, or beside the other fixes';
}
