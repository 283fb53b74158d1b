// What a test command's exit code and output say about whether the suite ran.

const MISSING_DEPENDENCY = [
  /Cannot find module '[^']*node_modules\/|node_modules missing|Couldn't find the node_modules state file/,
  /No module named '?\w/,
  /missing go\.sum entry|no required module provides package|module lookup disabled/,
  /no matching package named|failed to (download|get) `/,
  /Could not find gem|Could not find .* in locally installed gems|bundler: command not found/,
  /Could not open input file|vendor\/autoload\.php.*(No such file|Failed to open)/,
  /Could not resolve (all )?(dependencies|files)|error NETSDK1004|Unchecked dependencies for environment/,
  /^make.*\] Error 12[67]$/m,
];
const MISSING_PACKAGE = /Cannot find (module|package) '[^./]/;

const NO_TEST = [
  /^[#ℹ] pass 0$|^\s*0 passing|^1\.\.0\b/m,
  /\bno tests? (files )?(found|ran|to run|executed|were found|is available)|\[no test files\]/i,
  /^Ran 0 tests|^running 0 tests|^0 (examples|tests|runs),|Tests run: 0,|^> Task :test NO-SOURCE/m,
  /^(=+ |Tests: +| +Tests +)?\d+ (skipped|deselected)\b|test result: ok\. 0 passed/m,
  // The exit code was swallowed, as by `jest | tee log`.
  /sh: (line )?(\d+: )?\S+: (command )?not found\s*$/,
];
/** One package without tests does not make a suite empty. */
const SOME_TEST = [
  /\b[1-9]\d* (passed|passing|failed|failing)\b|^[#ℹ] (pass|fail) [1-9]/m,
  /^Ran [1-9]|^[1-9]\d* (examples?|tests?|runs?),|Tests run: [1-9]|^OK \([1-9]|Passed: +[1-9]/m,
  /^(ok +|FAIL)\t(?!.*no tests to run)/m,
];

const shows = (output: string, patterns: readonly RegExp[]): boolean =>
  patterns.some((pattern) => pattern.test(output));

/** For a run that failed. The shell exits 126 or 127 for a program that it cannot start. */
export function lacksDependency(code: number | undefined, output: string, hasNodeModules: boolean): boolean {
  if (code === 126 || code === 127) return true;
  return shows(output, MISSING_DEPENDENCY) || (!hasNodeModules && MISSING_PACKAGE.test(output));
}

/** Only when the runner says so: a command that prints nothing is trusted. */
export function ranNoTest(output: string): boolean {
  return shows(output, NO_TEST) && !shows(output, SOME_TEST);
}
