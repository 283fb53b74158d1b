import { z } from 'zod';
import { candidateSchema, type Statement } from '../findings/finding.js';
import { gap, NEARBY_LINES } from '../findings/ground.js';
import type { Verdict } from '../findings/verdict.js';
import { likeness, wordsOf, wordsOfClaim } from '../findings/wording.js';
import { sum } from '../system/lists.js';
import type { Label, Labels } from './cases.js';

export const MATCHING = `A finding matches a label in the same file whose lines overlap its own or are at most ${NEARBY_LINES} away. Each defect is matched at most once, closest wording first. This goes by place, so a finding that says something else about the same lines counts too. Precision is the share of findings that match a defect or another valid comment; recall is the share of defects matched.`;

export interface Score {
  readonly defects: number;
  /** Findings that matched a defect. */
  readonly found: number;
  readonly otherValid: number;
  readonly knownWrong: number;
  readonly unmatched: number;
}

/** What became of an escaped bug. `noted` means that a reviewer saw it, but no comment would have been posted. */
export const matchSchema = z.object({
  outcome: z.enum(['caught', 'noted', 'missed', 'set-aside']),
  reason: z.string(),
  finding: candidateSchema
    .pick({ path: true, startLine: true, severity: true, title: true, description: true, evidence: true })
    .optional(),
});
export type Match = z.infer<typeof matchSchema>;

export interface Replay {
  readonly id: string;
  readonly title: string;
  readonly setup: string;
  readonly head: string;
  /** For an escaped bug, the commit that fixed it. */
  readonly fix?: string;
  readonly verdict: Verdict;
  readonly reason: string;
  readonly blocked: boolean;
  /** Probes compared some behaviour with the base. */
  readonly ran: boolean;
  readonly comments: number;
  readonly costUsd: number | null;
  readonly seconds: number;
  /** Against the labels, by place and by meaning. */
  readonly score?: Score;
  readonly judged?: Score;
  readonly match?: Match;
  /** Why `judged` or `match` is missing, though it was wanted. */
  readonly unjudged?: string;
  /** Apart from `costUsd`, which is what the review itself would cost. */
  readonly judgeCostUsd?: number | null;
}

export interface Totals {
  readonly changes: number;
  readonly blocked: number;
  readonly incomplete: number;
  /** The changes on which the code could be run. */
  readonly ran: number;
  readonly comments: number;
  readonly costUsd: number | null;
  readonly seconds: number;
  /** Null where the divisor is zero, and absent without labels. */
  readonly precision?: number | null;
  readonly recall?: number | null;
  readonly f1?: number | null;
}

type Shown = Pick<Statement, 'path' | 'startLine' | 'endLine' | 'title' | 'description'>;

export function isNear(finding: Shown, label: Label): boolean {
  return finding.path === label.path && gap(finding, label) <= NEARBY_LINES;
}

export function score<T extends Shown>(
  findings: readonly T[],
  { defects, otherValid, knownWrong }: Labels,
  isSame: (finding: T, label: Label) => boolean = isNear,
): Score {
  const closeness = (finding: Shown, label: Label): number =>
    likeness(wordsOfClaim(finding), wordsOf(label.description));

  // Bipartite matching: a finding gives up its defect if it has another to go to.
  const holders = new Map<Label, T>();
  const place = (finding: T, tried: Set<Label>): boolean =>
    defects
      .filter((label) => isSame(finding, label))
      .sort((a, b) => closeness(finding, b) - closeness(finding, a))
      .some((label) => {
        if (tried.has(label)) return false;
        const holder = holders.get(label);
        if (holder && !place(holder, tried.add(label))) return false;
        holders.set(label, finding);
        return true;
      });

  const rest = findings.filter((finding) => !place(finding, new Set()));
  const doubtful = rest.filter((finding) => !otherValid.some((label) => isSame(finding, label)));
  const wrong = doubtful.filter((finding) => knownWrong.some((label) => isSame(finding, label)));
  return {
    defects: defects.length,
    found: holders.size,
    otherValid: rest.length - doubtful.length,
    knownWrong: wrong.length,
    unmatched: doubtful.length - wrong.length,
  };
}

export function total(replays: readonly Replay[]): Totals {
  const add = (measure: (replay: Replay) => number | boolean | null | undefined): number =>
    sum(replays.map((replay) => Number(measure(replay) ?? 0)));
  const totals = {
    changes: replays.length,
    blocked: add((r) => r.blocked),
    incomplete: add((r) => r.verdict === 'incomplete'),
    ran: add((r) => r.ran),
    comments: add((r) => r.comments),
    costUsd: replays.some((r) => r.costUsd === null) ? null : add((r) => r.costUsd),
    seconds: add((r) => r.seconds),
  };
  if (!replays.some((r) => r.score)) return totals;

  const ratio = (part: number, whole: number): number | null => (whole === 0 ? null : part / whole);
  const found = add((r) => r.score?.found);
  const precision = ratio(found + add((r) => r.score?.otherValid), totals.comments);
  const recall = ratio(
    found,
    add((r) => r.score?.defects),
  );
  const f1 =
    precision === null || recall === null ? null : (ratio(2 * precision * recall, precision + recall) ?? 0);
  return { ...totals, precision, recall, f1 };
}
