import { readFileSync } from 'node:fs';
import { stringify } from 'yaml';
import type { OwnCi } from './own-ci.js';

/** After a comment, the checkout is the default branch. The merge queue runs no tests. */
const WHEN =
  "github.event_name == 'issue_comment' || github.event.pull_request.head.repo.full_name == github.repository";
const ABOUT_STEPS = `# What the tests need. These steps run the pull request's code, so give them no secret. They are skipped for
# a fork. If one fails, the review goes on, and its fixes are untested.`;

const indented = (spaces: number, text: string): string =>
  text.trimEnd().replace(/^(?=.)/gm, ' '.repeat(spaces));
const withoutEmpty = (values: object): object =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value && JSON.stringify(value) !== '{}'));
const yaml = (value: object): string => stringify(value, { lineWidth: 0, aliasDuplicateObjects: false });

/** Further lines for those of the values that are not empty. */
function optionalLines(spaces: number, values: object): string {
  return `\n${indented(spaces, yaml(withoutEmpty(values)))}`.replace(/^\s*\{\}$/, '');
}

function stepLines(steps: readonly object[]): string {
  const guarded = steps.map((step) => ({ ...withoutEmpty(step), if: WHEN, 'continue-on-error': true }));
  return steps.length > 0 ? `\n${indented(6, `${ABOUT_STEPS}\n${yaml(guarded)}`)}` : '';
}

/** The workflow that `init` writes: the manual's own, with what the tests need. The bundle has a copy of that file. */
export function workflowText(ci: OwnCi, steps: readonly object[]): string {
  return readFileSync(new URL('../../../docs/workflows/required-check.yml', import.meta.url), 'utf8')
    .replace('ubuntu-latest', ci.runsOn)
    .replace(/\n$/, () => `${optionalLines(8, { env: ci.testEnv })}\n`)
    .replace(/\n +# Install what.*/, (hint) => optionalLines(10, ci.checkout) + (stepLines(steps) || hint))
    .replace(/(?=\n {4}steps:)/, () => optionalLines(4, { services: ci.services, env: ci.env }));
}
