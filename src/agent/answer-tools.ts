import { z } from 'zod';
import { LENSES } from '../findings/council.js';
import { CATEGORIES, CHOICES, SEVERITIES } from '../findings/finding.js';
import { defineTool, looseEnum } from './tool.js';

// The wire form is fixed, for gateways and scripted models. Fields may be added, but none removed or renamed.

export const BOT_CHOICES = ['valid', 'already_fixed', 'false_positive', 'suppressed'] as const;

/** Read as the repository spells it. */
export const repositoryPath = z.string().overwrite((path) => path.replace(/^\.\//, ''));
const confidence = z.number().min(0).max(1).describe('From 0 to 1.');
const optionalText = (description: string): z.ZodType<string> => z.string().default('').describe(description);

const citation = z.object({
  run: z.int().optional().describe('Where you ran a probe: the N of your run that shows it.'),
  case: z
    .string()
    .optional()
    .describe("The name of that run's case which shows it. Leave it out to cite the exit code."),
  // A model may give the number 3 for the text 3.
  expected: z
    .preprocess((given) => (typeof given === 'string' ? given : JSON.stringify(given)), z.string())
    .optional()
    .describe('The right value of that case, exactly as the probe would print it.'),
});
export type Citation = z.infer<typeof citation>;

const raised = z.object({
  path: repositoryPath,
  start_line: z.int(),
  end_line: z.int(),
  severity: looseEnum(SEVERITIES),
  category: looseEnum(CATEGORIES),
  confidence,
  title: z.string().min(1),
  description: z.string(),
  evidence: z.string().describe('Code copied exactly from the file, within these lines.'),
  suggestion: optionalText('How to fix it, in a sentence or two.'),
  acceptable: z
    .boolean()
    .default(false)
    .describe('Normally false, since what is fine to ship is not raised.'),
  preexisting: z.boolean().default(false).describe('True if it was there before this change.'),
  ...citation.shape,
});
export type Raised = z.infer<typeof raised>;

export const submitReview = defineTool(
  'submit_review',
  'Ends a review or second-look task.',
  z.object({
    summary: optionalText('Your view of the change, in one sentence.'),
    overview: optionalText(
      'What the whole pull request does, in two or three plain sentences, with no opinion.',
    ),
    strengths: z
      .array(z.string())
      .default([])
      .describe('What it does well, a short sentence each. May be empty.'),
    findings: z.array(raised),
  }),
);

const submitted = z.object({
  id: z.int().describe('The N of [#N].'),
  choice: looseEnum([...CHOICES, ...Object.values(LENSES).flat(), ...BOT_CHOICES]).describe(
    'One of the choices that the task names.',
  ),
  confidence: confidence
    .optional()
    .describe('Where the task asks for it: the chance that the finding is true, from 0 to 1.'),
  severity: looseEnum(SEVERITIES)
    .optional()
    .describe('Where the task asks for it: how much it matters if true.'),
  category: looseEnum(CATEGORIES).optional().describe('Only where the task asks for it.'),
  path: repositoryPath.default('').describe('The file that the evidence is from.'),
  evidence: optionalText('Code copied exactly from that file, which backs your choice. May be empty.'),
  ...citation.shape,
  script_shows_it: z
    .boolean()
    .optional()
    .describe('Where a case is listed: whether it shows this very fault, and its expected value is fair.'),
  same_as: optionalText('If it is the same fault as another: that one, such as #2 or BUG-001. Else empty.'),
  reason: z.string().describe('One or two sentences.'),
});
export type SubmittedVote = z.infer<typeof submitted>;

export const submitVotes = defineTool(
  'submit_votes',
  'Ends an examine, check-fix, recheck, reply, council, bot-comments or match task, with exactly one vote for each finding.',
  z.object({
    fence: z.string().describe('The token of the FINDINGS block: 24 hex digits.'),
    votes: z.array(submitted),
    not_its_bug: optionalText('Only where the task asks for it. Else empty.'),
  }),
);

const edit = z.object({
  path: repositoryPath,
  old_text: z.string().describe('Text that occurs exactly once in the file. Empty only to create a test.'),
  new_text: z.string(),
});
export type Edit = Readonly<z.infer<typeof edit>>;

export const submitFix = defineTool(
  'submit_fix',
  'Ends a fix or prove task. No edits declines.',
  z.object({
    message: z.string().describe('The commit subject; or, when declining, the reason.'),
    edits: z.array(edit),
  }),
);

export const submitAnswer = defineTool(
  'submit_answer',
  'Ends an answer task.',
  z.object({ text: z.string().min(1).describe('The answer, as the person will read it.') }),
);

export const ANSWER_TOOLS = [submitReview, submitVotes, submitFix, submitAnswer];
