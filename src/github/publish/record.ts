import { z } from 'zod';
import { reviewerStatusSchema } from '../../agent/statuses.js';
import { digest } from '../../findings/digest.js';
import {
  findingSchema,
  isLive,
  isSerious,
  NO_FIX,
  worstFirst,
  type Finding,
} from '../../findings/finding.js';
import { isBlocker, VERDICTS } from '../../findings/verdict.js';
import type { Result } from '../../result.js';
import { MODES } from '../../settings/modes.js';
import { pack, unpack } from './markers.js';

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
});
export type StoredRecord = z.infer<typeof recordSchema>;

const VERSION = 'v1';

/** Undefined for a record that is damaged, or of a version that we do not know. */
export function decodeRecord(text: string): StoredRecord | undefined {
  const [version, checksum, payload = ''] = text.split(' ');
  return version === VERSION && checksum === digest(payload)
    ? recordSchema.safeParse(unpack(payload)).data
    : undefined;
}

/** The fullest form of the record that fits in `room` characters. */
export function encodeRecord(result: Result, baseRef: string, room: number): string {
  const findings = result.findings.map((finding) => ({
    ...finding,
    fix: { ...finding.fix, suggestion: undefined, output: undefined },
  }));
  let text = '';
  for (const record of leanerAndLeaner(recordSchema.parse({ ...result, baseRef, findings }))) {
    const payload = pack(record);
    text = `${VERSION} ${digest(payload)} ${payload}`;
    if (text.length <= room) break;
  }
  return text;
}

function* leanerAndLeaner(whole: StoredRecord): Generator<StoredRecord> {
  yield whole;
  const record = { ...whole, coverage: { files: [], all: whole.coverage.all } };
  yield record;

  const matters = (finding: Finding): boolean => isBlocker(finding) || finding.dismissedBy !== undefined;
  // A serious finding that was fixed stays too: it reopens if its fix is dropped.
  const current = record.findings.filter(
    (f) => isLive(f) || matters(f) || (f.outcome === 'fixed' && isSerious(f)),
  );
  for (const length of [300, 80, 0]) {
    yield { ...record, reviewers: [], findings: current.map((f) => abridge(f, length)) };
  }

  // Without all that is open, the verdict cannot be reused.
  const kept = current.filter(matters).sort((a, b) => +isLive(a) - +isLive(b) || worstFirst(a, b));
  const partial = { ...record, coverage: { files: [] }, reviewers: [], complete: false };
  for (let n = kept.length; ; n = Math.floor(n * 0.8)) {
    yield { ...partial, findings: kept.slice(0, n).map((finding) => abridge(finding, 0)) };
    if (n === 0) return;
  }
}

/** The start of a quote is still a quote, so the finding can be found again. */
function abridge(finding: Finding, length: number): Finding {
  const start = (text: string, most: number): string => Array.from(text).slice(0, most).join('');
  return {
    ...finding,
    title: start(finding.title, Math.max(60, length)),
    description: start(finding.description, length),
    evidence: start(finding.evidence.trim(), Math.max(60, length)),
    reason: finding.dismissedBy === undefined ? '' : start(finding.reason, 100),
    suggestions: [],
    claims: [],
    votes: [],
    fix: NO_FIX,
  };
}
