import { writeFiles } from '../system/files.js';
import { unique } from '../system/lists.js';
import { withScratch } from '../system/scratch.js';
import { Git } from './git.js';
import { foldersAbove } from './kinds.js';

const ATTRIBUTE = 'linguist-generated';
const NOT_SET = ['unspecified', 'unset', 'false'];
const ONLY_OUR_FILES = ['-c', 'core.attributesFile=/dev/null', '-c', 'core.ignoreCase=false'];

/**
 * The paths that a commit's .gitattributes files call generated. git answers in an empty repository that
 * holds only those files, so that the checkout's attributes and the user's own have no say.
 */
export async function markedGenerated(
  git: Git,
  commit: string,
  paths: readonly string[],
): Promise<Set<string>> {
  const ordinary = paths.filter((path) => !/(^|\/)(\.{0,2}|\.git)(\/|$)/i.test(path));
  const names = unique(ordinary.flatMap(foldersAbove)).map((folder) => `${folder}.gitattributes`);
  const found = await git.contents.lookUp(names.map((name) => `${commit}:${name}`));
  const files = names.flatMap((name) => {
    const object = found.get(`${commit}:${name}`);
    return object?.type === 'blob' ? [[name, object.bytes] as const] : [];
  });
  if (!files.some(([, bytes]) => bytes.includes(ATTRIBUTE))) return new Set();

  return withScratch(async (folder) => {
    const empty = new Git(folder);
    await empty.text(['init', '--quiet', '--template=']);
    await writeFiles(folder, files);
    const answer = await empty.fields([...ONLY_OUR_FILES, 'check-attr', '-z', '--stdin', ATTRIBUTE], {
      input: ordinary.map((path) => `${path}\0`).join(''),
      env: { GIT_ATTR_NOSYSTEM: '1' },
    });
    // Three fields for each path: the path, the attribute and its value.
    return new Set(ordinary.filter((_, i) => !NOT_SET.includes(answer[3 * i + 2] ?? 'unspecified')));
  });
}
