import type { Part } from '../change/parts.js';
import { isLive, worstFirst, type Candidate, type Finding, type Vote } from '../findings/finding.js';
import { squeeze } from '../findings/ground.js';
import { recognise, sameFault } from '../findings/identity.js';
import { absorb } from '../findings/merge.js';
import { isDisputed, positions } from '../findings/tally.js';
import type { Reviewer } from '../reviewers/reviewer.js';
import type { RunContext } from '../run/context.js';
import { unique } from '../system/lists.js';
import { isContested, type Examined } from './agenda.js';
import type { Gap } from './gaps.js';
import { holdRound, type CastVote } from './round.js';

/** Rounds past max-rounds, for a second opinion on whether a fault is old, and for two on its case. */
const EXTRA_ROUNDS = 3;

export const STOPS = ['settled', 'no_progress', 'max_rounds'] as const;
export type Stop = (typeof STOPS)[number];

export interface Examination {
  readonly findings: readonly Candidate[];
  readonly stop?: Stop;
  readonly gaps: readonly Gap[];
}

/**
 * Rounds of votes, until nothing is in dispute, a round brings nothing new, or max-rounds is reached. A case is
 * always put to its examiners, even after the last round. `known` are the findings of earlier runs.
 */
export async function examine(
  run: RunContext,
  part: Part,
  raised: readonly Candidate[],
  examiners: readonly Reviewer[],
  known: readonly Finding[],
): Promise<Examination> {
  const { maxRounds } = run.settings;
  const canRunCode = await run.probes.isAvailable();
  const gaps: Gap[] = [];
  const votes: CastVote[] = [];
  let findings = toExamine(raised, known);
  let stop: Stop | undefined;

  for (let number = 1; number <= maxRounds + EXTRA_ROUNDS; number++) {
    const kind =
      stop !== undefined || number > maxRounds ? 'cases-only' : number === 1 ? 'first' : 'disputes';
    const present = examiners.filter(({ id }) => !gaps.some(({ failure }) => failure?.reviewer === id));
    const round = { number, kind, examiners: present, canRunCode } as const;
    const cast = await holdRound(run, part, findings, round);
    gaps.push(...cast.gaps);
    votes.push(...cast.votes);

    const hasNews = cast.votes.some(({ index, vote }) => findings[index] && isNews(findings[index], vote));
    findings = findings.map((finding, index) =>
      cast.votes
        .filter((vote) => vote.index === index)
        .reduce((voted, vote) => withVote(voted, vote, present.length === 1), finding),
    );
    if (kind === 'cases-only') continue;
    if (!findings.some(isContested)) stop = 'settled';
    else if (!hasNews) stop = 'no_progress';
    else if (number === maxRounds) stop = 'max_rounds';
  }
  return { findings: withDuplicatesJoined(findings, votes), stop, gaps };
}

function toExamine(raised: readonly Candidate[], known: readonly Finding[]): Examined[] {
  const repeats = recognise(raised, known);
  const unclaimed = known.filter((then) => isLive(then) && ![...repeats.values()].includes(then));
  return raised.map((now, index) => {
    const lookalikes = repeats.has(now) ? [] : unclaimed.filter((then) => sameFault(then, now) > 0);
    return { ...now, index, lookalikes };
  });
}

function withVote(finding: Examined, cast: CastVote, isAlone: boolean): Examined {
  const { vote, shown, confirmsProbe, ownProbe } = cast;
  const voted = { ...finding, votes: [...finding.votes, vote] };
  const { script } = finding;
  if (script && script.number === shown && (script.author !== vote.reviewer || isAlone)) {
    const checked = { ...script, checkedBy: unique([...script.checkedBy, vote.reviewer]) };
    if (confirmsProbe || finding.reproduced) return { ...voted, script: checked, reproduced: true };
    return { ...voted, script: ownProbe ?? checked };
  }
  return { ...voted, script: script ?? ownProbe };
}

/** A changed vote, a new probe, or a quote that nobody has brought before. */
function isNews(finding: Candidate, vote: Vote): boolean {
  const before = positions(finding).find(({ voice }) => voice === vote.reviewer);
  const quotes = [...finding.claims, ...finding.votes].map(({ evidence }) => squeeze(evidence));
  const hasChanged = before?.choice !== vote.choice && !(before?.raised && vote.choice === 'unsure');
  return (
    hasChanged || vote.run !== undefined || (vote.evidence !== '' && !quotes.includes(squeeze(vote.evidence)))
  );
}

/** Acts on each "these two are one". The worse finding leads, so that joining hides nothing. */
function withDuplicatesJoined(findings: readonly Candidate[], said: readonly CastVote[]): Candidate[] {
  const joined = new Map(findings.entries());
  for (const { index, sameAs = index, repeats } of said) {
    const [finding, other] = [joined.get(index), joined.get(sameAs)];
    if (finding && repeats !== undefined) joined.set(index, { ...finding, repeats });
    if (sameAs === index || !finding || !other || isDisputed(finding) || isDisputed(other)) continue;
    const isOnPair = (one: CastVote): boolean =>
      (one.index === index && one.sameAs === sameAs) || (one.index === sameAs && one.sameAs === index);
    const namedBy = unique(said.filter(isOnPair).map(({ vote }) => vote.reviewer)).length;
    if (sameFault(other, finding, { namedBy }) === 0) continue;
    joined.delete(index);
    joined.set(sameAs, worstFirst(other, finding) <= 0 ? absorb(other, finding) : absorb(finding, other));
  }
  return [...joined.values()];
}
