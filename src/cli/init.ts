import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { stringify } from 'yaml';
import { openLocal } from '../change/local.js';
import { PYTEST } from '../fixing/discovery.js';
import { bothSpellings, combine, DEFAULT_CONFIG_FILE } from '../settings/settings.js';
import { UserError } from '../system/errors.js';
import { allOf } from '../system/text.js';
import { readProject, type Project } from './project.js';
import type { Toolchain } from './toolchains.js';
import { workflowText } from './workflow-template.js';

const WORKFLOW_PATH = '.github/workflows/pr-debate.yml';
const PYTHON_TEST = /(^|\/)(test_\w+|\w+_test)\.py$/;

/** After a comment, the checkout is the default branch. The merge queue runs no tests. */
const WHEN =
  "github.event_name == 'issue_comment' || github.event.pull_request.head.repo.full_name == github.repository";
const EXPLANATION = [
  "# What the tests need. These steps run the pull request's code, so give them no secret. They are skipped for",
  '# a fork. If one fails, the review goes on, and its fixes are untested.',
];

export async function initCommand({ force }: { force?: boolean }): Promise<number> {
  process.stdout.write(await initialise(await readProject(await openLocal(process.cwd())), force));
  return 0;
}

/** Writes the workflow, and returns what to tell the user. */
export async function initialise(project: Project, force = false): Promise<string> {
  const { dir, toolchains } = project;
  const path = join(dir, WORKFLOW_PATH);
  const text = workflowText(toolchains.length > 0 ? setupLines(toolchains) : undefined);
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, text, { flag: force ? 'w' : 'wx' }).catch((error: unknown) => {
    const exists = (error as NodeJS.ErrnoException).code === 'EEXIST';
    throw exists ? new UserError(`${WORKFLOW_PATH} exists already. Add --force to replace it.`) : error;
  });
  const setup =
    toolchains.length > 0
      ? `, with set-up steps for ${allOf(toolchains.map(({ name }) => name))}.`
      : '. No project was found at the top of the repository, so add the steps that your tests need.';
  return `Wrote ${WORKFLOW_PATH}${setup}
${await settleTestCommand(project)}
Next:
1. Add the repository secret ANTHROPIC_API_KEY.
2. Commit the workflow, and open a pull request.
3. Require the status "pr-debate" in the branch's rules.
`;
}

function setupLines(toolchains: readonly Toolchain[]): string[] {
  const steps = toolchains
    .flatMap((toolchain) => toolchain.steps)
    .map((step) => ({
      ...('run' in step ? { run: step.run.join('\n') } : step),
      if: WHEN,
      'continue-on-error': true,
    }));
  return [...EXPLANATION, ...stringify(steps, { lineWidth: 0 }).trimEnd().split('\n')];
}

/** A run never guesses the command, and pytest needs no settings to be found by. So the guess is written down. */
async function settleTestCommand({ dir, paths, toolchains, tests }: Project): Promise<string> {
  if (paths.some((path) => bothSpellings(DEFAULT_CONFIG_FILE).includes(path))) {
    return 'Run pr-debate doctor to check it against your settings.';
  }
  const { main } = tests(combine([]));
  if (main) return `Fixes will be tested with: ${main.command}`;
  if (!toolchains.some(({ name }) => name === 'Python') || !paths.some((path) => PYTHON_TEST.test(path))) {
    return `No test command was found, so fixes would be untested. Set test-command in ${DEFAULT_CONFIG_FILE}.`;
  }
  await writeFile(join(dir, DEFAULT_CONFIG_FILE), `test-command: ${PYTEST}\n`, { flag: 'wx' });
  return `Wrote ${DEFAULT_CONFIG_FILE}, so that fixes are tested with: ${PYTEST}`;
}
