import type { Agent } from '../agent/agent.js';
import type { SubmittedVote } from '../agent/answer-tools.js';
import { describeFinding, isQuoted, poll } from '../agent/poll.js';
import type { Change } from '../change/change.js';
import type { Part } from '../change/parts.js';
import { CHOICES, type Choice, type Finding, type Vote } from '../findings/finding.js';
import { squeeze } from '../findings/ground.js';
import { isDisputed, positions } from '../findings/tally.js';
import type { Reviewer } from '../reviewers/reviewer.js';
import { clip, type Optional } from '../system/text.js';

export const STOPS = ['settled', 'no_progress', 'max_rounds'] as const;
export type Stop = (typeof STOPS)[number];

export interface Examination {
  readonly findings: readonly Finding[];
  readonly stop: Stop;
  /** False when a examiner failed to vote. */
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
  agent: Agent,
  part: Part,
  merged: readonly Finding[],
  examiners: readonly Reviewer[],
  maxRounds: number,
): Promise<Examination> {
  let findings = merged;
  const absent = new Set<Reviewer>();
  const stopAs = (stop: Stop): Examination => ({ findings, stop, finished: absent.size === 0 });

  for (let round = 1; round <= maxRounds; round++) {
    const cast = async (examiner: Reviewer): Promise<[Finding, Vote][]> => {
      const grouped = findings.filter((finding) =>
        round === 1 ? !raisedBy(finding, examiner) : isDisputed(finding),
      );
      if (grouped.length === 0 || absent.has(examiner)) return [];
      const answer = await poll(agent, examiner, part, grouped, {
        task: 'examine',
        instructions: round === 1 ? FIRST_ROUND : LATER_ROUND,
        choices: CHOICES,
        describe: (finding) => [
          ...describeFinding(finding),
          ...(round === 1 ? [] : exchange(finding, examiner)),
        ],
      });
      agent.statuses.mark(examiner, answer);
      if (answer.status !== 'ok') absent.add(examiner);
      return Promise.all(
        [...(answer.status === 'ok' ? answer.value : [])].map(
          async ([finding, submitted]): Promise<[Finding, Vote]> => [
            finding,
            await toVote(part.change, finding, examiner, round, submitted),
          ],
        ),
      );
    };

    const votes = (await Promise.all(examiners.map(cast))).flat();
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

function raisedBy({ claims }: Finding, examiner: Reviewer): boolean {
  return claims.some(({ voice }) => voice === examiner.id);
}

async function toVote(
  change: Change,
  finding: Finding,
  examiner: Reviewer,
  round: number,
  submitted: SubmittedVote & { choice: Choice },
): Promise<Vote> {
  const quoted = await isQuoted(change, submitted, finding);
  const held = positions(finding).find(({ voice }) => voice === examiner.id);
  // A raiser who concedes, and a refuter who stands firm, rest on a quote that has been checked already.
  const unfounded = submitted.choice === 'refute' && !quoted && !held?.raised && held?.choice !== 'refute';
  return {
    reviewer: examiner.id,
    round,
    choice: unfounded ? 'unsure' : submitted.choice,
    confidence: submitted.confidence ?? held?.confidence ?? finding.confidence,
    severity: submitted.severity ?? held?.severity ?? finding.severity,
    evidence: quoted ? submitted.evidence : '',
    reason: unfounded
      ? `Refuted it with a quote that is not in the code: ${submitted.reason}`
      : submitted.reason,
  };
}

/** A changed vote, or a quote that nobody has brought before. */
function isNews(finding: Finding, vote: Vote): boolean {
  const before = positions(finding).find(({ voice }) => voice === vote.reviewer);
  const quotes = [...finding.claims, ...finding.votes].map(({ evidence }) => squeeze(evidence));
  const hasChanged = before?.choice !== vote.choice && !(before?.raised && vote.choice === 'unsure');
  return hasChanged || (vote.evidence !== '' && !quotes.includes(squeeze(vote.evidence)));
}

function exchange(finding: Finding, examiner: Reviewer): Optional[] {
  const said = finding.votes.map(({ reviewer, round, choice, reason, evidence }) => {
    const quote = evidence === '' ? '' : `\n  Quote: ${clip(evidence, 1000)}`;
    return `Round ${round}, ${reviewer === examiner.id ? 'you' : 'another reviewer'}: ${choice}. ${clip(reason, 1000)}${quote}`;
  });
  return [raisedBy(finding, examiner) && 'You raised this.', ...said];
}
