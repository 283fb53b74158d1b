/** Undefined when the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A copy of plain data in which every string, at any depth, has been rewritten. */
export function mapStrings<T>(value: T, rewrite: (text: string) => string): T {
  return JSON.parse(
    JSON.stringify(value, (_, held: unknown) => (typeof held === 'string' ? rewrite(held) : held)),
  ) as T;
}
