import { z } from 'zod';
import { fileHistory, lineHistory, type Reader } from '../change/history.js';
import { MOST_MATCHES, search, type Found } from '../change/search.js';
import type { Tool, ToolCall } from '../models/model.js';
import { clip, count } from '../system/text.js';
import { repositoryPath } from './answer-tools.js';
import { showPath } from './shared-prompt.js';
import { defineTool, looseEnum } from './tool.js';

const MOST = { lines: 400, context: 10, files: 300, characters: 24_000, lineLength: 500 };
const NARROW = 'Narrow the request.';

/** The tools read git objects, and never the disk. */
type Read<T> = (input: T, tools: Reader) => Promise<string>;
type ReadTool = Tool & { readonly run: Read<unknown> };

function readTool<T>(name: string, description: string, input: z.ZodType<T>, run: Read<T>): ReadTool {
  return { ...defineTool(name, description, input), run: (given, tools) => run(input.parse(given), tools) };
}

const path = repositoryPath.describe('From the root of the repository.');

const lineRange = { start_line: z.int().optional(), end_line: z.int().optional() };

export const READ_TOOLS: readonly ReadTool[] = [
  readTool(
    'read_file',
    `Reads a file, with line numbers, up to ${MOST.lines} lines at a time.`,
    z.object({
      path,
      ...lineRange,
      at: looseEnum(['head', 'base']).optional().describe('base is before this change. The default is head.'),
    }),
    async ({ path, start_line: start = 1, end_line: end = Infinity, at = 'head' }, { change }) => {
      const all = at === 'base' ? await change.baseLines(path) : (await change.source(path)).head;
      if (all.length === 0) throw new Error(`There is no such file at the ${at}. Try list_files.`);
      const lines = all.filter(({ number }) => number >= start && number <= end).slice(0, MOST.lines);
      const numbered = lines.map(({ number, text }) => `${number} ${clip(text, MOST.lineLength)}`);
      return [`(${all.at(-1)?.number ?? 0} lines in all)`, ...numbered].join('\n');
    },
  ),
  readTool(
    'search_code',
    'Searches the text files at the head, and gives path:line:text for each match.',
    z.object({
      pattern: z.string().min(1).describe('A Perl-style regular expression.'),
      path: repositoryPath.optional().describe('Search only this file, folder or glob.'),
      context: z.int().optional().describe(`Lines to show on each side of a match, up to ${MOST.context}.`),
      include_generated: z.boolean().optional().describe('Also show generated, minified and lock files.'),
    }),
    async ({ pattern, path = '', context = 0, include_generated: includeGenerated = false }, { change }) => {
      const around = Math.min(Math.max(context, 0), MOST.context);
      return describeSearch(await search(change, { pattern, path, context: around, includeGenerated }));
    },
  ),
  readTool(
    'list_files',
    'Lists the files under a folder at the head.',
    z.object({ path: path.optional() }),
    async ({ path }, { change: { git, head } }) => {
      const files = await git.fields(['ls-tree', '-r', '-z', '--name-only', head, '--', path || '.']);
      const more = files.length > MOST.files ? [`There are more. ${NARROW}`] : [];
      return [...files.slice(0, MOST.files), ...more].join('\n') || 'No files there.';
    },
  ),
  readTool(
    'file_history',
    'Lists the latest commits to a file before this change. Given lines of the head, it lists the commits that wrote them, by blame.',
    z.object({ path, ...lineRange }),
    ({ path, start_line: start, end_line: end }, tools) => {
      if (start === undefined && end === undefined) return fileHistory(tools, path);
      const first = Math.max(1, start ?? 1);
      if (end !== undefined && end < first) throw new Error('end_line must not come before start_line.');
      return lineHistory(tools, path, first, end ?? first);
    },
  ),
];

export async function runReadTool({ name, input }: ToolCall, tools: Reader): Promise<string> {
  const tool = READ_TOOLS.find((candidate) => candidate.name === name);
  if (!tool) throw new Error('That tool has no part in this task.');
  const result = await tool.run(input, tools);
  if (result.length <= MOST.characters) return result;
  return `${clip(result, MOST.characters)}\nThe rest is cut. ${NARROW}`;
}

/** "No match" is evidence that something is unused, so only a search that saw everything may say it. */
function describeSearch({ lines, total, leftOut, failure }: Found): string {
  if (failure !== undefined && total === 0) throw new Error(`The search failed: ${failure}`);
  // These come first, where no cut reaches them.
  const notes = [
    failure !== undefined && `(Only a search for plain text, or of some files, was possible: ${failure})`,
    total > MOST_MATCHES &&
      `(The first ${MOST_MATCHES} of ${count(total, 'match', 'matches')}. There are more. ${NARROW})`,
    leftOut.size > 0 &&
      `(Left out: the matches in ${count(leftOut.size, 'generated or minified file')}. Set include_generated to see them.)`,
  ];
  const rows = lines.map(({ path, number, text, isMatch }) =>
    [showPath(path), number, text].join(isMatch ? ':' : '-'),
  );
  return [...notes.filter(Boolean), ...rows].join('\n') || 'No match.';
}
