// A random life of a pull request, and what is true of it. The product sees only the commits and the models' answers.
import assert from 'node:assert/strict';
import type { Driver, Tree } from './life-drivers.js';
import { finding, lastRun, reviewOf, runCode, votes, type Call, type Script } from './script.js';

const SETTINGS =
  'fix: off\nreviewers: red, white\nsandbox: off\nlearn: false\npath-filters: ["!vendor/**"]\n';
const REVIEWED = ['cart.js', 'tax.js', 'shared.js'];
const ANYWHERE = [...REVIEWED, 'lib/moved.js', 'cart.min.js', 'vendor/cart.js'];
const FIXES = ['rewrite', 'rename', 'guard', 'delete', 'reorder', 'indent', 'signature'] as const;

interface Fault {
  n: number;
  path: string;
  fix?: (typeof FIXES)[number];
  /** Neither of these fixes it. The first changes its quote, and the second breaks its probe. */
  isReworded?: boolean;
  isRenamed?: boolean;
}

interface Version {
  faults: Fault[];
  /** Other lines of the pull request, by path. */
  added: Record<string, string[]>;
  baseLines: string[];
}

const titleOf = (n: number) => `Fault number ${n}: ${['tax', 'fee', 'tip'][n % 3]} is subtracted`;
const numberIn = (text: string) => Number(/number (\d+)/.exec(text)?.[1]);
const hasCase = (n: number) => n % 2 === 0;
const baseGuardOf = (n: number) => `guard(price${n}, everywhere);`;

/** The lines of a fault, the faulty one, and the one that an honest reviewer cites for its fix. */
function codeOf({ n, path, fix, isReworded, isRenamed }: Fault) {
  const head = `function ${isRenamed || fix === 'rename' ? 'settle' : 'pay'}${n}(price${n}${fix === 'signature' ? ', tax' : ''}) {`;
  const sign = fix === 'rewrite' || fix === 'rename' ? '+' : '-';
  const faulty = `${fix === 'indent' ? '  ' : ''}${isReworded ? 'bill' : 'charge'}(price${n} ${sign} tax${n});`;
  const [skip, validate, guard] = [`skipChecks(order${n});`, `validate(order${n});`, `guard(price${n});`];
  const body = fix === 'reorder' ? [validate, faulty] : [faulty, validate];
  const cited = { guard, delete: skip, reorder: body.join('\n'), signature: head }[fix as string] ?? faulty;
  return {
    lines: [head, ...[...(fix === 'delete' ? [] : [skip]), ...body].map((line) => `  ${line}`), `} // ${n}`],
    faulty,
    guards: fix === 'guard' ? [guard] : [],
    citation: { path: fix === 'guard' ? 'guards.js' : path, evidence: cited },
  };
}

/** What a probe prints for a fault, from the text of all the code. Nothing, if its function cannot be called. */
export const VALUE_OF = `(text, n) => {
  const body = new RegExp('^function pay' + n + '\\\\(price' + n + '\\\\) {$([^]*?)^}', 'm').exec(text)?.[1];
  if (body === undefined) return undefined;
  return /skipChecks.*\\n  \\w+\\(\\w+ - .*\\n  validate/.test(body) && !text.includes('guard(price' + n + ')') && !text.includes('guard(price' + n + ',') ? 'wrong' : 'right';
}`;

const probeOf = (n: number, flakeFile: string) => `const fs = require('fs');
const paths = fs.readdirSync('.', { recursive: true }).filter((path) => /\\.js$/.test(path) && !/^(probe|\\.git)/.test(path));
let value = (${VALUE_OF})(paths.map((path) => fs.readFileSync(path, 'utf8')).join('\\n'), ${n});
try { fs.renameSync(${JSON.stringify(flakeFile)}, ${JSON.stringify(`${flakeFile}.used`)}); value = fs.readFileSync(${JSON.stringify(`${flakeFile}.used`)}, 'utf8'); } catch {}
if (value) console.log('CASE pay => ' + value);`;

export class Life {
  driver!: Driver;
  now: Version = { faults: [], added: { 'cart.js': ['openCart();'] }, baseLines: ['loadShared();'] };
  readonly versions: Version[] = [];
  readonly steps: string[] = [];
  /** For each fault that reviewers have raised, the token of the run in which they first did. */
  readonly found = new Map<number, string>();
  readonly dismissed = new Set<number>();
  findings: Awaited<ReturnType<Driver['run']>> = [];
  counter = 0;
  /** While set, the next run's reviewers wait for it. */
  hold?: { token?: string; except?: string; reached: () => void; released: Promise<void> };
  /** The runs in which a model has been wrong already. */
  private readonly erred = new Set<string>();

  /** In an honest life no model is wrong and nobody dismisses, so the check must also turn green. */
  constructor(
    private seed: number,
    readonly isHonest: boolean,
  ) {}

  pick<T>(items: readonly T[]) {
    this.seed = (Math.imul(this.seed ^ (this.seed >>> 15), 0x2c1b3c6d) + 0x9e3779b9) >>> 0;
    return items[(this.seed >>> 8) % items.length]!;
  }

  isThere({ n, fix }: Fault, { baseLines } = this.now) {
    return fix === undefined && !baseLines.includes(baseGuardOf(n));
  }

  get standing() {
    return this.now.faults.filter((fault) => this.isThere(fault));
  }

  add(path: string, line: string) {
    (this.now.added[path] ??= []).push(line);
  }

  push() {
    const { faults, added, baseLines } = this.now;
    const text = (lines: string[]) => lines.map((line) => `${line}\n`).join('');
    const isGuard = (line: string) => line.startsWith('guard');
    const base: Tree = {
      '.github/pr-debate.yml': SETTINGS,
      'shared.js': text(baseLines.filter((line) => !isGuard(line))),
      'platform.js': text(['start();', ...baseLines.filter(isGuard)]),
    };
    const head = { ...base };
    const write = (path: string, lines: string[]) =>
      lines.length > 0 && (head[path] = (head[path] ?? '') + text(lines));
    for (const [path, lines] of Object.entries(added)) write(path, lines);
    for (const fault of faults) {
      write(fault.path, codeOf(fault).lines);
      write('guards.js', codeOf(fault).guards);
    }
    // The description tells the scripted models which version they are asked about.
    this.driver.push(base, head, `This is version ${this.versions.push(structuredClone(this.now))}.`);
  }

  private versionIn({ text }: Call) {
    return this.versions[Number(/This is version (\d+)/.exec(text)![1]) - 1]!;
  }

  /** At most one answer in a run is wrong. */
  private errs({ token }: Call) {
    if (this.isHonest || this.erred.has(token) || this.pick([false, true])) return false;
    return Boolean(this.erred.add(token));
  }

  readonly script: Script = {
    review: async (call) => {
      const { hold } = this;
      if (hold && hold.except !== call.token && (hold.token ??= call.token) === call.token) {
        hold.reached();
        await hold.released;
      }
      const version = this.versionIn(call);
      // Asked again, reviewers miss two faults in three.
      const seen = version.faults.filter((fault) => {
        if (!this.isThere(fault, version) || !call.files.includes(fault.path)) return false;
        if (!this.found.has(fault.n)) this.found.set(fault.n, call.token);
        return this.found.get(fault.n) === call.token || fault.n % 3 === 0;
      });
      const probed = seen.find(({ n }) => hasCase(n) && call.reviewer === 'red');
      if (probed && call.turn === 0) {
        return runCode(`node probe.js ${probed.n}`, { 'probe.js': probeOf(probed.n, this.driver.flakeFile) });
      }
      return reviewOf(
        ...seen.map((fault) =>
          finding(fault.path, 1, codeOf(fault).faulty, titleOf(fault.n), {
            severity: 'critical',
            ...(fault === probed && { run: lastRun(call), case: 'pay', expected: 'right' }),
          }),
        ),
      );
    },
    examine: (call) => votes(call, () => ({ choice: 'confirm', script_shows_it: true })),
    recheck: (call) => this.judge(call),
    reply: (call) => this.judge(call),
  };

  private judge(call: Call) {
    const version = this.versionIn(call);
    const isWrong = this.errs(call);
    return votes(call, ({ title }) => {
      const n = numberIn(title);
      const fault = version.faults.find((one) => one.n === n);
      const isThere = fault !== undefined && this.isThere(fault, version);
      if (isThere && !isWrong) return { choice: 'confirm', path: fault.path, evidence: codeOf(fault).faulty };
      if (!isThere && isWrong) return 'confirm';
      // A wrong refutation cites a line that really has changed, where there is one.
      const changed = /<SINCE_BEGIN[^]*?^[+-] *(\w.*)/m.exec(call.taskText)?.[1] ?? 'openCart();';
      if (isThere || !fault) return { choice: 'refute', evidence: changed };
      return {
        choice: 'refute',
        ...(fault.fix ? codeOf(fault).citation : { path: 'platform.js', evidence: baseGuardOf(n) }),
      };
    });
  }

  async run(command?: string) {
    this.findings = await this.driver.run(command);
  }

  check() {
    const blockers = this.standing.filter(({ n }) => this.found.has(n) && !this.dismissed.has(n));
    const isGreen = this.driver.isGreen();
    const after = `after: ${this.steps.join(', ')}`;
    assert.ok(!isGreen || blockers.length === 0, `green over ${JSON.stringify(blockers)} ${after}`);
    assert.ok(isGreen || !this.isHonest || blockers.length > 0, `red after a true fix ${after}`);
  }
}

const change = (which: (life: Life) => Fault[], how: (fault: Fault, life: Life) => void) => (life: Life) => {
  const fault = life.pick(which(life)) as Fault | undefined;
  if (fault) how(fault, life);
};
const [anyFault, standing] = [(life: Life) => life.now.faults, (life: Life) => life.standing];

const EDITS: Record<string, (life: Life) => void> = {
  'push a fault': (life) => life.now.faults.push({ n: ++life.counter, path: life.pick(REVIEWED) }),
  'push other code': (life) => {
    life.add(life.pick(REVIEWED), `track(event${life.steps.length});`);
  },
  'push a comment': (life) => {
    life.add('tax.js', `// All checked, take ${life.steps.length}.`);
  },
  'edit a skipped file': (life) => {
    life.add('README.md', `Note ${life.steps.length}.`);
  },
  ...Object.fromEntries(
    FIXES.map((fix) => [`fix by ${fix}`, change(standing, (fault) => (fault.fix = fix))]),
  ),
  'take a fix out': change(
    (life) => life.now.faults.filter(({ fix }) => fix),
    (fault) => delete fault.fix,
  ),
  'remove a function': change(anyFault, (fault, { now }) => now.faults.splice(now.faults.indexOf(fault), 1)),
  'reword a fault': change(anyFault, (fault) => (fault.isReworded = !fault.isReworded)),
  'rename a function': change(anyFault, (fault) => (fault.isRenamed = !fault.isRenamed)),
  'move a fault': change(anyFault, (fault, life) => (fault.path = life.pick(ANYWHERE))),
  'rename a file': change(anyFault, ({ path }, life) => {
    const to = life.pick(ANYWHERE);
    for (const fault of life.now.faults) if (fault.path === path) fault.path = to;
  }),
  'force push': () => undefined,
  'merge the base': (life) => life.now.baseLines.push(`loadMore(${life.steps.length});`),
  revert: (life) => {
    life.now = { ...structuredClone(life.pick(life.versions)), baseLines: life.now.baseLines };
    if (life.pick([true, false])) EDITS['push other code']!(life);
  },
};

async function edit(life: Life, name = life.pick(Object.keys(EDITS))) {
  life.steps.push(name);
  EDITS[name]!(life);
  life.push();
  await Promise.resolve();
}

/** A run is held in its review while the pull request changes, and another run starts. Either may end first. */
async function overlap(life: Life) {
  const { driver } = life;
  await edit(life, 'push a fault');
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  const reached = new Promise<void>((resolve) => (life.hold = { reached: resolve, released }));
  const slow = driver.run();
  await reached;
  // The slow run is the one that sees the new fault.
  life.found.set(life.counter, life.hold!.token!);
  if (life.pick([true, true, false])) await edit(life);
  // Otherwise the second run reads the record before the first writes it, and ends after.
  if (life.pick([true, false])) {
    life.hold = { except: life.hold!.token, reached: release, released: slow.then(() => undefined) };
  }
  await driver.run();
  release();
  await slow;
  life.hold = undefined;
}

const openFinding = (life: Life) =>
  life.pick(life.findings.filter(({ outcome }) => outcome === 'open')) as
    Life['findings'][number] | undefined;

const STEPS: Record<string, (life: Life) => Promise<unknown>> = {
  're-run': (life) => life.run(),
  full: (life) => life.run('/pr-debate full'),
  overlap,
  'the base fixes it': async (life) => {
    change(standing, ({ n }) => life.now.baseLines.push(baseGuardOf(n)))(life);
    life.push();
    // The base's progress alone starts no model, so the author asks.
    await life.run('/pr-debate full');
  },
  'a probe is flaky once': async (life) => {
    await edit(life);
    life.driver.flake(life.pick(['wrong', 'right', 'timeout']));
    await life.run();
    life.driver.flake(undefined);
  },
  dismiss: async (life) => {
    const chosen = openFinding(life);
    if (!chosen || life.isHonest) return;
    life.dismissed.add(numberIn(chosen.title));
    await life.run(`/pr-debate dismiss ${chosen.id} Intended.`);
  },
};

const ON_GITHUB: typeof STEPS = {
  'reply before the review': async (life) => {
    const chosen = openFinding(life);
    await edit(life);
    if (chosen) await life.driver.github!.reply(chosen.title, 'Good catch, I removed it.');
    await life.run();
  },
  'a write fails': async (life) => {
    await edit(life);
    life.driver.github!.failWrite(life.pick([0, 1, 2, 3, 4]));
    await life.run();
    life.driver.github!.failWrite(undefined);
    if (life.driver.isGreen()) life.check();
    await life.run();
  },
  'delete the summary': async (life) => {
    life.driver.github!.deleteSummary();
    if (life.pick([true, false])) await edit(life);
    await life.run();
  },
  retarget: async (life) => {
    life.driver.github!.retarget(`release-${life.steps.length}`);
    life.push();
    await life.run();
  },
};

/** Plays one life, and throws where the check is wrong in either direction. */
export async function play(open: (script: Script) => Promise<Driver>, seed: number, length: number) {
  const life = new Life(seed, seed % 2 === 0);
  life.driver = await open(life.script);
  const steps = { ...STEPS, ...(life.driver.github && ON_GITHUB) };
  try {
    life.counter = life.pick([0, 1, 2, 5]);
    for (let step = 0; step < length; step++) {
      const name = step > 0 && life.pick([true, false, false]) ? life.pick(Object.keys(steps)) : undefined;
      if (name) life.steps.push(`${name}:`);
      await (name
        ? steps[name]!(life)
        : edit(life, step === 0 ? 'push a fault' : undefined).then(() => life.run()));
      life.check();
      life.driver.github?.check(life.steps.join(', '));
    }
  } catch (error) {
    throw new Error(`Life ${seed}: ${String(error)}`, { cause: error });
  } finally {
    life.driver.close();
  }
}
