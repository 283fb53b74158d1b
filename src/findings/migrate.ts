// Turns what versions 1 and 2 stored into events. Nothing else knows those versions.
import { z } from 'zod';
import { digest } from './digest.js';
import { ofKind, type Event, type NewEvent } from './events.js';
import {
  BLOCK_ON,
  candidateSchema,
  fixSchema,
  groupOf,
  OUTCOMES,
  quotedPlaceSchema,
  quoteSchema,
  SEVERITIES,
  type Candidate,
} from './finding.js';
import { UNTALLIED } from './merge.js';

const oldFindingSchema = candidateSchema.omit({ ruling: true }).extend({
  id: z.string(),
  fingerprint: z.string(),
  aliases: z.array(z.string()).optional(),
  outcome: z.enum(OUTCOMES),
  fix: fixSchema.optional(),
  dismissedBy: z.string().optional(),
  blockOn: z.enum(BLOCK_ON).optional(),
  ended: z.object({ by: z.string(), quotes: z.array(quoteSchema).optional() }).optional(),
  seen: z.object({
    commit: z.string(),
    patches: z.array(z.string()),
    file: z.string().optional(),
    confirmed: z.object({ head: z.string() }).optional(),
  }),
});
type OldFinding = z.infer<typeof oldFindingSchema>;

const said = z.object({ by: z.string(), reason: z.string() });
const spendingSchema = z.array(
  z.object({ day: z.string(), runs: z.number(), usd: z.number(), unpriced: z.number() }),
);

const oldRecordSchema = z.looseObject({
  verdict: z.string(),
  complete: z.boolean(),
  baseRef: z.string(),
  reviewedSha: z.string(),
  headSha: z.string(),
  override: said.optional(),
  coverage: z.object({ files: z.array(z.string()), all: z.string().optional() }),
  lastIds: z.record(z.string(), z.number()),
  findings: z.array(oldFindingSchema),
  history: z.object({ spending: spendingSchema }).optional(),
});

/** `day` is when the summary was last written. Version 1 kept no cost, so it counts as one run on that day. */
export function migrateRecord(version: string, stored: unknown, day: string): Event[] | undefined {
  const record = oldRecordSchema.safeParse(stored).data;
  if (!record || !['v1', 'v2'].includes(version)) return undefined;
  const { verdict, complete, baseRef, reviewedSha, headSha, override, coverage, lastIds, findings, history } =
    record;
  const head = { commit: headSha, base: baseRef };
  const run = digest(stored);
  const snapshot = {
    commit: headSha,
    tree: headSha,
    patch: '',
    files: [],
    lostQuotes: [],
    findings: findings.map((finding) => ({
      fingerprint: finding.fingerprint,
      place: quotedPlaceSchema.parse(finding),
      blockOn: finding.blockOn,
      excluded: finding.ended?.by === 'settings' ? finding.reason : undefined,
    })),
  };
  const { mode, reason, reviewers, work, behaviour } = record;
  return [
    ...findings.flatMap((finding) =>
      eventsOf(finding, headSha, [reviewedSha, headSha].includes(finding.seen.commit)),
    ),
    {
      kind: 'reviewed',
      ...head,
      complete,
      isEmpty: verdict === 'skipped',
      snapshot,
      // They did not note how much they had done, so their verdicts are reused as they would have reused them.
      coverage: { ...coverage, ranCode: true, lookedTwice: true },
      lastIds: Object.entries(lastIds).map(([prefix, number]) => `${prefix}-${number}`),
      details: { mode, reason, reviewers, work, behaviour },
    } as const,
    ...(override ? [{ kind: 'overridden', ...head, ...override } as const] : []),
    ...(history?.spending ?? [{ day, runs: 1, usd: 0, unpriced: 1 }]).map(
      (entry) => ({ kind: 'spent', ...entry }) as const,
    ),
  ].map((event, index) => ({ ...event, id: `${run}.${index}`, order: index + 1 }));
}

function rulingOf({ outcome, reason, ended, dismissedBy, stands, votes }: OldFinding): Candidate['ruling'] {
  if (outcome === 'noted') return outcome;
  const isDoubtful = ended ? ended.by === 'threshold' : reason.startsWith('Below the confidence threshold');
  if (isDoubtful) return 'doubtful';
  if (outcome === 'dismissed' && dismissedBy === undefined && !ended) return 'rejected';
  const isDisputed = outcome === 'escalated' || (!stands && votes.some(({ choice }) => choice === 'refute'));
  return isDisputed ? 'disputed' : 'upheld';
}

/** The events that give a finding the outcome that was stored with it, on the commit that it was stored for. */
function eventsOf(finding: OldFinding, tree: string, isQuoteThere: boolean): NewEvent[] {
  const { id, fingerprint, aliases, outcome, reason, fix, seen, ended, dismissedBy, severity, reproduced } =
    finding;
  const commit = seen.confirmed?.head ?? seen.commit;
  const on = { patch: seen.patches.at(-1), ...(outcome !== 'fixed' && { tree }) };
  const candidate = candidateSchema.parse({ ...finding, ruling: rulingOf(finding) });
  const isOutside = seen.file === undefined;
  const events: NewEvent[] = [
    { kind: 'raised', fingerprint, findingId: id, candidate, commit, on, aliases, isOutside },
  ];

  if (fix && fix.status !== 'none') {
    // A fix of ours that was taken out again is a committed one whose finding is open.
    const isTakenOut = outcome !== 'fixed' && fix.commit !== null;
    events.push({ kind: 'fix', fingerprint, fix: isTakenOut ? { ...fix, status: 'committed' } : fix });
  }
  if (outcome === 'fixed') {
    // It was fixed on that commit, and stays so while its quote is gone.
    const gone = {
      kind: 'checked',
      fingerprint,
      by: 'reviewers',
      answer: 'gone',
      reason,
      commit: tree,
    } as const;
    events.push({ ...gone, on: { tree } }, { ...gone, on: { lines: '', files: [] } });
  } else if (
    outcome === 'dismissed' &&
    (dismissedBy !== undefined || ['review', 'thread'].includes(ended?.by ?? ''))
  ) {
    const how = dismissedBy === undefined ? 'review' : ended?.by === 'reply' ? 'reply' : 'command';
    const lines = isQuoteThere ? finding.quoteAt?.digest : undefined;
    const then = { severity, reproduced, lines, quotes: ended?.quotes };
    events.push({ kind: 'dismissed', fingerprint, how, by: dismissedBy ?? '', reason, ...then });
  }
  return events;
}

/** Version 1 wrote only the required fields. */
const oldThreadSchema = oldFindingSchema.partial().required({
  fingerprint: true,
  path: true,
  startLine: true,
  endLine: true,
  category: true,
  title: true,
  description: true,
  evidence: true,
});

/** The finding in the marker of an inline comment. What version 1 lacks is in its text, or else taken to block. */
export function migrateThread(
  stored: unknown,
  { body, side, commit }: { body: string; side?: string | null; commit: string },
): Event[] {
  const tag = oldThreadSchema.safeParse(stored).data;
  if (!tag) return [];
  const [, severity, percent = '100', effect = ''] =
    /^\*\*Risk:\*\* (\w+) \S+ (\d+)%.*; (.*)/m.exec(body) ?? [];
  const finding = oldFindingSchema.parse({
    ...UNTALLIED,
    id: /^\*\*([A-Z]+-\d+)\*\*/m.exec(body)?.[1] ?? `${groupOf(tag.category)}-001`,
    removed: side === 'LEFT',
    severity: SEVERITIES.find((known) => known === severity) ?? 'critical',
    // The percentage is rounded, and must not fall under a threshold that the finding had met.
    confidence: Math.min(1, (Number(percent) + 0.5) / 100),
    outcome: effect.includes('disagree') ? 'escalated' : 'open',
    stands: !/does not block|disagree/.test(effect),
    seen: { commit, patches: [], file: '' },
    suggestions: [],
    claims: [],
    raisedBy: [],
    votes: [],
    ...tag,
  });
  const header = { id: `thread.${tag.fingerprint}`, order: 0 };
  return eventsOf(finding, commit, true).map((event) => ({ ...event, ...header }));
}

const ruledOn = oldFindingSchema.pick({
  fingerprint: true,
  severity: true,
  reproduced: true,
  path: true,
  title: true,
  description: true,
});
const oldAnswerSchema = z.looseObject({
  head: z.string(),
  ruling: z.discriminatedUnion('kind', [
    said.extend({
      kind: z.literal(['dismissed', 'refuted']),
      finding: ruledOn,
      quotes: z.array(quoteSchema).optional(),
    }),
    z.object({ kind: z.literal('upheld'), finding: ruledOn }),
    said.extend({ kind: z.literal('override'), base: z.string() }),
  ]),
});

/** The marker of one of our answers, in today's form. A dismissal is of the lines on which its finding was first known. */
export function migrateAnswer(stored: unknown, commentId: number, known: readonly Event[]): unknown {
  const answer = oldAnswerSchema.safeParse(stored).data;
  if (!answer) return stored;
  const { ruling, head } = answer;
  const header = { id: `answer.${commentId}`, order: 0 };
  if (ruling.kind === 'override') {
    return { ...answer, events: [{ ...ruling, ...header, kind: 'overridden', commit: head }] };
  }

  const { fingerprint } = ruling.finding;
  const lines = ofKind(known, 'raised').find((event) => event.fingerprint === fingerprint)?.candidate.quoteAt
    ?.digest;
  const how = ruling.kind === 'refuted' ? 'reply' : 'command';
  return {
    ...answer,
    about: ruling.finding,
    isReconsidered: ruling.kind !== 'dismissed',
    events:
      ruling.kind === 'upheld'
        ? []
        : [{ ...ruling, ...ruling.finding, ...header, kind: 'dismissed', how, lines }],
  };
}
