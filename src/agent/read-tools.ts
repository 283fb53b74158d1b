import { z } from 'zod';
import type { Change } from '../change/change.js';
import { fileHistory } from '../change/history.js';
import type { Tool, ToolCall } from '../models/model.js';
import { clip } from '../system/text.js';
import { cleanPath } from './answer-tools.js';
import { defineTool } from './tool.js';

const MOST = { lines: 400, matches: 60, files: 300, characters: 24_000, lineLength: 500 };

/** What the tools read: git objects, and never the disk. */
export interface ToolContext {
  readonly change: Change;
  readonly deepen: () => Promise<void>;
}

interface ReadTool extends Tool {
  run(input: unknown, tools: ToolContext): Promise<string>;
}

function readTool<T>(
  name: string,
  description: string,
  input: z.ZodType<T>,
  run: (input: T, tools: ToolContext) => Promise<string>,
): ReadTool {
  return {
    ...defineTool(name, description, input),
    run: (given, tools) => run(input.parse(given), tools),
  };
}

const path = z.string().describe('From the root of the repository.');

export const READ_TOOLS: readonly ReadTool[] = [
  readTool(
    'read_file',
    `Reads a file at the head, with line numbers, up to ${MOST.lines} lines at a time.`,
    z.object({ path, start_line: z.int().optional(), end_line: z.int().optional() }),
    async ({ path, start_line: start = 1, end_line: end = Infinity }, { change }) => {
      const { head } = await change.source(cleanPath(path));
      if (head.length === 0) throw new Error('There is no such file at the head. Try list_files.');
      const lines = head.slice(Math.max(0, start - 1), end).slice(0, MOST.lines);
      const numbered = lines.map(({ number, text }) => `${number} ${clip(text, MOST.lineLength)}`);
      return [`(${head.length} lines in all)`, ...numbered].join('\n');
    },
  ),
  readTool(
    'search_code',
    'Searches every file at the head, and gives path:line:text for each match.',
    z.object({ pattern: z.string().min(1).describe('A Perl-style regular expression.') }),
    async ({ pattern }, { change: { git, head } }) => {
      // --text, because the pull request's own .gitattributes could call every file binary.
      const grep = (syntax: string): Promise<string | undefined> =>
        git.maybe(['grep', '-n', '--text', '--no-color', syntax, '-e', pattern, head], { limit: 200_000 });
      const found = (await grep('-P')) ?? (await grep('-F'));
      const lines = found?.split('\n').filter((line) => !/[\0\ufffd].*\ufffd/.test(line)) ?? [];
      const matches = lines.map((line) => clip(line.slice(head.length + 1), MOST.lineLength));
      return listing(matches, MOST.matches, 'No match.');
    },
  ),
  readTool(
    'list_files',
    'Lists the files under a folder at the head.',
    z.object({ path: path.optional() }),
    async ({ path }, { change: { git, head } }) => {
      const files = await git.fields(['ls-tree', '-r', '-z', '--name-only', head, '--', path || '.']);
      return listing(files, MOST.files, 'No files there.');
    },
  ),
  readTool(
    'file_history',
    'Lists the latest commits to a file before this change.',
    z.object({ path }),
    ({ path }, tools) => fileHistory(tools, cleanPath(path)),
  ),
];

export async function runReadTool({ name, input }: ToolCall, tools: ToolContext): Promise<string> {
  const tool = READ_TOOLS.find((candidate) => candidate.name === name);
  if (!tool) throw new Error('That tool has no part in this task.');
  return clip(await tool.run(input, tools), MOST.characters);
}

function listing(items: readonly string[], most: number, none: string): string {
  const more = items.length > most ? ['There are more. Narrow the request.'] : [];
  return [...items.slice(0, most), ...more].join('\n') || none;
}
