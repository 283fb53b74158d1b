import type { Change } from '../change/change.js';
import type { Part } from '../change/parts.js';
import { CHOICES, type Choice, type Finding, type Vote } from '../findings/finding.js';
import { squeeze } from '../findings/ground.js';
import { isDisputed, positions } from '../findings/tally.js';
import type { Reviewer } from '../reviewers/reviewer.js';
import { clip, type Optional } from '../system/text.js';
import type { Ballot } from './answers.js';
import type { Panel } from './panel.js';
import { isQuoted, particulars, poll } from './poll.js';

export const STOPS = ['settled', 'no_progress', 'max_rounds'] as const;
export type Stop = (typeof STOPS)[number];

export interface Examination {
  readonly findings: readonly Finding[];
  readonly stop: Stop;
  /** False when a juror failed to vote. */
  readonly finished: boolean;
}

const CHOICE_GUIDE = `- confirm: it is true, and you would ask the author to mend it in this pull request, even if it is minor.
- accept: it is true, but not worth the author's time now.
- refute: it is false, or this change did not cause it. Quote the code that shows so, with its path; without a real quote the vote counts as unsure.
- unsure: you looked, and cannot tell.
If it is partly true, vote on the true part. Whatever your stance in a review, any of the four is open to you here. With every vote give your own severity, and as confidence the chance that the finding is true. Only refute needs evidence.`;

const FIRST_ROUND = `Other reviewers raised the findings below. Check each against the code yourself: some are wrong, and agreeing is no virtue.
${CHOICE_GUIDE}`;

const LATER_ROUND = `The findings below are disputed. Read the other side's quote, and check it in the code. Then defend your position, with a new quote if you have one, or concede. If you raised the finding, you concede with refute; if you refuted it, with confirm or accept.
${CHOICE_GUIDE}`;

/** Round one puts each finding to those who did not raise it. Later rounds put the disputed ones to all. */
export async function examine(
  panel: Panel,
  part: Part,
  merged: readonly Finding[],
  jurors: readonly Reviewer[],
  maxRounds: number,
): Promise<Examination> {
  let findings = merged;
  const absent = new Set<Reviewer>();
  const stopAs = (stop: Stop): Examination => ({ findings, stop, finished: absent.size === 0 });

  for (let round = 1; round <= maxRounds; round++) {
    const cast = async (juror: Reviewer): Promise<[Finding, Vote][]> => {
      const docket = findings.filter((finding) =>
        round === 1 ? !raisedBy(finding, juror) : isDisputed(finding),
      );
      if (docket.length === 0 || absent.has(juror)) return [];
      const answer = await poll(panel, juror, part, docket, {
        task: 'examine',
        instructions: round === 1 ? FIRST_ROUND : LATER_ROUND,
        choices: CHOICES,
        describe: (finding) => [...particulars(finding), ...(round === 1 ? [] : exchange(finding, juror))],
      });
      panel.roll.mark(juror, answer);
      if (answer.status !== 'ok') absent.add(juror);
      return Promise.all(
        [...(answer.status === 'ok' ? answer.value : [])].map(
          async ([finding, ballot]): Promise<[Finding, Vote]> => [
            finding,
            await toVote(part.change, finding, juror, round, ballot),
          ],
        ),
      );
    };

    const votes = (await Promise.all(jurors.map(cast))).flat();
    const moved = votes.some(([finding, vote]) => isNews(finding, vote));
    findings = findings.map((finding) => ({
      ...finding,
      votes: [...finding.votes, ...votes.filter(([on]) => on === finding).map(([, vote]) => vote)],
    }));
    if (!findings.some(isDisputed)) return stopAs('settled');
    if (!moved) return stopAs('no_progress');
  }
  return stopAs('max_rounds');
}

function raisedBy({ claims }: Finding, juror: Reviewer): boolean {
  return claims.some(({ voice }) => voice === juror.id);
}

async function toVote(
  change: Change,
  finding: Finding,
  juror: Reviewer,
  round: number,
  ballot: Ballot & { choice: Choice },
): Promise<Vote> {
  const quoted = await isQuoted(change, ballot, finding);
  const held = positions(finding).find(({ voice }) => voice === juror.id);
  // A raiser who concedes, and a refuter who stands firm, rest on a quote that has been checked already.
  const unfounded = ballot.choice === 'refute' && !quoted && !held?.raised && held?.choice !== 'refute';
  return {
    reviewer: juror.id,
    round,
    choice: unfounded ? 'unsure' : ballot.choice,
    confidence: ballot.confidence ?? held?.confidence ?? finding.confidence,
    severity: ballot.severity ?? held?.severity ?? finding.severity,
    evidence: quoted ? ballot.evidence : '',
    reason: unfounded ? `Refuted it with a quote that is not in the code: ${ballot.reason}` : ballot.reason,
  };
}

/** A changed vote, or a quote that nobody has brought before. */
function isNews(finding: Finding, vote: Vote): boolean {
  const before = positions(finding).find(({ voice }) => voice === vote.reviewer);
  const quotes = [...finding.claims, ...finding.votes].map(({ evidence }) => squeeze(evidence));
  const hasChanged = before?.choice !== vote.choice && !(before?.raised && vote.choice === 'unsure');
  return hasChanged || (vote.evidence !== '' && !quotes.includes(squeeze(vote.evidence)));
}

function exchange(finding: Finding, juror: Reviewer): Optional[] {
  const said = finding.votes.map(({ reviewer, round, choice, reason, evidence }) => {
    const quote = evidence === '' ? '' : `\n  Quote: ${clip(evidence, 1000)}`;
    return `Round ${round}, ${reviewer === juror.id ? 'you' : 'another reviewer'}: ${choice}. ${clip(reason, 1000)}${quote}`;
  });
  return [raisedBy(finding, juror) && 'You raised this.', ...said];
}
