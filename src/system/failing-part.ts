import { clip } from './text.js';

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'));

/** A line about a test that did not fail. Its title may hold any word, so this is asked first. */
const PASS = anyOf(
  /^\s*(ok\b|[✓✔√] |PASS\b|--- (PASS|SKIP)|=== (RUN|PAUSE|CONT)|# Subtest:|not ok .*# TODO)/,
  / \.\.\. ok$| PASSED\b|^\s*Passed \S+ \[|\[no test files\]$|^(\S+ )?\.+ *(\[ *\d+%\])?$/,
);

/** Where a runner or a compiler starts to explain a failure. */
const FAILURE = anyOf(
  /^\s*(not ok\b|✖ )/, // TAP, node:test
  /^\s*(● (?!Console)|FAIL .* > |[1-9]\d* failing)/, // Jest, Vitest, Mocha
  /^(_+ .+ _+$|E {3}|(FAIL|ERROR): )/, // pytest, unittest
  /^(\s*--- FAIL|panic: |\S+\.go:\d+:\d+: )/, // Go
  /^(---- .+ ----$|thread .* panicked|error\[E\d+\])/, // Rust
  /^(Failures:|\s*(\d+\) )?(Failure|Error):$|There (was|were) \d+ (failure|error))/, // RSpec, Minitest, PHPUnit
  /<<< (FAILURE|ERROR)!| > .* FAILED$|^\s*Failed \S+ \[|^\s*\d+\) test /, // Maven, Gradle, .NET, ExUnit
  /\berror (TS|CS)\d+|:\d+: error\b/, // compilers
);

/** Weaker evidence, since passing tests log errors too. */
const ERROR =
  /(Error|Exception)\b|\b(FAIL(ED|URE)?|ERROR|Traceback)\b|\b(error|fatal|[Ff]ailed):|[Aa]ssertion|[✗✕×] /;
const RUNTIME_FRAME = /[( ]node:(internal\/|async_hooks)/;

const LONGEST_LINE = 400;
const LINES = { before: 5, after: 30, summary: 8 };
/** How many of the weaker lines are shown beside a failure that a runner has named. */
const NEARBY_ERRORS = 3;
const GAP = '…';

/**
 * At most `most` characters of a command's output: its failures, wherever they stand, and the closing summary.
 * Output that fits is kept whole. Where no line looks like a failure, the end is kept.
 */
export function failingPart(output: string, most: number): string {
  const whole = output.trim();
  if (whole.length <= most) return whole;

  const longest = Math.max(1, Math.min(LONGEST_LINE, Math.floor(most / 2)));
  const lines = whole
    .split(/\r?\n/)
    .map((line) => clip(line.trimEnd(), longest))
    .filter((line) => line !== '' && !RUNTIME_FRAME.test(line));
  const passes = passingLines(lines);
  const starts = failureStarts(lines, passes);
  const last = lines.length - 1;

  /** Up to `length` line numbers in one direction, as far as the next passing test. */
  function stretch(from: number, step: 1 | -1, length: number): number[] {
    const found: number[] = [];
    for (let at = from; found.length < length && passes[at] === false; at += step) found.push(at);
    return found;
  }

  const chosen = new Set<number>();
  let used = 0;
  /** Returns false once a line does not fit. */
  function take(wanted: readonly number[], limit: number): boolean {
    for (const at of wanted.filter((index) => !chosen.has(index))) {
      const isApart = !chosen.has(at - 1) && !chosen.has(at + 1);
      const cost = (lines[at] ?? '').length + 1 + (isApart ? GAP.length + 1 : 0);
      if (used + cost > limit) return false;
      used += cost;
      chosen.add(at);
    }
    return true;
  }

  if (starts.length === 0) take([...lines.keys()].reverse(), most);
  else take(stretch(last, -1, LINES.summary), most / 5);
  for (const at of starts) {
    if (!take([...stretch(at, 1, LINES.after), ...stretch(at - 1, -1, LINES.before)], most)) break;
  }
  return [...chosen]
    .sort((a, b) => a - b)
    .flatMap((at, place) => (place === 0 || chosen.has(at - 1) ? [lines[at]] : [GAP, lines[at]]))
    .join('\n');
}

/** In TAP, the indented block from `---` to `...` belongs to the test above it. */
function passingLines(lines: readonly string[]): boolean[] {
  const passes: boolean[] = [];
  let block: { readonly passes: boolean; readonly end: string } | undefined;
  for (const [at, line] of lines.entries()) {
    if (/^\s+---$/.test(line) && /^\s*(not )?ok\b/.test(lines[at - 1] ?? '')) {
      block = { passes: passes[at - 1] ?? false, end: line.replace('---', '...') };
    }
    passes.push(block?.passes ?? PASS.test(line));
    if (line === block?.end) block = undefined;
  }
  return passes;
}

/** The numbers of the lines that are most worth showing, best first. */
function failureStarts(lines: readonly string[], passes: readonly boolean[]): number[] {
  const matching = (pattern: RegExp): number[] =>
    lines.flatMap((line, at) => (!passes[at] && pattern.test(line) ? [at] : []));
  const [[first, ...others], errors] = [matching(FAILURE), matching(ERROR)];
  if (first === undefined) return errors;
  // A file that cannot load prints its error just before the runner names it.
  const nearby = errors.filter((at) => at < first && first - at <= LINES.after).slice(-NEARBY_ERRORS);
  return [first, ...nearby, ...others];
}
