// What the review's job needs so that the tests can run: that of the repository's own CI, and the rest by ecosystem.
import { posix } from 'node:path';
import type { Ecosystem, SetupStep } from '../../project/ecosystem.js';
import { ecosystemsOf } from '../../project/ecosystems.js';
import type { Folder } from '../../project/folder.js';
import { packagesIn } from '../../project/project.js';
import { unique, uniqueBy } from '../../system/lists.js';
import type { Step } from '../workflows.js';
import { ownJobs, type OwnJob } from './own-ci.js';

export interface Setup extends Pick<
  OwnJob,
  'runsOn' | 'checkout' | 'services' | 'env' | 'testEnv' | 'tests' | 'leftOut'
> {
  readonly steps: readonly object[];
  /** The ecosystems that were found, and the workflows that were learnt from. */
  readonly ecosystems: readonly string[];
  readonly learntFrom: readonly string[];
  /** The values of `services` and `test-env`. */
  readonly ports: readonly number[];
  readonly variables: readonly string[];
}

/** For a server that a step starts, where no variable names its port. */
const USUAL_PORTS = { postgres: 5432, mysql: 3306, mariadb: 3306, redis: 6379, mongo: 27017 };

export function setupFor(root: Folder): Setup {
  const packages = packagesIn(root)
    .flatMap(({ folder, name }) =>
      ecosystemsOf(name, 'manifests').map((ecosystem) => ({ ecosystem, folder })),
    )
    .filter(({ ecosystem, folder }) => ecosystem.setup(folder).length > 0);
  const jobs = ownJobs(
    root,
    packages.map(({ folder }) => folder),
  );
  const merged = <K extends 'checkout' | 'services' | 'env' | 'testEnv'>(key: K): OwnJob[K] =>
    Object.fromEntries(jobs.toReversed().flatMap((job) => Object.entries(job[key])));
  const [checkout, services, env, testEnv] = [
    merged('checkout'),
    merged('services'),
    merged('env'),
    merged('testEnv'),
  ];
  const own = jobs.flatMap(({ steps }) => steps);
  const scripts = own.map(({ run = '' }) => run).join('\n');

  const added = packages.map(({ ecosystem, folder }) => ({
    ecosystem,
    steps: missingSteps(ecosystem, folder, own),
  }));
  const lacksSubmodules =
    root.has('.gitmodules') && !checkout.submodules && !scripts.includes('git submodule');
  const steps = [
    ...(lacksSubmodules ? [{ run: 'git submodule update --init --recursive' }] : []),
    ...own.map(withoutEmpty),
    ...uniqueBy(
      added.flatMap((each) => each.steps),
      (step) => ('uses' in step ? step.uses : JSON.stringify(step)),
    ),
  ];

  const exported = [...scripts.matchAll(/echo ["']?(\w+)=.*GITHUB_ENV/g)].flatMap(([, name]) => name ?? []);
  return {
    runsOn: jobs[0]?.runsOn ?? 'ubuntu-latest',
    checkout: {
      ...(root.text('.gitattributes').includes('filter=lfs') && jobs.length === 0 && { lfs: 'true' }),
      ...checkout,
    },
    services,
    env,
    testEnv,
    steps: uniqueBy(steps, (step) => JSON.stringify(step)),
    tests: jobs.flatMap(({ tests }) => tests),
    leftOut: unique(jobs.flatMap(({ leftOut }) => leftOut)),
    ecosystems: unique(packages.map(({ ecosystem }) => ecosystem.name)),
    learntFrom: unique(jobs.map(({ file }) => file)),
    ports: portsOf(services, own, { ...env, ...testEnv }),
    variables: unique([...Object.keys({ ...env, ...testEnv }), ...exported]).filter((name) =>
      /^(?!CI$)[A-Za-z_]\w*$/.test(name),
    ),
  };
}

/** A CI that lets the test command download what it needs has no install step. The sandbox has no network for that. */
function missingSteps(ecosystem: Ecosystem, folder: Folder, own: readonly Step[]): SetupStep['step'][] {
  // An action of the repository's own is judged by its text.
  const actionOf = (uses = ''): string[] =>
    uses.startsWith('./')
      ? ['action.yml', 'action.yaml'].map((name) => folder.root.text(posix.join(uses, name)))
      : [];
  const textOf = ({ uses, run, with: inputs }: Step): string =>
    [uses, run, ...Object.keys(inputs), ...actionOf(uses)].join('\n');
  const isIn = (path: string, { run = '', 'working-directory': at = '.' }: Step): boolean =>
    posix.relative(at, path || '.') === '' || (path !== '' && run.includes(path));
  const missing = ecosystem.setup(folder).flatMap(({ step, doneBy, folder: at = folder }) => {
    const path = at.path.slice(0, -1);
    const isAction = 'uses' in step;
    if (own.some((other) => doneBy.test(textOf(other)) && (isAction || isIn(path, other)))) return [];
    return isAction || path === '' ? step : { ...step, 'working-directory': path };
  });
  // Steps that install the dependencies have their toolchain already, from wherever.
  return missing.some((step) => 'run' in step) ? missing : [];
}

function withoutEmpty(step: Step): object {
  const hasValue = ([key, value]: [string, unknown]): boolean =>
    key !== 'if' && value !== undefined && JSON.stringify(value) !== '{}';
  return Object.fromEntries(Object.entries(step).filter(hasValue));
}

function portsOf(services: OwnJob['services'], steps: readonly Step[], env: OwnJob['env']): number[] {
  const published = Object.values(services).flatMap(({ ports }) =>
    ports.map((port) => port.split(':').at(-2)),
  );
  const named = Object.values(env).map((value) => /(?:localhost|127\.0\.0\.1):(\d+)/.exec(value)?.[1]);
  const starts = steps
    .map(({ uses, run = '' }) => uses ?? (/\b(start|up|docker run)\b/.test(run) ? run : ''))
    .join('\n');
  const usual = Object.entries(USUAL_PORTS).flatMap(([name, port]) => (starts.includes(name) ? port : []));
  // Without a step that starts something, a port in a variable is that of a server which the tests start themselves.
  const started = /\b(start|up|docker run)\b/.test(starts) || usual.length > 0 ? named : [];
  return unique([...published, ...started, ...usual].map(Number)).filter(
    (port) => port >= 1 && port <= 65_535,
  );
}
