import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { backtestCommand } from '../../src/cli/backtest.js';
import type { Environment } from '../../src/run-context.js';
import { httpError, reviewOf, votes, type Call } from '../support/script.js';
import { silentLogger } from '../support/scripted-run.js';
import { ADD, CALCULATOR, knowing, MAX, NEG, numbered, setup } from '../support/setup.js';

describe('backtest', () => {
  test('--last replays merged changes, writes each as it arrives, and keeps to the total budget', async () => {
    const world = await setup({}, CALCULATOR, knowing(ADD, MAX));
    world.author.git('checkout', '--quiet', 'main');
    world.author.git('merge', '--quiet', '--no-ff', 'feature', '-m', 'Merge the calculator');
    for (const name of ['a', 'b', 'c']) world.author.commit({ [`${name}.js`]: numbered(3000, name) });
    const out = join(world.dir, 'results.jsonl');
    const args = ['backtest', '--last', '20', '--base', 'main', '--json'];
    const all = await world.cli([...args, '--out', out]);
    expect([all.code, JSON.parse(all.stdout).totals.main]).toMatchObject([
      0,
      { changes: 4, blocked: 1, comments: 2 },
    ]);
    expect(
      readFileSync(out, 'utf8')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line).report.verdict),
    ).toEqual(['approve', 'approve', 'approve', 'request_changes']);

    const capped = JSON.parse((await world.cli([...args, '--max-cost-usd', '0.4'])).stdout);
    expect(capped.notRun.length).toBeGreaterThan(0);
    expect(capped.spentUsd).toBeLessThanOrEqual(0.4);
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
    const { stdout } = await world.cli([
      'backtest',
      '--cases',
      '../cases.json',
      '--clones',
      world.dir,
      '--judge',
      '--against',
      'reviewers: white',
    ]);
    expect(stdout).toMatch(/^main: 1 of 1 change blocked.*precision 0.67, recall 1.00, F1 0.80$/m);
    expect(stdout).toMatch(/^against: 0 of 1 change blocked.*precision 1.00, recall 0.50, F1 0.67$/m);
    expect(stdout).toContain('A finding matches a label');
    expect(stdout).toContain('main, by meaning: 1 change, precision 0.33, recall 0.50, F1 0.40');
  });
});

describe('backtest --escaped', () => {
  const MARKUP = '<img src=x onerror="alert(1)">';
  const args = [
    'backtest',
    '--escaped',
    '4',
    '--base',
    'feature',
    '--reviewers',
    'white',
    '--second-look',
    'no',
  ];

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
    const listed = await world.cli([...args, '--list', '--json'], { ANTHROPIC_API_KEY: '' });
    expect([listed.code, JSON.parse(listed.stdout), asked]).toEqual([0, pairs, []]);

    const [out, html] = [join(world.dir, 'out.jsonl'), join(world.dir, 'page.html')];
    const { script } = world.model;
    world.model.script = {
      ...script,
      match: (call) =>
        call.files.includes('add.js') ? httpError(401, 'authentication_error') : script.match!(call),
    };
    const stopped = await world.cli([...args, '--out', out]);
    expect([stopped.code, stopped.stderr]).toEqual([2, expect.stringContaining('[4/5]')]);
    expect(stopped.stdout).toMatch(
      /caught 0 of 2 escaped bugs[^]*2 changes not counted[^]*same command again/,
    );

    world.model.script = script;
    asked.length = 0;
    appendFileSync(out, '{"id":"half a li');
    const { code, stdout, stderr } = await world.cli([...args, '--out', out, '--html', html, '--json']);
    expect([code, asked]).toEqual([0, ['match add.js', 'review wish.js', 'match wish.js']]);
    expect(JSON.parse(stdout)).toMatchObject({
      escaped: { main: { of: 3, caught: 1, blocked: 1, noted: 1, missed: 1, setAside: 1, unjudged: 0 } },
      totals: { main: { changes: 1, blocked: 0, comments: 0 } },
    });
    expect(stderr).toContain('caught 1 of 3 escaped bugs (95% interval: 6% to 79%)');
    expect(readFileSync(out, 'utf8')).toContain('half a li\n{');

    const page = readFileSync(html, 'utf8');
    expect(page).toContain('caught 1 of 3 bugs');
    expect(page).toContain('A new wish. &#60;img');
    expect(page).not.toMatch(/<(img|script|link)/);
  });

  test('the judge spends from the same budget, and other settings are not answered from --out', async () => {
    const { world, asked } = await withBugs();
    const run = async (...more: string[]) =>
      JSON.parse(
        (await world.cli([...args, '--escaped', '1', '--json', '--out', '../out.jsonl', ...more])).stdout,
      );
    const { spentUsd, replays } = await run();
    expect(replays[0].judgeCostUsd).toBeGreaterThan(0);
    expect(spentUsd).toBeCloseTo(replays[0].costUsd + replays[0].judgeCostUsd + replays[1].costUsd, 5);

    asked.length = 0;
    expect(await run('--threshold', '0.5', '--max-cost-usd', '0.001')).toMatchObject({
      escaped: { main: { of: 0, interval: null } },
      notRun: replays.map(({ id }: { id: string }) => id),
      spentUsd: 0,
    });
  });

  test.each([
    [{}, 'Give one of'],
    [{ escaped: '3', cases: 'cases.json' }, 'Give one of'],
    [{ escaped: '0' }, '--escaped must be a whole number'],
    [{ last: '3', list: true }, '--list prints the cases of --escaped'],
    [{ escaped: '3', list: true, html: 'page.html' }, '--list reviews nothing'],
    [{ last: '3', html: 'results', out: './results' }, 'a file of its own'],
    [{ last: '3', judge: true }, 'Give --cases FILE'],
  ])('refuses %j', async (flags, message) => {
    await expect(backtestCommand(flags, { logger: silentLogger() } as Environment)).rejects.toThrow(message);
  });
});
