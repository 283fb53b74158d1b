import { digest } from './digest.js';
import type { Place, QuotedPlace } from './finding.js';

export interface SourceLine {
  readonly number: number;
  readonly text: string;
}

/** What a quote may come from: a file at the head, and the lines that the change removed from it. */
export interface Source {
  readonly head: readonly SourceLine[];
  readonly removed: readonly SourceLine[];
}

/** What models see in place of one of our secrets. A quote that has it is found by the code beside it. */
export const REDACTED = '[redacted]';

/** Findings further apart than this are about different code. */
export const NEARBY_LINES = 5;

/** A stated range longer than this points at nothing in particular. */
const LONGEST_RANGE = 40;

export function squeeze(text: string): string {
  return text.replace(/\s+/g, '');
}

/** Moves a statement to where its evidence occurs, white space aside. Undefined when it occurs nowhere. */
export function ground<T extends QuotedPlace>(stated: T, source: Source): T | undefined {
  return groundIn(stated, source.head, false) ?? groundIn(stated, source.removed, true);
}

/** Of several occurrences, it takes one whose lines read as before, then one in the same block, then the nearest. */
function groundIn<T extends QuotedPlace>(
  stated: T,
  lines: readonly SourceLine[],
  removed: boolean,
): T | undefined {
  const all = occurrences(stated.evidence, lines);
  const difference = ({ digest, within }: Occurrence): number =>
    digest !== stated.quoteAt?.digest ? 2 : Number(within !== stated.quoteAt.within);
  const [found] = all.sort(
    (a, b) => difference(a) - difference(b) || linesApart(a, stated) - linesApart(b, stated),
  );
  if (!found) return undefined;
  const statedRangeHolds =
    stated.startLine >= 1 &&
    stated.startLine <= found.startLine &&
    stated.endLine >= found.endLine &&
    stated.endLine <= Math.min(stated.startLine + LONGEST_RANGE, lines.at(-1)?.number ?? 0);
  const { startLine, endLine } = statedRangeHolds ? stated : found;
  return { ...stated, startLine, endLine, removed, quoteAt: { ...found, copies: all.length } };
}

/** Words that nearly every function has, and that therefore show nothing. */
const KEYWORDS =
  /^(if|else|elif|then|fi|end|do|done|for|while|try|catch|finally|return|break|continue|pass|function|def|func|fn|const|let|var|new|this|self|async|await|export|import|public|private|static|class|null|nil|none|true|false)$/i;

/** Whether a quote could show anything: `;`, `});` and `return` cannot. */
export function isDistinctive(quote: string): boolean {
  const words = quote.replaceAll(REDACTED, '').match(/[\p{L}\p{N}]+/gu) ?? [];
  const own = words.filter((word) => !KEYWORDS.test(word));
  return (
    own.length > 1 ||
    own.join('').length > 2 ||
    (own.length === 1 && (words.length > 1 || quote.includes('(')))
  );
}

export function occursIn(evidence: string, lines: readonly SourceLine[]): boolean {
  return occurrences(evidence, lines).length > 0;
}

type Range = Pick<Place, 'startLine' | 'endLine'>;

/** How many lines apart two ranges are; 0 when they overlap. */
export function linesApart(a: Range, b: Range): number {
  return Math.max(0, a.startLine - b.endLine, b.startLine - a.endLine);
}

type Occurrence = Range & { readonly digest: string; readonly within: string };

function occurrences(evidence: string, lines: readonly SourceLine[]): Occurrence[] {
  const [needle] = squeeze(evidence)
    .split(REDACTED)
    .sort((a, b) => b.length - a.length);
  if (!needle) return [];
  let haystack = '';
  const ends = lines.map(({ text }) => (haystack += squeeze(text)).length);
  const indexAt = (offset: number, from: number): number => {
    let index = from;
    while ((ends[index] ?? Infinity) <= offset) index++;
    return index;
  };

  const ranges: Occurrence[] = [];
  let first = 0;
  for (let at = haystack.indexOf(needle); at >= 0; at = haystack.indexOf(needle, at + needle.length)) {
    first = indexAt(at, first);
    const last = indexAt(at + needle.length - 1, first);
    const range = { startLine: lines[first]?.number ?? 1, endLine: lines[last]?.number ?? 1 };
    // A minified line can hold a short quote thousands of times.
    const previous = ranges.at(-1);
    const isSameLine = previous?.startLine === range.startLine && previous.endLine === range.endLine;
    const text = haystack.slice(ends[first - 1] ?? 0, ends[last]);
    ranges.push(
      isSameLine ? previous : { ...range, digest: digest(text), within: blocksAround(lines, first) },
    );
  }
  return ranges;
}

/** Tells one copy of a line from another, in any language, by the less indented lines above it. */
function blocksAround(lines: readonly SourceLine[], index: number): string {
  const openers: string[] = [];
  let depth = lines[index]?.text.search(/\S/) ?? 0;
  for (let i = index - 1; i >= 0 && depth > 0; i--) {
    const text = lines[i]?.text ?? '';
    const indent = text.search(/\S/);
    if (indent >= depth || !isDistinctive(text)) continue;
    openers.push(squeeze(text));
    depth = indent;
  }
  return digest(openers);
}
