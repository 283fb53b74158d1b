import { reviewableFiles, type Change } from '../change/change.js';
import { matches } from '../change/globs.js';
import { BUILT_IN_CHECKLIST } from '../prompts/checklist.js';
import { languageRule, pathInstruction } from '../prompts/context.js';
import type { Settings } from '../settings/schema.js';
import { UserError } from '../system/errors.js';
import { memoize } from '../system/memo.js';
import { readGuides, type Guide } from './guides/guides.js';
import { noteOf, type Note } from './note.js';

/** The maintainers' instructions. They come from the base branch: a pull request cannot write its own. */
export interface TeamRules {
  readonly checklist: string;
  guidesFor(path: string): readonly Guide[];
  /** The texts that apply to a file. They are part of its reuse key, so their order and wording must not drift. */
  for(path: string): string[];
  /** The rule files that gave no text. */
  readonly notes: readonly Note[];
}

export async function readTeamRules(change: Change, settings: Settings): Promise<TeamRules> {
  const paths = reviewableFiles(change).map(({ path }) => path);
  const [checklist, files] = await Promise.all([
    readChecklist(change, settings.checklist),
    readGuides(change.git, change.selection.policyCommit, paths),
  ]);
  const stated = statedGuides(settings);
  const guidesFor = memoize((path: string) => [
    ...files.guidesFor(path),
    ...stated.filter(({ appliesTo }) => appliesTo(path)),
  ]);
  return { checklist, guidesFor, for: (path) => guidesFor(path).map(({ text }) => text), notes: files.notes };
}

async function readChecklist({ git, selection }: Change, path: string | undefined): Promise<string> {
  if (path === undefined) return BUILT_IN_CHECKLIST;
  const texts = await git.files(selection.policyCommit, path.startsWith('../') ? [] : [path]);
  const checklist = texts.get(path)?.trim();
  if (checklist) return checklist;
  throw new UserError(`checklist ${path} is missing or empty on the base branch. Add it, or unset it.`);
}

function statedGuides({ pathInstructions, language }: Settings): Guide[] {
  const guide = (item: string, text: string, glob = '**'): Guide => ({
    text,
    priority: 0,
    note: noteOf(item),
    appliesTo: (path) => matches(glob, path),
  });
  return [
    ...pathInstructions.flatMap(({ path, instructions }) =>
      instructions === undefined ? [] : guide('path-instructions', pathInstruction(path, instructions), path),
    ),
    ...(language === undefined ? [] : [guide('language', languageRule(language))]),
  ];
}
