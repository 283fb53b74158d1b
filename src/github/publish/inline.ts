import { Lexer } from 'marked';
import { anchor, placeInFile, type Spans } from '../../change/anchors.js';
import type { Change } from '../../change/change.js';
import type { Finding, Place } from '../../findings/finding.js';
import { REDACTED } from '../../findings/ground.js';
import { follow } from '../../memory/follow.js';
import { codeBlock, survivesAsCode } from '../../report/escape.js';
import { agentPrompt, explain, howToDisagree } from '../../report/finding-text.js';
import { markdown } from '../../report/style.js';
import { paragraphs } from '../../system/text.js';
import { findingTag } from './finding-tag.js';
import { LONGEST_COMMENT, type Markers } from './markers.js';

const LONGEST_SUGGESTION = 20_000;

export interface InlineComment {
  readonly path: string;
  readonly body: string;
  readonly line: number;
  readonly side: string;
  readonly start_line?: number;
  readonly start_side?: string;
}

/** Undefined when the finding is not on a line that GitHub shows of the reviewed commit. */
export async function toInline(
  finding: Finding,
  blocks: boolean,
  change: Change,
  spans: Spans,
  markers: Markers,
): Promise<InlineComment | undefined> {
  const suggested = suggestionFor(finding, spans);
  const located = finding.seen.commit === change.head ? finding : await follow(change, finding);
  const place = suggested?.place ?? (located && anchor(await placeInFile(change, located), spans));
  if (!place) return undefined;

  const side = place.removed ? 'LEFT' : 'RIGHT';
  return {
    path: place.path,
    body: bodyOf(finding, blocks, markers, suggested?.block),
    line: place.endLine,
    side,
    ...(place.startLine < place.endLine && { start_line: place.startLine, start_side: side }),
  };
}

/** The comment for the finding as it is now. The comment's lines cannot change, so its suggestion stays. */
export function rewritten(body: string, finding: Finding, blocks: boolean, markers: Markers): string {
  const suggestion = Lexer.lex(body).find((token) => token.type === 'code' && token.lang === 'suggestion');
  return bodyOf(finding, blocks, markers, suggestion?.raw.trim());
}

/** A probe that is cut short cannot be run, so where room is short it is shown once, or not at all. */
function bodyOf(finding: Finding, blocks: boolean, markers: Markers, suggestion: string | undefined): string {
  const body = (explained: Finding, handedOver: Finding): string =>
    paragraphs(
      findingTag(finding, markers),
      explain(markdown(), explained, blocks, suggestion),
      agentPrompt(markdown(), handedOver),
      howToDisagree(markdown(), finding.id),
    );
  const bare = { ...finding, script: undefined };
  const fuller = [body(finding, finding), body(finding, bare)];
  return fuller.find(({ length }) => length <= LONGEST_COMMENT) ?? body(bare, bare);
}

/** A suggestion replaces exactly the commented lines, so all of them must be in one hunk. */
function suggestionFor({ fix }: Finding, spans: Spans): { place: Place; block: string } | undefined {
  if (fix.status !== 'offered' || !fix.suggestion) return undefined;
  const { text, ...range } = fix.suggestion;
  const place = anchor({ ...range, removed: false }, spans);
  const isWhole = place?.startLine === range.startLine && place.endLine === range.endLine;
  const isExact = survivesAsCode(text) && !text.includes(REDACTED) && text.length <= LONGEST_SUGGESTION;
  return isWhole && isExact ? { place, block: codeBlock(text, 'suggestion') } : undefined;
}
