// What the review's job needs so that the tests can run: that of the repository's own CI, and the rest by ecosystem.
import { posix } from 'node:path';
import type { Ecosystem } from '../../project/ecosystem.js';
import { ecosystemsOf } from '../../project/ecosystems.js';
import type { Folder } from '../../project/folder.js';
import { packagesIn } from '../../project/project.js';
import { unique, uniqueBy } from '../../system/lists.js';
import type { Step } from '../workflows.js';
import { ownCi, type OwnCi } from './own-ci.js';

export interface Setup extends Omit<OwnCi, 'steps'> {
  readonly steps: readonly object[];
  readonly ecosystems: readonly string[];
  /** The values of `services` and `test-env`. */
  readonly ports: readonly number[];
  readonly variables: readonly string[];
}

/** For a server that a step starts, where no variable names its port. */
const USUAL_PORTS = { postgres: 5432, mysql: 3306, mariadb: 3306, redis: 6379, mongo: 27017 };
const STARTS_SERVER = /\b(start|up|docker run)\b/;

export function setupFor(root: Folder): Setup {
  const packages = packagesIn(root)
    .flatMap(({ folder, name }) => ecosystemsOf(name, 'manifests').map((kind) => ({ kind, folder })))
    .filter(({ kind, folder }) => kind.setup(folder).length > 0);
  const ci = ownCi(root, unique(packages.map(({ folder }) => folder)));
  const scripts = ci.steps.map(({ run = '' }) => run).join('\n');

  const lacksSubmodules =
    root.has('.gitmodules') && !ci.checkout.submodules && !/git submodule/.test(scripts);
  const added = packages.flatMap(({ kind, folder }) => missingSteps(kind, folder, ci.steps));
  const steps = [
    ...(lacksSubmodules ? [{ run: 'git submodule update --init --recursive' }] : []),
    ...ci.steps,
    ...uniqueBy(added, (step) => step.uses ?? step),
  ];
  const needsLfs = ci.files.length === 0 && root.text('.gitattributes').includes('filter=lfs');
  const exported = scripts.match(/(?<=echo ["']?)\w+(?==.*GITHUB_ENV)/g) ?? [];
  const variables = unique([...Object.keys({ ...ci.env, ...ci.testEnv }), ...exported]);
  return {
    ...ci,
    checkout: needsLfs ? { lfs: 'true' } : ci.checkout,
    steps: uniqueBy(steps, (step) => JSON.stringify(step)),
    ecosystems: unique(packages.map(({ kind }) => kind.name)),
    ports: portsOf(ci),
    variables: variables.filter((name) => /^(?!CI$)[A-Za-z_]\w*$/.test(name)),
  };
}

/** A CI that lets the test command download what it needs has no install step. The sandbox has no network for that. */
function missingSteps(ecosystem: Ecosystem, folder: Folder, own: readonly Step[]): { uses?: string }[] {
  const textOf = ({ uses = '', run, with: inputs }: Step): string => {
    // An action of the repository's own is judged by its text.
    const action = ['action.yml', 'action.yaml'].map((name) => folder.root.text(posix.join(uses, name)));
    return [uses, run, ...Object.keys(inputs), ...(uses.startsWith('./') ? action : [])].join('\n');
  };
  const isIn = (path: string, { run = '', 'working-directory': at = '.' }: Step): boolean =>
    posix.relative(at, path || '.') === '' || (path !== '' && run.includes(path));
  const missing = ecosystem.setup(folder).flatMap(({ doneBy, folder: at = folder, ...step }) => {
    const path = at.path.slice(0, -1);
    if (own.some((other) => doneBy.test(textOf(other)) && (step.uses || isIn(path, other)))) return [];
    return step.uses || path === '' ? step : { ...step, 'working-directory': path };
  });
  // Steps that install the dependencies have their toolchain already, from wherever.
  return missing.some(({ run }) => run) ? missing : [];
}

function portsOf({ services, steps, env, testEnv }: OwnCi): number[] {
  const published = Object.values(services).flatMap(({ ports }) =>
    ports.map((port) => port.split(':').at(-2)),
  );
  const starts = steps.map(({ uses, run = '' }) => uses ?? (STARTS_SERVER.test(run) ? run : '')).join('\n');
  const usual = Object.entries(USUAL_PORTS).flatMap(([name, port]) => (starts.includes(name) ? port : []));
  // Without a step that starts something, a port in a variable is that of a server which the tests start themselves.
  const values = STARTS_SERVER.test(starts) || usual.length > 0 ? Object.values({ ...env, ...testEnv }) : [];
  const named = values.map((value) => /(?:localhost|127\.0\.0\.1):(\d+)/.exec(value)?.[1]);
  return unique([...published, ...named, ...usual].map(Number)).filter((port) => port >= 1 && port <= 65_535);
}
