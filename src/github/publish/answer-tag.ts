// Each of our answers starts with a hidden line that says what it decided. A summary can be overwritten by a run at
// the same moment, but a new comment cannot, so the answer is written first and the record follows from it.
import { z } from 'zod';
import { findingSchema, quoteSchema, type Finding } from '../../findings/finding.js';
import { clip, firstLine } from '../../system/text.js';
import type { Comment } from '../api/comments.js';
import { pack, unpack, type Markers } from './markers.js';
import { spendingSchema } from './spending.js';

const ruledOn = findingSchema.pick({
  fingerprint: true,
  severity: true,
  reproduced: true,
  path: true,
  title: true,
  description: true,
});
const said = z.object({ by: z.string(), reason: z.string() });

const rulingSchema = z.discriminatedUnion('kind', [
  said.extend({ kind: z.literal('dismissed'), finding: ruledOn }),
  said.extend({ kind: z.literal('refuted'), finding: ruledOn, quotes: z.array(quoteSchema) }),
  z.object({ kind: z.literal('upheld'), finding: ruledOn }),
  said.extend({ kind: z.literal('override'), base: z.string() }),
]);
export type Ruling = z.infer<typeof rulingSchema>;

const tagSchema = z.object({
  /** The id of the comment that it answers. */
  to: z.number(),
  /** A digest of what was asked. The same request is answered once on each head. */
  key: z.string(),
  head: z.string(),
  ruling: rulingSchema.optional(),
  spending: spendingSchema.optional(),
  /** It only reports an outage, so the request may be made again. */
  failed: z.boolean().optional(),
});
export type AnswerTag = z.infer<typeof tagSchema>;

export interface PostedAnswer extends AnswerTag {
  readonly id: number;
  readonly inThread: boolean;
}

/** What a ruling keeps of its finding: enough to find it again, and to tell a later pull request's reviewers. */
export function forRuling(finding: Finding): z.infer<typeof ruledOn> {
  return ruledOn.parse({ ...finding, description: clip(finding.description, 500) });
}

export function answerTag(tag: AnswerTag, markers: Markers): string {
  return markers.line('answer', pack(tag));
}

export function readAnswerTag(body: string, markers: Markers): AnswerTag | undefined {
  const payload = markers.read('answer', firstLine(body));
  return payload === undefined ? undefined : tagSchema.safeParse(unpack(payload)).data;
}

export function answersAmong(ours: readonly Comment[], inThread: boolean, markers: Markers): PostedAnswer[] {
  return ours.flatMap(({ id, body }) => {
    const tag = readAnswerTag(body, markers);
    return tag ? { ...tag, id, inThread } : [];
  });
}
