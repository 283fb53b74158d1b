/** A package.json script or a Makefile target, and the commands in it. */
export type Script = readonly [name: string, commands: string];

const STARTED =
  /(?:^|[;&|])[\s@-]*(?:\w+=\S* +)*(?:(?:(?:ba|z)?sh|node|tsx|python3?|ruby|perl|php|source|\.) +)?["']?(?:\.\/)?([\w./-]+)/gm;
const NAMED_AS_A_TEST = /[._](test|spec)\.\w+$|(^|\/)test_\w+\.py$/;

export function targetsIn(makefile: string): Script[] {
  return [...makefile.matchAll(/^([\w-]+) *:(?!=)(.*)\n((?:\t.*\n?)*)/gm)].map(
    ([, name = '', needs = '', recipe = '']) => [name, `make ${needs}\n${recipe}`],
  );
}

/** The commands, and the bodies of the scripts that they run, through any chain. */
export function reachedBy(commands: readonly string[], scripts: readonly Script[]): string[] {
  const reached = new Set(commands);
  // A Set's iteration visits what is added on the way.
  for (const text of reached) {
    const words = text.split(/[\s;&|"']+/);
    for (const [name, body] of scripts) {
      if (words.includes(name) || words.includes(name.replace(/^(pre|post)/, ''))) reached.add(body);
    }
  }
  return [...reached];
}

/** The programs that commands start; not the files that they compile or test. */
export function programsRunBy(commands: readonly string[], scripts: readonly Script[]): string[] {
  const lines = reachedBy(commands, scripts).join('\n');
  const programs = [...lines.matchAll(STARTED)].flatMap(([, program]) => program ?? []);
  return programs.filter((program) => !NAMED_AS_A_TEST.test(program));
}
