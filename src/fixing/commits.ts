// Our commits: their messages, their making, and how a later run knows them.
import { stripVTControlCharacters } from 'node:util';
import type { Author, Git } from '../change/git.js';
import { commitFiles } from '../change/local.js';
import { digest } from '../findings/digest.js';
import { encode } from '../system/encoding.js';
import { capitalised, clip, count, firstLine, oneLine, paragraphs, printable } from '../system/text.js';
import type { EditedFile } from './edits.js';

export const BOT = {
  name: 'github-actions[bot]',
  email: '41898282+github-actions[bot]@users.noreply.github.com',
};
/** The committer's name on our commits. It keeps a run from fixing its own fixes. */
const COMMITTER = 'pr-debate';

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

export function commitEdited(
  git: Git,
  parent: string,
  edited: readonly EditedFile[],
  message: string,
  author: Author = BOT,
): Promise<string> {
  const files = edited.map((file) => ({ ...file, content: encode(file.after, file.encoding) }));
  return commitFiles(git, parent, files, message, {
    GIT_AUTHOR_NAME: author.name,
    GIT_AUTHOR_EMAIL: author.email,
    GIT_COMMITTER_NAME: author === BOT ? COMMITTER : author.name,
    GIT_COMMITTER_EMAIL: author.email,
  });
}

/**
 * Marks a commit as ours where GitHub puts its own name as the committer. It holds for one tree on one parent, so
 * it means nothing in a commit that was amended, squashed or cherry-picked.
 */
export function trailerFor(tree: string, parent: string): string {
  return `Pr-Debate-Fix: ${digest(tree, parent)}`;
}

export async function isOurCommit(git: Git, commit: string): Promise<boolean> {
  // Not `git log`, which hides the parent in a shallow clone.
  const raw = await git.text(['cat-file', 'commit', commit]);
  const header = (name: string): string => new RegExp(`^${name} (.*)`, 'm').exec(raw)?.[1] ?? '';
  return (
    header('committer').startsWith(`${COMMITTER} <`) ||
    raw.split('\n').includes(trailerFor(header('tree'), header('parent')))
  );
}

/** The message of a commit that holds fixes with these proposed subjects. It is signed off if most recent ones are. */
export function commitMessage(proposed: string[], recentMessages: readonly string[], author: Author): string {
  const recent = recentMessages.map(firstLine);
  const isSeveral = proposed.length > 1;
  const words = isSeveral ? `address ${count(proposed.length, 'review finding')}` : undefined;
  return paragraphs(
    commitSubject(proposed[0] ?? '', recent, words),
    isSeveral && proposed.map((subject) => `- ${commitSubject(subject, recent)}`).join('\n'),
    mostMatch(recentMessages, /^Signed-off-by: /im) && `Signed-off-by: ${author.name} <${author.email}>`,
  );
}

const mostMatch = (texts: readonly string[], pattern: RegExp): boolean =>
  texts.filter((text) => pattern.test(text)).length > texts.length / 2;

/**
 * A subject in the convention that most recent commits follow, else `fix: …`. Only the first line of the
 * model's message is used, so no trailer or credit gets in.
 */
export function commitSubject(proposed: string, recent: readonly string[], words?: string): string {
  const examples = recent.length >= FEWEST_EXAMPLES ? recent : [];
  const convention = CONVENTIONS.find((pattern) => mostMatch(examples, pattern)) ?? CONVENTIONAL;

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
