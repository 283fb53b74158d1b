import { describeFinding, poll, type Ballot } from '../agent/poll.js';
import type { Change } from '../change/change.js';
import type { Part } from '../change/parts.js';
import { describePrecedent, readPrecedents } from '../context/earlier-pulls.js';
import { CHOICES, holdsTrue, type Choice, type Vote } from '../findings/finding.js';
import { isDistinctive, occursIn } from '../findings/ground.js';
import { precedentsFor } from '../findings/precedent.js';
import { showsFault, type ProbeRun } from '../findings/probe.js';
import { positions } from '../findings/tally.js';
import { examineTask, mayRepeat, REPRODUCE_THIS, SAID_TO_BE_OLD } from '../prompts/examine.js';
import type { Reviewer } from '../reviewers/reviewer.js';
import type { RunContext } from '../run/context.js';
import { clip, type Optional } from '../system/text.js';
import { agendaFor, hasRaised, needsSecondOpinion, type Examined, type Round } from './agenda.js';
import { taskGaps, type Gap } from './gaps.js';

/** A vote, checked against the code and the runs. */
export interface CastVote {
  /** Of its finding, in the list under examination. */
  readonly index: number;
  readonly vote: Vote;
  /** The run that the voter was shown, and whether it says outright that its case shows the fault. */
  readonly shown?: number;
  readonly confirmsProbe: boolean;
  /** A run of the voter's own whose case shows the fault. */
  readonly ownProbe?: ProbeRun;
  /** What the voter says that it is the same as: the index of another in the list, or an earlier one's fingerprint. */
  readonly sameAs?: number;
  readonly repeats?: string;
}

/** Each examiner votes once, on the findings that the agenda gives it. */
export async function holdRound(
  run: RunContext,
  part: Part,
  findings: readonly Examined[],
  round: Round,
): Promise<{ votes: CastVote[]; gaps: Gap[] }> {
  const agenda = agendaFor(findings, round);
  const precedents = await readPrecedents(run);
  const polls = round.examiners.map(async (examiner) => {
    const own = agenda.filter(({ asked }) => asked.includes(examiner));
    if (own.length === 0) return { votes: [], gaps: [] };
    const hasProbe = own.some(({ script }) => script);
    const answer = await poll(run.agent, examiner, part, own, {
      task: 'examine',
      instructions: examineTask(round.kind, hasProbe),
      choices: CHOICES,
      describe: (item, earlier) => [
        ...describeFinding(item, earlier),
        needsSecondOpinion(item) && SAID_TO_BE_OLD,
        item.reproducer === examiner && REPRODUCE_THIS,
        ...precedentsFor(item, precedents).slice(0, 3).map(describePrecedent),
        ...item.lookalikes.map(({ id, startLine, title, description }) =>
          mayRepeat(id, startLine, `${title} ${clip(description, 500)}`),
        ),
        ...(round.kind === 'disputes' ? debateSoFar(item, examiner) : []),
      ],
    });
    run.statuses.record(examiner, answer);
    const votes = answer.votes.map(async (given): Promise<CastVote> => {
      const named = given.same_as.trim().toUpperCase();
      // A long list is polled in batches, each numbered from one.
      const listed = own[own.indexOf(given.item) - given.id + Number(/^\[?#?(\d+)\]?$/.exec(named)?.[1])];
      const repeats = given.item.lookalikes.find(({ id }) => id === named)?.fingerprint;
      return { ...(await checkVote(run, part.change, round, given)), sameAs: listed?.index, repeats };
    });
    const gaps = taskGaps(examiner, answer, part.files, 'its cross-examination did not finish');
    return { votes: await Promise.all(votes), gaps };
  });
  const results = await Promise.all(polls);
  return { votes: results.flatMap(({ votes }) => votes), gaps: results.flatMap(({ gaps }) => gaps) };
}

async function checkVote(
  { probes }: RunContext,
  change: Change,
  round: Round,
  given: Ballot<Examined, Choice>,
): Promise<CastVote> {
  const { item: finding, reviewer, choice, evidence, reason } = given;
  const { head, removed } = await change.source(given.path);
  const isQuoted = isDistinctive(evidence) && (occursIn(evidence, head) || occursIn(evidence, removed));
  const cited = probes.cited(given, reviewer, change);
  const backing = cited && showsFault(cited) !== (choice === 'refute') ? cited : undefined;
  const held = positions(finding).find(({ voice }) => voice === reviewer);
  // A raiser who concedes, and a refuter who stands firm, rest on evidence that has been checked already.
  const hasGrounds = round.kind === 'disputes' && (held?.raised || held?.choice === 'refute');
  const isUnfounded = choice === 'refute' && !isQuoted && !backing && !hasGrounds;

  return {
    index: finding.index,
    vote: {
      reviewer,
      round: round.number,
      choice: isUnfounded ? 'unsure' : choice,
      confidence: given.confidence ?? held?.confidence ?? finding.confidence,
      severity: given.severity ?? held?.severity ?? finding.severity,
      evidence: isQuoted ? evidence : '',
      reason: isUnfounded ? `Refuted it without a telling quote from the code: ${reason}` : reason,
      run: backing?.number,
    },
    shown: finding.script?.number,
    confirmsProbe: holdsTrue(given) && given.script_shows_it === true,
    ownProbe: holdsTrue(given) ? backing : undefined,
  };
}

function debateSoFar(finding: Examined, examiner: Reviewer): Optional[] {
  const said = finding.votes.map(({ reviewer, round, choice, reason, evidence }) => {
    const quote = evidence === '' ? '' : `\n  Quote: ${clip(evidence, 1000)}`;
    return `Round ${round}, ${reviewer === examiner.id ? 'you' : 'another reviewer'}: ${choice}. ${clip(reason, 1000)}${quote}`;
  });
  return [hasRaised(finding, examiner) && 'You raised this.', ...said];
}
