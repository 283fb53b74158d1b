// What a repository's guides say about running its tests.
import { Lexer, type MarkedToken, type Token } from 'marked';
import { memoize } from '../system/memo.js';
import { ANY_RUNNER } from './ecosystems.js';

export const GUIDES = ['AGENTS.md', 'CLAUDE.md', 'README.md', 'CONTRIBUTING.md'];

/** A piece of code that a guide shows. */
export interface Mention {
  readonly code: string;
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
const LONGEST_SENTENCE = 300;

export const mentionsIn = memoize((markdown: string): Mention[] =>
  passagesIn(new Lexer().lex(markdown), '').flatMap((passage) => {
    const between = passage.replace(MENTION, '\0').split('\0');
    return [...passage.matchAll(MENTION)].flatMap(([text, code], i): Mention | [] => {
      const before = between
        .slice(0, i + 1)
        .join('@')
        .slice(-LONGEST_SENTENCE);
      const [after = ''] = between
        .slice(i + 1)
        .join('@')
        .slice(0, LONGEST_SENTENCE)
        .split('\n');
      const isForbidden =
        (BEFORE_OBJECT.test(before) && AFTER_OBJECT.test(after)) ||
        (BEFORE_SUBJECT.test(before) && AFTER_SUBJECT.test(after));
      if (!isForbidden) return code ? { code } : [];
      return { code: code ?? text, forbidden: /^[^.;]*\bdirectly\b/.test(after) ? 'directly' : 'always' };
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
