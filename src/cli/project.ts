import { join } from 'node:path';
import type { Git } from '../change/git.js';
import { planTests, TEST_SIGNS, type TestPlan } from '../fixing/discovery.js';
import type { Settings } from '../settings/schema.js';
import { readText } from '../system/files.js';
import { PROJECT_FILES, toolchainsOf, type ProjectFiles, type Toolchain } from './toolchains.js';

/** The repository as it will be once the working tree is committed. It need not have a commit yet. */
export interface Project {
  readonly dir: string;
  readonly paths: readonly string[];
  readonly files: ProjectFiles;
  readonly toolchains: readonly Toolchain[];
  readonly tests: (settings: Settings) => TestPlan;
}

export async function readProject(git: Git): Promise<Project> {
  const paths = await git.fields(['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  const files = new Map<string, string>();
  for (const path of paths.filter((found) => PROJECT_FILES.includes(found) || TEST_SIGNS.includes(found))) {
    // Git still lists a file whose deletion is not committed.
    const text = await readText(join(git.dir, path), 'The file').catch(() => undefined);
    if (text !== undefined) files.set(path, text);
  }
  return {
    dir: git.dir,
    paths,
    files,
    toolchains: toolchainsOf(files),
    tests: (settings) => planTests(files, settings),
  };
}
