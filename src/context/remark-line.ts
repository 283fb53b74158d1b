import type { Remark } from '../change/subject.js';
import { clip, oneLine } from '../system/text.js';

/** A tool's remark on one line of bounded length. */
export function remarkLine({ path, startLine, author, body }: Remark): string {
  return clip(oneLine(`- ${path}:${startLine} (${author}) ${body}`), 400);
}
