import { createHash, type Hash } from 'node:crypto';

/** It may stand anywhere: test runners indent a line, and put their own words or dots in front of it. */
const MARKER = 'CASE ';
/** A value that is printed over several lines, as Node and Python print large objects, is read up to here. */
const MOST_LINES = 200;
/** In characters. What is longer is cut, and ends with a digest of the whole, so that it can still be compared. */
const LONGEST = { line: 100_000, name: 120, value: 300 };
export const MOST_CASES = 20_000;

/** Reads a probe's cases as it prints them, so that none is lost to a flood of output or to a hang. */
export class CaseReader {
  /** In the order of printing. A name that repeats is numbered, as in `name (2)`. */
  readonly cases = new Map<string, string>();
  /** How many came after the most that are kept. */
  dropped = 0;
  private readonly repeats = new Map<string, number>();
  private readonly quotes: ReadonlySet<string>;
  private line = '';
  private overflow: Hash | undefined;
  /** The last case, while its value has a bracket open. */
  private unfinished: { name: string; lines: string[] } | undefined;

  constructor(
    sources: readonly string[],
    /** Takes out secrets and control codes. */
    private readonly clean: (text: string) => string,
  ) {
    // A compiler or a stack trace quotes the line of source that would have printed a case.
    const printing = sources
      .flatMap((source) => source.split('\n'))
      .filter((line) => line.trim().indexOf(MARKER) > 0);
    this.quotes = new Set(printing.map((line) => line.slice(line.indexOf(MARKER)).trim()));
  }

  add(chunk: string): void {
    const [first = '', ...others] = chunk.split('\n');
    this.extend(first);
    for (const text of others) {
      this.endLine();
      this.extend(text);
    }
  }

  /** For the last line, unless the probe was stopped in the middle of it. */
  endLine(): void {
    const text =
      this.line.includes(MARKER) || this.unfinished
        ? this.clean(this.line).trimEnd() + (this.overflow?.digest('hex') ?? '')
        : '';
    [this.line, this.overflow] = ['', undefined];
    if (!text.includes(MARKER)) {
      this.continueValue(text);
      return;
    }
    this.unfinished = undefined;
    const whole = text.slice(text.indexOf(MARKER));
    const [printed, value = ''] = splitCase(whole.slice(MARKER.length)) ?? [];
    if (printed === undefined || this.quotes.has(whole)) return;
    if (this.cases.size >= MOST_CASES) {
      this.dropped++;
      return;
    }
    const name = bounded(printed, LONGEST.name);
    let number = this.repeats.get(name) ?? 1;
    const numbered = (): string => (number === 1 ? name : `${name} (${number})`);
    while (this.cases.has(numbered())) number++;
    this.repeats.set(name, number);
    const key = numbered();
    this.cases.set(key, asValue(value));
    if (/[([{]$/.test(value)) this.unfinished = { name: key, lines: [value] };
  }

  /** A value whose brackets never close keeps its first line alone. */
  private continueValue(text: string): void {
    if (!this.unfinished) return;
    const { name, lines } = this.unfinished;
    const isLast = lines.push(text.trim()) > MOST_LINES;
    const value = /^\s*[)\]}]/.test(text) && lines.join(' ');
    const isClosed = value !== false && openBrackets(value) === 0;
    if (isClosed) this.cases.set(name, asValue(value));
    if (isClosed || isLast) this.unfinished = undefined;
  }

  private extend(text: string): void {
    if (this.overflow) {
      this.overflow.update(text);
      return;
    }
    this.line += text;
    if (this.line.length <= LONGEST.line) return;
    const start = this.line.indexOf(MARKER);
    this.line = this.line.slice(start < 0 ? -MARKER.length : start);
    if (this.line.length <= LONGEST.line) return;
    this.overflow = createHash('sha256').update(this.line.slice(LONGEST.line));
    this.line = this.line.slice(0, LONGEST.line);
  }
}

/** A case's name and value. The name may hold arrows of its own inside brackets, as in `map(x => 1) => [1]`. */
export function splitCase(text: string): [name: string, value: string] | undefined {
  const arrows = [...text.matchAll(/=>(?= |$)/g)].slice(0, 20).map(({ index }) => index);
  const at = arrows.find((index) => openBrackets(text.slice(0, index)) <= 0) ?? arrows[0];
  const name = text.slice(0, at ?? 0).trim();
  return at === undefined || name === '' ? undefined : [name, text.slice(at + 2).trim()];
}

function openBrackets(text: string): number {
  return text.split(/[([{]/).length - text.split(/[)\]}]/).length;
}

/** A value as it is kept and compared. One that is in this form already stays as it is. */
export function asValue(text: string): string {
  return bounded(text.trim(), LONGEST.value);
}

function bounded(text: string, most: number): string {
  if (text.length <= most) return text;
  const end = `… (${createHash('sha256').update(text).digest('hex').slice(0, 8)})`;
  return text.slice(0, most - end.length).replace(/[\ud800-\udbff]$/, '') + end;
}
