import { isUtf8 } from 'node:buffer';

const TWO_BYTES = /[\x81-\xfe][^]/g;

/**
 * For each encoding, what makes one character, and which characters are in everyday use: punctuation, kana,
 * hangul and the first level of ideographs. On a tie the earlier wins, as its range is the narrower.
 */
const MULTI_BYTE = {
  shift_jis: { character: /[\x81-\x9f\xe0-\xfc][^]|[\xa1-\xdf]/g, common: /^[\x81-\x83\x88-\x98]/ },
  'euc-kr': { character: TWO_BYTES, common: /^[\xa1\xa3\xb0-\xc8][\xa1-\xfe]/ },
  gbk: { character: TWO_BYTES, common: /^[\xa1\xa3\xb0-\xd7][\xa1-\xfe]/ },
  'euc-jp': { character: TWO_BYTES, common: /^[\xa1\xa3-\xa5\xb0-\xcf][\xa1-\xfe]/ },
  big5: { character: TWO_BYTES, common: /^[\xa1\xa4-\xc6]/ },
};
type MultiByte = keyof typeof MULTI_BYTE;

/** Latin-1 stands for every encoding that is not recognised, since it keeps each byte. */
export type LegacyEncoding = MultiByte | 'latin1';

const LINES_SAMPLED = 500;
const LEAST_COMMON_SHARE = 0.6;

/** The likeliest encoding of those lines that are not UTF-8. */
export function guessLegacyEncoding(bytes: Buffer): LegacyEncoding {
  const sample = bytes
    .toString('latin1')
    .split('\n')
    .filter((line) => /[\x80-\xff]/.test(line) && !isUtf8(Buffer.from(line, 'latin1')))
    .slice(0, LINES_SAMPLED)
    .join('\n');
  const [best] = (Object.keys(MULTI_BYTE) as MultiByte[])
    .map((name) => ({ name, share: isValid(sample, name) ? commonShare(sample, name) : 0 }))
    .sort((a, b) => b.share - a.share);
  return best && best.share >= LEAST_COMMON_SHARE ? best.name : 'latin1';
}

function isValid(sample: string, name: MultiByte): boolean {
  try {
    new TextDecoder(name, { fatal: true }).decode(Buffer.from(sample, 'latin1'));
    return true;
  } catch {
    return false;
  }
}

function commonShare(sample: string, name: MultiByte): number {
  const { character, common } = MULTI_BYTE[name];
  const all = [...sample.matchAll(character)];
  // One high byte before a letter, as in a curly "don't", is far more often Western text.
  const isLone = (i: number): boolean =>
    /^[^][a-z]/i.test(all[i]?.[0] ?? '') &&
    [all[i - 1], all[i + 1]].every((other) => !other || Math.abs(other.index - (all[i]?.index ?? 0)) > 2);
  return all.filter(([text], i) => common.test(text) && !isLone(i)).length / Math.max(1, all.length);
}
