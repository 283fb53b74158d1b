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

/** Gathers the keys that are asked for together, as under one `Promise.all`, and looks them up in one call. */
export function batched<K, V>(
  lookUp: (keys: K[]) => Promise<ReadonlyMap<K, V>>,
): (key: K) => Promise<V | undefined> {
  const keys: K[] = [];
  let answer: Promise<ReadonlyMap<K, V>>;
  return async (key) => {
    if (keys.push(key) === 1) answer = Promise.resolve().then(() => lookUp(keys.splice(0)));
    return (await answer).get(key);
  };
}
