import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, jest, test } from '@jest/globals';
import { backtestCommand, type BacktestFlags } from '../../src/cli/backtest.js';
import { Credentials } from '../../src/models/credentials.js';
import { VENDORS } from '../../src/models/providers.js';
import type { Environment } from '../../src/run/context.js';
import { httpError, raw, reviewOf, votes, type Call } from '../support/script.js';
import { silentLogger } from '../support/scripted-run.js';
import { ADD, bug, CALCULATOR, critical, knowing, MAX, NEG, setup } from '../support/setup.js';
import type { World } from '../support/world.js';

const QUICK = { base: 'feature', reviewers: 'white', runCode: 'no' };

/** Runs the command in this process, with the real SDK, in the author's clone and with no other environment. */
async function backtest(world: World, flags: BacktestFlags, signal = new AbortController().signal) {
  const env: Record<string, string | undefined> = { PATH: process.env.PATH, ...world.cliEnv };
  const output = { stdout: '', stderr: '' };
  jest.replaceProperty(process, 'env', env);
  jest.spyOn(process, 'cwd').mockReturnValue(world.author.dir);
  for (const name of ['stdout', 'stderr'] as const) {
    jest.spyOn(process[name], 'write').mockImplementation((text) => Boolean((output[name] += String(text))));
  }
  const logger = silentLogger();
  const credentials = new Credentials(VENDORS, 'variable', (name) => env[name], logger);
  const code = await backtestCommand(flags, { logger, credentials, signal }).finally(() =>
    jest.restoreAllMocks(),
  );
  return { code, ...output };
}

describe('backtest', () => {
  /** Six changes, of which the newest is `f6.js`. Those in `buggy` are blocked. */
  async function sixChanges(...buggy: number[]) {
    const script = knowing(...buggy.map((n) => critical(bug(`f${n}.js`, 1, `run(${n})`, '', `Wrong ${n}`))));
    const world = await setup({}, { 'f1.js': 'run(1);\n' }, script);
    world.author.sh(
      'for n in 2 3 4 5 6; do echo "run($n);" > f$n.js; git add -A; git commit -qm "Add $n"; done',
    );
    const out = join(world.dir, 'results.jsonl');
    const flags = { ...QUICK, last: '6', out };
    const rows = () =>
      readFileSync(out, 'utf8')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line));
    const paidFor = () => [...new Set(world.model.calls.splice(0).flatMap(({ files }) => files))];
    /** Does something during the review of a file, which then gets no answer. */
    const during = (file: string, act: () => unknown) => {
      world.model.intercept = ({ files }) => {
        if (!files.includes(file)) return undefined;
        world.model.intercept = () => undefined;
        act();
        return raw({ fault: 'hang' });
      };
    };
    return { world, flags, rows, paidFor, during };
  }

  test('--last, killed after four of six, pays for two more and repeats no row; new rules or settings are paid for', async () => {
    const { world, flags, rows, paidFor, during } = await sixChanges(6);
    const args = `backtest --last 6 --base feature --reviewers white --run-code no --out ${flags.out}`;
    const { child, done } = world.startCli(args.split(' '));
    during('f2.js', () => child.kill('SIGKILL'));
    await done;
    expect([rows().length, paidFor().length]).toEqual([4, 5]);

    appendFileSync(flags.out, '{"id":"half a r');
    const { code, stdout } = await backtest(world, { ...flags, json: true, reviewerTimeout: '900' });
    expect([code, paidFor()]).toEqual([0, ['f2.js', 'f1.js']]);
    expect(JSON.parse(stdout).totals.main).toMatchObject({ changes: 6, blocked: 1, comments: 1 });
    expect(rows().map(({ title }) => title)).toEqual(['Add 6', 'Add 5', 'Add 4', 'Add 3', 'Add 2', 'change']);

    world.author.commit({ 'a.md': 'Prose.' });
    await backtest(world, { ...flags, last: '2' });
    expect(paidFor()).toEqual([]);
    world.author.commit({ 'REVIEW.md': 'A rule.' });
    await backtest(world, { ...flags, last: '3' });
    expect(paidFor()).toEqual(['REVIEW.md', 'f6.js']);
    await backtest(world, { ...flags, last: '1', threshold: '0.5' });
    expect(paidFor()).toEqual(['REVIEW.md']);
  });

  test('Ctrl-C is not blamed on the budget, and a review that is done again replaces its row', async () => {
    const { world, flags, rows, paidFor, during } = await sixChanges(6);
    const { script } = world.model;
    world.model.script = { review: () => httpError(400) };
    const failed = await backtest(world, { ...flags, last: '1' });
    expect([failed.code, rows()]).toMatchObject([2, [{ title: 'Add 6', complete: false }]]);

    world.model.script = script;
    const ctrlC = new AbortController();
    during('f5.js', ctrlC.abort.bind(ctrlC));
    const { code, stdout } = await backtest(world, flags, ctrlC.signal);
    expect([code, paidFor(), rows()]).toMatchObject([
      2,
      ['f6.js', 'f5.js'],
      [{ title: 'Add 6', complete: true }],
    ]);
    expect(stdout).toMatch(/1 of 1 change blocked[^]*Interrupted, with 5 changes not counted/);
    expect(stdout).not.toMatch(/budget|max-cost-usd/);
  });

  test('the budget is for all the changes together', async () => {
    const { world, flags } = await sixChanges();
    const tools = [{ name: 'submit_review', input: reviewOf() }];
    world.model.script = { review: () => raw({ tools, outputTokens: 20_000 }) };
    const { stdout } = await backtest(world, { ...flags, json: true, maxCostUsd: '0.5' });
    const { replays, notRun, spentUsd, stopped } = JSON.parse(stdout);
    expect([replays.length > 0, notRun.length > 0, spentUsd <= 0.5]).toEqual([true, true, true]);
    expect(stopped).toEqual({ cause: 'exhausted', detail: expect.stringContaining('budget') });
  });

  test('a dropped call is in the totals', async () => {
    const { world, flags } = await sixChanges();
    world.model.intercept = (_, index) => index === 0 && raw({ fault: 'truncate' });
    const { spentUsd, totals } = JSON.parse(
      (await backtest(world, { ...flags, last: '1', json: true })).stdout,
    );
    // The reservation for a reply alone is $0.32.
    expect(Math.min(spentUsd, totals.main.costUsd)).toBeGreaterThan(0.32);
  });

  test('--cases scores against labels by place and by meaning, with a second set-up beside the first', async () => {
    const world = await setup({}, CALCULATOR, {
      match: (call) =>
        votes(call, ({ title }) => (call.text.includes(`\nAbout: ${title}`) ? 'confirm' : 'refute')),
      review: ({ reviewer }) =>
        reviewOf(...(reviewer === 'red' ? [MAX.finding, NEG.finding] : [ADD.finding])),
    });
    const label = (path: string, description = '') => ({ path, startLine: 1, endLine: 1, description });
    const cases = [
      {
        id: 'calc',
        repo: 'org/author',
        base: 'main',
        head: 'feature',
        defects: [label('add.js', 'Something else on that line'), label('max.js', `About: ${MAX.title}`)],
        knownWrong: [label('neg.js')],
      },
    ];
    writeFileSync(join(world.dir, 'cases.json'), JSON.stringify(cases));
    const { stdout } = await backtest(world, {
      cases: join(world.dir, 'cases.json'),
      clones: world.dir,
      judge: true,
      against: '{ reviewers: white, test-command: CI=1 npm test }',
      runCode: 'no',
    });
    expect(stdout).toMatch(/^main: 1 of 1 change blocked.*precision 0.67, recall 1.00, F1 0.80$/m);
    expect(stdout).toMatch(/^against: 0 of 1 change blocked.*precision 1.00, recall 0.50, F1 0.67$/m);
    expect(stdout).toContain('A finding matches a label');
    expect(stdout).toContain('main, by meaning: 1 change, precision 0.33, recall 0.50, F1 0.40');
  });
});

describe('backtest --escaped', () => {
  const MARKUP = '<img src=x onerror="alert(1)"> ![a](http://a.example/a.png) | www.example.com';
  const flags = { ...QUICK, escaped: '4' };

  /** One bug that is caught, one that is only noted, one missed, one that is no bug, and an ordinary merge. */
  async function withBugs() {
    const asked: string[] = [];
    const known = knowing(
      { ...ADD, finding: { ...ADD.finding, severity: 'critical', description: MARKUP } },
      { ...MAX, finding: { ...MAX.finding, severity: 'suggestion' } },
    );
    const match = (call: Call) => ({
      ...votes(call, () => 'confirm'),
      ...(call.files.includes('wish.js') && { not_its_bug: `A new wish. ${MARKUP}` }),
    });
    const logged = (answer: (call: Call) => unknown) => (call: Call) => {
      asked.push(`${call.task} ${call.files.join()}`);
      return answer(call);
    };
    const world = await setup(
      { 'a.md': '' },
      { 'plain.js': 'plain();\n' },
      { review: logged(known.review!), match: logged(match) },
    );
    const pairs = Object.entries({ 'wish.js': 'wish();\n', ...CALCULATOR }).map(([path, text]) => ({
      head: world.author.commit({ [path]: text }, `Add ${path} ${MARKUP}`),
      fix: world.author.commit({ [path]: `right('${MARKUP}');\n` }, `Fix ${path} ${MARKUP}`),
    }));
    return { world, asked, pairs: pairs.reverse() };
  }

  test('lists without a key, counts only what would be posted, goes on from --out, and escapes its page', async () => {
    const { world, asked, pairs } = await withBugs();
    const listed = await world.cli(['backtest', '--escaped', '4', '--base', 'feature', '--list', '--json'], {
      ANTHROPIC_API_KEY: '',
    });
    expect([listed.code, JSON.parse(listed.stdout), asked]).toEqual([0, pairs, []]);

    const [out, html] = [join(world.dir, 'out.jsonl'), join(world.dir, 'page.html')];
    const { script } = world.model;
    world.model.script = {
      ...script,
      match: (call) =>
        call.files.includes('add.js') ? httpError(401, 'authentication_error') : script.match!(call),
    };
    const stopped = await backtest(world, { ...flags, out });
    expect(stopped.code).toBe(2);
    expect(stopped.stdout).toMatch(
      /caught 0 of 2 escaped bugs[^]*2 changes not counted: .*key[^]*same command again/,
    );

    world.model.script = script;
    asked.length = 0;
    const { code, stdout, stderr } = await backtest(world, { ...flags, out, html, json: true });
    expect([code, asked]).toEqual([0, ['match add.js', 'review wish.js', 'match wish.js']]);
    expect(JSON.parse(stdout)).toMatchObject({
      escaped: { main: { of: 3, caught: 1, blocked: 1, noted: 1, missed: 1, setAside: 1, unjudged: 0 } },
      totals: { main: { changes: 1, blocked: 0, comments: 0 } },
    });
    const { spentUsd, replays } = JSON.parse(stdout);
    const [judgedNow, reviewedNow] = replays.slice(-2);
    expect(spentUsd).toBeCloseTo(judgedNow.judgeCostUsd + reviewedNow.costUsd + reviewedNow.judgeCostUsd, 5);
    expect(stderr).toContain('caught 1 of 3 escaped bugs (95% interval: 6% to 79%)');
    expect(readFileSync(out, 'utf8').trim().split('\n')).toHaveLength(5);

    const page = readFileSync(html, 'utf8');
    expect(page).toContain('caught 1 of 3 escaped bugs');
    expect(page).toContain('A new wish. &lt;img');
    expect(page).not.toMatch(/<(img|script|link|a)\b/);
  });

  test.each([
    [{}, 'Give one of'],
    [{ escaped: '3', cases: 'cases.json' }, 'Give one of'],
    [{ escaped: '0' }, '--escaped must be a whole number'],
    [{ last: '3', list: true }, '--list prints the cases of --escaped'],
    [{ escaped: '3', list: true, html: 'page.html' }, '--list reviews nothing'],
    [{ last: '3', html: 'results', out: './results' }, 'a file of its own'],
    [{ last: '3', judge: true }, 'Give --cases FILE'],
  ])('refuses %j', async (given, message) => {
    const environment = { logger: silentLogger(), signal: new AbortController().signal } as Environment;
    await expect(backtestCommand(given, environment)).rejects.toThrow(message);
  });
});
