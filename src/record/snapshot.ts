// Reads from git and the settings what `stateOf()` needs to know of the present code.
import type { Change, ChangedFile } from '../change/change.js';
import { linesWithSign } from '../change/hunks.js';
import { kindOf } from '../change/kinds.js';
import { digest } from '../findings/digest.js';
import { ofKind, type Code, type Event, type Snapshot } from '../findings/events.js';
import { quotedPlaceSchema, type Finding, type Quote, type QuotedPlace } from '../findings/finding.js';
import { ground, occursIn, squeeze } from '../findings/ground.js';
import { historiesOf, type History } from '../findings/history.js';
import type { Settings } from '../settings/schema.js';
import { unique, uniqueBy } from '../system/lists.js';
import { memoize } from '../system/memo.js';
import { policyFor } from './policy.js';

/** Skipped files have no diff to search, so each one is read whole. */
const MOST_SKIPPED_FILES = 300;
/** A quote that this many other files had already is too common to be followed into another. */
export const COMMON_QUOTE = 20;

export async function readSnapshot(
  change: Change,
  events: readonly Event[],
  settings: Settings,
  isPartOfBranch = false,
): Promise<Snapshot> {
  const paths = events
    .flatMap((event) => ('on' in event ? (event.on?.files ?? []) : []))
    .map(([path]) => path);
  const quotes = ofKind(events, 'dismissed').flatMap((dismissal) => dismissal.quotes ?? []);
  const lost = await Promise.all(
    quotes.map(async (quote) => ((await isAtHead(change, quote)) ? [] : digest(quote.path, quote.evidence))),
  );
  const findings = historiesOf(events).map(async (history) => {
    const { fingerprint, candidate } = history.first;
    const place = await follow(change, history, isPartOfBranch);
    return {
      fingerprint,
      place: place?.evidence === candidate.evidence ? { ...place, evidence: undefined } : place,
      ...policyFor(history, settings),
    };
  });
  return {
    commit: change.head,
    ...(await codeOf(change, paths)),
    lostQuotes: lost.flat(),
    findings: await Promise.all(findings),
  };
}

/** The present code, for an answer that rests on these files. */
export async function codeOf(
  change: Change,
  paths: readonly string[],
): Promise<Pick<Snapshot, 'tree' | 'patch' | 'files'>> {
  const files = unique(paths).map(async (path): Promise<[string, string]> => {
    const bytes = await change.bytes(path);
    return [path, bytes ? digest(bytes.toString('latin1')) : ''];
  });
  return { tree: await treeOf(change), patch: change.digest, files: await Promise.all(files) };
}

const treeOf = memoize(async ({ git, head }: Change) => {
  const [tree] = (await git.lookUp([`${head}^{tree}`])).values();
  return digest(tree?.id ?? head);
});

/** The same with the finding's quoted lines, which are empty where its quote is gone. */
export async function judgedCode(
  change: Change,
  paths: string[],
  quoteAt: Finding['quoteAt'],
): Promise<Code> {
  return { ...(await codeOf(change, paths)), lines: quoteAt?.digest ?? '' };
}

/** Finds a finding's code again: the oldest of its quotes that is still in the change, in its file or another. */
async function follow(
  change: Change,
  { first, events }: History,
  isPartOfBranch: boolean,
): Promise<QuotedPlace | undefined> {
  // Otherwise, code that the change no longer touches is the base's.
  const looksOutside = isPartOfBranch || first.isOutside === true || ofKind(events, 'dismissed').length > 0;
  const places = events.flatMap((event) =>
    event.kind === 'raised' ? event.candidate : event.kind === 'checked' ? (event.place ?? []) : [],
  );
  for (const place of uniqueBy(places, ({ path, evidence }) => path + evidence)) {
    const inOwnFile = (looksOutside || change.file(place.path)) && (await findIn(change, place));
    if (inOwnFile) return inOwnFile;
    for (const path of otherPaths(change, place, first.alsoIn)) {
      const found = await findIn(change, { ...place, path });
      if (found) return found;
    }
  }
  return undefined;
}

export async function findIn(change: Change, place: QuotedPlace): Promise<QuotedPlace | undefined> {
  const found = ground(quotedPlaceSchema.parse(place), await change.source(place.path));
  // A deleted line that is back has changed, and so has a line that is now deleted.
  return found?.removed === place.removed ? found : undefined;
}

/** The files to which a quote may have moved. */
function otherPaths(
  change: Change,
  { path, evidence, removed }: QuotedPlace,
  alsoIn: readonly string[] = [],
): string[] {
  const renamed = change.files.filter(({ previousPath }) => previousPath === path).map((file) => file.path);
  // A changelog may quote the code that a push has fixed.
  const unlikely = change.file(path)?.after ? ['binary', 'prose'] : ['binary'];
  const skipped = change.files
    .filter((file) => file.after && file.omitted && !unlikely.includes(kindOf(file.path)))
    .slice(0, MOST_SKIPPED_FILES);
  if (removed || alsoIn.length >= COMMON_QUOTE) return renamed;
  const others = [...filesAdding(change, evidence), ...skipped.map((file) => file.path)];
  return [...renamed, ...others.filter((other) => !alsoIn.includes(other))];
}

/** The reviewed files whose new lines hold the quote. */
export function filesAdding(change: Change, evidence: string): string[] {
  const quote = squeeze(evidence);
  return change.files.flatMap((file) => (quote !== '' && addedText(file).includes(quote) ? file.path : []));
}

const addedText = memoize(({ hunks, isWhole }: ChangedFile) =>
  squeeze(linesWithSign(hunks, isWhole ? '+ ' : '+').join('')),
);

/** Whether a quote is still at the head: in its file, or in one of the change that it has moved to. */
async function isAtHead(change: Change, { path, evidence }: Quote): Promise<boolean> {
  const renamed = change.files.find(({ previousPath }) => previousPath === path);
  const { head } = await change.source(renamed?.path ?? path);
  return occursIn(evidence, head) || filesAdding(change, evidence).length > 0;
}
