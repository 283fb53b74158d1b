/** Computes the value once for all arguments that have the same key. */
export function memoizeBy<A extends unknown[], V>(
  compute: (...args: A) => V,
  keyOf: (...args: NoInfer<A>) => unknown,
): (...args: A) => V {
  const known = new Map<unknown, V>();
  return (...args) => {
    const key = keyOf(...args);
    if (!known.has(key)) known.set(key, compute(...args));
    return known.get(key) as V;
  };
}

/** Computes each key's value once. */
export const memoize = <K, V>(compute: (key: K) => V): ((key: K) => V) => memoizeBy(compute, (key) => key);

/** Computes a value at its first use. */
export const lazy = <V>(compute: () => V): (() => V) => memoizeBy(compute, () => undefined);
