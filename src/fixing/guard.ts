// Where a fix or a proof may write.
import { MODE } from '../change/entries.js';
import { saysGenerated } from '../change/generated.js';
import { selects } from '../change/globs.js';
import { isTestPath } from '../change/kinds.js';
import { isNotebook } from '../change/notebook.js';
import type { Part } from '../change/parts.js';
import type { Finding } from '../findings/finding.js';
import type { Commands } from '../project/commands.js';
import { decodeText } from '../system/encoding.js';
import { stepsTo } from '../system/files.js';

/** A finding to fix, and the part of the change that is shown with it. */
export interface FixRequest {
  readonly finding: Finding;
  readonly part: Part;
}

type Refusal = string | undefined;

/** Why no fix and no proof may write to a path. */
function offLimits(path: string, { finding, part }: FixRequest, commands: Commands): Refusal {
  if (/^\.github\//i.test(path)) return `${path} is under .github/, which fixes never touch`;
  if (part.change.selection.policyPaths.includes(path)) return `${path} holds the review's own settings`;
  // Reviewers see its cells as code, and an edit to that text would break the JSON around it.
  if (isNotebook(path)) return `${path} is a notebook, which fixes never touch`;
  return commands.areDefinedBy(path, finding.path) ? `${path} defines the test command` : undefined;
}

export async function whyNotEditable(
  path: string,
  request: FixRequest,
  commands: Commands,
): Promise<Refusal> {
  const { change } = request.part;
  const mode = change.file(path)?.after?.mode;
  if (mode === undefined || !selects(change.selection.pathFilters, path)) {
    return `${path} is outside the files that this change touches`;
  }
  if (mode === MODE.symlink || mode === MODE.submodule) return `${path} is a symlink or a submodule`;
  if (saysGenerated(decodeText((await change.bytes(path)) ?? Buffer.alloc(0)))) {
    return `${path} says that it is generated, so change what it is generated from`;
  }
  if (isTestPath(path) && path !== request.finding.path) {
    return `${path} is a test file, and the finding is elsewhere`;
  }
  return offLimits(path, request, commands);
}

export async function whyNotCreatable(
  path: string,
  request: FixRequest,
  commands: Commands,
): Promise<Refusal> {
  const names = path.split('/');
  if (names.some((name) => /^(\.{0,2}|\.git)$|[\p{Cc}\\]/iu.test(name))) {
    return `${path} is not a plain relative path`;
  }
  if (!isTestPath(path)) return `${path} is not named like a test`;

  const { git, head } = request.part.change;
  for (const step of stepsTo(path)) {
    const type = await git.maybe(['cat-file', '-t', `${head}:${step}`]);
    if (type !== undefined && (type !== 'tree' || step === path)) return `${step} exists already`;
  }
  return offLimits(path, request, commands);
}
