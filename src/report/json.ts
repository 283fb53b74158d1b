import { z } from 'zod';
import { reviewerStatusSchema } from '../agent/reviewer-statuses.js';
import { contextNoteSchema } from '../context/note.js';
import { behaviourSchema } from '../findings/behaviour.js';
import { BINS, decisionSchema } from '../findings/council.js';
import { candidateSchema, fixSchema, OUTCOMES, type Finding } from '../findings/finding.js';
import { VERDICTS, weightOf } from '../findings/verdict.js';
import { billLineSchema, totalCost } from '../models/bill.js';
import { botCommentSchema, fileReportSchema } from '../review/assessment.js';
import { STOPS } from '../review/examine.js';
import { hasPassed, loopSchema, type Result } from '../run/result.js';
import { probeLogSchema, testLogSchema } from '../runner/executor.js';
import { MODES, traitsOf } from '../settings/modes.js';
import { CONSENSUS_GROUPS, consensusGroupOf, roundsOf } from './sections.js';

const { votes } = candidateSchema.shape;
const findingSchema = candidateSchema.omit({ ruling: true, runnable: true }).extend({
  id: z.string(),
  fingerprint: z.string().describe('Set when first raised; survives rewording and moved lines.'),
  outcome: z.enum(OUTCOMES),
  dismissedBy: z.string().optional().describe('The person whose dismissal is in force.'),
  fix: fixSchema,
  blocker: z.boolean().describe('It counts towards failing the check, under block-on.'),
  reproduced: z
    .boolean()
    .describe('Its case is not as expected, and an examiner has confirmed that this is the fault.'),
  regression: z
    .boolean()
    .default(false)
    .describe('It is reproduced, and its case was as expected at the base.'),
  preexisting: z.boolean().describe('It was there before the change. It never blocks.'),
  votes: votes.describe("Each voter's last vote."),
  earlierVotes: votes,
});

const round = z.object({ round: z.number(), findings: z.number(), votes: z.record(z.string(), z.number()) });
const converseSchema = z.object({
  findings: z.record(z.enum(CONSENSUS_GROUPS), z.array(z.string())),
  rounds: z.array(round),
  stop: z.enum(STOPS).optional(),
});

/** Scripts rely on these fields: add to them, but never rename or remove one. */
export const reportSchema = z.object({
  version: z.literal(1),
  mode: z.enum(MODES),
  verdict: z.enum(VERDICTS),
  passed: z.boolean().describe('Whether the check passes, given fail-on and any override.'),
  complete: z.boolean(),
  reason: z.string(),
  reviewedSha: z.string(),
  headSha: z.string().describe('After any fix commits.'),
  hasChanged: z
    .boolean()
    .optional()
    .describe('From findings and check: whether the code has changed since the review.'),
  override: z.object({ by: z.string(), reason: z.string() }).optional(),
  costUsd: z.number().nullable().describe("Null when a model's price is unknown."),
  costs: z.array(billLineSchema),
  seconds: z.number(),
  reviewers: z.array(reviewerStatusSchema),
  files: z.array(fileReportSchema),
  findings: z.array(findingSchema),
  context: z
    .array(contextNoteSchema)
    .default([])
    .describe('What reviewers were told besides the diff. Empty when no model was called.'),
  tests: testLogSchema.optional(),
  scripts: probeLogSchema.optional().describe('Present when reviewers were meant to run code.'),
  behaviour: behaviourSchema
    .optional()
    .describe('What the probes show that the change does. Present when any ran.'),
  loop: loopSchema.optional(),
  triage: z.record(z.enum(BINS), z.array(decisionSchema)).optional(),
  source: z
    .object({ pullNumber: z.number(), url: z.string() })
    .optional()
    .describe('The review that was triaged.'),
  converse: converseSchema.optional(),
  otherBots: z.array(botCommentSchema).optional(),
  warnings: z.array(z.string()),
});
export type Report = z.infer<typeof reportSchema>;

export function toReport(result: Result): Report {
  const { mode, findings, decisions = [], bill } = result;
  const hasCouncil = !traitsOf({ mode }).reviews || decisions.length > 0;
  const idsIn = (group: string): string[] =>
    findings.flatMap((f) => (consensusGroupOf(f) === group ? f.id : []));
  const groups = Object.fromEntries(CONSENSUS_GROUPS.map((group) => [group, idsIn(group)]));
  const converse = { findings: groups, rounds: roundsOf(result), stop: result.stop };
  const bins = Object.fromEntries(BINS.map((name) => [name, decisions.filter((one) => one.bin === name)]));
  // Parsing drops whatever the result holds beyond the published fields.
  return reportSchema.parse({
    ...result,
    version: 1,
    passed: hasPassed(result),
    costUsd: totalCost(bill),
    costs: bill,
    findings: findings.map(reportFinding),
    triage: hasCouncil ? bins : undefined,
    converse: traitsOf({ mode }).hasAdversary ? converse : undefined,
    otherBots: result.botComments,
  });
}

function reportFinding(finding: Finding): Report['findings'][number] {
  const { reproduced = false, regression = false, preexisting = false } = finding;
  const last = [...new Map(finding.votes.map((vote) => [vote.reviewer, vote])).values()];
  const earlierVotes = finding.votes.filter((vote) => !last.includes(vote));
  const blocker = weightOf(finding) !== 'none';
  return { ...finding, reproduced, regression, preexisting, blocker, votes: last, earlierVotes };
}

/** JSON that is safe in a terminal or a runner's log, and parses to the same value. */
export function toJson(value: unknown, indent = 2): string {
  return JSON.stringify(value, undefined, indent).replace(
    /#(?=#\[)|[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
