// What the repository's own CI does before it runs the tests.
import { posix } from 'node:path';
import { z } from 'zod';
import { ANY_RUNNER, ECOSYSTEMS } from '../../project/ecosystems.js';
import { availablePython } from '../../project/ecosystems/python.js';
import type { Folder } from '../../project/folder.js';
import { mapStrings } from '../../system/json.js';
import { unique } from '../../system/lists.js';
import { isOurStep, workflowJobs, type Step, type Values, type WorkflowJob } from '../workflows.js';

export interface OwnCi extends Pick<WorkflowJob, 'services' | 'env'> {
  /** The workflows that were learnt from. */
  readonly files: readonly string[];
  readonly runsOn: string;
  /** The inputs of actions/checkout that bring more files or history. */
  readonly checkout: Values;
  readonly steps: readonly Step[];
  /** The variables of the steps that run the tests. */
  readonly testEnv: Values;
  readonly tests: readonly TestCall[];
  /** What could not be taken over, because it needs a secret or another job. */
  readonly leftOut: readonly string[];
}

interface TestCall {
  readonly folder: string;
  readonly line: string;
  /** The part of its step's script that comes first. */
  readonly before: string;
  readonly env: Values;
  /** Undefined for a script of the team's own. */
  readonly ecosystem?: string;
}

const EXPRESSION = /\$\{\{\s*(.*?)\s*\}\}/g;
const objects = z.array(z.record(z.string(), z.unknown())).catch([]);
const START = String.raw`(?<=^|&&|;)[ \t]*(?:\w+=\S* +)*(?:xvfb-run(?: -\S+)* )?`;
const OTHER_TESTS = String.raw`((uv|poetry|pipenv|hatch|pdm) run |uvx |python3? -m )([^\s&;|]+ )*?(tox|nox|pytest|coverage run|test)|tox|nox|coverage run|(np[mx]|pnpm|yarn|bunx?|make|just)( [^\s&;|]+)*? (test|unit|coverage|jest|vitest|mocha)[\w:-]*|\S*test[\w-]*\.sh`;
const TEST_CALL = new RegExp(
  `${START}(?:${ANY_RUNNER}|${OTHER_TESTS})(?!\\S)(?!.*(skipTests|-x test|--no-run|--version))[^\\n&;]*`,
  'm',
);
/** Steps that prepare nothing, or that save a cache. A run that a comment starts would write to the default branch's cache. */
const NOT_SETUP =
  /^actions\/(checkout|cache|(up|down)load-artifact)\b|cache|codecov|coveralls|codeql|lint|changed-files|paths-filter|harden-runner/i;
const ONLY_CHECKS =
  /^(cd \S+)?$|^(?![^]*\b(install|ci|sync)\b)[^]*(--check\b|\b(\w*lint|audit|prettier|fmt|format|clippy|vet|mypy|flake8|ruff|typecheck)\b)/;
/** The tests of an installed copy would not reach a fix, so this is made editable. */
const PIP_INSTALL = /(\bpip3? install(?: -[^e\s]\S*)*) (['"]?\.(?:\[[^\]]*\])?['"]?)(?=\s|$)/g;
/** These expressions have the same value in any workflow, and are no secret. */
const PORTABLE = /^(env\.\w+|vars\.\w+|runner\.(os|temp)|github\.workspace)$/;
/** The conditions that hold on Linux with an empty cache. Any other is taken not to. */
const ON_LINUX =
  /^\s*$|(==|With\(.*,|contains\(.*,) *'(linux|ubuntu)|!= *'(windows|macos)|cache-hit *!=|^\s*(success|always)\(\)/i;

const isPortable = (value: unknown): boolean =>
  [...JSON.stringify(value).matchAll(EXPRESSION)].every(([, inner = '']) => PORTABLE.test(inner));

export function ownCi(root: Folder, packages: readonly Folder[]): OwnCi {
  const jobs = testJobs(root, packages);
  const leftOut: string[] = [];
  /** Where several have a name, the first wins. */
  const portable = <T>(records: readonly Readonly<Record<string, T>>[], names = /./): Record<string, T> => {
    const all = records.toReversed().flatMap((record) => Object.entries(record));
    const wanted = all.filter(([name]) => names.test(name));
    leftOut.push(...wanted.flatMap(([name, value]) => (isPortable(value) ? [] : name)));
    return Object.fromEntries(wanted.filter(([, value]) => isPortable(value)));
  };

  const steps = jobs.flatMap(setupSteps).flatMap((step): Step | [] => {
    const { name, uses, run } = step;
    const versions = Object.entries(step.with).filter(([input]) => input.endsWith('version'));
    if (!isPortable([run, versions])) {
      leftOut.push(`the step "${name ?? uses ?? run?.split('\n')[0] ?? ''}"`);
      return [];
    }
    const inputs = inputsOf(uses, portable([step.with], /^(?!.*cache)/), root);
    return { ...step, with: inputs, env: portable([step.env]) };
  });
  const isCheckout = ({ uses = '' }: Step): boolean => uses.startsWith('actions/checkout@');
  const checkouts = jobs.map((job) => job.steps.find(isCheckout)?.with ?? {});
  const needsLfs = jobs.length === 0 && root.text('.gitattributes').includes('filter=lfs');
  const tests = jobs.flatMap(testsOf);
  return {
    files: unique(jobs.map(({ file }) => file)),
    runsOn: /^ubuntu-[\d.]+$/.exec(jobs[0]?.['runs-on'] ?? '')?.[0] ?? 'ubuntu-latest',
    checkout: needsLfs ? { lfs: 'true' } : portable(checkouts, /^(submodules|lfs|fetch-(depth|tags))$/),
    steps,
    services: portable(jobs.map(({ services }) => services)),
    env: portable(jobs.map(({ env }) => env)),
    testEnv: portable(tests.map(({ env }) => env)),
    tests,
    leftOut: unique(leftOut),
  };
}

/** The job that looks most like the ordinary tests, and then one for each further package that the CI tests. */
function testJobs(root: Folder, packages: readonly Folder[]): WorkflowJob[] {
  const isOfPackage = ({ folder }: TestCall): boolean => packages.includes(root.of(`${folder}/`));
  // Each sign counts for more than all those after it.
  const scoreOf = (job: WorkflowJob): number =>
    [
      /^(ci|tests?|main|build)\./i.test(job.file),
      job.on.includes('pull_request'),
      testsOf(job).some(isOfPackage),
      /^(unit[-_]?)?(tests?|build|ci)([-_]unit)?$/i.test(job.id),
      testsOf(job).some(({ ecosystem }) => ecosystem),
      Object.keys(job.services).length > 0,
    ].reduce((score, sign) => 2 * score + Number(sign), 0);
  const found = workflowJobs(root)
    .map(withOneEntry)
    .filter((job) => /pull_request|push|workflow_call/.test(job.on) && testsOf(job).length > 0)
    .filter((job) => !job.container && !job.steps.some(isOurStep) && !/windows|macos/i.test(job['runs-on']));

  const taken: WorkflowJob[] = [];
  const areAlike = (a: TestCall, b: TestCall): boolean =>
    a.folder === b.folder && (!a.ecosystem || !b.ecosystem || a.ecosystem === b.ecosystem);
  const isNew = (call: TestCall): boolean => !taken.flatMap(testsOf).some((other) => areAlike(call, other));
  for (const job of found.sort((a, b) => scoreOf(b) - scoreOf(a))) {
    if (taken.length === 0 || testsOf(job).filter(isOfPackage).some(isNew)) taken.push(job);
  }
  return taken;
}

const testsOf = ({ steps }: WorkflowJob): TestCall[] => steps.flatMap((step) => testCallIn(step) ?? []);

function setupSteps({ steps }: WorkflowJob): Step[] {
  const last = steps.findLastIndex(testCallIn);
  return steps.slice(0, last + 1).flatMap((step) => {
    const run = (testCallIn(step)?.before ?? step.run)?.replace(/[\s&;]+$/, '');
    const isIdle = run === undefined ? NOT_SETUP.test(step.uses ?? '') : ONLY_CHECKS.test(run);
    const conditions = (step.if ?? '').replace(/\$\{\{|\}\}/g, '').split('&&');
    const applies = step.if === steps[last]?.if || conditions.every((part) => ON_LINUX.test(part));
    return applies && !isIdle ? { ...step, if: undefined, run: run?.replace(PIP_INSTALL, '$1 -e $2') } : [];
  });
}

/** A known runner, or else the last line of a step that is named as running the tests. */
function testCallIn({ name = '', run = '', env, 'working-directory': at = '.' }: Step): TestCall | undefined {
  const isNamed = /^(run )?(the |all |unit )*tests?\b/i.test(name);
  const match = TEST_CALL.exec(run) ?? (isNamed ? /\S.*(?=\s*$)/.exec(run) : null);
  if (!match) return undefined;
  const [before, line] = [run.slice(0, match.index), match[0].trim()];
  // `NAME=value` in front of the command. A value that the shell works out cannot be known here.
  const assigned = [...line.matchAll(/(\w+)=['"]?(\S*?)['"]? +/gy)].filter(([word]) => !word.includes('$'));
  const isRunBy = (runners: RegExp): boolean => new RegExp(`(^| )(${runners.source})(?!\\S)`).test(line);
  return {
    folder: posix.join(at, /\bcd (\S+)/.exec(before)?.[1] ?? '.', '.'),
    line,
    before,
    env: { ...env, ...Object.fromEntries(assigned.map(([, key = '', value = '']) => [key, value])) },
    ecosystem: ECOSYSTEMS.find(({ runners }) => isRunBy(runners))?.name,
  };
}

function inputsOf(uses = '', inputs: Values, root: Folder): Values {
  if (/^actions\/setup-node@(?!v[1-4]\b)/.test(uses)) return { ...inputs, 'package-manager-cache': 'false' };
  if (uses.startsWith('actions/setup-go@')) return { ...inputs, cache: 'false' };
  if (uses.startsWith('astral-sh/setup-uv@')) return { ...inputs, 'enable-cache': 'false' };
  if (!uses.startsWith('actions/setup-python@')) return inputs;
  const { 'python-version-file': file = '.python-version', 'python-version': version, ...others } = inputs;
  return { ...others, 'python-version': availablePython(version ?? root.text(file)) };
}

/** The job for one entry of its matrix, with each service on the port that it has in its container. */
function withOneEntry(job: WorkflowJob): WorkflowJob {
  const { matrix } = job.strategy;
  const valueOf = (expression: string): unknown => {
    const port = /^job\.services\.[\w-]+\.ports\['?(\d+)'?\]$/.exec(expression)?.[1];
    const [context, key = '', field] = expression.split('.');
    if (context !== 'matrix') return port;
    const listed = matrix[key] ?? objects.parse(matrix.include).map((entry) => entry[key]);
    const values: unknown[] = Array.isArray(listed) ? listed : [];
    return field === undefined ? preferredValue(values) : objects.parse(values)[0]?.[field];
  };
  const fillIn = (whole: string, expression: string): string =>
    z.string().catch(whole).parse(valueOf(expression));
  return mapStrings(job, (text) => text.replace(EXPRESSION, fillIn));
}

/** Ubuntu or the stable release, or the latest numbered version, or else the first. */
function preferredValue(values: readonly unknown[]): string | undefined {
  const texts = values.filter((value) => typeof value === 'string');
  const versions = texts.filter((text) => /^v?\d[\d.x]*$/.test(text));
  versions.sort((a, b) => b.localeCompare(a, 'en', { numeric: true }));
  return texts.find((text) => /^(ubuntu|stable$|lts)/.test(text)) ?? versions[0] ?? texts[0];
}
