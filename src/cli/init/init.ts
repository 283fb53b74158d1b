import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { stringify } from 'yaml';
import type { Git } from '../../change/git.js';
import { Commands } from '../../project/commands.js';
import type { Ecosystem } from '../../project/ecosystem.js';
import { ecosystemsOf } from '../../project/ecosystems.js';
import type { Folder } from '../../project/folder.js';
import { manifestsIn, projectOnDisk } from '../../project/project.js';
import { combine, DEFAULT_CONFIG_FILE, settingsFileIn } from '../../settings/settings.js';
import { UserError } from '../../system/errors.js';
import { writeFiles } from '../../system/files.js';
import { unique, uniqueBy } from '../../system/lists.js';
import { allOf, someOf } from '../../system/text.js';
import type { Step } from '../workflows.js';
import { ownCi, type OwnCi } from './own-ci.js';
import { workflowText } from './workflow-template.js';

const WORKFLOW_PATH = '.github/workflows/pr-debate.yml';
const GET_SUBMODULES = { run: 'git submodule update --init --recursive' };

const NEXT = `Next:
1. Check that the tests run in the sandbox: pr-debate doctor --run
2. Add the repository secret ANTHROPIC_API_KEY.
3. Commit the new files, and open a pull request.
4. Require the status "pr-debate" in the branch's rules.`;

/** For a server that a step starts, where no variable names its port. */
const USUAL_PORTS = { postgres: 5432, mysql: 3306, mariadb: 3306, redis: 6379, mongo: 27017 };
const STARTS_SERVER = /\b(start|up|docker run)\b/;

/**
 * Writes the workflow, and the settings that the tests need. Its steps are those of the repository's own CI, and the
 * usual ones for each package that they do not install. Returns what to tell the user.
 */
export async function initialise(git: Git, force = false): Promise<string> {
  if (!force && existsSync(join(git.dir, WORKFLOW_PATH))) {
    throw new UserError(`${WORKFLOW_PATH} exists already. Add --force to replace it.`);
  }
  const root = await projectOnDisk(git);
  const packages = manifestsIn(root)
    .flatMap((path) => ecosystemsOf(path, 'manifests').map((kind) => ({ kind, folder: root.of(path) })))
    .filter(({ kind, folder }) => kind.install?.(folder).length);
  const ci = ownCi(root, unique(packages.map(({ folder }) => folder)));

  const hasSubmodules = ci.checkout.submodules || ci.steps.some(({ run }) => run?.includes('git submodule'));
  const added = packages.flatMap(({ kind, folder }) => missingSteps(kind, folder, ci.steps));
  const steps = [
    ...(root.has('.gitmodules') && !hasSubmodules ? [GET_SUBMODULES] : []),
    ...uniqueBy(ci.steps, JSON.stringify),
    ...uniqueBy(added, (step) => step.uses ?? JSON.stringify(step)),
  ];
  await writeFiles(git.dir, [[WORKFLOW_PATH, workflowText(ci, steps)]]);

  const purpose = allOf(unique(packages.map(({ kind }) => kind.name))) || 'the tests';
  const from = ci.files.length > 0 ? `, following ${allOf(ci.files)}` : '';
  const lines = [
    steps.length > 0
      ? `Wrote ${WORKFLOW_PATH}, with set-up steps for ${purpose}${from}.`
      : `Wrote ${WORKFLOW_PATH}. Add the steps that your tests need, if any.`,
    ci.leftOut.length > 0 &&
      `Left out, because they need a secret or another job: ${someOf(ci.leftOut, 10)}.`,
    ...(await writeSettings(git, root, ci)),
    NEXT,
  ];
  return lines.filter(Boolean).join('\n');
}

/** A settings file that is there already is never changed. */
async function writeSettings(git: Git, root: Folder, ci: OwnCi): Promise<string[]> {
  const found = new Commands(root, combine([])).all().tests.map(({ line }) => line);
  const [ofCi] = found.length > 0 ? [] : ci.tests.filter(({ line }) => !line.includes('${{'));
  const command = ofCi && (ofCi.folder === '.' ? ofCi.line : `cd ${ofCi.folder} && ${ofCi.line}`);
  const exported = ci.steps.flatMap(({ run }) => run?.match(/(?<=echo ["']?)\w+(?==.*GITHUB_ENV)/g) ?? []);
  const names = unique([...Object.keys({ ...ci.env, ...ci.testEnv }), ...exported]);
  const variables = names.filter((name) => /^(?!CI$)[A-Za-z_]\w*$/.test(name));
  const wanted = { 'test-command': command, services: portsOf(ci), 'test-env': variables };
  const settings = new Map(Object.entries(wanted).filter(([, value]) => value?.length));
  const text = settings.size > 0 && stringify(settings, { lineWidth: 0 });

  const existing = settingsFileIn(git.dir);
  if (existing) return text ? [`Add these to ${existing}, unless it has them:\n${text}`] : [];
  if (text) await writeFiles(git.dir, [[DEFAULT_CONFIG_FILE, text]]);
  const commands = command ?? someOf(found);
  return [
    text ? `Wrote ${DEFAULT_CONFIG_FILE}, with ${allOf([...settings.keys()])}.` : '',
    commands
      ? `Fixes will be tested with: ${commands}`
      : `No test command was found, so fixes will only be suggested. Set test-command in ${DEFAULT_CONFIG_FILE}.`,
  ];
}

/** The usual install steps that the CI lacks. Its test command may download what it needs, which the sandbox forbids. */
function missingSteps(ecosystem: Ecosystem, folder: Folder, own: readonly Step[]): Record<string, unknown>[] {
  const textOf = ({ uses = '', run, with: inputs }: Step): string => {
    // An action of the repository's own is judged by its text.
    const files = ['action.yml', 'action.yaml'].map((name) => folder.root.text(posix.join(uses, name)));
    return [uses, run, ...Object.keys(inputs), ...(uses.startsWith('./') ? files : [])].join('\n');
  };
  const { action, runners, installedBy = runners } = ecosystem;
  const scripts = (ecosystem.install?.(folder) ?? []).flatMap(([where, run]) => {
    const path = where.path.slice(0, -1);
    const isThere = ({ run: script = '', 'working-directory': at = '.' }: Step): boolean =>
      posix.relative(at, path || '.') === '' || (path !== '' && script.includes(path));
    const isDone = own.some((step) => installedBy.test(textOf(step)) && isThere(step));
    return isDone ? [] : { run, 'working-directory': path };
  });
  // If the CI installs the dependencies, it must have the tools for that, so no set-up action is added.
  if (!action || scripts.length === 0 || own.some((step) => action.doneBy.test(textOf(step)))) return scripts;
  return [{ uses: action.uses, with: action.inputs(folder) }, ...scripts];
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
