import { posix } from 'node:path';
import { traitsOf } from '../settings/modes.js';
import { fixesAllowed, INPUT_SHAPE, type Settings } from '../settings/schema.js';
import { unique } from '../system/lists.js';
import { allOf } from '../system/text.js';
import type { Project } from './project.js';
import type { ReviewJob, Step } from './workflows.js';

export type Diagnosis = readonly [level: 'ok' | 'note' | 'fail', text: string];

/** A script or an action of the team's own, which may install anything. */
const OWN_SETUP =
  /^\.\/|\b(make|just|task|nix|devbox)\b|\.sh\b|^\s*(\.\/|scripts?\/|bin\/)|\b(p?npm|yarn) run (setup|bootstrap)/m;

/** The job's inputs win over the file. One that is an expression cannot be known here. */
function settingsOf({ inputs }: ReviewJob, settings: Settings): Settings {
  const read = <T>(name: string, shape: { safeParse: (typed: string) => { data?: T } }): T | undefined => {
    const typed = inputs[name];
    return typed ? shape.safeParse(typed).data : undefined;
  };
  return {
    ...settings,
    mode: read('mode', INPUT_SHAPE.mode) ?? settings.mode,
    fix: read('fix', INPUT_SHAPE.fix) ?? settings.fix,
    dryRun: read('dry-run', INPUT_SHAPE.dryRun) ?? settings.dryRun,
    testCommand: read('test-command', INPUT_SHAPE.testCommand) ?? settings.testCommand,
  };
}

/** Whether the jobs that use the action grant what it needs. */
export function checkPermissions(jobs: readonly ReviewJob[], stated: Settings): Diagnosis {
  if (jobs.length === 0) return ['note', 'no workflow uses pr-debate yet. Run pr-debate init.'];
  for (const job of jobs) {
    const settings = settingsOf(job, stated);
    const needed = [
      ...(traitsOf(settings).reviews && !settings.dryRun ? ['pull-requests', 'statuses'] : []),
      ...(job.after.some(({ uses }) => uses.includes('/upload-sarif@')) ? ['security-events'] : []),
    ];
    const missing = needed.filter((scope) => !job.mayWrite(scope)).map((scope) => `\`${scope}: write\``);
    if (missing.length > 0) return ['fail', `${job.file} lacks ${allOf(missing)}. Add it under permissions.`];
  }
  return ['ok', unique(jobs.map(({ file }) => file)).join(', ')];
}

/** Whether the tests could start in a job, as far as its text shows. */
export function checkSetup(job: ReviewJob, stated: Settings, project: Project): Diagnosis {
  const { file, before } = job;
  const settings = settingsOf(job, stated);
  const { commandLines } = project.tests(settings);
  if (!fixesAllowed(settings) || commandLines.length === 0) return ['ok', `${file} runs no tests`];
  const problem = checkCheckout(job, settings);
  if (problem) return problem;

  const installing = [...before.map(textOf), ...commandLines].join('\n');
  const lacks = project.toolchains
    .filter(({ usedBy }) => commandLines.some((line) => usedBy.test(line)))
    .flatMap(({ needs }) => needs.filter(({ metBy }) => !metBy.test(installing)).map(({ lack }) => lack));
  if (lacks.length === 0) return ['ok', `${file} has what the tests need`];
  const finding = `${file} has no step before pr-debate that ${lacks.join(', and none that ')}`;
  return job.isHosted && !before.some((step) => OWN_SETUP.test(`${step.uses}\n${step.run}`.trim()))
    ? ['fail', `${finding}, so the tests cannot run. Add the steps, or run pr-debate init --force.`]
    : ['note', `${finding}. Check that your own scripts, or the runner, see to it.`];
}

const isCheckout = ({ uses }: Step): boolean => uses.startsWith('actions/checkout@');

function textOf({ uses, run, with: inputs }: Step): string {
  return [uses, run.replace(/(^|\s)#.*/g, '').replace(/&&|;/g, '\n'), ...Object.keys(inputs)].join('\n');
}

function checkCheckout({ file, before, inputs }: ReviewJob, { fix }: Settings): Diagnosis | undefined {
  const folderOf = (typed = ''): string =>
    posix.join(typed.replace(/^\$\{\{ *github\.workspace *\}\}/, '.'), './');
  const all = before.filter(isCheckout);
  const ours = all.filter((step) => !step.with.repository || step.with.repository.includes('${{'));
  const wanted = folderOf(inputs['working-directory']);
  const checkout = all.find(
    (step) => folderOf(step.with.path) === wanted && (ours.includes(step) || ours.length === 0),
  );
  const [elsewhere] = ours;
  if (!checkout && elsewhere) {
    const path = elsewhere.with.path ?? '.';
    return [
      'fail',
      `${file} checks out into ${path}, but pr-debate looks in ${wanted}. Set working-directory to ${path}.`,
    ];
  }
  if (!checkout) {
    const isMeant =
      fix === 'suggest' || before.some(({ uses, run }) => uses.startsWith('./') || /\bgit /.test(run));
    return [
      isMeant ? 'note' : 'fail',
      `${file} has no checkout before pr-debate, so the tests cannot run. Add actions/checkout, or set fix to off.`,
    ];
  }
  if (checkout.with['sparse-checkout']) {
    return [
      'fail',
      `${file} makes a sparse checkout, so the whole suite cannot run. Remove sparse-checkout.`,
    ];
  }
  return undefined;
}
