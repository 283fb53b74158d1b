import { cleanPath, type SubmittedVote } from '../agent/answer-tools.js';
import { describeFinding, poll } from '../agent/poll.js';
import type { Change } from '../change/change.js';
import type { Part } from '../change/parts.js';
import { CHOICES, type Choice, type Finding, type Vote } from '../findings/finding.js';
import { isTelling, occursIn, squeeze } from '../findings/ground.js';
import { isDisputed, positions } from '../findings/tally.js';
import { FIRST_ROUND, LATER_ROUND } from '../prompts/examine.js';
import type { Reviewer } from '../reviewers/reviewer.js';
import type { RunContext } from '../run-context.js';
import { clip, type Optional } from '../system/text.js';
import { taskGaps, type Gap } from './gaps.js';

export const STOPS = ['settled', 'no_progress', 'max_rounds'] as const;
export type Stop = (typeof STOPS)[number];

export interface Examination {
  readonly findings: readonly Finding[];
  readonly stop?: Stop;
  readonly gaps: readonly Gap[];
}

/** Round one puts each finding to those who did not raise it. Later rounds put the disputed ones to all. */
export async function examine(
  { agent, statuses, settings: { maxRounds } }: RunContext,
  part: Part,
  merged: readonly Finding[],
  examiners: readonly Reviewer[],
): Promise<Examination> {
  if (maxRounds === 0) return { findings: merged, gaps: [] };
  let findings = merged;
  const gaps: Gap[] = [];
  const stopAs = (stop: Stop): Examination => ({ findings, stop, gaps });

  for (let round = 1; round <= maxRounds; round++) {
    const cast = async (examiner: Reviewer): Promise<[Finding, Vote][]> => {
      const asked = findings.filter((finding) =>
        round === 1 ? !raisedBy(finding, examiner) : isDisputed(finding),
      );
      if (asked.length === 0 || gaps.some(({ failure }) => failure?.reviewer === examiner.id)) return [];
      const answer = await poll(agent, examiner, part, asked, {
        task: 'examine',
        instructions: round === 1 ? FIRST_ROUND : LATER_ROUND,
        choices: CHOICES,
        describe: (finding) => [
          ...describeFinding(finding),
          ...(round === 1 ? [] : exchange(finding, examiner)),
        ],
      });
      statuses.record(examiner, answer);
      gaps.push(...taskGaps(examiner, answer, part.files, 'its cross-examination did not finish'));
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
  const source = await change.source(cleanPath(submitted.path) || finding.path);
  const quoted = isTelling(submitted.evidence) && occursIn(submitted.evidence, source);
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
      ? `Refuted it without a telling quote from the code: ${submitted.reason}`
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
