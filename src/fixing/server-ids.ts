import { mapStrings } from '../system/json.js';
import { shortSha } from '../system/text.js';

/** A copy of plain data that names the server's commits. Ids occur in sentences too, and there they are short. */
export function withServerIds<T>(value: T, ids: ReadonlyMap<string, string> | undefined): T {
  if (!ids?.size) return value;
  const names = new Map([
    ...ids,
    ...[...ids].map(([ours, theirs]) => [shortSha(ours), shortSha(theirs)] as const),
  ]);
  return mapStrings(value, (text) => text.replace(/\b[\da-f]{7,}\b/g, (id) => names.get(id) ?? id));
}
