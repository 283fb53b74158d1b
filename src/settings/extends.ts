// Follows `extends` to the shared settings. Any failure is an error, with no fallback to the defaults.
import { dirname, resolve } from 'node:path';
import { digest } from '../findings/digest.js';
import { messageOf, UserError } from '../system/errors.js';
import { readText } from '../system/files.js';
import { follow, isWithin, realPaths } from '../system/paths.js';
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

/** Puts the shared settings beneath the layers. Where several layers have `extends`, the last one counts. */
export async function withShared(layers: readonly Layer[], source: SharedSource): Promise<Layer[]> {
  const shared: Layer[] = [];
  const chain: string[] = [];
  let naming = layers.findLast((layer) => extendsIn(layer) !== undefined);
  let folder: string | undefined = process.cwd();
  for (let typed; naming && (typed = extendsIn(naming)) !== undefined;) {
    const key = naming.describe(['extends']);
    const hosted = hostedFile(key, typed);
    const name: string = hosted?.name ?? pathOutside(source.checkouts, key, typed, folder);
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

/** The real path. A link inside the checkout could lead anywhere, so none may be on the way to it. */
function pathOutside(checkouts: readonly string[], key: string, typed: string, folder?: string): string {
  if (folder === undefined) {
    throw new UserError(`${key} must be owner/repo/path@ref, because this file is in a repository.`);
  }
  if (/^\w+:\/\//.test(typed)) throw new UserError(`${key} cannot be a web address. ${FORMS}`);
  const given = resolve(folder, typed);
  const { real = given, links = [] } = follow(given) ?? {};
  const way = [real, ...links.map(([link]) => link)];
  if (!realPaths(checkouts).some((root) => way.some((path) => isWithin(path, root)))) return real;
  throw new UserError(
    `${key} leads into the checkout (${typed}), where a pull request could write its own settings. ${FORMS}`,
  );
}
