import { posix } from 'node:path';
import type { Change } from '../change/change.js';
import { matches } from '../change/globs.js';
import { foldersAbove } from '../change/kinds.js';
import { BUILT_IN_CHECKLIST } from '../prompts/checklist.js';
import type { Settings } from '../settings/schema.js';
import { UserError } from '../system/errors.js';
import { unique } from '../system/lists.js';
import { clip } from '../system/text.js';

const NESTED = ['AGENTS.md', 'CLAUDE.md'];
const AT_THE_TOP = ['REVIEW.md', '.github/copilot-instructions.md', 'copilot-instructions.md'];
const LONGEST_GUIDE = 30_000;

/** The maintainers' instructions. They come from the base branch: a pull request cannot write its own. */
export interface TeamRules {
  readonly checklist: string;
  /** The texts that apply to a file, each under a heading that says where it applies. */
  for(path: string): string[];
}

export async function readTeamRules(change: Change, settings: Settings): Promise<TeamRules> {
  const candidates = (path: string): string[] => [
    ...AT_THE_TOP,
    ...foldersAbove(path).flatMap((folder) => NESTED.map((name) => folder + name)),
  ];
  const checklistPath = settings.checklist;
  const paths = change.files.flatMap(({ path, omitted }) => (omitted ? [] : candidates(path)));
  if (checklistPath?.startsWith('../') === false) paths.push(checklistPath);
  const texts = await change.git.files(change.selection.policyCommit, unique(paths));

  const checklist = checklistPath === undefined ? BUILT_IN_CHECKLIST : texts.get(checklistPath)?.trim();
  if (!checklist) {
    throw new UserError(
      `checklist ${checklistPath ?? ''} is missing or empty on the base branch. Add it, or unset it.`,
    );
  }
  // CLAUDE.md is often a link to the AGENTS.md beside it.
  for (const [name, text] of texts) {
    if (name.endsWith('CLAUDE.md') && text === texts.get(name.replace(/CLAUDE\.md$/, 'AGENTS.md'))) {
      texts.delete(name);
    }
  }
  const guides = new Map(
    [...texts].map(([name, text]) => {
      const folder = AT_THE_TOP.includes(name) ? '.' : posix.dirname(name);
      const reach = folder === '.' ? '' : `, only for files under ${folder}/`;
      return [name, `=== ${name}${reach}\n${clip(text.trim(), LONGEST_GUIDE)}`];
    }),
  );
  return {
    checklist,
    for: (path) => [
      ...candidates(path).flatMap((name) => guides.get(name) ?? []),
      ...settings.pathInstructions.flatMap(({ path: glob, instructions }) =>
        instructions !== undefined && matches(glob, path)
          ? `=== Only for files matching ${glob}\n${instructions}`
          : [],
      ),
    ],
  };
}
