// What the repository's own CI does before it runs the tests.
import { posix } from 'node:path';
import { ECOSYSTEMS } from '../../project/ecosystems.js';
import { availablePython } from '../../project/ecosystems/python.js';
import type { Folder } from '../../project/folder.js';
import { unique } from '../../system/lists.js';
import { isOurStep, workflowJobs, type Step, type WorkflowJob } from '../workflows.js';
import { holdsOnLinux, isPortable, withOneEntry } from './expressions.js';

type Values = Readonly<Record<string, string>>;

export interface OwnJob {
  readonly file: string;
  readonly runsOn: string;
  /** The inputs of actions/checkout that bring more files or history. */
  readonly checkout: Values;
  readonly steps: readonly Step[];
  readonly services: WorkflowJob['services'];
  readonly env: Values;
  /** The variables of the steps that run the tests. */
  readonly testEnv: Values;
  readonly tests: readonly TestCall[];
  /** What could not be taken over, because it needs a secret or another job. */
  readonly leftOut: readonly string[];
}

export interface TestCall {
  readonly folder: string;
  readonly line: string;
  /** Undefined for a script of the team's own. */
  readonly ecosystem?: string;
}

const START = String.raw`(?<=^|&&|;)[ \t]*(?:\w+=\S* +)*(?:xvfb-run(?: -\S+)* )?`;
const OTHER_TESTS = String.raw`((uv|poetry|pipenv|hatch|pdm) run |uvx |python3? -m )([^\s&;|]+ )*?(tox|nox|pytest|coverage run|test)|tox|nox|coverage run|(np[mx]|pnpm|yarn|bunx?|make|just)( [^\s&;|]+)*? (test|unit|coverage|jest|vitest|mocha)[\w:-]*|\S*test[\w-]*\.sh`;
const TEST_CALL = new RegExp(
  `${START}(?:${ECOSYSTEMS.map(({ runners }) => runners.source).join('|')}|${OTHER_TESTS})(?!\\S)(?!.*(skipTests|-x test|--no-run|--version))[^\\n&;]*`,
  'm',
);
/** Steps that prepare nothing, or that save a cache. After a comment that would be the default branch's cache. */
const NOT_SETUP =
  /^actions\/(checkout|cache|(up|down)load-artifact)\b|cache|codecov|coveralls|codeql|lint|changed-files|paths-filter|harden-runner/i;
const ONLY_CHECKS =
  /^(?![^]*\b(install|ci|sync)\b)[^]*(--check\b|\b(\w*lint|audit|prettier|fmt|format|clippy|vet|mypy|flake8|ruff|typecheck)\b)/;

/** The job that looks most like the ordinary tests, and then one for each further package that the CI tests. */
export function ownJobs(root: Folder, packages: readonly Folder[]): OwnJob[] {
  const testsPackage = ({ folder }: TestCall): boolean => packages.includes(root.of(`${folder}/`));
  const found = workflowJobs(root)
    .filter(({ on }) => /pull_request|push|workflow_call/.test(JSON.stringify(on ?? '')))
    .filter(({ container, steps }) => container === undefined && !steps.some(isOurStep))
    .flatMap((job) => {
      const own = readJob(withOneEntry(job), root);
      return own ? { own, score: scoreOf(job, own, own.tests.some(testsPackage)) } : [];
    });

  const taken: OwnJob[] = [];
  const isNew = (call: TestCall): boolean =>
    testsPackage(call) &&
    !taken
      .flatMap(({ tests }) => tests)
      .some(
        ({ folder, ecosystem }) =>
          folder === call.folder && (!ecosystem || !call.ecosystem || ecosystem === call.ecosystem),
      );
  for (const { own } of found.sort((a, b) => b.score - a.score)) {
    if (taken.length === 0 || own.tests.some(isNew)) taken.push(own);
  }
  return taken;
}

/** Each sign counts for more than all those after it. */
function scoreOf({ file, id, on, services }: WorkflowJob, { tests }: OwnJob, isOfPackage: boolean): number {
  const signs = [
    /^(ci|tests?|main|build)\./i.test(file),
    JSON.stringify(on).includes('pull_request'),
    isOfPackage,
    /^(unit[-_]?)?(tests?|build|ci)([-_]unit)?$/i.test(id),
    tests.some(({ ecosystem }) => ecosystem),
    Object.keys(services).length > 0,
  ];
  return signs.reduce((score, sign) => 2 * score + Number(sign), 0);
}

function readJob(job: WorkflowJob, root: Folder): OwnJob | undefined {
  const runsOn = typeof job['runs-on'] === 'string' ? job['runs-on'] : '';
  const all = job.steps.map((step): Step => (step.run ? withDefaults(step, job.defaults.run) : step));
  const last = all.findLastIndex(testCallIn);
  if (last < 0 || /windows|macos/i.test(runsOn)) return undefined;

  const leftOut: string[] = [];
  const portable = (values: Values): Values => {
    leftOut.push(...Object.keys(values).filter((name) => !isPortable(values[name])));
    return Object.fromEntries(Object.entries(values).filter(([, value]) => isPortable(value)));
  };
  const testSteps = all.filter(testCallIn);
  const steps = all.slice(0, last + 1).flatMap((step): Step[] => {
    const run = step.run?.slice(0, testCallIn(step)?.index).replace(/[\s&;]+$/, '');
    const isIdle =
      run === undefined ? NOT_SETUP.test(step.uses ?? '') : /^(cd \S+)?$/.test(run) || ONLY_CHECKS.test(run);
    if (isIdle || (step.if !== all[last]?.if && !holdsOnLinux(step.if))) return [];
    const versions = Object.entries(step.with).filter(([name]) => name.endsWith('version'));
    if (isPortable([run, versions])) {
      return [
        {
          ...step,
          run: run && asEditable(run),
          with: inputsOf(step.uses, portable(step.with), root),
          env: portable(step.env),
        },
      ];
    }
    leftOut.push(`the step "${step.name ?? step.uses ?? run?.split('\n')[0] ?? ''}"`);
    return [];
  });
  const checkout = all.find(({ uses }) => uses?.startsWith('actions/checkout@'))?.with ?? {};
  const services = Object.entries(job.services).flatMap(([name, service]) => {
    const ports = service.ports.map((port) => port.replace(/^(\d+)(\/tcp)?$/, '$1:$1'));
    if (isPortable(service)) return [[name, { ...service, ports }] as const];
    leftOut.push(`the service ${name}`);
    return [];
  });
  return {
    file: job.file,
    runsOn: /^ubuntu-[\d.]+$/.test(runsOn) ? runsOn : 'ubuntu-latest',
    checkout: portable(
      Object.fromEntries(
        Object.entries(checkout).filter(([name]) => /^(submodules|lfs|fetch-(depth|tags))$/.test(name)),
      ),
    ),
    steps,
    services: Object.fromEntries(services),
    env: portable(job.env),
    testEnv: portable(
      Object.fromEntries(testSteps.flatMap((step) => [...Object.entries(step.env), ...assignments(step)])),
    ),
    tests: testSteps.map(callIn),
    leftOut: unique(leftOut),
  };
}

/** The tests of an installed copy would not reach a fix. */
function asEditable(script: string): string {
  return script.replace(
    /(\bpip3? install(?: -[^e\s]\S*)*) (['"]?\.(?:\[[^\]]*\])?['"]?)(?=\s|$)/g,
    '$1 -e $2',
  );
}

function withDefaults(step: Step, defaults: Values): Step {
  const folder = step['working-directory'] ?? defaults['working-directory'];
  return { ...step, shell: step.shell ?? defaults.shell, 'working-directory': folder };
}

/** A known runner, or else the last line of a step that is named as running the tests. */
function testCallIn({ name = '', run = '' }: Step): RegExpExecArray | null {
  return (
    TEST_CALL.exec(run) ??
    (/^(run )?(the |all |unit )*tests?\b/i.test(name) ? /\S.*(?=\s*$)/.exec(run) : null)
  );
}

function callIn(step: Step): TestCall {
  const { run = '', 'working-directory': folder = '.' } = step;
  const match = testCallIn(step);
  const line = match?.[0].trim() ?? '';
  const entered = /\bcd (\S+)/.exec(run.slice(0, match?.index))?.[1] ?? '.';
  const isRunBy = (runners: RegExp): boolean => new RegExp(`(^| )(${runners.source})(?!\\S)`).test(line);
  const ecosystem = ECOSYSTEMS.find(({ runners }) => isRunBy(runners))?.name;
  return { folder: posix.join(folder, entered, '.'), line, ecosystem };
}

/** `NAME=value` in front of the test command. A value that the shell works out cannot be known here. */
function assignments(step: Step): [string, string][] {
  const words = /^(\w+=\S* +)*/.exec(callIn(step).line)?.[0] ?? '';
  return [...words.matchAll(/(\w+)=['"]?([^\s'"$]*)['"]? /g)].map(([, name = '', value = '']) => [
    name,
    value,
  ]);
}

function inputsOf(uses = '', given: Values, root: Folder): Values {
  const inputs = Object.fromEntries(Object.entries(given).filter(([name]) => !name.includes('cache')));
  if (uses.startsWith('actions/setup-node@') && !/@v[1-4]\b/.test(uses)) {
    return { ...inputs, 'package-manager-cache': 'false' };
  }
  if (uses.startsWith('actions/setup-go@')) return { ...inputs, cache: 'false' };
  if (uses.startsWith('astral-sh/setup-uv@')) return { ...inputs, 'enable-cache': 'false' };
  if (!uses.startsWith('actions/setup-python@')) return inputs;
  const { 'python-version-file': file = '.python-version', 'python-version': version, ...others } = inputs;
  return { ...others, 'python-version': availablePython(version ?? root.text(file)) };
}
