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
  copies: z.number().describe('How often the quote occurs in the file.'),
});

const statement = place.extend({
  severity: z.enum(SEVERITIES),
  category: z.enum(CATEGORIES),
  confidence: z.number(),
  title: z.string(),
  description: z.string(),
  evidence: z.string(),
  quoteAt: quoteAt.optional().describe('Where the evidence is. The range above may be wider.'),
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

const fix = z.object({
  status: z.enum(['none', 'skipped', 'withdrawn', 'offered', 'committed']),
  reason: z.string(),
  commit: z.string().nullable(),
  tested: z.boolean(),
  proved: z.boolean(),
  patch: z.string().optional(),
  suggestion: suggestion.optional(),
  output: z.string().optional().describe('The failing part of the test run or script.'),
});
export type Fix = z.infer<typeof fix>;
export const NO_FIX: Fix = { status: 'none', reason: '', commit: null, tested: false, proved: false };

/** What only the next run needs to know of a finding. The report leaves it out. */
const MEMORY_SHAPE = {
  /** The fingerprints under which other runs have raised it. */
  aliases: z.array(z.string()).optional(),
  /** Absent for a finding that the panel itself set aside. lifecycle.ts sets it. */
  ended: z
    .object({
      by: z.enum(['threshold', 'settings', 'recheck', 'commit', 'leaving', 'review', 'thread', 'reply']),
      /** Present when a reply ended it: the code that the panel refuted it with. */
      quotes: z.array(quoteSchema).optional(),
      /** Present when it was fixed with its quoted code still in place: the code that fixed it, if known. */
      guards: z.array(z.string()).optional(),
    })
    .optional(),
  /** The `block-on` of its file, unless that is the default. */
  blockOn: z.enum(BLOCK_ON).optional(),
  /** Every review that raised it could have reproduced it. */
  runnable: z.boolean().optional(),
  /** A person has taken our fix out again. */
  fixTakenOut: z.boolean().optional(),
  seen: z.object({
    /** The commit that the lines refer to. */
    commit: z.string(),
    /** The versions of the change on which it has been judged, and stayed open. */
    patches: z.array(z.string()),
    /** The digest of its file's patch in the last of them. */
    file: z.string().optional(),
    /** The version on which a recheck found it gone. */
    cleared: z.string().optional(),
    /** The commits of the change, and the finding's file, when a reviewer last said that it is there. */
    confirmed: z
      .object({ head: z.string(), base: z.string().optional(), path: z.string().optional() })
      .optional(),
    /** The file in which it was raised, if its code has moved since. */
    origin: z.string().optional(),
  }),
};

/** Findings are stored in the summary comment in this form: a change here needs a migration there. */
export const findingSchema = statement.extend({
  id: z.string(),
  fingerprint: z.string().describe('Set when first raised; survives rewording and moved lines.'),
  suggestions: z.array(z.string()),
  claims: z.array(claim),
  raisedBy: z.array(z.string()),
  votes: z.array(vote),
  supporters: z.number(),
  panelSize: z.number(),
  stands: z.boolean(),
  agreement: z.enum(['unanimous', 'majority', 'split', 'single']),
  outcome: z.enum(['open', 'fixed', 'dismissed', 'escalated', 'noted']),
  reason: z.string(),
  fix,
  script: probeRunSchema.optional().describe('A probe whose case is not as expected at the head.'),
  reproduced: z.boolean().optional(),
  regression: z.boolean().optional(),
  preexisting: z.boolean().optional(),
  alreadySaid: z
    .object({ by: z.string(), url: z.string() })
    .optional()
    .describe('The linter or person who said it of these lines before we did. A SARIF file has no url.'),
  dismissedBy: z.string().optional().describe('The person whose dismissal is in force.'),
  precedent: z.string().optional().describe('The address of the earlier dismissal that its reason cites.'),
  ...MEMORY_SHAPE,
});
export type Finding = Readonly<z.infer<typeof findingSchema>> & {
  /** Until it is reconciled: the fingerprint of the known finding that an examiner says it is. */
  readonly repeats?: string;
};

export function groupOf(category: Category): string {
  const entries: [string, readonly Category[]][] = Object.entries(GROUPS);
  return entries.find(([, members]) => members.includes(category))?.[0] ?? category;
}

/** Negative when `a` is the worse. */
export function bySeverity(a: Severity, b: Severity): number {
  return SEVERITIES.indexOf(a) - SEVERITIES.indexOf(b);
}

export function worstFirst(a: Finding, b: Finding): number {
  return bySeverity(a.severity, b.severity) || b.confidence - a.confidence;
}

export function isSerious({ severity }: Pick<Finding, 'severity'>): boolean {
  return severity === 'critical' || severity === 'major';
}

/** Still in need of somebody's attention. */
export function isLive({ outcome }: Pick<Finding, 'outcome'>): boolean {
  return outcome === 'open' || outcome === 'escalated';
}

/** Whether a vote says that the finding is real, whatever should be done about it. */
export function holdsTrue({ choice }: { readonly choice: string }): boolean {
  return choice === 'confirm' || choice === 'accept';
}

/** What a probe has shown of a finding. These always move together. */
export function evidenceOf({
  script,
  reproduced,
  regression,
}: Finding): Pick<Finding, 'script' | 'reproduced' | 'regression'> {
  return { script, reproduced, regression };
}

export function findingId(prefix: string, number: number): string {
  return `${prefix}-${String(number).padStart(3, '0')}`;
}

/** The file in which it was raised, wherever its code is now. */
export function originalPath({ seen, path }: Finding): string {
  return seen.origin ?? path;
}

export function fingerprintsOf({ fingerprint, aliases = [] }: Finding): string[] {
  return [fingerprint, ...aliases];
}

export function withOutcome(finding: Finding, outcome: Finding['outcome'], reason: string): Finding {
  return { ...finding, outcome, reason };
}

/** The findings, each replaced by its newer version where there is one. */
export function updated(findings: readonly Finding[], newer: readonly Finding[]): Finding[] {
  const byId = new Map(newer.map((finding) => [finding.id, finding]));
  return findings.map((finding) => byId.get(finding.id) ?? finding);
}
