// A reviewer's script, what it did, and what that can show.
import { z } from 'zod';
import { likeness, wordsOf, type Words } from './wording.js';

const observationSchema = z.object({
  code: z.number().nullable(),
  output: z.string(),
  stopped: z.string().optional().describe('The limit at which it was stopped.'),
  notes: z.array(z.string()).optional().describe('What the copy lacked, and whose its dependencies were.'),
});
export type Observation = z.infer<typeof observationSchema>;

export const scriptRunSchema = z.object({
  number: z.number(),
  author: z.string(),
  command: z.string(),
  files: z.array(z.object({ path: z.string(), content: z.string() })),
  head: observationSchema,
  base: observationSchema,
  baseName: z.string(),
  checkedBy: z.array(z.string()).describe('The other reviewers who have been shown it.'),
});
export type ScriptRun = z.infer<typeof scriptRunSchema>;

/** What runners and compilers print when they never got as far as an assertion. */
const DID_NOT_LOAD = new RegExp(
  [
    String.raw`Cannot find (module|package) |ERR_MODULE_NOT_FOUND|Failed to (load|resolve) (url|import)|Test suite failed to run`,
    String.raw`SyntaxError: (?!.*JSON)|IndentationError|ModuleNotFoundError|ImportError|No module named|errors? during collection`,
    String.raw`can't open file|\[(build|setup) failed\]|could not compile|Could not find '|LoadError|Missing script`,
    String.raw`No tests? (files )?found|no tests (ran|to run)|Ran 0 tests`,
  ].join('|'),
);

export function hasPassedRun({ code, stopped }: Observation): boolean {
  return code === 0 && stopped === undefined;
}

/** It failed in a way that says nothing about the code: it did not load, or it met a limit. */
export function isBroken(seen: Observation): boolean {
  const { code, output, stopped } = seen;
  return (
    !hasPassedRun(seen) &&
    (stopped !== undefined || code === 126 || code === 127 || DID_NOT_LOAD.test(output))
  );
}

/** Whether a run could show a fault. If it passes at the base, even a hang or a failed import is the change's doing. */
export function failsAtHead({ head, base }: Pick<ScriptRun, 'head' | 'base'>): boolean {
  return !hasPassedRun(head) && (hasPassedRun(base) || !isBroken(head));
}

/** Line numbers and timings differ from run to run, so the outputs need only be mostly alike. */
const SAME_FAILURE = 0.6;

export function failsAsBefore({ head: before }: ScriptRun, now: Observation): boolean {
  if (now.code !== before.code || now.stopped !== before.stopped || isBroken(now) !== isBroken(before)) {
    return false;
  }
  const [then, since] = [before, now].map(({ output }) => wordsOf(output.replace(/\d+/g, ' '))) as [
    Words,
    Words,
  ];
  return then.size + since.size === 0 || likeness(then, since) >= SAME_FAILURE;
}

export function describeExit({ code, stopped }: Observation): string {
  return stopped === undefined ? `exit code ${code ?? 'none'}` : `stopped at the limit on ${stopped}`;
}
