import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import type { Git } from '../../change/git.js';
import { Commands } from '../../project/commands.js';
import type { Folder } from '../../project/folder.js';
import { projectOnDisk } from '../../project/project.js';
import { bothSpellings, combine, DEFAULT_CONFIG_FILE } from '../../settings/settings.js';
import { UserError } from '../../system/errors.js';
import { writeFiles } from '../../system/files.js';
import { allOf, someOf } from '../../system/text.js';
import { setupFor, type Setup } from './setup.js';
import { workflowText } from './workflow-template.js';

const WORKFLOW_PATH = '.github/workflows/pr-debate.yml';

const NEXT = `Next:
1. Check that the tests run in the sandbox: pr-debate doctor --run
2. Add the repository secret ANTHROPIC_API_KEY.
3. Commit the new files, and open a pull request.
4. Require the status "pr-debate" in the branch's rules.
`;

/** Writes the workflow, and the settings that the tests need. Returns what to tell the user. */
export async function initialise(git: Git, force = false): Promise<string> {
  const root = await projectOnDisk(git);
  const setup = setupFor(root);
  if (!force && existsSync(join(git.dir, WORKFLOW_PATH))) {
    throw new UserError(`${WORKFLOW_PATH} exists already. Add --force to replace it.`);
  }
  await writeFiles(git.dir, [[WORKFLOW_PATH, workflowText(setup)]]);

  const { ecosystems, files, leftOut } = setup;
  const from = files.length > 0 ? `, following ${allOf(files)}` : '';
  const lines = [
    setup.steps.length > 0
      ? `Wrote ${WORKFLOW_PATH}, with set-up steps for ${allOf(ecosystems) || 'the tests'}${from}.`
      : `Wrote ${WORKFLOW_PATH}. Add the steps that your tests need, if any.`,
    leftOut.length > 0 && `Left out, because they need a secret or another job: ${someOf(leftOut, 10)}.`,
    ...(await writeSettings(git, root, setup)),
    NEXT,
  ];
  return lines.filter(Boolean).join('\n');
}

/** A settings file that is there already is never changed. */
async function writeSettings(git: Git, root: Folder, { ports, variables, tests }: Setup): Promise<string[]> {
  const found = new Commands(root, combine([])).all().tests.map(({ line }) => line);
  const [ofCi] = found.length > 0 ? [] : tests.filter(({ line }) => !line.includes('${{'));
  const command = ofCi && (ofCi.folder === '.' ? ofCi.line : `cd ${ofCi.folder} && ${ofCi.line}`);
  const settings = {
    ...(command !== undefined && { 'test-command': command }),
    ...(ports.length > 0 && { services: ports }),
    ...(variables.length > 0 && { 'test-env': variables }),
  };
  const text = Object.keys(settings).length > 0 ? stringify(settings, { lineWidth: 0 }) : '';

  const existing = bothSpellings(DEFAULT_CONFIG_FILE).find((path) => existsSync(join(git.dir, path)));
  if (existing) return text ? [`Add these to ${existing}, unless it has them:\n${text}`] : [];
  if (text) await writeFiles(git.dir, [[DEFAULT_CONFIG_FILE, text]]);
  const commands = command === undefined ? found : [command];
  return [
    ...(text ? [`Wrote ${DEFAULT_CONFIG_FILE}, with ${allOf(Object.keys(settings))}.`] : []),
    commands.length > 0
      ? `Fixes will be tested with: ${someOf(commands)}`
      : `No test command was found, so fixes will only be suggested. Set test-command in ${DEFAULT_CONFIG_FILE}.`,
  ];
}
