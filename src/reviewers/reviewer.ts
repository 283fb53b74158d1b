import type { ChangedFile } from '../change/change.js';
import { selects } from '../change/globs.js';
import { uniqueBy } from '../system/lists.js';
import { ADVERSARY, PANELS, PERSONAS, type Concern, type Persona } from './personas.js';

export interface Reviewer extends Persona {
  readonly model: string;
  /** Who speaks for its findings in a vote, if not the reviewer itself. */
  readonly side?: string;
}

export function voiceOf({ id, side = id }: Reviewer): string {
  return side;
}

/** A team's changes to one reviewer, or the whole of a new one. */
type Adjustment = Partial<Pick<Reviewer, 'brief' | 'model'>> & { readonly paths?: readonly string[] };

/** The reviewers that the names stand for, each once, in order. */
export function resolveReviewers(
  names: readonly string[],
  adjustments: Readonly<Record<string, Adjustment>>,
  defaultModel: string,
): Reviewer[] {
  const personas = names.flatMap((id) => PANELS.get(id) ?? PERSONAS.get(id) ?? { id, brief: '' });
  return uniqueBy(personas, ({ id }) => id).map((persona) => {
    const { brief = persona.brief, model = defaultModel, paths } = adjustments[persona.id] ?? {};
    const concerns: Concern | undefined = paths ? ({ path }) => selects(paths, path) : persona.concerns;
    return { ...persona, brief, model, concerns };
  });
}

/** Each reviewer's files. One that concerns nobody goes to `security`, else to the first reviewer. */
export function assignFiles(
  reviewers: readonly Reviewer[],
  files: readonly ChangedFile[],
  all: readonly ChangedFile[],
): Map<Reviewer, ChangedFile[]> {
  // The adversary reads every file, but each file must still reach a reviewer on the panel's side.
  const panel = reviewers.filter(({ side }) => side !== ADVERSARY.id);
  const fallback = panel.find(({ id }) => id === 'security') ?? panel[0];
  const wants = (reviewer: Reviewer, file: ChangedFile): boolean => reviewer.concerns?.(file, all) ?? true;
  const orphans = new Set(files.filter((file) => !panel.some((reviewer) => wants(reviewer, file))));
  const shares = reviewers.map((reviewer): [Reviewer, ChangedFile[]] => [
    reviewer,
    files.filter((file) => (reviewer === fallback && orphans.has(file)) || wants(reviewer, file)),
  ]);
  return new Map(shares.filter(([, share]) => share.length > 0));
}
