// Pull requests of known sizes, written straight into the server's repository with fast-import.
import { World } from '../../__tests__/support/world.js';

export const source = (lines: number, seed: number) =>
  Array.from(
    { length: lines },
    (_, i) => `export const value${i} = compute(input, ${seed * 7919 + i});\n`,
  ).join('');

export const pathOf = (i: number) => `src/area${i % 100}/module${i}.js`;

interface Size {
  files: number;
  lines: number;
  /** Files that are in the repository, but not in the pull request. */
  bystanders?: number;
}

export async function pullRequest({ files, lines, bystanders = 0 }: Size) {
  const world = await World.create();
  const file = (path: string, text: string) => `M 100644 inline ${path}\ndata ${text.length}\n${text}\n`;
  const commit = (branch: string) =>
    `commit refs/heads/${branch}\ncommitter author <author@example.com> 0 +0000\ndata 1\nx\n`;
  const stream = [
    commit('main'),
    ...Array.from({ length: bystanders }, (_, i) =>
      file(`lib/group${i % 1000}/old${i}.js`, `// ${i % 100}\n`),
    ),
    commit('feature'),
    'from refs/heads/main\n',
    ...Array.from({ length: files }, (_, i) => file(pathOf(i), source(lines, i))),
  ];
  world.bare.raw(['fast-import', '--quiet'], stream.join(''));
  world.model.keepsText = false;
  world.checkout();
  return world;
}
