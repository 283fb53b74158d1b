import type { z } from 'zod';
import { anchor, type Spans } from '../../change/anchors.js';
import type { Change } from '../../change/change.js';
import { findingSchema, type Finding, type Place } from '../../findings/finding.js';
import { ground, REDACTED } from '../../findings/ground.js';
import { recognise } from '../../findings/identity.js';
import { follow } from '../../memory/follow.js';
import { codeBlock, survivesAsCode } from '../../report/escape.js';
import { explain } from '../../report/finding-text.js';
import { markdown } from '../../report/style.js';
import { clip, firstLine } from '../../system/text.js';
import type { ReviewComment } from '../api/comments.js';
import { pack, unpack, type Markers } from './markers.js';

/** Each inline comment carries enough to know its finding again, so even a lost record repeats nothing. */
const tagSchema = findingSchema.pick({
  fingerprint: true,
  path: true,
  startLine: true,
  endLine: true,
  category: true,
  title: true,
  description: true,
  evidence: true,
});
const LONGEST_SUGGESTION = 20_000;

export interface InlineComment {
  readonly path: string;
  readonly body: string;
  readonly line: number;
  readonly side: string;
  readonly start_line?: number;
  readonly start_side?: string;
}

/** For each finding that has been posted, by id, the marker of its comment. */
export async function findPosted(
  findings: readonly Finding[],
  ours: readonly ReviewComment[],
  change: Change,
  markers: Markers,
): Promise<Map<string, string>> {
  const tags: (z.infer<typeof tagSchema> & { marker: string; adrift: boolean })[] = [];
  for (const marker of ours.map(({ body }) => firstLine(body))) {
    const tag = tagSchema.safeParse(unpack(markers.read('finding', marker) ?? '')).data;
    const moved = tag && ground({ ...tag, removed: false }, await change.source(tag.path));
    if (tag) tags.push({ ...(moved ?? tag), marker, adrift: !moved });
  }
  const posted = new Map<string, string>();
  for (const { id, fingerprint } of findings) {
    const tag = tags.find((candidate) => candidate.fingerprint === fingerprint);
    if (tag) posted.set(id, tag.marker);
  }
  const taken = new Set(posted.values());
  const reworded = recognise(
    findings.filter(({ id }) => !posted.has(id)),
    tags.filter(({ marker }) => !taken.has(marker)),
    ({ adrift }) => adrift,
  );
  for (const [finding, tag] of reworded) posted.set(finding.id, tag.marker);
  return posted;
}

/** Undefined when the finding is not on a line that GitHub shows of the reviewed commit. */
export async function toInline(
  finding: Finding,
  change: Change,
  spans: Spans,
  markers: Markers,
): Promise<InlineComment | undefined> {
  const suggested = suggestionFor(finding, spans);
  const located = finding.seen.commit === change.head ? finding : await follow(change, finding);
  const place = suggested?.place ?? (located && anchor(located, spans));
  if (!place) return undefined;

  const tag = tagSchema.parse({
    ...finding,
    description: clip(finding.description, 500),
    evidence: finding.evidence.slice(0, 500),
  });
  const side = place.removed ? 'LEFT' : 'RIGHT';
  return {
    path: place.path,
    body: `${markers.line('finding', pack(tag))}\n\n${explain(markdown(), finding, suggested?.block)}`,
    line: place.endLine,
    side,
    ...(place.startLine < place.endLine && { start_line: place.startLine, start_side: side }),
  };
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
