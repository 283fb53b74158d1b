/** Computes each key's value once. */
export function memoize<K, V>(compute: (key: K) => V): (key: K) => V {
  const known = new Map<K, V>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as V;
  };
}

/** Computes a value at its first use. */
export function lazy<V>(compute: () => V): () => V {
  const get = memoize<undefined, V>(compute);
  return () => get(undefined);
}
