import { readFile } from 'node:fs/promises';
import { decode, withoutBom } from './encoding.js';
import { UserError } from './errors.js';

/** A file that the user named, in whatever encoding it was saved. `what` introduces it in the refusal. */
export async function readText(path: string, what: string): Promise<string> {
  const bytes = await readFile(path).catch(() => {
    throw new UserError(`${what} ${path} cannot be read. Check the path.`);
  });
  return withoutBom(decode(bytes));
}
