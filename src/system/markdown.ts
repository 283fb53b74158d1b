import { Marked } from 'marked';

const asText = (): undefined => undefined;
/** Only fences and paragraphs matter here. The rules that nest would overflow the stack on hostile text. */
const { Lexer, defaults } = new Marked({
  tokenizer: { blockquote: asText, list: asText, code: asText, html: asText, def: asText },
});

/** The fenced code blocks, without their fences, and the paragraphs between them. */
export function blocksIn(markdown: string): { readonly isCode: boolean; readonly text: string }[] {
  return new Lexer(defaults).blockTokens(markdown.replace(/\r\n?/g, '\n')).map((token) => ({
    isCode: token.type === 'code',
    text: token.type === 'code' ? String(token.text) : token.raw,
  }));
}

/** Drops HTML comments, which a reader of the rendered text cannot see. */
export function withoutComments(markdown: string): string {
  return markdown.replace(/<!--[^]*?(?:-->|$)/g, ' ');
}

/** The prose alone. An `@name` or a `#1` in code or in a comment refers to nothing. */
export function withoutCode(markdown: string): string {
  // A fence in a list may be indented by any amount.
  const prose = blocksIn(markdown.replace(/^[ \t]+/gm, '')).filter(({ isCode }) => !isCode);
  return withoutComments(prose.map(({ text }) => text.replace(/`[^`\n]+`/g, ' ')).join('\n'));
}
