import { posix } from 'node:path';
import type { z } from 'zod';
import { BLOCK_ON, CATEGORIES, DEFAULT_BLOCK_ON } from '../findings/finding.js';
import { FAIL_ON } from '../findings/verdict.js';
import { EFFORTS } from '../models/model.js';
import { MODEL_FORMS, MODEL_PATTERN, modelName } from '../models/providers.js';
import { wordList } from '../system/text.js';
import { MODES, traitsOf } from './modes.js';
import {
  choice,
  command,
  dollars,
  fraction,
  glob,
  globs,
  list,
  mapping,
  matching,
  name,
  seconds,
  section,
  text,
  unquoted,
  wholeNumber,
  yesNoOrAuto,
  yesOrNo,
} from './values.js';

const model = matching(
  MODEL_PATTERN,
  `a model name (the forms are ${MODEL_FORMS}; a CLI takes an optional :MODEL)`,
  (typed) => modelName(unquoted(typed)),
);
const reviewerId = (typed: string): string => typed.toLowerCase().replaceAll('_', '-');
const reviewer = name.overwrite(reviewerId);
const filePath = name.overwrite((typed) => posix.normalize(typed));
const port = wholeNumber(1, 65_535, 'a port number from 1 to 65535, such as 5432');

/** What inputs, flags and the file can all set. This is the one place for defaults. */
export const INPUT_SHAPE = {
  mode: choice(MODES).default('debate').describe('debate, review, converse, loop or triage.'),
  reviewers: list(reviewer).optional().describe('Reviewer ids or panel names, split on commas or lines.'),
  threshold: fraction.default(0.7).describe('The least confidence shown, from 0 to 1.'),
  maxPasses: wholeNumber(1, 100).default(5).describe('Passes of the fix loop.'),
  maxRounds: wholeNumber(0, 20).optional().describe('Rounds of cross-examination.'),
  fix: choice(['commit', 'suggest', 'off']).default('commit').describe('commit, suggest or off.'),
  maxFixLines: wholeNumber(1, 10_000).optional().describe('The most lines that one fix may remove, or add.'),
  testCommand: command.optional().describe('The command that fixes must pass, or none.'),
  prove: yesOrNo.default(false).describe('Try to prove each fix with a new test.'),
  council: yesOrNo.default(false).describe('Fix only what the triage council puts in to_fix.'),
  runCode: yesNoOrAuto
    .default('auto')
    .describe('Let reviewers run probes in a sandbox: auto, true or false.'),
  sandbox: choice(['strict', 'network', 'off'])
    .default('strict')
    .describe('strict, network to give tests the network, or off.'),
  services: list(port, (typed) => wordList(typed.replace(/[[\]]/g, ' ')))
    .default([])
    .describe('Loopback ports that tests and probes may reach.'),
  secondLook: yesOrNo.optional().describe('Have one reviewer look for what the first reviews missed.'),
  linterResults: globs.default([]).describe('Globs of SARIF files in the checkout, for reviewers to see.'),
  language: matching(/^.{1,60}$/, 'the name of a language, such as Japanese or pt-BR')
    .optional()
    .describe('The language of findings and answers.'),
  signCommits: yesOrNo
    .default(false)
    .describe("Make the fix commits through GitHub's API, which signs them."),
  adversary: model.optional().describe('The model that argues with the panel in converse.'),
  model: model.default('claude-sonnet-5-6').describe('The model of every reviewer that names no other.'),
  effort: choice(EFFORTS).default('medium').describe('How hard the model thinks.'),
  failOn: choice(FAIL_ON).default('request_changes').describe('request_changes, comment or never.'),
  blockOn: choice(BLOCK_ON)
    .default(DEFAULT_BLOCK_ON)
    .describe('two-major-or-regression, two-major, major, critical or reproduced.'),
  dismissBy: choice(['write', 'others', 'maintain'])
    .default('write')
    .describe('Who may dismiss or override: write, others or maintain.'),
  learn: yesOrNo.default(true).describe('Show reviewers what people dismissed in earlier pull requests.'),
  maxCostUsd: dollars.default(5).describe('The most that one run may spend, in US dollars.'),
  reviewerTimeout: seconds.default(600).describe("Seconds for one reviewer's task."),
  statusName: matching(/^.{1,100}$/, 'a name of at most 100 characters')
    .default('pr-debate')
    .describe("The commit status. It also tells two instances' comments apart."),
  dryRun: yesOrNo.default(false).describe('Write nothing to GitHub.'),
  extends: name.optional().describe('Shared settings: owner/repo/path@ref, or a file outside the checkout.'),
};

const pathInstruction = section({
  path: glob,
  instructions: text.optional(),
  blockOn: choice(BLOCK_ON).optional(),
  testCommand: command.optional(),
});
const adjustment = section({ brief: text.optional(), model: model.optional(), paths: globs.optional() });
const suppression = section({
  path: glob.optional(),
  category: choice(CATEGORIES).optional(),
  reason: text.optional(),
}).refine(
  (rule) => rule.path ?? rule.category,
  'needs a path or a category, or it would hide every finding.',
);
const price = section({
  input: dollars,
  output: dollars,
  cacheRead: dollars.optional(),
  cacheWrite: dollars.optional(),
});

export const FILE_ONLY_SHAPE = {
  pathFilters: globs.default([]).describe('Globs of the files to review. A leading ! excludes.'),
  pathInstructions: list(pathInstruction)
    .default([])
    .describe('Instructions, test commands and block-on by path.'),
  panel: mapping(reviewerId, adjustment, 'reviewer id to brief, model and paths')
    .default({})
    .describe('Adds reviewers, or adjusts the built-in ones.'),
  checklist: filePath.optional().describe("The path of the checklist reviewer's list."),
  otherBots: list(name).default([]).describe('Review bots whose comments are classed.'),
  suppress: list(suppression).default([]).describe('Findings to dismiss, by path or category.'),
  skipAuthors: list(name)
    .default(['dependabot[bot]', 'renovate[bot]'])
    .describe('Authors who are not reviewed.'),
  reviewDrafts: yesOrNo.default(false).describe('Review draft pull requests too.'),
  trustedAuthors: list(name).default([]).describe('Whose reviews triage accepts, besides our own.'),
  maxComments: wholeNumber(0, 100).default(20).describe('The most inline comments in one review.'),
  testTimeout: seconds.default(600).describe('Seconds for one run of the tests.'),
  testEnv: list(matching(/^[A-Za-z_]\w*$/, 'the name of an environment variable'))
    .default([])
    .describe('Further environment variables that tests may see.'),
  stopWhenStalled: yesOrNo.default(false).describe('End the loop after a pass that commits nothing.'),
  scope: choice(['changes', 'all']).default('changes').describe('changes, or all for the whole tree.'),
  prices: mapping(modelName, price, 'model name to input and output price')
    .default({})
    .describe('US dollars per million tokens, by model name.'),
};

export const settingsSchema = section({ ...INPUT_SHAPE, ...FILE_ONLY_SHAPE });

export type Stated = z.output<typeof settingsSchema>;

export interface Settings extends Readonly<Stated> {
  readonly reviewers: string[];
  readonly maxRounds: number;
  readonly maxFixLines: number;
  readonly secondLook: boolean;
  /** Where the settings file is, or would be. */
  readonly configPaths: readonly string[];
  /** One for the text of each file that `extends` led to. */
  readonly sharedDigests: readonly string[];
  /** For each setting that can have no effect, a sentence that says why. */
  readonly warnings: readonly string[];
}

export function fixesAllowed(settings: Settings): boolean {
  return traitsOf(settings).fixes && settings.fix !== 'off';
}
