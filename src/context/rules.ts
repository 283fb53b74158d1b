import { reviewableFiles, type Change } from '../change/change.js';
import { matches } from '../change/globs.js';
import { BUILT_IN_CHECKLIST, languageRule, pathInstruction } from '../prompts/context.js';
import type { Settings } from '../settings/schema.js';
import { UserError } from '../system/errors.js';
import { memoize } from '../system/memo.js';
import { readGuides, type Guide } from './guides/guides.js';
import { noteOf, type Note } from './note.js';

/** The maintainers' instructions. They come from the base branch: a pull request cannot write its own. */
export interface TeamRules {
  readonly checklist: string;
  guidesFor(path: string): readonly Guide[];
  /** The texts that apply to a file. It is reviewed again when they change. */
  for(path: string): string[];
  /** The rule files that gave no text. */
  readonly notes: readonly Note[];
}

export async function readTeamRules(change: Change, settings: Settings): Promise<TeamRules> {
  const paths = reviewableFiles(change).map(({ path }) => path);
  const checklist = await readChecklist(change, settings.checklist);
  const files = await readGuides(change.git, change.selection.policyCommit, paths);
  const { pathInstructions, language } = settings;
  const stated = pathInstructions.flatMap(({ path, instructions }) =>
    instructions === undefined ? [] : toGuide('path-instructions', pathInstruction(path, instructions), path),
  );
  if (language !== undefined) stated.push(toGuide('language', languageRule(language), '**'));
  const guidesFor = memoize((path: string) => [
    ...files.guidesFor(path),
    ...stated.filter(({ appliesTo }) => appliesTo(path)),
  ]);
  return { checklist, guidesFor, for: (path) => guidesFor(path).map(({ text }) => text), notes: files.notes };
}

async function readChecklist({ git, selection }: Change, path: string | undefined): Promise<string> {
  if (path === undefined) return BUILT_IN_CHECKLIST;
  const checklist = (await git.files(selection.policyCommit, [path])).get(path)?.trim();
  if (checklist) return checklist;
  throw new UserError(`checklist ${path} is missing or empty on the base branch. Add it, or unset it.`);
}

function toGuide(setting: string, text: string, glob: string): Guide {
  return { text, priority: 0, note: noteOf(setting), appliesTo: (path) => matches(glob, path) };
}
