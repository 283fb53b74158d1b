import type { Draft } from './drafting.js';
import type { Edit } from './edits.js';
import type { TestRun } from './test-runner.js';

export interface Proving {
  write(draft: Draft): Promise<Edit | string>;
  /** Runs the suites that concern the drafts, with these edits. */
  suite(drafts: readonly Draft[], edits: readonly Edit[]): Promise<TestRun['status']>;
}

export function editsOf(drafts: readonly Draft[]): Edit[] {
  return drafts.flatMap(({ edits, proof }) => [...edits, ...(proof ? [proof] : [])]);
}

/**
 * Gives each kept draft its proof, or the reason why it has none. A proof takes a real red run without the
 * fix and a real green run with it, and must leave the suite green beside everything else that is kept.
 */
export async function prove(kept: readonly Draft[], proving: Proving): Promise<Map<Draft, Edit | string>> {
  const tests = await Promise.all(kept.map((draft) => proving.write(draft)));
  const proofs = new Map<Draft, Edit | string>();

  async function objection(draft: Draft, test: Edit): Promise<string | undefined> {
    const accepted = [...proofs.values()].filter((proof) => typeof proof !== 'string');
    if (accepted.some(({ path }) => path === test.path)) return 'another proof has the same file name';
    if ((await proving.suite([draft], [])) !== 'passed') return 'the suite does not pass without the test';
    const alone = await proving.suite([draft], [test]);
    if (alone !== 'failed') {
      return alone === 'passed' ? 'the test passes without the fix' : 'the test did not run to its end';
    }
    if ((await proving.suite([draft], [...draft.edits, test])) !== 'passed') {
      return 'the test fails with the fix too';
    }
    const together = await proving.suite(kept, [...editsOf(kept), ...accepted, test]);
    return together === 'passed' ? undefined : 'the test fails beside the other fixes';
  }

  for (const [index, draft] of kept.entries()) {
    const test = tests[index] ?? '';
    proofs.set(draft, typeof test === 'string' ? test : ((await objection(draft, test)) ?? test));
  }
  return proofs;
}
