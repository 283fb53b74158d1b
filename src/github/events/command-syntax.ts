export type Command =
  | { readonly name: 'review' | 'full' | 'fix' }
  | { readonly name: 'dismiss'; readonly instance?: string; readonly id: string; readonly reason: string }
  | { readonly name: 'override'; readonly reason: string }
  /** Also what a mistyped command comes to, with the complaint. */
  | { readonly name: 'help'; readonly complaint?: string };

export const HELP = `Start a comment with one of these. They need write access.

| Command | What it does |
|-|-|
| \`/pr-debate review\` | Reviews what has changed since the last review |
| \`/pr-debate full\` | Reviews every file again. Open blockers stay |
| \`/pr-debate fix\` | Fixes what the reviewers agree on, in debate and loop |
| \`/pr-debate dismiss ID reason\` | Dismisses a finding, until its code changes or its severity rises |
| \`/pr-debate override reason\` | Passes the check for this commit only |
| \`/pr-debate help\` | Shows this table |`;

const LONGEST_REASON = 500;

/** Only the very start of a comment counts, so quoting a command does not run it. */
export function parseCommand(body: string): Command | undefined {
  const match = /^(?:[ \t]*\r?\n)* {0,3}\/pr-debate(?:[ \t]+(\S+)|(?=\s|$))([^]*)/i.exec(body);
  if (!match) return undefined;
  const name = match[1]?.toLowerCase() ?? 'help';
  const words = (match[2] ?? '').trim().split(/\s+/);
  const reasonIn = (rest: readonly string[]): string => rest.join(' ').slice(0, LONGEST_REASON);

  if (name === 'review' || name === 'full' || name === 'fix' || name === 'help') return { name };
  if (name === 'override') {
    return reasonIn(words)
      ? { name, reason: reasonIn(words) }
      : { name: 'help', complaint: 'An override needs a reason.' };
  }
  if (name !== 'dismiss') return { name: 'help', complaint: 'That is not a command.' };
  const [target = '', ...rest] = words;
  const [, instance, id = ''] = /^`?(?:(.+)\/)?(.*)/.exec(target) ?? [];
  if (rest.length === 0) {
    return { name: 'help', complaint: "A dismissal needs the finding's id and a reason." };
  }
  return { name, instance, id: id.replace(/[^\w-]/g, '').toUpperCase(), reason: reasonIn(rest) };
}
