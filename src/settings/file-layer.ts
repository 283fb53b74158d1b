import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit, type Document } from 'yaml';
import { messageOf, UserError } from '../system/errors.js';
import type { KeyPath, Layer } from './layer.js';
import { fold, kebab } from './values.js';

const LARGEST_FILE = 256 * 1024;

export function fileLayer(name: string, text: string): Layer {
  if (Buffer.byteLength(text) > LARGEST_FILE) {
    throw new UserError(`${name} is over the limit of 256 KB. Move long instructions to REVIEW.md.`);
  }
  const lines = new LineCounter();
  const at = (offset = 0): string => `${name}, line ${lines.linePos(offset).line}`;
  // The failsafe schema leaves every value as text, so `off` and `no` mean what they do in an input.
  const options = {
    schema: 'failsafe',
    lineCounter: lines,
    prettyErrors: false,
    uniqueKeys: false,
    merge: true,
  };
  // Old Mac line ends, and the no-break spaces that come with text copied from a web page.
  const document = parseDocument(text.replace(/\r(?!\n)/g, '\n').replaceAll('\u00a0', ' '), options);

  const [problem] = [...document.errors, ...document.warnings];
  if (problem) {
    const isTag = /TAG|ALIAS/.test(problem.code);
    const hasCurlyQuotes = /[“”‘’]/.test(
      text.split(/\r\n?|\n/)[lines.linePos(problem.pos[0]).line - 1] ?? '',
    );
    const otherwise = hasCurlyQuotes ? 'Replace the curly quotes with straight ones.' : CHECK_IT;
    const usual = /^```/m.test(text) ? 'Remove the ``` lines around the YAML.' : otherwise;
    const remedy = problem.code === 'TAB_AS_INDENT' ? 'Indent with spaces.' : isTag ? QUOTE_IT : usual;
    throw new UserError(`${at(problem.pos[0])}: ${problem.message}. ${remedy}`);
  }
  tidy(document, at);

  try {
    return {
      values: (document.toJS({ maxAliasCount: 100 }) as unknown) || {},
      describe: (path) => {
        const { offset, typed } = locate(document, path);
        return `${at(offset)}: ${typed || 'the file'}`;
      },
    };
  } catch (error) {
    const offset = /\*\S/.exec(text)?.index;
    throw new UserError(`${at(offset)}: ${messageOf(error)}. Write the values out, without aliases.`);
  }
}

const QUOTE_IT = 'Put quotes around a value that starts with ! or *.';
const CHECK_IT = 'Check the indentation, and put quotes around a value that has a colon in it.';

/** Refuses a key that is given twice, however spelt, and reads `null` and `~` as nothing. */
function tidy(document: Document, at: (offset?: number) => string): void {
  visit(document, {
    Map: (_, map) => {
      const seen = new Set<string>();
      for (const key of map.items.map((pair) => pair.key).filter(isScalar)) {
        const name = String(key.value);
        if (seen.has(fold(name))) {
          throw new UserError(`${at(key.range?.[0])}: ${name} is a duplicate key. Keep one.`);
        }
        seen.add(fold(name));
      }
    },
    Scalar: (_, scalar) => {
      // YAML drops the ! of `! vendor/**`, which would turn the filter round.
      if (scalar.tag === '!') {
        throw new UserError(`${at(scalar.range?.[0])}: ! is read as a tag. ${QUOTE_IT}`);
      }
      if (scalar.type === 'PLAIN' && /^(null|~)$/i.test(String(scalar.value))) scalar.value = '';
    },
    Alias: (_, alias) => {
      if (alias.resolve(document)) return;
      throw new UserError(`${at(alias.range?.[0])}: *${alias.source} is read as an alias. ${QUOTE_IT}`);
    },
  });
}

/** Follows a path as far as the document goes. */
function locate(document: Document, path: KeyPath): { offset?: number; typed: string } {
  let node: unknown = document.contents;
  let offset = isNode(node) ? node.range?.[0] : undefined;
  const names: string[] = [];
  for (const step of path) {
    if (typeof step === 'number') {
      if (isSeq(node)) node = node.items[step];
      if (isNode(node)) offset = node.range?.[0];
      continue;
    }
    const pairs = isMap(node) ? node.items : [];
    const pair = pairs.find(({ key }) => isScalar(key) && fold(String(key.value)) === fold(String(step)));
    if (isScalar(pair?.key)) offset = pair.key.range?.[0];
    names.push(isScalar(pair?.key) ? String(pair.key.value) : kebab(String(step)));
    node = pair?.value;
  }
  return { offset, typed: names.join('.') };
}
