import { z } from 'zod';
import { candidateSchema, type Statement } from '../findings/finding.js';
import { linesApart, NEARBY_LINES } from '../findings/ground.js';
import { likeness, wordsOf, wordsOfClaim } from '../findings/wording.js';
import type { Report } from '../report/json.js';
import type { Label, Labels } from './cases.js';

export const MATCHING = `A finding matches a label in the same file whose lines overlap its own or are at most ${NEARBY_LINES} away. Each defect is matched at most once, closest wording first. This goes by place, so a finding that says something else about the same lines counts too. Precision is the share of findings that match a defect or another valid comment; recall is the share of defects matched.`;

const scoreSchema = z.object({
  defects: z.number(),
  /** Findings that matched a defect. */
  found: z.number(),
  otherValid: z.number(),
  knownWrong: z.number(),
  unmatched: z.number(),
});
type Score = z.infer<typeof scoreSchema>;

/** What became of an escaped bug. `noted` means that a reviewer saw it, but no comment would have been posted. */
const matchSchema = z.object({
  outcome: z.enum(['caught', 'noted', 'missed', 'set-aside']),
  reason: z.string(),
  finding: candidateSchema
    .pick({ path: true, startLine: true, severity: true, title: true, description: true, evidence: true })
    .optional(),
});

export const judgementSchema = z.object({
  match: matchSchema.optional(),
  /** Against the labels, by meaning. */
  judged: scoreSchema.optional(),
  /** Why neither is there, though one was wanted. */
  unjudged: z.string().optional(),
  /** Apart from `costUsd`, which is what the review itself would cost. */
  judgeCostUsd: z.number().nullable().optional(),
});
export type Judgement = z.infer<typeof judgementSchema>;

/** One case under one set-up. */
export interface Replay
  extends Judgement, Pick<Report, 'verdict' | 'complete' | 'reason' | 'costUsd' | 'seconds'> {
  readonly id: string;
  readonly title: string;
  readonly setup: string;
  readonly head: string;
  /** For an escaped bug, the commit that fixed it. */
  readonly fix?: string;
  readonly blocked: boolean;
  /** Probes compared some behaviour with the base. */
  readonly ran: boolean;
  readonly comments: number;
  /** Against the labels, by place. */
  readonly score?: Score;
}

type Shown = Pick<Statement, 'path' | 'startLine' | 'endLine' | 'title' | 'description'>;

export function isNear(finding: Shown, label: Label): boolean {
  return finding.path === label.path && linesApart(finding, label) <= NEARBY_LINES;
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
