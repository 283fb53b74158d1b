import type { Change } from '../change/change.js';
import { MODE } from '../change/entries.js';
import { saysGenerated } from '../change/generated.js';
import { selects } from '../change/globs.js';
import { isTestPath } from '../change/kinds.js';
import { isNotebook } from '../change/notebook.js';
import type { Commands } from '../project/commands.js';
import { decodeText } from '../system/encoding.js';
import { stepsTo } from '../system/files.js';

export interface Limits {
  readonly change: Change;
  /** The file that the finding is in. */
  readonly findingPath: string;
  readonly commands: Commands;
}

/** Why no fix and no proof may write to a path. */
function offLimits(path: string, { change, commands, findingPath }: Limits): string | undefined {
  if (/^\.github\//i.test(path)) return `${path} is under .github/, which fixes never touch`;
  if (change.selection.policyPaths.includes(path)) return `${path} holds the review's own settings`;
  // Reviewers see its cells as code, and an edit to that text would break the JSON around it.
  if (isNotebook(path)) return `${path} is a notebook, which fixes never touch`;
  return commands.areDefinedBy(path, findingPath) ? `${path} defines the test command` : undefined;
}

export async function whyNotEditable(path: string, limits: Limits): Promise<string | undefined> {
  const { change, findingPath } = limits;
  const mode = change.file(path)?.after?.mode;
  if (mode === undefined || !selects(change.selection.pathFilters, path)) {
    return `${path} is outside the files that this change touches`;
  }
  if (mode === MODE.symlink || mode === MODE.submodule) return `${path} is a symlink or a submodule`;
  if (saysGenerated(decodeText((await change.bytes(path)) ?? Buffer.alloc(0)))) {
    return `${path} says that it is generated, so change what it is generated from`;
  }
  if (isTestPath(path) && path !== findingPath) return `${path} is a test file, and the finding is elsewhere`;
  return offLimits(path, limits);
}

export async function whyNotCreatable(path: string, limits: Limits): Promise<string | undefined> {
  const names = path.split('/');
  if (names.some((name) => /^(\.{0,2}|\.git)$|[\p{Cc}\\]/iu.test(name))) {
    return `${path} is not a plain relative path`;
  }
  if (!isTestPath(path)) return `${path} is not named like a test`;

  const { git, head } = limits.change;
  for (const step of stepsTo(path)) {
    const type = await git.maybe(['cat-file', '-t', `${head}:${step}`]);
    if (type !== undefined && (type !== 'tree' || step === path)) return `${step} exists already`;
  }
  return offLimits(path, limits);
}
