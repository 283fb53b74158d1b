import { blocksIn } from '../system/markdown.js';
import { oneLine, printable } from '../system/text.js';

// Text from a pull request or a model must stay text, wherever it is shown.

const BREAK = '\u200b';
/** The start of what GitHub makes a mention, a link or an emoji. A link could also swallow a span's backtick. */
const AUTOLINK = /@|#(?=\d)|(?:GH|CVE)-(?=\d)|GHSA-|:(?=\/\/)|www(?=\.)|(?<![\w:]):(?=[\w+-]+:)/gi;

/** The runner obeys `::command::` at the start of a line, and `##[command]` anywhere in one. */
export function forLog(text: string): string {
  return printable(text)
    .replace(/##(?=\[)/g, '## ')
    .replace(/^(\s*):(?=:)/gm, '$1: ');
}

/** Code shows HTML as it is, but our own markers are looked for in the raw text. */
function withoutMarkers(code: string): string {
  return printable(code).replace(/<!--(?=\s*pr-debate)/gi, `<!${BREAK}--`);
}

function longestBacktickRun(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}

export function codeSpan(text: string): string {
  const code = oneLine(withoutMarkers(text)) || ' ';
  const [ticks, pad] = ['`'.repeat(longestBacktickRun(code) + 1), code.includes('`') ? ' ' : ''];
  return ticks + pad + code + pad + ticks;
}

export function codeBlock(text: string, language = ''): string {
  const code = withoutMarkers(text);
  const fence = '`'.repeat(Math.max(3, longestBacktickRun(code) + 1));
  return `${fence}${language}\n${code === '' ? '' : `${code}\n`}${fence}`;
}

/** Whether a code block would show the text exactly, as a suggestion must. */
export function survivesAsCode(text: string): boolean {
  return withoutMarkers(text) === text;
}

/** A path as part of a URL. */
export function encodePath(path: string): string {
  // The round trip fixes half a surrogate pair, on which encodeURIComponent would throw.
  return Buffer.from(path).toString().split('/').map(encodeURIComponent).join('/');
}

function plain(text: string): string {
  return text
    .replace(/[\\`*[\]~|$]|(?<![\p{L}\d])_|_(?![\p{L}\d])/gu, '\\$&')
    .replace(/&/g, '&amp;')
    .replace(/</g, '&lt;')
    .replace(AUTOLINK, `$&${BREAK}`);
}

/** Within a table, a bar would end the cell even inside a code span. */
export function tableCell(text: string): string {
  return text.includes('|') ? plain(oneLine(printable(text))) : codeSpan(text);
}

/** One line of markdown, in which only code spans keep their meaning. */
export function inline(text: string): string {
  return oneLine(printable(text))
    .split(/(?<!`)`([^`]+)`(?!`)/)
    .map((piece, index) => (index % 2 === 1 ? codeSpan(piece) : plain(piece)))
    .join('')
    .replace(/^[#>+=-]/, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2');
}

/** Paragraphs and code blocks. A block loses its language, so none can pose as a suggestion. */
export function prose(text: string): string {
  return blocksIn(printable(text))
    .map((block) => (block.isCode ? codeBlock(block.text) : inline(block.text)))
    .filter(Boolean)
    .join('\n\n');
}
