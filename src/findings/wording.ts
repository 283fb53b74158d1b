const FILLER = new Set(
  `about after all also and any are because been before being both but can cause causes could does each for from had
  has have here how instead into its may might more not now one only other should since some still such than that the
  their them then there these they this those use used uses using was were what when where which while will with
  without would`.split(/\s+/),
);

export type Words = ReadonlySet<string>;

/** The stems of a text's telling words. Identifiers count by their parts, so `userId` meets "user id". */
export function wordsOf(text: string): Words {
  const words = text
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .match(/[\p{L}\d]{3,}/gu);
  return new Set((words ?? []).filter((word) => !FILLER.has(word)).map(stem));
}

function stem(word: string): string {
  return word.replace(/(?<=.{3})(ing|ed|es|e|s)$/, '').slice(0, 6);
}

/** Cosine similarity, 0 to 1. Unlike Jaccard's, it forgives one vendor being terse and another long. */
export function likeness(a: Words, b: Words): number {
  let shared = 0;
  for (const word of a) if (b.has(word)) shared++;
  return shared === 0 ? 0 : shared / Math.sqrt(a.size * b.size);
}

/** How alike two texts must be to name one issue. docs/performance.md has the measurements. */
export const ALIKE = { withinGroup: 0.25, acrossGroups: 0.32, anywhereInFile: 0.5 };
