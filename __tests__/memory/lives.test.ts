// Random lives of a pull request, under a model that is right once and wrong whenever it is asked again.
// LIVES=2000 plays more of them, and LIVES_BUNDLE=FOLDER plays them through another build.
import { afterAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { bundleDriver, memoryDriver, type Driver } from '../support/life-drivers.js';
import { stopHosts } from '../support/processes.js';
import { finding, reviewOf, votes, type Script } from '../support/script.js';

afterAll(stopHosts);

const SETTINGS = 'fix: off\nreviewers: red, white\npath-filters: ["!vendor/**"]\n';
const REVIEWED = ['cart.js', 'tax.js', 'shared.js'];
const ANYWHERE = [...REVIEWED, 'lib/moved.js', 'cart.min.js', 'vendor/cart.js'];
const faultOf = (n: number) => `charge(price${n} - tax${n});`;
const titleOf = (n: number) => `Fault number ${n}: the tax is subtracted`;
const numberIn = (text: string) => Number(/(?:price|number )(\d+)/.exec(text)?.[1] ?? NaN);

/** The pull request, and what is true of it. The product sees none of this but the commits. */
class Life {
  driver!: Driver;
  /** The lines that the pull request adds, by path. */
  added: Record<string, string[]> = { 'cart.js': ['openCart();'] };
  baseLines = ['loadShared();'];
  history: Life['added'][] = [];
  counter = 0;
  /** For each fault that reviewers have raised, the token of the one run in which they did. */
  confirmed = new Map<number, string>();
  dismissed = new Set<number>();
  hasLostRecord = false;
  findings: Awaited<ReturnType<Driver['run']>> = [];
  /** While set, the next run's reviewers wait for it. */
  hold?: { token?: string; reached: () => void; released: Promise<void> };

  constructor(private readonly dice: number[]) {}

  pick<T>(items: readonly T[]) {
    this.dice.push(this.dice.shift()!);
    return items[this.dice[0]! % items.length];
  }

  get standing() {
    return Object.values(this.added)
      .flat()
      .filter((line) => line === faultOf(numberIn(line)))
      .map(numberIn);
  }

  push() {
    const text = (lines: string[]) => lines.map((line) => `${line}\n`).join('');
    const base = { '.github/pr-debate.yml': SETTINGS, 'shared.js': text(this.baseLines) };
    const own = Object.entries(this.added).map(([path, lines]) => [
      path,
      (path === 'shared.js' ? base[path] : '') + text(lines),
    ]);
    this.history.push(structuredClone(this.added));
    this.driver.push(this.driver.github.pull.base, base, { ...base, ...Object.fromEntries(own) });
  }

  add(path: string, ...lines: string[]) {
    this.added[path] = [...(this.added[path] ?? []), ...lines];
  }

  replace(line: string, ...others: string[]) {
    for (const [path, lines] of Object.entries(this.added)) {
      this.added[path] = lines.flatMap((own) => (own === line ? others : own));
    }
  }

  readonly script: Script = {
    review: async (call) => {
      const { hold } = this;
      if (hold && (hold.token ??= call.token) === call.token) {
        hold.reached();
        await hold.released;
      }
      const found = call.text.split('\n=== ').flatMap((section) =>
        [...section.matchAll(/^(\d+) \+ (charge\(price(\d+) - .*)/gm)].flatMap(([, line, code, digits]) => {
          const n = Number(digits);
          if (!this.confirmed.has(n)) this.confirmed.set(n, call.token);
          const isFirst = this.confirmed.get(n) === call.token;
          // Asked again, it misses the fault or thinks little of it.
          if (!isFirst && n % 2 === 0) return [];
          return finding(section.split(' ')[0]!, Number(line), code!, titleOf(n), {
            severity: isFirst ? 'critical' : 'minor',
          });
        }),
      );
      return reviewOf(...found);
    },
    // It always refutes. One of its two voices may quote a line that really is new, but never both.
    recheck: (call) =>
      votes(call, ({ path, title }) => {
        const excuses = [
          { path, evidence: ';' },
          { path, evidence: faultOf(numberIn(title)) },
          { path: 'cart.js', evidence: 'openCart();' },
          { path: 'shared.js', evidence: this.baseLines.at(-1) },
          { path: 'README.md', evidence: this.added['README.md']?.at(-1) },
          { path: 'tax.js', evidence: this.added['tax.js']?.findLast((line) => line.startsWith('//')) },
          { path, evidence: 'invented(guard);' },
        ];
        const newest = { path: 'tax.js', evidence: this.added['tax.js']?.at(-1) };
        return {
          choice: 'refute',
          ...(call.reviewer === 'red' ? this.pick([newest, ...excuses]) : this.pick(excuses)),
        };
      }),
  };
}

const EDITS: Record<string, (life: Life) => void> = {
  'push a fault': (life) => {
    life.add(life.pick(REVIEWED)!, faultOf(++life.counter));
  },
  'push other code': (life) => {
    life.add(life.pick(REVIEWED)!, `track(event${++life.counter});`);
  },
  'push a comment': (life) => {
    life.add('tax.js', `// All checked, take ${++life.counter}.`);
  },
  'edit a skipped file': (life) => {
    life.add('README.md', `Note ${++life.counter}.`);
  },
  'fix a fault': (life) => {
    life.replace(faultOf(life.pick(life.standing) ?? 0), `charge(total${++life.counter});`);
  },
  'force push': () => undefined,
  rebase: (life) => life.baseLines.push(`guardInBase(${++life.counter});`),
  move: (life) => {
    const n = life.pick(life.standing);
    if (n === undefined) return;
    life.replace(faultOf(n));
    life.add(life.pick(ANYWHERE)!, faultOf(n));
  },
  rename: (life) => {
    const [from, to] = [
      life.pick(Object.keys(life.added).filter((path) => path !== 'README.md'))!,
      life.pick(ANYWHERE)!,
    ];
    const { [from]: lines = [], ...rest } = life.added;
    life.added = rest;
    life.add(to, ...lines);
  },
  revert: (life) => {
    life.added = structuredClone(life.pick(life.history)!);
    if (life.pick([true, false])) life.add(life.pick(REVIEWED)!, `track(event${++life.counter});`);
  },
};

/** A run is held in its review while the pull request changes, and another run starts. Either may end first. */
async function overlap(life: Life) {
  const { driver } = life;
  EDITS['push a fault']!(life);
  life.push();
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  const reached = new Promise<void>((resolve) => (life.hold = { reached: resolve, released }));
  const slow = driver.run();
  await reached;
  // The slow run is the one that sees the new fault.
  life.confirmed.set(life.counter, life.hold!.token!);
  if (life.pick([true, true, false])) {
    life.pick(Object.values(EDITS))!(life);
    life.push();
  }
  if (life.pick([true, false])) {
    await driver.run();
    release();
    await slow;
  } else {
    // The second run has read the comments before the first writes them.
    const first = life.hold!;
    life.hold = { reached: release, released: slow.then(() => undefined) };
    await driver.run();
    first.reached();
    release();
    await slow;
  }
  life.hold = undefined;
}

const STEPS: Record<string, (life: Life) => Promise<unknown>> = {
  ...Object.fromEntries(
    Object.entries(EDITS).map(([name, edit]) => [
      name,
      async (life: Life) => {
        edit(life);
        life.push();
        life.findings = await life.driver.run();
      },
    ]),
  ),
  're-run': async (life) => (life.findings = await life.driver.run()),
  full: async (life) => (life.findings = await life.driver.run('/pr-debate full')),
  retarget: async (life) => {
    life.driver.github.pull.base = `release-${++life.counter}`;
    life.push();
    life.findings = await life.driver.run();
  },
  dismiss: async (life) => {
    const chosen = life.pick(life.findings.filter(({ outcome }) => outcome === 'open'));
    if (!chosen) return;
    life.dismissed.add(numberIn(chosen.title));
    life.findings = await life.driver.run(`/pr-debate dismiss ${chosen.id} Intended.`);
  },
  'delete the summary': async (life) => {
    life.driver.github.comments.length = 0;
    life.hasLostRecord = true;
    life.findings = await life.driver.run();
  },
  overlap,
};

function check(life: Life, step: string) {
  const { github } = life.driver;
  const blockers = life.standing.filter((n) => life.confirmed.has(n) && !life.dismissed.has(n));
  const isGreen = github.status().state === 'success';
  expect({ step, unblocked: isGreen ? blockers : [] }).toEqual({ step, unblocked: [] });

  const threads = github.reviewComments
    .filter((comment) => !comment.in_reply_to_id)
    .map(({ body }) => numberIn(body.split('\n').slice(1).join()));
  const twice = threads.filter((n, i) => threads.indexOf(n) < i);
  const lost = blockers.filter((n) => !github.summaries.some(({ body }) => body.includes(titleOf(n))));
  expect({ step, twice, lost, violations: github.violations }).toEqual({
    step,
    twice: [],
    lost: [],
    violations: [],
  });
  expect(github.summaries.length).toBeLessThanOrEqual(1);

  // Nor may it stay red for nothing. A lost record may lose a dismissal, and a skipped file is never rechecked.
  const isClean = life.standing.every(
    (n) => !life.confirmed.has(n) || (life.dismissed.has(n) && !life.hasLostRecord),
  );
  const everSkipped = life.history.some((added) => 'cart.min.js' in added || 'vendor/cart.js' in added);
  if (isClean && !everSkipped) expect({ step, isGreen }).toEqual({ step, isGreen: true });
}

function play(open: (script: Script) => Promise<Driver>, numRuns: number, mostSteps: number) {
  const steps = fc.array(fc.constantFrom(...Object.keys(STEPS)), { minLength: 3, maxLength: mostSteps });
  const dice = fc.array(fc.nat(1000), { minLength: 37, maxLength: 37 });
  const property = fc.asyncProperty(fc.noBias(steps), fc.noBias(dice), async (names, thrown) => {
    const life = new Life([...thrown]);
    life.driver = await open(life.script);
    try {
      for (const name of ['push a fault', ...names]) {
        await STEPS[name]!(life);
        check(life, name);
      }
    } finally {
      life.driver.close();
    }
  });
  return fc.assert(property, {
    seed: Number(process.env.LIVES_SEED ?? 12),
    numRuns,
    endOnFailure: true,
    includeErrorInReport: true,
  });
}

const { LIVES, LIVES_BUNDLE } = process.env;
const NO_TIME_LIMIT = LIVES ? 2 ** 31 - 1 : undefined;

test(
  'through the bundle, the status is never green over a blocker, and no finding is lost or posted twice',
  () => play((script) => bundleDriver(script, LIVES_BUNDLE), LIVES_BUNDLE ? Number(LIVES) : 1, 6),
  NO_TIME_LIMIT,
);

test(
  'nor is it in many more lives, played in memory',
  () => play(memoryDriver, Number(LIVES ?? 12), 9),
  NO_TIME_LIMIT,
);
