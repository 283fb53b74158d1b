import { stripVTControlCharacters } from 'node:util';
import { capitalised, clip, count, firstLine, oneLine, paragraphs, printable } from '../system/text.js';

const CONVENTIONAL = /^(feat|fix|docs|style|refactor|perf|test|build|ci|chore|revert)(\([^)]*\))?!?: /;
/** How a repository's subjects may start: `fix: `, `[area] `, `ABC-12 `, `area: `, an emoji, or a capital. */
const CONVENTIONS = [
  CONVENTIONAL,
  /^\[[^\]]+\] /,
  /^[A-Z]{2,}-\d+:? /,
  /^[\w./,-]+: /,
  /^(:\w+:|\p{Extended_Pictographic}\ufe0f?) /u,
  /^(?=[A-Z][a-z])/,
];
const FEWEST_EXAMPLES = 3;

const CLOSING_WORD = String.raw`\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? *`;
const ISSUE_LINK = String.raw`<?(?:https?:\/\/|www\.|github\.com\/)\S*\/(?:issues|pull|discussions)\/\d+[^\s,;)]*|[\w.-]+\/[\w.-]+#\d+|\bGH-\d+`;
/** What would close or link an issue, stop the repository's own checks, credit somebody or notify them. */
const SIDE_EFFECTS = new RegExp(
  [
    String.raw`[,;]? *(?:and )?(?:${CLOSING_WORD}#\d+|(?:${CLOSING_WORD}|\b(?:see|refs?):? +)?(?:${ISSUE_LINK})):?`,
    String.raw` ?\[(?:skip[ -]\w+|\w+[ -]skip|no ci)\]| \(\s*\)`,
    'co-authored-by:.*',
    String.raw`\B[#@](?=\w)|#(?=\d)`,
  ].join('|'),
  'gi',
);
/** Far more than a subject keeps. It bounds the time that the patterns take. */
const LONGEST_PROPOSAL = 500;

/** The message of a commit that holds fixes with these proposed subjects. */
export function commitMessage(proposed: readonly string[], recent: readonly string[]): string {
  const [first = '', ...others] = proposed;
  if (others.length === 0) return commitSubject(first, recent);
  const body = proposed.map((subject) => `- ${commitSubject(subject, recent)}`).join('\n');
  return paragraphs(
    commitSubject(first, recent, `address ${count(proposed.length, 'review finding')}`),
    body,
  );
}

/**
 * A subject in the convention that most recent commits follow, else `fix: …`. Only the first line of the
 * model's message is used, so no trailer or credit gets in.
 */
export function commitSubject(proposed: string, recent: readonly string[], words?: string): string {
  const isFollowed = (pattern: RegExp): boolean =>
    recent.length >= FEWEST_EXAMPLES &&
    recent.filter((subject) => pattern.test(subject)).length > recent.length / 2;
  const convention = CONVENTIONS.find(isFollowed) ?? CONVENTIONAL;

  const visible = printable(stripVTControlCharacters(clip(firstLine(proposed.trim()), LONGEST_PROPOSAL)));
  const line = withoutSideEffects(visible);
  const plain = line.replace(CONVENTIONAL, '');
  const prefix = convention.exec(line)?.[0];
  const text = words ?? ((prefix ? line.slice(prefix.length) : plain).trim() || 'address a review finding');
  const isSentence = convention === CONVENTIONS.at(-1);
  return clip(isSentence ? capitalised(text) : `${prefix ?? 'fix: '}${text}`, 100);
}

/** Repeats, because one removal can join the text around it into another match. */
function withoutSideEffects(line: string): string {
  const cleaned = oneLine(oneLine(line).replace(SIDE_EFFECTS, ''));
  return cleaned === line ? line : withoutSideEffects(cleaned);
}
