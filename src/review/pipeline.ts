import type { ChangedFile } from '../change/change.js';
import { partition, type Part } from '../change/parts.js';
import { readPrecedents } from '../context/earlier-pulls.js';
import { saidBefore } from '../context/said-before.js';
import { dismissalOf, ofKind } from '../findings/events.js';
import { isLive, wasUpheld, type Candidate, type Finding } from '../findings/finding.js';
import { isMilder, recognise, sameFault } from '../findings/identity.js';
import { withPrecedent } from '../findings/precedent.js';
import { tally } from '../findings/tally.js';
import { canBlock } from '../findings/verdict.js';
import { confirms } from '../record/log.js';
import { applyPolicy } from '../record/policy.js';
import { assignFiles, voiceOf } from '../reviewers/reviewer.js';
import { isAskedFor, type RunContext } from '../run/context.js';
import type { Assessment, Roles } from './assessment.js';
import { reviewBlind } from './blind-review.js';
import { examine, STOPS, type Examination, type Stop } from './examine.js';
import { unreadFiles, unreadGap, type Gap } from './gaps.js';
import { recheckByProbes, recheckByReviewers } from './recheck.js';
import { scheduleParts, type PartReview } from './schedule.js';
import { takeSecondLook } from './second-look.js';

/** The pipeline. It reviews what no earlier review covers, checks the known findings again, and records both. */
export async function reviewChange(
  run: RunContext,
  roles: Roles = { reviewers: run.reviewers },
  change = run.subject.change,
): Promise<Assessment> {
  const isWanted = (place: { path: string }): boolean => isAskedFor(run, place);
  const reviewed = (await run.coverage.pending(change)).filter(isWanted);
  const { known, due } = await recheckByProbes(run, change, isWanted);
  const models = [...roles.reviewers, ...(roles.examiners ?? [])].map(({ model }) => model);
  if (reviewed.length + due.length > 0) await run.gateway.require(models);

  const reviews = await scheduleParts(run, roles, partition(change, reviewed), (part) =>
    reviewPart(run, roles, part, known),
  );
  const parts = reviews.map(({ part }) => part);

  // What the review has just raised again needs no recheck. Without its quote, like words may be of another fault.
  const candidates = reviews.flatMap(({ findings }) => findings);
  const repeats = recognise(
    candidates,
    known.filter((one) => isLive(one) && one.quoteAt),
  );
  const raisedAgain = [...repeats].flatMap(([now, then]) => (confirms(now, then) ? then.id : []));
  const unseen = due.filter(({ id }) => !raisedAgain.includes(id));
  const asked = roles.examiners ?? roles.reviewers;
  const unanswered = await recheckByReviewers(run, asked, { change, parts }, unseen);

  const fresh = new Set<string>();
  for (const { findings } of reviews) for (const id of await run.log.raise(change, findings)) fresh.add(id);

  const gaps = [
    ...reviews.flatMap((review) => review.gaps),
    ...unanswered,
    ...oversized(change.files.filter(isWanted)),
  ];
  const unread = unreadFiles(gaps);
  const redone = reviewed.filter(({ path }) => !unread.has(path));
  const unraised = known.filter(
    ({ id, path }) => !fresh.has(id) && redone.some((file) => file.path === path),
  );
  withdrawLesser(run, unraised);
  const findings = (await run.log.findingsAt(change)).filter(isWanted);
  return { change, parts, findings, fresh, reviewed, gaps, stop: worstStop(reviews) };
}

async function reviewPart(
  run: RunContext,
  roles: Roles,
  part: Part,
  known: readonly Finding[],
): Promise<PartReview> {
  // Each reviewer reads the part alone. Every quote is looked up in the code, and like claims are merged.
  const shares = assignFiles(roles.reviewers, part.files, part.change.files);
  const [blind, assigned] = [await reviewBlind(run, part, shares), [...shares.keys()]];
  const finished = assigned
    .filter(({ id }) => !blind.gaps.some(({ failure }) => failure?.reviewer === id))
    .map(voiceOf);
  const panel = roles.examiners ?? assigned;
  const examiners = panel.filter(({ id }) => finished.includes(id));

  // The second look runs beside the examination, and what it adds is examined in turn.
  const secondLook = takeSecondLook(run, part, assigned, blind, known);
  const examinations = await Promise.all([
    examine(run, part, blind.findings, examiners, known),
    secondLook.then(({ findings }) => examine(run, part, findings, examiners, known)),
  ]);
  const reviews = [blind, await secondLook];

  const precedents = await readPrecedents(run);
  const ruled = ({ findings }: Examination): Promise<Candidate[]> =>
    Promise.all(
      findings.map(async (finding) => ({
        ...applyPolicy(withPrecedent(tally(finding, panel.length), precedents), run.settings),
        runnable: (await run.probes.couldShow(finding)) || undefined,
        alreadySaid: saidBefore(finding, run.agent.reader.remarks),
      })),
    );
  const [first, second] = await Promise.all([ruled(examinations[0]), ruled(examinations[1])]);
  const isRepeat = (now: Candidate): boolean =>
    first.some(
      (then) =>
        (wasUpheld(then) || !wasUpheld(now)) &&
        !isMilder(then, now) &&
        sameFault(then, now, { known: 'settled' }) > 0,
    );
  const misquoted = reviews.flatMap((review) => review.misquoted);
  return {
    part,
    findings: [...first, ...second.filter((now) => !isRepeat(now)), ...misquoted],
    gaps: [...examinations, ...reviews].flatMap(({ gaps }) => gaps),
    stop: worstStop(examinations),
  };
}

/**
 * When an unchanged file is reviewed afresh, the new review replaces the old one's lesser findings. Whatever could
 * fail the check stays, or asking again would be a way past it.
 */
function withdrawLesser({ log, settings }: RunContext, unraised: readonly Finding[]): void {
  const isLesser = (finding: Finding): boolean =>
    isLive(finding) && !canBlock(finding) && !finding.reproduced && settings.failOn !== 'comment';
  const raisedEarlier = ofKind(log.added, 'raised').map(({ fingerprint }) => fingerprint);
  const withdrawn = unraised.filter(
    (finding) => isLesser(finding) && finding.answerHoldsFor && !raisedEarlier.includes(finding.fingerprint),
  );
  const reason = 'A fresh review of the file did not raise it again.';
  log.add(withdrawn.map((finding) => dismissalOf(finding, { how: 'review', by: '', reason })));
}

function worstStop(steps: readonly { stop?: Stop }[]): Stop | undefined {
  return STOPS.findLast((reason) => steps.some(({ stop }) => stop === reason));
}

function oversized(files: readonly ChangedFile[]): Gap[] {
  return files.flatMap((file) =>
    file.omitted?.status === 'unread' ? unreadGap([file], file.omitted.reason) : [],
  );
}
