// What doctor says of the tests and of the workflows.
import type { Git } from '../change/git.js';
import { snapshot } from '../change/local.js';
import { findCommands } from '../project/commands.js';
import type { Command, Folder } from '../project/folder.js';
import type { Run, Runner } from '../runner/runner.js';
import { traitsOf } from '../settings/modes.js';
import { INPUT_SHAPE, type Settings } from '../settings/schema.js';
import { failingPart } from '../system/failing-part.js';
import { unique } from '../system/lists.js';
import { allOf, someOf } from '../system/text.js';
import { isOurStep, workflowJobs } from './workflows.js';

export type Diagnosis = readonly [level: 'ok' | 'note' | 'fail', text: string];

const SHOWN_OUTPUT = 1500;
/** What programs print when they cannot reach a server, or look up its name. */
const NO_CONNECTION =
  /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|ENETUNREACH|connection refused|name resolution|resolve host|UnknownHost/i;

export async function checkSandbox(runner: Runner, isNeeded: boolean): Promise<Diagnosis> {
  const available = await runner.availability();
  if ('unavailable' in available) {
    return [isNeeded ? 'fail' : 'note', `no code could run. ${available.unavailable}`];
  }
  return available.isolation === 'none'
    ? ['note', 'sandbox is off, so tests and scripts can reach whatever you can.']
    : ['ok', available.isolation];
}

/** Without a runner, the commands are only named. */
export async function* checkTests(
  git: Git,
  root: Folder,
  settings: Settings,
  runner: Runner | undefined,
): AsyncGenerator<Diagnosis> {
  const commands = findCommands(root, settings);
  const tests = commands.allTests();
  const named = ({ line, source }: Command): string => `${line} (from ${source})`;
  if (tests.length === 0) {
    yield commands.of('').isOff
      ? ['note', 'test-command is none, so fixes are untested.']
      : [runner ? 'fail' : 'note', 'none was found, so fixes would be untested. Set test-command.'];
  } else if (!runner) {
    yield ['note', `${someOf(tests.map(named))}. Nothing was run: add --run to try it.`];
  } else {
    const head = await git.commit('HEAD');
    if (head === undefined) throw new Error('This branch has no commits yet. Make one first.');
    const commit = await snapshot(git, head);
    for (const command of tests) {
      const run = await runner.run({ purpose: 'tests', command: command.line }, commit);
      const passed = [`${named(command)} passed.`, ...run.notes].join(' ');
      yield run.status === 'passed'
        ? ['ok', passed]
        : ['fail', `${named(command)} ${explain(run, settings)}`];
    }
  }
}

function explain(
  { status, reason, error, output, stopped, notes, hints }: Run,
  { testEnv }: Settings,
): string {
  const unset = testEnv.filter((name) => process.env[name] === undefined);
  const advice = [
    error,
    status === 'could-not-run' && error === undefined && 'Install what it needs, here and in the workflow.',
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
    const needed = [
      ...(reviews && !INPUT_SHAPE.dryRun.catch(stated.dryRun).parse(dryRun)
        ? ['pull-requests', 'statuses']
        : []),
      ...(steps.some(({ uses }) => uses?.includes('/upload-sarif@')) ? ['security-events'] : []),
    ];
    const mayWrite = (scope: string): boolean =>
      granted === 'write-all' || (typeof granted === 'object' && granted[scope] === 'write');
    const missing = needed.filter((scope) => !mayWrite(scope)).map((scope) => `\`${scope}: write\``);
    if (missing.length > 0) return ['fail', `${file} lacks ${allOf(missing)}. Add it under permissions.`];
  }
  return ['ok', unique(jobs.map(({ file }) => file)).join(', ')];
}
