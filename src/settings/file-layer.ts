import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit, type ErrorCode } from 'yaml';
import { messageOf, UserError } from '../system/errors.js';
import type { KeyPath, Layer } from './layer.js';
import { fold, kebab } from './values.js';

const LARGEST_FILE = 256 * 1024;
const QUOTE_IT = 'Put quotes around a value that starts with ! or *.';
const CHECK_IT = 'Check the indentation, and put quotes around a value that has a colon in it.';

function remedyFor(code: ErrorCode, line: string): string {
  if (code === 'TAB_AS_INDENT') return 'Indent with spaces.';
  if (code === 'DUPLICATE_KEY') return `${line.trim().replace(/:.*/, '')} is a duplicate key. Keep one.`;
  if (/TAG|ALIAS/.test(code)) return QUOTE_IT;
  if (line.startsWith('```')) return 'Remove the ``` lines around the YAML.';
  return /[“”‘’]/.test(line) ? 'Replace the curly quotes with straight ones.' : CHECK_IT;
}

export function fileLayer(name: string, text: string): Layer {
  if (Buffer.byteLength(text) > LARGEST_FILE) {
    throw new UserError(`${name} is over the limit of 256 KB. Move long instructions to REVIEW.md.`);
  }
  const lineCounter = new LineCounter();
  const at = (offset = 0): string => `${name}, line ${lineCounter.linePos(offset).line}`;
  // YAML counts a lone CR as a line end, and the parser does not. No-break spaces come with text from a web page.
  const plain = text.replace(/\r(?!\n)/g, '\n').replaceAll('\u00a0', ' ');
  const document = parseDocument(plain, {
    // Every value but null stays text, so `off` and `no` mean what they do in an input.
    schema: 'failsafe',
    customTags: ['null'],
    uniqueKeys: (a, b) => fold(String(a)) === fold(String(b)),
    merge: true,
    lineCounter,
    prettyErrors: false,
  });

  const [problem] = [...document.errors, ...document.warnings];
  if (problem) {
    const line = plain.split('\n')[lineCounter.linePos(problem.pos[0]).line - 1] ?? '';
    throw new UserError(`${at(problem.pos[0])}: ${problem.message}. ${remedyFor(problem.code, line)}`);
  }
  visit(document, {
    Scalar: (_, { tag, range }) => {
      // YAML drops the ! of `! vendor/**`, which would turn the filter round.
      if (tag === '!') throw new UserError(`${at(range?.[0])}: ! is read as a tag. ${QUOTE_IT}`);
    },
    Alias: (_, alias) => {
      if (!alias.resolve(document)) {
        throw new UserError(`${at(alias.range?.[0])}: * is read as an alias. ${QUOTE_IT}`);
      }
    },
  });

  const describe = (path: KeyPath): string => {
    const { offset, typed } = locate(document.contents, path);
    return `${at(offset)}: ${typed || 'the file'}`;
  };
  try {
    return { values: (document.toJS({ maxAliasCount: 100 }) as unknown) ?? {}, describe };
  } catch (error) {
    throw new UserError(
      `${at(text.search(/\*\S/))}: ${messageOf(error)}. Write the values out, without aliases.`,
    );
  }
}

/** Follows a path as far as the document goes. */
function locate(node: unknown, path: KeyPath): { offset?: number; typed: string } {
  let found = node;
  const names: string[] = [];
  for (const step of path) {
    if (typeof step === 'number') {
      if (isSeq(node)) found = node = node.items[step];
      continue;
    }
    const pair = (isMap(node) ? node.items : []).find(({ key }) => fold(String(key)) === fold(String(step)));
    names.push(isScalar(pair?.key) ? String(pair.key) : kebab(String(step)));
    [found, node] = [pair?.key ?? found, pair?.value];
  }
  return { offset: isNode(found) ? found.range?.[0] : undefined, typed: names.join('.') };
}
