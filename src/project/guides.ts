// What a repository's guides say about running its tests.
import { Lexer, type MarkedToken, type Token } from 'marked';
import { memoize } from '../system/memo.js';
import { ECOSYSTEMS } from './ecosystems.js';

export const GUIDES = ['AGENTS.md', 'CLAUDE.md', 'README.md', 'CONTRIBUTING.md'];

const RUN = String.raw`(?:run|use|call|invoke|execute|start)`;
/** Words that forbid the command after them. "Never push without running it" does not. */
const FORBIDS_NEXT = new RegExp(
  String.raw`(?:\b(?:never|(?:do|must|should)(?: not|n['’]t))(?: ever)?(?: ${RUN}\b|:| (?=\`))|\bavoid\b|\bforbidden\b|\binstead of\b|, not\b)(?!.*\b(?:without|before|until|unless|instead|but|prefer)\b.*\`|.*\b${RUN} \`)`,
  'i',
);
const FORBIDS_LAST =
  /^\W*(?:(?:must|should) (?:never|not) be (?:run|used)|is (?:forbidden|not allowed)|never run|do(?: not|n['’]t) run)/i;

/** A piece of code that a guide shows. */
export interface Mention {
  readonly code: string;
  readonly isForbidden: boolean;
}

/** Code, or a test runner's command that stands in the text without being marked as code. */
const MENTION = new RegExp(
  `\`([^\`]+)\`|\\b(?:${ECOSYSTEMS.map(({ runners }) => runners.source).join('|')})(?=$|[,:)](?!\\w)| (?:or|as|because|here|locally|directly)\\b)`,
  'g',
);

export const mentionsIn = memoize((markdown: string): Mention[] =>
  sentencesIn(new Lexer().lex(markdown), '').flatMap((sentence) =>
    [...sentence.matchAll(MENTION)].flatMap(({ 0: text, 1: code, index }) => {
      const before = sentence.slice(0, index).replace(/`[^`]*`/g, 'it');
      const [command = '', comment] = (code ?? text).split(/\s+#/);
      const after = comment ?? sentence.slice(index + text.length);
      const isForbidden = FORBIDS_NEXT.test(`${before}\``) || FORBIDS_LAST.test(after);
      return isForbidden || code ? { code: command.replace(/^\s*\$ /, '').trim(), isForbidden } : [];
    }),
  ),
);

/** Each list item and each line of a code block goes on from the heading or the "…:" that introduces it. */
function sentencesIn(blocks: readonly Token[], outer: string): string[] {
  let introduction = outer;
  return (blocks as MarkedToken[]).flatMap((block) => {
    if (block.type === 'space') return [];
    if (block.type === 'code') return block.text.split('\n').map((line) => `${introduction} \`${line}\``);
    if (block.type === 'blockquote') return sentencesIn(block.tokens, introduction);
    if (block.type === 'list') return block.items.flatMap(({ tokens }) => sentencesIn(tokens, introduction));

    const text = block.raw.replace(/^#+ |\*+/g, '').trim();
    const plain = block.type === 'table' ? text : text.replace(/\s+/g, ' ');
    const sentences = plain.match(/(?:`[^`]*`|[.;!?](?=\S)|[^.;!?\n])+/g) ?? [];
    const whole = sentences.map((sentence, i) => (i === 0 ? `${outer} ${sentence}` : sentence));
    const introduces = block.type === 'heading' || text.endsWith(':');
    introduction = introduces ? `${(sentences.at(-1) ?? '').replace(/:$/, '')}:` : outer;
    return whole;
  });
}
