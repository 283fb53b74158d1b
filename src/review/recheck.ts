// Asks whether known findings are still there: first their cases, and then reviewers.
import { describeFinding, poll, type Ballot } from '../agent/poll.js';
import type { Change } from '../change/change.js';
import { groupByPart, type Part } from '../change/parts.js';
import { newestReview, type NewEvent } from '../findings/events.js';
import { CHOICES, holdsTrue, isLive, isSerious, wasUpheld, type Finding } from '../findings/finding.js';
import { isDistinctive } from '../findings/ground.js';
import { showsFault } from '../findings/probe.js';
import { lastSeen, probeNowGives, RECHECK_TASK } from '../prompts/examine.js';
import { codeOf, findIn, judgedCode } from '../record/snapshot.js';
import type { Reviewer } from '../reviewers/reviewer.js';
import type { RunContext } from '../run/context.js';
import { groupBy } from '../system/lists.js';
import { paragraphs, shortSha, type Optional } from '../system/text.js';
import { citableFiles, citedFile, diffSince, showDiff } from './diff-since.js';
import { taskGaps, type Gap } from './gaps.js';

/** A finding that reviewers are to be asked about. */
interface DueFinding extends Finding {
  readonly since: Change;
  /** What its probe gives now, where that is neither the wrong value nor the expected one. */
  readonly newOutput?: string;
}

type Vote = Ballot<DueFinding, string>;

/** What was dismissed is not checked while its dismissal holds. */
function mayBeRechecked(finding: Finding): boolean {
  return wasUpheld(finding) && finding.outcome !== 'dismissed';
}

/** Runs the findings' probes, and records the cases that decide. Gives the output of the others, by fingerprint. */
export async function rerunProbes(
  { probes, log }: Pick<RunContext, 'probes' | 'log'>,
  change: Change,
  findings: readonly Finding[],
  { always = false } = {},
): Promise<Map<string, string>> {
  const outputs = new Map<string, string>();
  const reruns = findings.filter(mayBeRechecked).map(async (finding): Promise<NewEvent[]> => {
    const { fingerprint, path, answerHoldsFor, quoteAt } = finding;
    const isJudged = answerHoldsFor === 'tree';
    // Asking again on the code where it was shown, or where it ended, would only give chance a second try.
    const isSettled = isJudged && (!isLive(finding) || finding.raisedOn === (await codeOf(change, [])).tree);
    const seen = isSettled && !always ? undefined : await probes.recheck(finding, change);
    if (seen?.answer === 'other') outputs.set(fingerprint, seen.output);
    if (!seen || isSettled || seen.answer === 'other' || (isJudged && seen.answer === 'there')) return [];
    const on = await judgedCode(change, [path], quoteAt);
    const reason = seen.answer === 'gone' ? 'Its case gives what is expected.' : '';
    return [
      { kind: 'checked', fingerprint, by: 'case', answer: seen.answer, reason, commit: change.head, on },
    ];
  });
  log.add((await Promise.all(reruns)).flat());
  return outputs;
}

/** Runs the probes. Gives the wanted findings as they then stand, and those without an answer that reviewers could end. */
export async function recheckByProbes(
  run: RunContext,
  change: Change,
  isWanted: (finding: Finding) => boolean,
): Promise<{ known: Finding[]; due: DueFinding[] }> {
  const wanted = async (): Promise<Finding[]> => (await run.log.findingsAt(change)).filter(isWanted);
  const outputs = await rerunProbes(run, change, await wanted());
  const known = await wanted();
  const isDue = (finding: Finding): boolean => {
    const { answerHoldsFor: extent } = finding;
    // A change to any other file may have fixed it.
    const mayBeFixed = extent !== 'tree' && isLive(finding) && canFail(finding, run);
    return mayBeRechecked(finding) && (extent === undefined || mayBeFixed);
  };
  const couldEnd = (finding: Finding, since: Change): boolean => {
    const files = citableFiles(since, finding);
    // With the same patch, only a skipped file counts. The base's progress counts too with `full`, or a lost summary.
    if (finding.answerHoldsFor === 'patch' && !run.afresh && newestReview(run.log.events)) {
      return files.some(({ path, after, omitted }) => (after ? change.file(path)?.omitted : omitted));
    }
    return !finding.quoteAt || files.length > 0;
  };
  const due: DueFinding[] = [];
  // In turn, since fetches into one shallow clone cannot overlap.
  for (const [commit, group] of groupBy(known.filter(isDue), ({ confirmedAt }) => confirmedAt)) {
    const since = await diffSince(commit, change, run.subject);
    for (const finding of group.filter((one) => couldEnd(one, since))) {
      due.push({ ...finding, since, newOutput: outputs.get(finding.fingerprint) });
    }
  }
  return { known, due };
}

function canFail(finding: Finding, { settings }: RunContext): boolean {
  return isSerious(finding) || settings.failOn === 'comment';
}

/** Puts each finding that can fail the check to two reviewers, and any other to one. `parts` are those already cached. */
export async function recheckByReviewers(
  run: RunContext,
  reviewers: readonly Reviewer[],
  { change, parts }: { change: Change; parts: readonly Part[] },
  due: readonly DueFinding[],
): Promise<Gap[]> {
  const askedAbout = (finding: Finding): Reviewer[] => {
    const hasRaised = ({ id }: Reviewer): number => Number(finding.raisedBy.includes(id));
    return reviewers.toSorted((a, b) => hasRaised(b) - hasRaised(a)).slice(0, canFail(finding, run) ? 2 : 1);
  };
  const votes: Vote[] = [];
  const polls = [...groupByPart(change, parts, due)].flatMap(([part, findings]) =>
    reviewers.map(async (reviewer) => {
      const own = findings.filter((finding) => askedAbout(finding).includes(reviewer));
      if (own.length === 0) return [];
      const diffs = [...groupBy(own, ({ since }) => since)].map(([since, group]) =>
        run.agent.fence.wrap('SINCE', `From ${shortSha(since.base)}:\n${showDiff(since, change, group)}`),
      );
      const instructions = paragraphs(RECHECK_TASK, ...diffs);
      const question = { task: 'recheck', instructions, choices: CHOICES, describe };
      const answer = await poll(run.agent, reviewer, part, own, question);
      run.statuses.record(reviewer, answer);
      votes.push(...answer.votes);
      return taskGaps(reviewer, answer);
    }),
  );
  const gaps = (await Promise.all(polls)).flat();
  const checks = due.map((finding) => checkOf(run, change, finding, votes, askedAbout(finding).length));
  run.log.add((await Promise.all(checks)).flat());
  return gaps;
}

/** Both steps, outside a review, for those findings that are wanted. */
export async function checkAgain(
  run: RunContext,
  change: Change,
  isWanted: (finding: Finding) => boolean,
): Promise<Gap[]> {
  const { due } = await recheckByProbes(run, change, isWanted);
  if (due.length > 0) await run.gateway.require(run.reviewers.map(({ model }) => model));
  return recheckByReviewers(run, run.reviewers, { change, parts: [] }, due);
}

function describe(finding: DueFinding): Optional[] {
  const { since, quoteAt, newOutput } = finding;
  return [
    ...describeFinding(newOutput === undefined ? { ...finding, script: undefined } : finding),
    newOutput !== undefined && probeNowGives(newOutput),
    lastSeen(shortSha(since.base), quoteAt !== undefined),
  ];
}

/** It is gone if all who were asked refute it, and either its quote is gone or each cites what has changed. */
async function checkOf(
  { probes }: RunContext,
  change: Change,
  finding: DueFinding,
  cast: readonly Vote[],
  asked: number,
): Promise<NewEvent[]> {
  const { fingerprint, path, since, quoteAt } = finding;
  const votes = cast.filter(({ item }) => item === finding);
  const refuting = votes.filter(({ choice }) => choice === 'refute');
  // A reviewer who failed to answer is asked again, unless the other has settled it already.
  if (votes.length < asked && refuting.length === votes.length) return [];

  const cited = await Promise.all(refuting.map((vote) => citedFile(since, finding, vote)));
  const probeOf = (vote: Vote): Finding['script'] => probes.cited(vote, vote.reviewer, change);
  const isBacked = (vote: Vote, index: number): boolean => {
    const probe = probeOf(vote);
    return cited[index] !== undefined || (probe !== undefined && !showsFault(probe));
  };
  const event = { kind: 'checked', fingerprint, by: 'reviewers', commit: change.head } as const;
  const [first] = refuting;
  if (first && refuting.length === asked && (!quoteAt || refuting.every(isBacked))) {
    // A fix may span more files than were cited. Of what a merge of the base brought, only the cited ones count.
    const restsOn = citableFiles(since, finding)
      .map((file) => file.path)
      .filter((one) => change.file(one) ?? (cited.includes(one) || !change.file(path)));
    const paths = asked === 1 && !isSerious(finding) && !quoteAt ? [] : [path, ...restsOn];
    const on = await judgedCode(change, paths, quoteAt);
    return [{ ...event, answer: 'gone', reason: first.reason, on }];
  }

  const confirming = votes.filter(holdsTrue);
  const isSeen = confirming.length === asked;
  const place = isSeen && !quoteAt ? await requoted(change, finding, confirming) : undefined;
  const script =
    isSeen && finding.reproduced ? confirming.map(probeOf).find((one) => one && showsFault(one)) : undefined;
  const on = await judgedCode(change, [place?.path ?? path], (place ?? finding).quoteAt);
  return [{ ...event, answer: isSeen ? 'there' : 'unsettled', reason: '', on, place, script }];
}

/** Where a finding whose code was rewritten is now, by what a reviewer quotes for it. */
async function requoted(change: Change, finding: Finding, votes: readonly Vote[]): ReturnType<typeof findIn> {
  for (const { path, evidence } of votes.filter((vote) => isDistinctive(vote.evidence))) {
    const place = await findIn(change, { ...finding, path, evidence, removed: false });
    if (place && change.file(place.path)) return place;
  }
  return undefined;
}
