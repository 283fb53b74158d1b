import { CATEGORIES, groupOf } from '../../findings/finding.js';
import { findingId } from '../../findings/identity.js';
import { unique } from '../../system/lists.js';
import { clip, oneLine } from '../../system/text.js';

/** A finding's id, and the `status-name` of its instance if the person gave one. */
export interface Target {
  readonly instance?: string;
  readonly id: string;
}

export type Command =
  | { readonly name: 'review' | 'full' }
  | { readonly name: 'fix'; readonly targets: readonly Target[] }
  | { readonly name: 'dismiss'; readonly targets: readonly Target[]; readonly reason: string }
  | { readonly name: 'override'; readonly reason: string }
  | { readonly name: 'ask'; readonly question: string }
  /** Also what a mistyped command comes to, with the complaint. */
  | { readonly name: 'help'; readonly complaint?: string };

export const HELP = `Start a line with one of these. They need write access. In a finding's thread, leave the id out.

| Command | What it does |
|-|-|
| \`/pr-debate review\` | Reviews what has changed since the last review |
| \`/pr-debate full\` | Reviews every file again. Open blockers stay |
| \`/pr-debate fix ID…\` | Fixes those findings, or with no id all that the reviewers agree on, in debate and loop |
| \`/pr-debate dismiss ID… reason\` | Dismisses findings, until their code changes or their severity rises |
| \`/pr-debate ask question\` | Answers from the code |
| \`/pr-debate override reason\` | Passes the check for this commit only |
| \`/pr-debate help\` | Shows this table |

To disagree with a finding, reply in its thread.`;

export const NEEDS_ID_AND_REASON = "A dismissal needs the finding's id and a reason.";

const LONGEST = { reason: 500, question: 4000 };
const MOST_COMMANDS = 30;
const COMMAND = /^ {0,3}\/pr-debate(?=\s|$)(.*)/i;
const PREFIXES = unique(CATEGORIES.map(groupOf));

/** A command starts a line and runs to the next. One that is quoted, hidden or in a code block does not count. */
export function parseCommands(body: string): Command[] {
  const texts: string[] = [];
  let closing: RegExp | undefined;
  for (const line of body.split(/\r?\n/)) {
    const typed = closing ? undefined : COMMAND.exec(line)?.[1];
    if (typed !== undefined) texts.push(typed);
    else if (texts.length > 0) texts.push(`${texts.pop() ?? ''}\n${line}`);
    closing = closing ? (closing.test(line) ? undefined : closing) : closingFor(line);
  }
  return texts.slice(0, MOST_COMMANDS).map(toCommand);
}

/** What ends the code block or HTML comment that this line opens. */
function closingFor(line: string): RegExp | undefined {
  const fence = /^\s*(`{3,}(?!.*`)|~{3,})/.exec(line)?.[1];
  if (fence !== undefined) return new RegExp(`^\\s*${fence}+\\s*$`);
  return /<!--(?!.*-->)/.test(line) ? /-->/ : undefined;
}

function toCommand(text: string): Command {
  const [, typed = '', rest = ''] = /^[ \t]*(\S*)([^]*)/.exec(text) ?? [];
  const name = typed.toLowerCase() || 'help';
  const mistake = (complaint: string): Command => ({ name: 'help', complaint });
  const said = oneLine(rest);

  if (name === 'review' || name === 'full' || name === 'help') return { name };
  if (name === 'ask') {
    return said ? { name, question: clip(rest.trim(), LONGEST.question) } : mistake('Ask needs a question.');
  }
  if (name === 'override') {
    return said ? { name, reason: clip(said, LONGEST.reason) } : mistake('An override needs a reason.');
  }
  const { targets, reason } = leadingTargets(said.split(' '));
  if (name === 'dismiss') return reason ? { name, targets, reason } : mistake(NEEDS_ID_AND_REASON);
  if (name !== 'fix') return mistake('That is not a command.');
  // In "fix only BUG-001", an overlooked id would have every finding fixed.
  return { name, targets: said.split(/[\s,]+/).flatMap((word) => targetIn(word) ?? []) };
}

function leadingTargets(words: readonly string[]): { targets: Target[]; reason: string } {
  const targets: Target[] = [];
  let taken = 0;
  for (const [index, word] of words.entries()) {
    if (targets.length > 0 && /^(and|&|,)$/i.test(word)) continue;
    const named = word.split(',').filter(Boolean).map(targetIn);
    if (named.length === 0 || named.includes(undefined)) break;
    targets.push(...named.filter((target) => target !== undefined));
    taken = index + 1;
  }
  return { targets, reason: clip(words.slice(taken).join(' '), LONGEST.reason) };
}

/** `bug-1` is BUG-001, and `BGU-001` is a mistyped id. `UTF-8` is a word of the reason. */
function targetIn(word: string): Target | undefined {
  const [, instance, letters = '', digits] = /^[`*#]*(?:(.+)\/)?([a-z]+)-(\d+)[`*.:;]*$/i.exec(word) ?? [];
  const prefix = letters.toUpperCase();
  if (digits === undefined || !(PREFIXES.includes(prefix) || digits.startsWith('0'))) return undefined;
  return { instance, id: findingId(prefix, Number(digits)) };
}
