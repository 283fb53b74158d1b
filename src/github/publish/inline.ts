// Inline comments. Each starts with a hidden copy of the events that raised its finding, so a lost summary loses no blocker.
import { randomUUID } from 'node:crypto';
import { Lexer } from 'marked';
import { anchor, placeInFile, type Spans } from '../../change/anchors.js';
import type { Change } from '../../change/change.js';
import { spanOf } from '../../change/hunks.js';
import { ofKind, type Event } from '../../findings/events.js';
import type { Finding, Place } from '../../findings/finding.js';
import { REDACTED } from '../../findings/ground.js';
import { blocking } from '../../findings/verdict.js';
import { abridged } from '../../record/shorten.js';
import { findIn } from '../../record/snapshot.js';
import { codeBlock, survivesAsCode } from '../../report/escape.js';
import { agentPrompt, explain, howToDisagree } from '../../report/finding-text.js';
import { markdown } from '../../report/style.js';
import { headline } from '../../report/summary.js';
import type { Result } from '../../run/result.js';
import { count, paragraphs } from '../../system/text.js';
import type { GitHub } from '../api/client.js';
import { LONGEST_COMMENT, pack, type Markers } from './markers.js';

const LONGEST_SUGGESTION = 20_000;

export interface InlineScope {
  readonly result: Result;
  readonly events: readonly Event[];
  readonly markers: Markers;
}

type ReviewFields = NonNullable<Parameters<GitHub['octokit']['rest']['pulls']['createReview']>[0]>;
type InlineComment = NonNullable<ReviewFields['comments']>[number];

/** The comments for those findings that are on a line which GitHub shows. Without GitHub's own spans, git's must do. */
export async function inlineComments(
  findings: readonly Finding[],
  scope: InlineScope,
  change: Change,
  listed: Spans | undefined,
): Promise<InlineComment[]> {
  const local: Spans = (path, removed) => {
    const file = change.file(path);
    // Of these, we show lines that GitHub's diff may lack.
    if (!file || file.isWhole || file.rendering === 'notebook' || file.rendering === 'start-only') return [];
    return file.hunks.map((hunk) => spanOf(hunk, removed));
  };
  const spans = listed ?? local;
  const comments = findings.map(async (finding): Promise<InlineComment | []> => {
    const suggested = suggestionFor(finding, spans);
    const located = finding.commit === change.head ? finding : await findIn(change, finding);
    const place = suggested?.place ?? (located && anchor(await placeInFile(change, located), spans));
    if (!place) return [];
    const side = place.removed ? 'LEFT' : 'RIGHT';
    return {
      path: place.path,
      body: bodyOf(finding, scope, suggested?.block),
      line: place.endLine,
      side,
      ...(place.startLine < place.endLine && { start_line: place.startLine, start_side: side }),
    };
  });
  return (await Promise.all(comments)).flat();
}

/** The comment for the finding as it is now. The comment's lines cannot change, so its suggestion stays. */
export function rewritten(body: string, finding: Finding, scope: InlineScope): string {
  const suggestion = Lexer.lex(body).find((token) => token.type === 'code' && token.lang === 'suggestion');
  return bodyOf(finding, scope, suggestion?.raw.trim());
}

/** A probe that is cut short cannot be run, so where room is short it is shown once, or not at all. */
function bodyOf(finding: Finding, { result, events, markers }: InlineScope, suggestion?: string): string {
  const raisings = ofKind(events, 'raised')
    .filter(({ id }) => finding.basis.includes(id))
    .map((event) => ({ ...event, findingId: finding.id }));
  const [style, bare] = [markdown(), { ...finding, script: undefined }];
  const blocks = blocking(result.findings).includes(finding);
  // The probe's first copy goes in the marker, its second in the explanation, and its third in the prompt.
  const withCopies = (copies: number): string => {
    const stored = raisings.map((event) => abridged(event, 500, copies >= 1 && finding.script !== undefined));
    return paragraphs(
      markers.line('finding', pack(stored)),
      explain(style, copies >= 2 ? finding : bare, blocks, suggestion),
      agentPrompt(style, copies >= 3 ? finding : bare),
      howToDisagree(style, finding.id),
    );
  };
  return [3, 2, 1].map(withCopies).find(({ length }) => length <= LONGEST_COMMENT) ?? withCopies(0);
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

/** Always a COMMENT: a workflow's token may not approve, and the status is what gates the merge. */
export async function postReview(
  github: GitHub,
  number: number,
  { result, markers }: InlineScope,
  comments: InlineComment[],
): Promise<void> {
  const { octokit } = github;
  const target = { ...github.repo, pull_number: number };
  const marker = markers.line('review', randomUUID());
  const body = `${marker}\n\n**${headline(result)}.** ${count(comments.length, 'new comment')} here; the summary has everything.`;
  const review = { ...target, commit_id: result.reviewedSha, event: 'COMMENT' as const, body, comments };
  await github.create(
    (once) => octokit.rest.pulls.createReview({ ...review, ...once }),
    async () => {
      const reviews = await octokit.paginate(octokit.rest.pulls.listReviews, { ...target, per_page: 100 });
      return reviews.some((posted) => posted.body.startsWith(marker));
    },
  );
}
