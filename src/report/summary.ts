import { isLive } from '../findings/finding.js';
import { blocking, weightOf, type Verdict } from '../findings/verdict.js';
import { knownCost, totalCost } from '../models/bill.js';
import { fixedNow, workOf, type Result } from '../run/result.js';
import { traitsOf } from '../settings/modes.js';
import { clip, count, inDollars, paragraphs, shortSha, type Optional } from '../system/text.js';
import { howToDisagree } from './finding-text.js';
import { behaviourText } from './probe-text.js';
import { sectionsOf } from './sections.js';
import type { Item, Style } from './style.js';

/** Room for each later section's title and its line about what was left out. */
const SECTION_OVERHEAD = 200;

const ICONS = { approve: '✅', comment: '💬', request_changes: '⛔', incomplete: '⚠️', skipped: '⏭️' };

const LOOP_EXITS = {
  clean: 'a review found nothing (clean)',
  max_passes: 'it reached max-passes, or two passes in a row brought nothing new',
  stalled: 'a pass could commit nothing (stalled)',
  incomplete: 'a review was incomplete',
};

/**
 * The report as people read it: verdict first, details folded. Where it would pass `room` characters, the
 * later sections give way, and say so.
 */
export function summarise(result: Result, style: Style, room = Infinity): string {
  const top = paragraphs(
    style.headline(ICONS[result.verdict], headline(result)),
    overview(style, result),
    ...notices(style, result),
    traitsOf(result).reviews && behaviourText(style, result),
  );
  const isOpenToReply = traitsOf(result).reviews && result.findings.some(isLive);
  const bottom = paragraphs(isOpenToReply && howToDisagree(style), style.small(footer(style, result)));
  const sections = sectionsOf(style, result).filter(({ items }) => items.length > 0);

  let left = room - top.length - bottom.length - sections.length * SECTION_OVERHEAD;
  const fits = (text: string): boolean => text.length + 2 <= left && (left -= text.length + 2) >= 0;
  // Every section's lines get their room before any details do.
  const shown = sections.map(({ items }) => {
    const firstLeftOut = items.findIndex((item) => !fits(typeof item === 'string' ? item : item.line));
    return firstLeftOut < 0 ? items : items.slice(0, firstLeftOut);
  });
  const withDetails = (item: Item): string => {
    if (typeof item === 'string') return item;
    const folded = item.details ? `\n${style.nested('Details', item.details)}\n` : '';
    return item.line + (fits(folded) ? folded : '');
  };
  const body = sections.map(({ title, items, folded }, index) => {
    const lines = (shown[index] ?? []).map(withDetails);
    const rest = items.length - lines.length;
    if (rest > 0) lines.push(`- … and ${rest} more, in the job summary and the report file`);
    const joined = lines.join('\n').trim();
    return folded ? style.fold(title, joined) : `${style.strong(title)}\n${joined}`;
  });
  return paragraphs(top, ...body, bottom);
}

/** What the change does, as a reviewer put it. A model that leaves that out has at least given its view. */
function overview(style: Style, { reviewers }: Result): Optional {
  const said =
    reviewers.find((one) => one.overview)?.overview ?? reviewers.find((one) => one.summary)?.summary;
  return said && style.text(said, 600);
}

function notices(style: Style, result: Result): Optional[] {
  const { reason, override, failOn, loop, source, verdict, mode, findings, reviewedSha, headSha } = result;
  const isLoneMajor =
    verdict === 'comment' && failOn === 'request_changes' && findings.some((f) => weightOf(f) === 'paired');
  const commits = new Set(fixedNow(result).map(({ fix }) => fix.commit));
  return [
    override &&
      `${style.strong('Overridden')} by ${style.text(override.by)}, for this commit only: ${style.text(override.reason)}`,
    reason !== '' && style.prose(clip(reason, 3000)),
    isLoneMajor && 'One major finding does not fail the check; a second would.',
    failOn === 'never' && traitsOf({ mode }).reviews && 'Shadow mode: the check passes whatever the verdict.',
    headSha !== reviewedSha &&
      `This verdict is for ${shortSha(headSha)}, which has the fixes. Pull before you go on.`,
    loop &&
      `The loop made ${count(loop.passes, 'pass', 'passes')} and ${count(commits.size, 'commit')}. It ended because ${LOOP_EXITS[loop.exit]}.`,
    source &&
      `Pull request ${source.pullNumber} at ${shortSha(reviewedSha)}: ${style.link('the review', source.url)} says ${style.code(verdict)}, with ${count(findings.filter(isLive).length, 'open finding')}.`,
  ];
}

function footer(style: Style, result: Result): string {
  const { mode, reviewedSha } = result;
  const { files, read, bill, seconds } = workOf(result);
  const known = inDollars(knownCost(bill));
  const unknown = knownCost(bill) > 0 ? `${known}, and a model of unknown price` : 'cost unknown';
  const facts = [
    `pr-debate ${mode}`,
    shortSha(reviewedSha),
    files > 0 && `${read} of ${count(files, 'file')} reviewed`,
    bill.length === 0 ? 'no model call' : totalCost(bill) === null ? unknown : known,
    `${seconds.toFixed(seconds < 10 ? 1 : 0)} s`,
  ];
  return facts.filter(Boolean).join(' · ');
}

export const VERDICT_NAMES: Readonly<Record<Verdict, string>> = {
  approve: 'Approved',
  comment: 'Comments',
  request_changes: 'Changes requested',
  incomplete: 'Incomplete',
  skipped: 'Skipped',
};

export const INCOMPLETE = 'review incomplete';

/** The verdict and its counts. It holds no text from outside. */
export function headline({ mode, verdict, complete, findings }: Result): string {
  if (!traitsOf({ mode }).reviews) return complete ? 'Triage' : 'Triage failed';
  const blockers = blocking(findings).length;
  const dismissed = findings.filter(({ dismissedBy }) => dismissedBy !== undefined).length;
  const others = findings.filter(isLive).length - blockers;
  const fixed = findings.filter(({ outcome }) => outcome === 'fixed');
  const untested = fixed.filter(({ fix }) => fix.status === 'committed' && !fix.tested).length;
  const counts = [
    blockers > 0 && count(blockers, 'blocker'),
    others > 0 && count(others, blockers > 0 ? 'other finding' : 'finding'),
    fixed.length > 0 && `${fixed.length} fixed${untested > 0 ? ` (${untested} untested)` : ''}`,
    dismissed > 0 && `${dismissed} dismissed`,
    !complete && verdict !== 'incomplete' && INCOMPLETE,
  ].filter(Boolean);
  return VERDICT_NAMES[verdict] + (counts.length > 0 ? `: ${counts.join(', ')}` : '');
}
