import { z } from 'zod';
import { probeRunSchema } from './probe.js';

/** Worst first. */
export const SEVERITIES = ['critical', 'major', 'minor', 'suggestion'] as const;
export type Severity = (typeof SEVERITIES)[number];

/** The keys are the prefixes of finding ids. */
const GROUPS = {
  SEC: ['security', 'hidden-assumption'],
  RACE: ['race-condition', 'resource-leak'],
  BUG: ['error-handling', 'logic-error'],
  PERF: ['performance'],
  QUAL: ['code-quality'],
  TEST: ['test-coverage'],
  DATA: ['breaking-change', 'data-integrity'],
  ARCH: ['architecture', 'configuration'],
} as const;
export const CATEGORIES = Object.values(GROUPS).flat();
export type Category = (typeof CATEGORIES)[number];

export const CHOICES = ['confirm', 'accept', 'refute', 'unsure'] as const;
export type Choice = (typeof CHOICES)[number];

export const BLOCK_ON = ['two-major-or-regression', 'two-major', 'major', 'critical', 'reproduced'] as const;
export type BlockOn = (typeof BLOCK_ON)[number];
export const DEFAULT_BLOCK_ON = 'two-major-or-regression';

export const quoteSchema = z.object({ path: z.string(), evidence: z.string() });
export type Quote = z.infer<typeof quoteSchema>;

const place = z.object({
  path: z.string(),
  startLine: z.number(),
  endLine: z.number(),
  removed: z.boolean().describe('The lines were deleted, and are numbered as in the base.'),
});
export type Place = z.infer<typeof place>;

const quoteAt = z.object({
  startLine: z.number(),
  endLine: z.number(),
  digest: z.string().describe('Of those whole lines.'),
  within: z.string().optional().describe('A digest of the lines that open the blocks around them.'),
  copies: z.number().describe('How often the quote occurs in the file.'),
});

/** A place with the code that is there. In stored names, `evidence` is a quote, and `script` is a probe. */
export const quotedPlaceSchema = place.extend({
  evidence: z.string(),
  quoteAt: quoteAt.optional().describe('Where the evidence is. The range above may be wider.'),
});
export type QuotedPlace = z.infer<typeof quotedPlaceSchema>;

const statement = quotedPlaceSchema.extend({
  severity: z.enum(SEVERITIES),
  category: z.enum(CATEGORIES),
  confidence: z.number(),
  title: z.string(),
  description: z.string(),
});
export type Statement = z.infer<typeof statement>;

const claim = statement.extend({
  reviewer: z.string(),
  voice: z.string().describe('Who speaks for it in a vote: the reviewer, or its side in converse.'),
  suggestion: z.string(),
  acceptable: z.boolean(),
  preexisting: z.boolean().optional(),
  run: z.number().optional().describe('The run of a probe that it cites.'),
  case: z.string().optional(),
  expected: z.string().optional(),
});
/** What one reviewer said, before any merging. */
export type Claim = z.infer<typeof claim>;

const vote = z.object({
  reviewer: z.string(),
  round: z.number(),
  choice: z.enum(CHOICES),
  confidence: z.number(),
  severity: z.enum(SEVERITIES),
  evidence: z.string(),
  reason: z.string(),
  run: z.number().optional().describe("The voter's own run of a probe, which backs the vote."),
});
export type Vote = z.infer<typeof vote>;

const suggestion = z.object({
  path: z.string(),
  startLine: z.number(),
  endLine: z.number(),
  text: z.string(),
});
/** Whole lines to put in place of a range. */
export type Suggestion = z.infer<typeof suggestion>;

export const fixSchema = z.object({
  status: z.enum(['none', 'skipped', 'withdrawn', 'offered', 'committed']),
  reason: z.string(),
  commit: z.string().nullable(),
  tested: z.boolean(),
  proved: z.boolean(),
  patch: z.string().optional(),
  suggestion: suggestion.optional(),
  output: z.string().optional().describe('The failing part of the test run or script.'),
});
export type Fix = z.infer<typeof fixSchema>;
export const NO_FIX: Fix = { status: 'none', reason: '', commit: null, tested: false, proved: false };

/** What the panel made of a finding when it was raised. The last three set it aside. */
const RULINGS = ['upheld', 'disputed', 'noted', 'rejected', 'doubtful'] as const;

/** Candidates are stored in this form: a change here needs a migration. */
export const candidateSchema = statement.extend({
  suggestions: z.array(z.string()),
  claims: z.array(claim),
  raisedBy: z.array(z.string()),
  votes: z.array(vote),
  supporters: z.number(),
  panelSize: z.number(),
  stands: z.boolean(),
  agreement: z.enum(['unanimous', 'majority', 'split', 'single']),
  ruling: z.enum(RULINGS),
  reason: z.string(),
  script: probeRunSchema.optional().describe('A probe whose case is not as expected at the head.'),
  reproduced: z.boolean().optional(),
  regression: z.boolean().optional(),
  preexisting: z.boolean().optional(),
  alreadySaid: z
    .object({ by: z.string(), url: z.string() })
    .optional()
    .describe('The linter or person who said it of these lines before we did. A SARIF file has no url.'),
  precedent: z.string().optional().describe('The address of the earlier dismissal that its reason cites.'),
  /** The review could have reproduced it. */
  runnable: z.boolean().optional(),
});
/** One review's claims about one fault, with the votes on them. It has no id and no outcome. */
export type Candidate = Readonly<z.infer<typeof candidateSchema>> & {
  /** The fingerprint of the known finding that an examiner says it is. */
  readonly repeats?: string;
};

export const OUTCOMES = ['open', 'fixed', 'dismissed', 'escalated', 'noted'] as const;

/** A fault as it stands on one version of the code. Only `stateOf()` makes one. */
export interface Finding extends Candidate {
  readonly id: string;
  /** Given when it is first raised. It survives rewording and moved lines. */
  readonly fingerprint: string;
  /** With those that overlapping runs gave it. */
  readonly fingerprints: readonly string[];
  readonly outcome: (typeof OUTCOMES)[number];
  /** The commit that its lines refer to. Without `quoteAt`, its quote is gone, and the lines are the old ones. */
  readonly commit: string;
  readonly fix: Fix;
  /** The `block-on` of its file. */
  readonly blockOn?: BlockOn;
  readonly dismissedBy?: string;
  readonly endedBy?: 'case' | 'reviewers' | 'fix' | 'command' | 'reply' | 'review' | 'settings';
  /** It had ended, and is open again. */
  readonly isReopened?: boolean;
  /** The `within` of its quote when it was raised. */
  readonly raisedWithin?: string;
  /** A person has taken our fix out again. */
  readonly isFixTakenOut?: boolean;
  /** How much of the code is as it was for the answer that it has now. Absent if it has no answer for this code. */
  readonly answerHoldsFor?: 'tree' | 'patch' | 'files';
  /** The tree on which a review last raised it. */
  readonly raisedOn?: string;
  /** The commit on which it was last seen to be there. */
  readonly confirmedAt: string;
  /** The ids of the events that all this follows from. */
  readonly basis: readonly string[];
}

export function groupOf(category: Category): string {
  const entries: [string, readonly Category[]][] = Object.entries(GROUPS);
  return entries.find(([, members]) => members.includes(category))?.[0] ?? category;
}

export function idsOf(findings: readonly Pick<Finding, 'id'>[]): string[] {
  return findings.map(({ id }) => id);
}

/** Negative when `a` is the worse. */
export function bySeverity(a: Severity, b: Severity): number {
  return SEVERITIES.indexOf(a) - SEVERITIES.indexOf(b);
}

export function worstFirst(a: Statement, b: Statement): number {
  return bySeverity(a.severity, b.severity) || b.confidence - a.confidence;
}

export function isSerious({ severity }: Pick<Finding, 'severity'>): boolean {
  return severity === 'critical' || severity === 'major';
}

/** The panel did not set it aside, so it has reached the author. */
export function wasUpheld({ ruling }: Pick<Candidate, 'ruling'>): boolean {
  return ruling === 'upheld' || ruling === 'disputed';
}

/** Still in need of somebody's attention. */
export function isLive({ outcome }: Pick<Finding, 'outcome'>): boolean {
  return outcome === 'open' || outcome === 'escalated';
}

/** Whether a vote says that the finding is real, whatever should be done about it. */
export function holdsTrue({ choice }: { readonly choice: string }): boolean {
  return choice === 'confirm' || choice === 'accept';
}

/** How much a probe has shown of a finding. */
export function strengthOfProbe({ regression, reproduced, script }: Candidate): number {
  return 4 * Number(regression === true) + 2 * Number(reproduced === true) + Number(script !== undefined);
}

/** What a probe has shown of a finding. These always move together. */
export function probeFieldsOf({ script, reproduced, regression }: Candidate): Partial<Candidate> {
  return { script, reproduced, regression };
}
