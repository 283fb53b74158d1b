import { createHash } from 'node:crypto';
import { expect, test } from '@jest/globals';
import type { Report } from '../../src/report/json.js';
import { finding, httpError, Raw, reviewOf } from '../support/script.js';
import { ADD, CALCULATOR, knowing, numbered, setupReading } from '../support/setup.js';

const files = (count: number, lines: number, name = (i: number) => `lib/f${i}.js`) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [name(i), numbered(lines)]));
const withStatus = (report: Report, status: string): string[] =>
  report.files.flatMap((file) => (file.status === status ? file.path : []));

test('301 one-line files and 25,000 more lines all reach every reviewer, each part paid for once', async () => {
  const head = { ...files(301, 1), ...files(10, 2500, (i) => `big/b${i}.js`) };
  const world = await setupReading({}, head);
  const { report } = await world.run();

  expect([report.verdict, withStatus(report, 'reviewed').length]).toEqual(['approve', 311]);
  for (const id of ['red', 'white', 'green']) {
    expect(
      world.model
        .of('review')
        .flatMap((call) => (call.reviewer === id ? call.files : []))
        .sort(),
    ).toEqual(Object.keys(head).sort());
  }
  expect(world.model.calls.length).toBeGreaterThan(3);
  expect(world.model.calls.filter(({ paidForDiff }) => paidForDiff)).toHaveLength(
    world.model.of('review').length / 3,
  );
});

test('when the budget runs out, the riskiest files have been read and the rest are named', async () => {
  const world = await setupReading({}, { ...files(12, 2000), 'z/auth.js': numbered(2000) });
  const { report, jobSummary } = await world.run({ inputs: { 'max-cost-usd': '0.5' } });

  expect([report.verdict, report.reason]).toEqual([
    'incomplete',
    expect.stringContaining('raise max-cost-usd'),
  ]);
  expect(withStatus(report, 'reviewed')).toContain('z/auth.js');
  expect(jobSummary).toContain(`\`${withStatus(report, 'unread')[0]}\` unread`);
  expect(report.costUsd).toBeLessThanOrEqual(0.5);

  // The next run takes up where this one stopped.
  const next = await world.run();
  expect(withStatus(next.report, 'reviewed')).toEqual(withStatus(report, 'unread'));
});

test('the cap holds even when every parallel reply is as long as it may be', async () => {
  const world = await setupReading({}, CALCULATOR, {
    review: () => new Raw({ outputTokens: 1e6, stop: 'max_tokens' }),
  });
  const { report } = await world.run({ inputs: { 'max-cost-usd': '0.8' } });
  expect(report.verdict).toBe('incomplete');
  expect(report.costUsd).toBeGreaterThan(0.6);
  expect(report.costUsd).toBeLessThanOrEqual(0.8);
});

test('a part that the API calls too long is split again, down to the lines of one file', async () => {
  const script = knowing(ADD);
  const world = await setupReading(
    {},
    { ...files(3, 300), 'add.js': numbered(3000) + CALCULATOR['add.js'] },
    {
      ...script,
      review: (call) => (call.reviewer === 'red' ? script.review!(call) : reviewOf()),
    },
  );
  world.model.intercept = ({ text }) =>
    text.length > 40_000 && httpError(400, 'invalid_request_error', 'prompt is too long');
  const { report } = await world.run({ inputs: { 'test-command': 'none' } });
  expect([report.complete, report.findings]).toMatchObject([
    true,
    [{ startLine: 3001, agreement: 'unanimous', outcome: 'fixed' }],
  ]);
});

test('a patch over 1 MB is unread, and the rest is reviewed', async () => {
  const world = await setupReading({}, { ...CALCULATOR, 'huge.js': numbered(60_000) });
  const { report } = await world.run();
  expect([report.verdict, withStatus(report, 'unread'), report.reason]).toEqual([
    'incomplete',
    ['huge.js'],
    expect.stringContaining('1 MB'),
  ]);
  expect(withStatus(report, 'reviewed')).toHaveLength(3);
});

test('200 long findings fit one comment with the verdict and every blocker, and are remembered', async () => {
  const noise = (seed: string, words: number) =>
    Array.from({ length: words }, (_, i) =>
      createHash('md5').update(`${seed}${i}`).digest('hex').slice(0, 8),
    ).join(' ');
  const found = Array.from({ length: 200 }, (_, i) =>
    finding('v.js', i + 1, `const v${i + 1} =`, noise(`t${i}`, 6), { description: noise(`d${i}`, 200) }),
  );
  const world = await setupReading({}, { 'v.js': numbered(200) }, { review: () => reviewOf(...found) });
  const options = { inputs: { mode: 'review', reviewers: 'security' } };
  const { report, jobSummary } = await world.run(options);

  const { body } = world.github.summaries[0];
  expect(body).toContain('Changes requested: 200 blockers');
  expect(found.filter(({ title }) => !body.includes(title))).toEqual([]);
  expect(found.filter(({ description }) => !jobSummary.includes(description))).toEqual([]);
  expect([report.findings.length, world.github.reviewComments.length]).toEqual([200, 20]);

  const again = await world.run(options);
  expect([again.outputs['findings-count'], world.model.calls.length, world.github.reviews.length]).toEqual([
    '200',
    1,
    1,
  ]);
});

test('a quote that hundreds of files have does not swell the record', async () => {
  const paths = Array.from(
    { length: 300 },
    (_, i) => `${createHash('md5').update(String(i)).digest('hex')}.js`,
  );
  const files = Object.fromEntries(paths.map((path) => [path, numbered(1)]));
  const review = () => reviewOf(finding(paths[0]!, 1, 'const v1 =', 'It is wrong'));
  const world = await setupReading({}, files, { review });
  await world.run({ inputs: { mode: 'review', reviewers: 'security' } });
  expect(world.github.reviewComments.map(({ body }) => body.length < 4000)).toEqual([true]);
});
