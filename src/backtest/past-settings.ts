import { isDeepStrictEqual } from 'node:util';
import type { Git } from '../change/git.js';
import { PANELS, PERSONAS } from '../reviewers/personas.js';
import { traitsOf } from '../settings/modes.js';
import type { Settings } from '../settings/schema.js';
import { combine, readSettingsFile } from '../settings/settings.js';

/**
 * Today's settings, with the instructions and briefs that the repository had at a commit. Teams write those
 * after they have found a bug, so today's could reveal it. `inFile` is what the repository's file says today:
 * whatever differs from that was given on the command line, on purpose, and stays.
 */
export async function settingsAt(
  git: Git,
  commit: string,
  today: Settings,
  inFile: Settings,
): Promise<Settings> {
  const then = await readSettingsFile(git, commit)
    .then(({ layers }) => combine(layers))
    .catch(() => combine([]));
  const given = today.pathInstructions.filter(
    (entry) => !inFile.pathInstructions.some((other) => isDeepStrictEqual(entry, other)),
  );
  const replacesFile = given.length > 0 && given.length === today.pathInstructions.length;

  // A reviewer that the team has added since had no brief then, and is left out.
  const panel: Settings['panel'] = {};
  for (const [id, entry] of Object.entries(today.panel)) {
    const brief = entry.brief === inFile.panel[id]?.brief ? then.panel[id]?.brief : entry.brief;
    if (brief !== undefined || PERSONAS.has(id)) panel[id] = { ...entry, brief };
  }
  const reviewers = today.reviewers.filter((id) => PANELS.has(id) || PERSONAS.has(id) || id in panel);
  const checklists = [today.checklist, then.checklist].flatMap((path) => path ?? []);
  const texts = await git.files(commit, checklists);
  return {
    ...today,
    panel,
    reviewers: reviewers.length > 0 ? reviewers : [traitsOf(today).panel],
    pathInstructions: replacesFile ? given : [...then.pathInstructions, ...given],
    checklist: checklists.find((path) => texts.get(path)?.trim()),
    scope: 'changes',
  };
}
