// Each inline comment starts with a hidden copy of its finding, so that a lost record loses no blocker.
import { findingSchema, groupOf, SEVERITIES, type Category, type Finding } from '../../findings/finding.js';
import { toFinding } from '../../findings/merge.js';
import { clip, firstLine } from '../../system/text.js';
import type { ReviewComment } from '../api/comments.js';
import { pack, unpack, type Markers } from './markers.js';

const { shape } = findingSchema;

/** Version 1 wrote only the required fields. */
const tagSchema = findingSchema
  .pick({
    fingerprint: true,
    path: true,
    startLine: true,
    endLine: true,
    category: true,
    title: true,
    description: true,
    evidence: true,
  })
  .extend(
    findingSchema
      .pick({
        id: true,
        removed: true,
        severity: true,
        confidence: true,
        outcome: true,
        stands: true,
        reproduced: true,
        regression: true,
        blockOn: true,
        runnable: true,
      })
      .partial().shape,
  )
  .extend({ quoteAt: shape.quoteAt, seen: shape.seen.optional() });

export function findingTag(finding: Finding, markers: Markers): string {
  const tag = tagSchema.parse({
    ...finding,
    description: clip(finding.description, 500),
    evidence: finding.evidence.slice(0, 500),
    seen: { ...finding.seen, patches: finding.seen.patches.slice(-1) },
  });
  return markers.line('finding', pack(tag));
}

/** The finding as it was when the comment was posted. Undefined unless this instance wrote the comment. */
export function readFindingTag(comment: ReviewComment, markers: Markers): Finding | undefined {
  const tag = tagSchema.safeParse(unpack(markers.read('finding', firstLine(comment.body)) ?? '')).data;
  if (!tag) return undefined;
  const stated = { ...fromVersion1(comment, tag.category), ...tag };
  const claim = { ...stated, reviewer: '', voice: '', suggestion: '', acceptable: false };
  return { ...toFinding([claim]), ...stated, claims: [], raisedBy: [], reason: 'Restored from its thread.' };
}

/** Version 1 has the rest in the comment's visible text. What cannot be read there is taken to block. */
function fromVersion1(
  { body, side, original_commit_id: commit }: ReviewComment,
  category: Category,
): Pick<Finding, 'id' | 'removed' | 'severity' | 'confidence' | 'outcome' | 'stands' | 'seen'> {
  const [, severity, percent = '100', effect = ''] =
    /^\*\*Risk:\*\* (\w+) \S+ (\d+)%.*; (.*)/m.exec(body) ?? [];
  return {
    id: /^\*\*([A-Z]+-\d+)\*\*/m.exec(body)?.[1] ?? `${groupOf(category)}-001`,
    removed: side === 'LEFT',
    severity: SEVERITIES.find((known) => known === severity) ?? 'critical',
    // The percentage is rounded, and must not fall under a threshold that the finding had met.
    confidence: Math.min(1, (Number(percent) + 0.5) / 100),
    outcome: effect.includes('disagree') ? 'escalated' : 'open',
    stands: !/does not block|disagree/.test(effect),
    // It had an inline comment, so its file was in the diff.
    seen: { commit: commit ?? '', patches: [], file: '', confirmed: commit ? { head: commit } : undefined },
  };
}
