// What doctor says of the rule files, the tests and the workflows.
import type { Git } from '../change/git.js';
import { headCommit, workingTreeCommit } from '../change/local.js';
import { readGuides } from '../context/guides/guides.js';
import { readLinterFiles } from '../context/linters.js';
import { Commands } from '../project/commands.js';
import type { Command, Folder } from '../project/folder.js';
import { contextLines } from '../report/about.js';
import { terminal } from '../report/style.js';
import type { Run, Runner } from '../runner/runner.js';
import { traitsOf } from '../settings/modes.js';
import { INPUT_SHAPE, type Settings } from '../settings/schema.js';
import { messageOf } from '../system/errors.js';
import { failingPart } from '../system/failing-part.js';
import { unique, uniqueBy } from '../system/lists.js';
import { allOf, someOf } from '../system/text.js';
import { isOurStep, workflowJobs } from './workflows.js';

export type Diagnosis = readonly [level: 'ok' | 'note' | 'fail', text: string];
const ok = (text: string): Diagnosis => ['ok', text];
export const noted = (text: string): Diagnosis => ['note', text];

const SHOWN_OUTPUT = 1500;
/** What programs print when they cannot reach a server, or look up its name. */
const NO_CONNECTION =
  /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|ENETUNREACH|connection refused|name resolution|resolve host|UnknownHost/i;

/** What reviewers would get of the base branch's rule files, and of the linter results that are here now. */
export async function checkContext(
  git: Git,
  commit: string,
  { linterResults }: Settings,
  paths: readonly string[],
): Promise<Diagnosis[]> {
  const { all, notes } = await readGuides(git, commit, paths);
  const rules = uniqueBy([...notes, ...all.map(({ note }) => note)], ({ item }) => item);
  const linters = linterResults.length > 0 ? (await readLinterFiles(git, linterResults, [])).notes : [];
  const sourced = [
    ...rules.map((note) => ({ source: 'GUIDANCE', ...note })),
    ...linters.map((note) => ({ source: 'LINTERS', ...note })),
  ];
  const read = sourced.filter(({ status }) => status === 'read');
  const others = sourced.filter(({ status }) => status !== 'read');
  return [
    ...(rules.length > 0 ? [] : [ok('no rule files on the base branch')]),
    ...contextLines(terminal(false), read).map(ok),
    ...contextLines(terminal(false), others).map(noted),
  ];
}

/** Without a runner, the commands are only named. */
export async function* checkTests(
  git: Git,
  root: Folder,
  settings: Settings,
  runner: Runner | undefined,
): AsyncGenerator<Diagnosis> {
  const commands = new Commands(root, settings);
  const { tests, forbidden } = commands.all();
  for (const phrase of forbidden) yield ['note', `${phrase}, so it is not run. test-command overrules that.`];
  const named = ({ line, source }: Command): string => `${line} (from ${source})`;
  if (tests.length === 0) {
    yield commands.of('').isOff
      ? ['note', 'test-command is none, so fixes are untested.']
      : [runner ? 'fail' : 'note', 'none was found, so fixes would be untested. Set test-command.'];
  } else if (!runner) {
    yield ['note', `${someOf(tests.map(named))}. Nothing was run: add --run to try it.`];
  } else {
    const commit = await workingTreeCommit(git, await headCommit(git));
    for (const command of tests) {
      const run = await runner.run({ purpose: 'tests', command: command.line }, commit).catch(messageOf);
      if (typeof run === 'string') yield ['fail', `${named(command)} could not run. ${run}`];
      else if (run.status === 'passed') yield ['ok', [`${named(command)} passed.`, ...run.notes].join(' ')];
      else yield ['fail', `${named(command)} ${explain(run, settings)}`];
    }
  }
}

function explain({ status, reason, output, stopped, notes, hints }: Run, { testEnv }: Settings): string {
  const unset = testEnv.filter((name) => process.env[name] === undefined);
  const advice = [
    status === 'could-not-run' && 'Install what it needs, here and in the workflow.',
    stopped === 'time' && 'Raise test-timeout.',
    NO_CONNECTION.test(output) &&
      'If it needs a server on this machine, list its port in services. For the network, set sandbox to network.',
    unset.length > 0 && `test-env names ${allOf(unset)}, which must be set here too.`,
    ...notes,
    ...hints,
  ];
  return `${[`${reason}.`, ...advice].filter(Boolean).join(' ')}\n${failingPart(output, SHOWN_OUTPUT)}`.trimEnd();
}

/** Whether the jobs that use the action grant what it needs. */
export function checkPermissions(root: Folder, stated: Settings): Diagnosis {
  const jobs = workflowJobs(root).filter(({ steps }) => steps.some(isOurStep));
  if (jobs.length === 0) return ['note', 'no workflow uses pr-debate yet. Run pr-debate init.'];
  for (const { file, steps, permissions: granted } of jobs) {
    // The job's inputs win over the file. One that is an expression cannot be known here.
    const { mode = stated.mode, 'dry-run': dryRun = stated.dryRun } = steps.find(isOurStep)?.with ?? {};
    const reviews = traitsOf({ mode: INPUT_SHAPE.mode.catch(stated.mode).parse(mode) }).reviews;
    const posts = reviews && !INPUT_SHAPE.dryRun.catch(stated.dryRun).parse(dryRun);
    const needed = [
      ...(posts ? ['pull-requests', 'statuses'] : []),
      ...(steps.some(({ uses }) => uses?.includes('/upload-sarif@')) ? ['security-events'] : []),
    ];
    const mayWrite = (scope: string): boolean =>
      granted === 'write-all' || (typeof granted === 'object' && granted[scope] === 'write');
    const missing = needed.filter((scope) => !mayWrite(scope)).map((scope) => `\`${scope}: write\``);
    if (missing.length > 0) return ['fail', `${file} lacks ${allOf(missing)}. Add it under permissions.`];
  }
  return ['ok', unique(jobs.map(({ file }) => file)).join(', ')];
}
