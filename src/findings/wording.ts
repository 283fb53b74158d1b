const FILLER = new Set(
  `about after all also and any are because been before being both but can cause causes could does each for from had
  has have here how instead into its may might more not now one only other should since some still such than that the
  their them then there these they this those use used uses using was were what when where which while will with
  without would`.split(/\s+/),
);

/** Chinese and Thai words that say as little as the English ones above. Japanese writes its own in hiragana. */
const UNSPACED_FILLER = new Set(
  `的 了 在 是 会 會 时 時 和 与 與 或 被 将 將 把 对 對 中 为 為 也 都 就 而 但 不 未 有 这 這 该 該 此 其 当 當 从 從 到 后 後 可能 可以
  如果 因为 因此 导致 導致 使用 没有 沒有 一个 这个 进行 应该 場合 可能性 発生 ที่ การ ใน ของ และ จะ ได้ ให้ เป็น ไม่ มี ทำให้ เมื่อ`.split(
    /\s+/,
  ),
);

const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]+/gu;
const HANGUL = /\p{sc=Hangul}+/gu;
let segmenter: Intl.Segmenter | undefined;

export type Words = ReadonlySet<string>;

/** The stems of a text's telling words. Identifiers count by their parts, so `userId` meets "user id". */
export function wordsOf(text: string): Words {
  const plain = text.normalize('NFKC');
  const spaced = plain
    .replace(UNSPACED, ' ')
    .replace(HANGUL, ' ')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .match(/[\p{L}\d][\p{L}\p{M}\d]{2,}/gu);
  return new Set([
    ...(spaced ?? []).filter((word) => !FILLER.has(word)).map(stem),
    ...(plain.match(UNSPACED) ?? []).flatMap(unspacedWords),
    // Korean joins its particles to the word, whose stem is mostly two syllables.
    ...(plain.match(HANGUL) ?? []).flatMap((word) => (word.length > 1 ? word.slice(0, 2) : [])),
  ]);
}

export function wordsOfClaim({ title, description }: { title: string; description: string }): Words {
  return wordsOf(`${title} ${description}`);
}

/** Cuts text without spaces into words, by the runtime's dictionaries. Hiragana is grammar, and is dropped. */
function unspacedWords(run: string): string[] {
  segmenter ??= new Intl.Segmenter('en', { granularity: 'word' });
  return [...segmenter.segment(run)]
    .map(({ segment }) => segment.replace(/\p{sc=Hiragana}|ー$/gu, ''))
    .filter((word) => word !== '' && !UNSPACED_FILLER.has(word));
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
