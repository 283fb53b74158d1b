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
import type { Markers } from './markers.js';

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
  return bodyOf(finding, blocks, markers, /^(`{3,})suggestion\n[^]*?^\1$/m.exec(body)?.[0]);
}

function bodyOf(finding: Finding, blocks: boolean, markers: Markers, suggestion: string | undefined): string {
  return paragraphs(
    findingTag(finding, markers),
    explain(markdown(), finding, blocks, suggestion),
    agentPrompt(markdown(), finding),
    howToDisagree(markdown(), finding.id),
  );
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
