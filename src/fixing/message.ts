import { clip, firstLine, oneLine } from '../system/text.js';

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

/**
 * A subject in the convention that most recent commits follow, else `fix: …`. Only the first line of the
 * model's message is used, so no trailer or credit gets in.
 */
export function commitSubject(proposed: string, recent: readonly string[], words?: string): string {
  const isFollowed = (pattern: RegExp): boolean =>
    recent.length >= FEWEST_EXAMPLES &&
    recent.filter((subject) => pattern.test(subject)).length > recent.length / 2;
  const convention = CONVENTIONS.find(isFollowed) ?? CONVENTIONAL;

  const line = oneLine(firstLine(proposed.trim()))
    // These would stop the repository's own checks, or close an issue.
    .replace(/ ?\[(skip[ -]\w+|\w+[ -]skip|no ci)\]|co-authored-by:.*/gi, '')
    .replace(/\B[#@](?=\w)/g, '');
  const plain = line.replace(CONVENTIONAL, '');
  const prefix = convention.exec(line)?.[0];
  const text = words ?? ((prefix ? line.slice(prefix.length) : plain).trim() || 'address a review finding');
  const isSentence = convention === CONVENTIONS.at(-1);
  return clip(isSentence ? text.charAt(0).toUpperCase() + text.slice(1) : `${prefix ?? 'fix: '}${text}`, 100);
}
