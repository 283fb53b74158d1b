import { z } from 'zod';
import { reviewerStatusSchema } from '../../agent/statuses.js';
import { contextNoteSchema } from '../../context/note.js';
import { behaviourSchema } from '../../findings/behaviour.js';
import { digest } from '../../findings/digest.js';
import {
  findingSchema,
  isLive,
  isSerious,
  NO_FIX,
  worstFirst,
  type Finding,
} from '../../findings/finding.js';
import { guardsInPatch } from '../../findings/lifecycle.js';
import { isBlocker, VERDICTS } from '../../findings/verdict.js';
import { billLineSchema, testLogSchema } from '../../report/schemas.js';
import { workOf, type Result } from '../../result.js';
import { fileReportSchema } from '../../review/file-reports.js';
import { MODES } from '../../settings/modes.js';
import { pack, unpack } from './markers.js';
import { spendingSchema } from './spending.js';

const workSchema = z.object({
  files: z.number(),
  read: z.number(),
  left: z.array(fileReportSchema),
  bill: z.array(billLineSchema),
  tests: testLogSchema.optional(),
  context: z.array(contextNoteSchema).optional(),
  seconds: z.number(),
});

/** What adds up over a pull request's life. */
const historySchema = z.object({
  spending: spendingSchema,
  /** The ids of our answers whose ruling and cost the record has taken in. */
  answers: z.array(z.number()),
  /** A finding's fingerprint, once for each reply on which it was reconsidered. */
  reconsidered: z.array(z.string()),
});
export type History = z.infer<typeof historySchema>;

/** A stored format, described in docs/record.md. Later versions must go on reading this one. */
const recordSchema = z.object({
  mode: z.enum(MODES),
  verdict: z.enum(VERDICTS),
  complete: z.boolean(),
  reason: z.string(),
  baseRef: z.string(),
  reviewedSha: z.string(),
  headSha: z.string(),
  override: z.object({ by: z.string(), reason: z.string() }).optional(),
  coverage: z.object({ files: z.array(z.string()), all: z.string().optional() }),
  lastIds: z.record(z.string(), z.number()),
  reviewers: z.array(reviewerStatusSchema),
  findings: z.array(findingSchema),
  work: workSchema.optional(),
  behaviour: behaviourSchema.optional(),
  history: historySchema.optional(),
});
export type StoredRecord = z.infer<typeof recordSchema>;

const VERSION = 'v2';
const MOST_FILES_LISTED = 50;
const MOST_CASES_LISTED = 8;

/** Undefined for a record that is damaged, or of a version that we do not know. */
export function decodeRecord(text: string): StoredRecord | undefined {
  const [version, checksum, payload = ''] = text.split(' ');
  const record = checksum === digest(payload) ? recordSchema.safeParse(unpack(payload)).data : undefined;
  if (version === 'v1') return record && { ...record, findings: record.findings.map(fromVersion1) };
  return version === VERSION ? record : undefined;
}

/** Version 2 only adds fields. Version 1 kept how a finding ended in the wording of its reason. */
function fromVersion1(finding: Finding): Finding {
  const { outcome, reason, fix, seen } = finding;
  const ended = (): Finding['ended'] => {
    if (outcome !== 'fixed') {
      return reason.startsWith('Below the confidence threshold') ? { by: 'threshold' } : undefined;
    }
    if (reason === 'Its file is no longer under review.') return { by: 'leaving' };
    return fix.status === 'committed'
      ? { by: 'commit', guards: guardsInPatch(finding) }
      : { by: 'recheck', guards: [] };
  };
  const fixTakenOut = isLive(finding) && fix.commit !== null ? true : undefined;
  return { ...finding, ended: ended(), fixTakenOut, seen: { ...seen, confirmed: { head: seen.commit } } };
}

/** The fullest form of the record that fits in `room` characters. */
export function encodeRecord(result: Result & { history?: History }, baseRef: string, room: number): string {
  const findings = result.findings.map((finding) => ({
    ...finding,
    script: finding.reproduced ? finding.script : undefined,
    fix: { ...finding.fix, suggestion: undefined, output: undefined },
  }));
  const work = { ...workOf(result), left: workOf(result).left.slice(0, MOST_FILES_LISTED) };
  const behaviour = result.behaviour && {
    ...result.behaviour,
    changed: result.behaviour.changed.slice(0, MOST_CASES_LISTED),
  };
  let text = '';
  for (const record of smallerAndSmaller(
    recordSchema.parse({ ...result, baseRef, findings, work, behaviour }),
  )) {
    const payload = pack(record);
    text = `${VERSION} ${digest(payload)} ${payload}`;
    if (text.length <= room) break;
  }
  return text;
}

/** Text goes first. The file keys, without which a large change is never finished, go only after it. */
function* smallerAndSmaller(whole: StoredRecord): Generator<StoredRecord> {
  yield whole;
  const matters = (finding: Finding): boolean => isBlocker(finding) || finding.dismissedBy !== undefined;
  // A serious finding that was fixed stays too: it reopens if its code comes back.
  const current = whole.findings.filter(
    (f) => isLive(f) || matters(f) || (f.outcome === 'fixed' && isSerious(f)),
  );
  let record = { ...whole, reviewers: [], work: whole.work && { ...whole.work, left: [], context: [] } };
  for (const length of [300, 80, 0]) {
    record = { ...record, findings: current.map((finding) => abridge(finding, length)) };
    yield record;
  }
  for (const files of fewerAndFewer(whole.coverage.files)) {
    yield { ...record, coverage: { ...whole.coverage, files } };
  }

  // Without all that is open, the verdict cannot be reused.
  const kept = record.findings.filter(matters).sort((a, b) => +isLive(a) - +isLive(b) || worstFirst(a, b));
  for (const findings of fewerAndFewer(kept)) {
    yield { ...record, coverage: { files: [] }, complete: false, findings };
  }
}

/** The list, then ever shorter starts of it, and last none. */
function* fewerAndFewer<T>(items: readonly T[]): Generator<T[]> {
  for (let n = items.length; n > 0; n = Math.floor(n * 0.8)) yield items.slice(0, n);
  yield [];
}

/** The start of a quote is still a quote, so the finding can be found again. */
function abridge(finding: Finding, length: number): Finding {
  const start = (text: string, most: number): string => Array.from(text).slice(0, most).join('');
  const evidence = start(finding.evidence.trim(), Math.max(60, length));
  const isQuoteWhole = evidence === finding.evidence.trim();
  // A dismissal holds for exactly its quoted lines.
  const keepsQuote = finding.dismissedBy !== undefined;
  return {
    ...finding,
    title: start(finding.title, Math.max(60, length)),
    description: start(finding.description, length),
    evidence: keepsQuote ? finding.evidence : evidence,
    quoteAt: keepsQuote || (isQuoteWhole && !isLive(finding)) ? finding.quoteAt : undefined,
    reason: finding.dismissedBy === undefined ? '' : start(finding.reason, 100),
    // Without its script, a reproduced finding is rechecked by reviewers.
    script: length > 80 && finding.reproduced ? finding.script : undefined,
    suggestions: [],
    claims: [],
    votes: finding.votes
      .filter(({ choice }) => choice === 'refute')
      .map((vote) => ({ ...vote, evidence: '', reason: '' })),
    fix: finding.fix.status === 'committed' ? { ...finding.fix, reason: '', patch: undefined } : NO_FIX,
  };
}
