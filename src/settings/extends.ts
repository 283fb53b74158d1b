// Follows `extends` to the shared settings. Any failure is an error, with no fallback to the defaults.
import { readlink, realpath } from 'node:fs/promises';
import { dirname, isAbsolute, join, sep } from 'node:path';
import { digest } from '../findings/digest.js';
import { messageOf, UserError } from '../system/errors.js';
import { readText } from '../system/files.js';
import { statedIn, withOnly, type Layer } from './layer.js';

/** `name` is the whole, as it was typed. */
export type HostedFile = Readonly<Record<'name' | 'owner' | 'repo' | 'path' | 'ref', string>>;

/** How shared settings are reached from the action, or from the CLI. */
export interface SharedSource {
  /** The folders that a pull request can write to. */
  readonly checkouts: readonly string[];
  readonly download: (file: HostedFile) => Promise<string>;
}

const HOSTED = /^(\w[\w-]*)\/(?!\.\.?\/)([\w.-]+)\/(.+?)@([^@\s]+)$/;
const FORMS = 'Give owner/repo/path@ref, or the path of a file outside the checkout.';
const LONGEST_CHAIN = 5;
/** The limit in Linux. */
const MOST_LINKS = 40;

/** Puts the shared settings beneath the layers. Where several layers have `extends`, the last one counts. */
export async function withShared(layers: readonly Layer[], source: SharedSource): Promise<Layer[]> {
  const shared: Layer[] = [];
  const chain: string[] = [];
  let naming = layers.findLast((layer) => extendsIn(layer) !== undefined);
  let folder: string | undefined = process.cwd();
  for (let typed; naming && (typed = extendsIn(naming)) !== undefined;) {
    const key = naming.describe(['extends']);
    const hosted = hostedFile(key, typed);
    const name: string = hosted?.name ?? (await pathOutside(source.checkouts, key, typed, folder));
    if (chain.includes(name)) {
      throw new UserError(`${key} makes a cycle: ${[...chain, name].join(' → ')}. Remove it.`);
    }
    if (chain.push(name) > LONGEST_CHAIN) {
      throw new UserError(`${key} makes a chain of more than ${LONGEST_CHAIN} shared files. Merge some.`);
    }
    const explain = (error: unknown): never => {
      throw new UserError(`${key}: ${messageOf(error)} For a file on GitHub, give owner/repo/path@ref.`);
    };
    const text = await (hosted ? source.download(hosted) : readText(name, 'The file').catch(explain));
    const { fileLayer } = await import('./file-layer.js');
    naming = { ...fileLayer(name, text), sharedDigest: digest(text) };
    folder = hosted ? undefined : dirname(name);
    shared.unshift(naming);
  }
  return [...shared, ...layers];
}

/** The other keys are checked later: if they are refused, the shared settings may still say where to report that. */
function extendsIn(layer: Layer): string | undefined {
  return statedIn(withOnly(layer, 'extends')).extends;
}

function hostedFile(key: string, typed: string): HostedFile | undefined {
  const [name, owner = '', repo = '', path = '', ref = ''] = HOSTED.exec(typed) ?? [];
  if (/^(refs\/)?pull\/\d+\//.test(ref)) {
    const remedy = 'Name a tag, a branch or a commit.';
    throw new UserError(`${key} names a pull request, which may not set policy. ${remedy}`);
  }
  return name === undefined ? undefined : { name, owner, repo, path, ref };
}

/** The real path. It is followed a step at a time, because a link inside the checkout could lead anywhere. */
async function pathOutside(
  checkouts: readonly string[],
  key: string,
  typed: string,
  folder: string | undefined,
): Promise<string> {
  if (folder === undefined) {
    throw new UserError(`${key} must be owner/repo/path@ref, because this file is in a repository.`);
  }
  if (/^\w+:\/\//.test(typed)) throw new UserError(`${key} cannot be a web address. ${FORMS}`);
  const roots = await Promise.all(checkouts.map((root) => realpath(root).catch(() => root)));
  const steps = (isAbsolute(typed) ? typed : folder + sep + typed).split(sep);
  let reached: string = sep;
  for (let links = 0, step; links < MOST_LINKS && (step = steps.shift()) !== undefined;) {
    reached = join(reached, step);
    if (roots.some((root) => reached.startsWith(root + sep))) {
      throw new UserError(
        `${key} leads into the checkout (${typed}), where a pull request could write its own settings. ${FORMS}`,
      );
    }
    const target = await readlink(reached).catch(() => undefined);
    if (target === undefined) continue;
    links++;
    steps.unshift(...target.split(sep));
    reached = isAbsolute(target) ? sep : dirname(reached);
  }
  if (steps.length > 0) throw new UserError(`${key} leads through too many symlinks. ${FORMS}`);
  return reached;
}
