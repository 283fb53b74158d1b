// `sandbox: off`: ordinary processes, in an ordinary copy.
import { realpathSync } from 'node:fs';
import { mkdir, readFile, readlink, rename, rm, symlink, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { removeTree, writeFiles } from '../system/files.js';
import { entryAt, isWithin } from '../system/paths.js';
import { launch, runProgram, sh } from '../system/process.js';
import { withDeadline } from '../system/signals.js';
import { wordList } from '../system/text.js';
import type { Executor, RunSpec, Exit } from './executor.js';
import type { IgnoredFolder } from './installed.js';

/** Our end of stdin closes when we die, and the process group then ends itself. The pipe is for `> /dev/stderr`. */
const SUPERVISE = `exec 3<&0 </dev/null
{ read -r _ <&3; kill -KILL 0; } >/dev/null 2>&1 &
{ /bin/sh -c "$1" sh 2>&1 3<&-; echo "$?" >&2; } | cat`;

/** Where an install step writes the checkout's own path: links, editable installs, and programs' shims. */
const MAY_NAME_THE_CHECKOUT = wordList(`( -type l -o -name *.pth -o -name __editable__*
  -o -type f -size -64k ( -path */bin/* -o -path */.bin/* ) )`);

/** Runs must take turns. Each gets new files, but dependencies are too large for that, and are copied once. */
export function plainExecutor(dir: string, scratch: string): Executor {
  const [checkout, copy] = [realpathSync(dir), join(scratch, 'copy')];
  const intoCopy = (text: string): string =>
    text.replaceAll(`${checkout}/`, `${copy}/`).replace(endsWithCheckout, copy);
  const endsWithCheckout = new RegExp(`${checkout.replace(/[^\w/]/g, '\\$&')}(?=$|['":])`, 'gm');
  const shelfOf = ({ path }: IgnoredFolder): string => join(scratch, `kept-${encodeURIComponent(path)}`);

  async function addFolder(folder: IgnoredFolder): Promise<void> {
    const target = join(copy, folder.path);
    await mkdir(dirname(target), { recursive: true });
    if (!entryAt(target) && entryAt(shelfOf(folder))) return rename(shelfOf(folder), target);
    await runProgram(['cp', '-RPp', `${folder.source}/.`, target]);
    for (const file of folder.hidden) await removeTree(join(target, file.slice(folder.source.length)));
    const found = await runProgram(['find', target, ...MAY_NAME_THE_CHECKOUT, '-print0']);
    for (const file of found.split('\0').slice(0, -1)) await rewrite(file, intoCopy);
  }

  async function run({ command, env, limits, onOutput }: RunSpec, signal: AbortSignal): Promise<Exit> {
    const ended = new AbortController();
    const values = Object.entries(env).map(([name, value]) => [name, intoCopy(value)] as const);
    const { stdout, stderr } = await withDeadline(limits.seconds, signal, (deadline) =>
      launch({
        argv: [...sh(SUPERVISE), command],
        cwd: copy,
        env: { ...Object.fromEntries(values), HOME: env.HOME },
        signal: AbortSignal.any([deadline.signal, ended.signal]),
        keep: 2 * limits.output,
        keepsInputOpen: true,
        onStdout: onOutput,
        // A server that the command left behind would hold the pipe open.
        onStderr: () => setTimeout(ended.abort.bind(ended), 500).unref(),
      }),
    );
    const code = /^\d+$/m.exec(stderr)?.[0];
    return { output: stdout, ...(code ? { code: Number(code) } : { code: null, stopped: 'time' }) };
  }

  return {
    isolation: 'none',
    async execute(spec, signal) {
      const isReusable = ({ path, isBuilt }: IgnoredFolder): boolean =>
        !isBuilt && !entryAt(join(spec.tree, path)) && !spec.files.some((file) => isWithin(file.path, path));
      try {
        for (const folder of spec.folders) await addFolder(folder);
        await runProgram(['cp', '-RPpf', `${spec.tree}/.`, copy]);
        for (const { path, content } of spec.files) await writeFiles(copy, [[path, content]]);
        const exit = await run(spec, signal);
        for (const folder of spec.folders.filter(isReusable)) {
          await rename(join(copy, folder.path), shelfOf(folder)).catch(() => undefined);
        }
        return exit;
      } finally {
        await removeTree(copy);
      }
    },
  };
}

async function rewrite(file: string, change: (text: string) => string): Promise<void> {
  const entry = entryAt(file);
  if (!entry || entry.isDirectory()) return;
  const before = await (entry.isSymbolicLink() ? readlink(file) : readFile(file, 'utf8'));
  const after = change(before);
  if (after === before || before.includes('\0')) return;
  await rm(file);
  await (entry.isSymbolicLink() ? symlink(after, file) : writeFile(file, after, { mode: entry.mode }));
}
