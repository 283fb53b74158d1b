// What a repository's guides say about running its tests.
import { Lexer, type MarkedToken, type Token } from 'marked';
import { memoize } from '../system/memo.js';
import { firstLine } from '../system/text.js';
import type { Ecosystem } from './ecosystem.js';
import { ANY_RUNNER } from './ecosystems.js';
import { withoutCd, type Command, type Folder } from './folder.js';
import { callsIn, NOT_A_CHECK } from './programs.js';

export const GUIDES = ['AGENTS.md', 'CLAUDE.md', 'README.md', 'CONTRIBUTING.md'];

/** A piece of code that a guide shows. */
interface Mention {
  readonly code: string;
  readonly passage: string;
  /** `directly` allows a script to call it. */
  readonly forbidden?: 'always' | 'directly';
}

/** Code, or a test runner's command that stands in the text without being marked as code. */
const MENTION = new RegExp(String.raw`\`([^\`]+)\`|\b(?:${ANY_RUNNER})(?![\w-])`, 'g');

// A command is forbidden only if it is the very object of a prohibition, and no condition follows it. So neither
// "never push without running it" nor "never run it in watch mode" forbids it. Below, `@` stands for a mention.
const NEVER = String.raw`(?<!\b(?:if|when)\b[^.;,]*)\b(?:never|(?:do|must|should|shall|may|can)(?: ?not|n['’]t)|not (?:allowed|permitted)|avoid|forbidden|prohibited|under no circumstances)(?:,[^,.]*,|:| (?:ever|to|try|attempt|should|you|be|commands?))*`;
const RUN = String.raw` (?:run(?:ning)?|us(?:ed?|ing)|call(?:ed|ing)?|invoke|executed?|start)\b`;
const LIST = String.raw`(?:[ ,]*(?:n?or |and )?@)*`;
const NO_CONDITION = String.raw`${LIST}(?: command| target| script)?\s*(?:$|[.;!|()#—–-]|:(?! ?@| *$)|,(?! ?(?:or |and )?@)|or (?!@)|(?:because|since|as (?:it|this)|here|locally|yourself|directly|manually|by hand|ever|at all|unless|(?:in|on) (?:this|your)|(?:under|for) any|without (?:\w+ )?(?:ask|permission|approval))\w*)`;

const BEFORE_OBJECT = new RegExp(
  String.raw`(?:${NEVER}(?:${RUN}(?:(?: [\w-]+){0,5}(?:[:,]| \(| or)| the)?)?|\binstead of|\brather than|, not)${LIST}[ ,]*(?:n?or |and )?$`,
  'i',
);
const AFTER_OBJECT = new RegExp(`^${NO_CONDITION}`, 'i');
const BEFORE_SUBJECT = /(?:^|[.:;|!?])\W*(?:the |running )?$/i;
/** "@ is forbidden", "@ must never be run", or "@ wipes the database. Never run it." */
const AFTER_SUBJECT = new RegExp(
  String.raw`^(?: is (?:forbidden|prohibited|not allowed)|(?:[^.@\n]*\.)?[^.@\n]*${NEVER}${RUN}(?: it| this| that)?)(?![ ,]*@)(?=${NO_CONDITION})`,
  'i',
);

/** Runners of languages that have no ecosystem here. */
const OTHER_RUNNERS = /(mix|swift|dart|flutter|deno|zig build) test/;
/** Arguments that pick no tests by name or by file. */
const ONLY_OPTIONS = /^( +(--?[\w=,-]*|\.\/\.\.\.|(-tags|--features) [\w,-]+))*$/;

/** The test commands that a folder's guides show: the runner alone, and the whole line if it picks no tests. */
export function shownIn(folder: Folder, among: Ecosystem[]): { runner: Command; whole: Command[] }[] {
  const runners = [...among.map((each) => each.runners), OTHER_RUNNERS].map(({ source }) => source);
  const pattern = new RegExp(`^(${runners.join('|')})(?!\\S)`);
  return GUIDES.flatMap((guide) =>
    mentionsIn(folder.text(guide)).flatMap(({ code, forbidden }) => {
      const runner = pattern.exec(code)?.[0];
      if (!runner || forbidden || /watch|path\/to|</.test(code)) return [];
      const isWhole = ONLY_OPTIONS.test(code.slice(runner.length)) && !NOT_A_CHECK.test(code);
      return { runner: folder.command(runner, guide), whole: isWhole ? [folder.command(code, guide)] : [] };
    }),
  );
}

/** The guide, of the command's folder or one above, that forbids it or a command that it runs. */
export function guideThatForbids(folder: Folder, command: Command): string | undefined {
  // For comparing whole words. `npm run test` is `npm test`.
  const spaced = (line: string): string => ` ${line.replace(/ run /, ' ').trim()} `;
  const forbids = ({ code, passage, forbidden }: Mention, _: number, all: Mention[]): boolean => {
    // A single word may be the name of anything, such as a folder.
    if (!forbidden || !(code.includes(' ') || new RegExp(ANY_RUNNER).test(code))) return false;
    const isIt = (line: string): boolean => spaced(line).startsWith(spaced(code));
    const runsIt = (line: string): boolean =>
      callsIn(line, folder).some(({ text }) => spaced(text).includes(spaced(code)));
    if (isIt(withoutCd(command))) return true;
    if (forbidden === 'directly' || !runsIt(command.line)) return false;
    // "Use `uv run pytest`, not `pytest`" says how to start the tests, and has nothing against running them.
    const isScript = callsIn(code, folder).length > 1;
    const advice = all.filter((other) => !other.forbidden && (!isScript || other.passage === passage));
    return !advice.some((other) => !isIt(other.code) && runsIt(other.code));
  };
  const guides = folder.upwards.flatMap(({ path }) => GUIDES.map((name) => path + name));
  return guides.find((guide) => mentionsIn(folder.root.text(guide)).some(forbids));
}

const mentionsIn = memoize((markdown: string): Mention[] =>
  passagesIn(new Lexer().lex(markdown), '').flatMap((passage) => {
    const masked = passage.replace(MENTION, '\0').replaceAll('@', '').replaceAll('\0', '@');
    const places = [...masked.matchAll(/@/g)].map(({ index }) => index);
    return [...passage.matchAll(MENTION)].flatMap(([text, code], i): Mention | [] => {
      const at = places[i] ?? 0;
      const [before, after] = [masked.slice(0, at).slice(-300), firstLine(masked.slice(at + 1))];
      const isForbidden =
        (BEFORE_OBJECT.test(before) && AFTER_OBJECT.test(after)) ||
        (BEFORE_SUBJECT.test(before) && AFTER_SUBJECT.test(after));
      const forbidden = /^[^.;]*\bdirectly\b/.test(after) ? 'directly' : 'always';
      if (isForbidden) return { code: code ?? text, passage, forbidden };
      return code ? { code, passage } : [];
    });
  }),
);

/** Each list item and each line of a code block goes on from the heading or the "…:" that introduces it. */
function passagesIn(blocks: readonly Token[], outer: string): string[] {
  let introduction = outer;
  return (blocks as MarkedToken[]).flatMap((block) => {
    if (block.type === 'space') return [];
    if (block.type === 'blockquote') return passagesIn(block.tokens, introduction);
    if (block.type === 'list') return block.items.flatMap(({ tokens }) => passagesIn(tokens, introduction));
    if (block.type === 'code') {
      const lines = block.text.matchAll(/^[\s$]*(.+?)( +#.*)?$/gm);
      return [...lines].map(([, code = '', comment = '']) => `${introduction} \`${code}\`${comment}`);
    }
    const text = block.raw.replace(/^#+ |\*+/g, '').trim();
    const introduces = block.type === 'heading' || text.endsWith(':');
    introduction = introduces ? `${/[^.`]*?(?=:?$)/.exec(text)?.[0] ?? ''}:` : outer;
    return `${outer} ${block.type === 'table' ? text : text.replace(/\s+/g, ' ')}`;
  });
}
