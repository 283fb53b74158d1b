import { z } from 'zod';
import { parseJson } from './json.js';

const schema = z.object({
  name: z.string().optional().catch(undefined),
  scripts: z.record(z.string(), z.unknown()).catch({}),
});

/** What we read of a package.json. Whatever is missing or malformed in it is left out. */
export function readPackageJson(text = ''): z.infer<typeof schema> {
  return schema.safeParse(parseJson(text)).data ?? { scripts: {} };
}
