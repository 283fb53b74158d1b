// Measures dist/ against the loopback servers, for the figures in docs/performance.md.
// Usage: npm run bench [-- --claude PATH]. Without a copy of the claude CLI, the first row has no yardstick.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { edit, finding, reviewOf, type Script } from '../__tests__/support/script.js';
import type { World } from '../__tests__/support/world.js';
import { costOf } from '../src/models/bill.js';
import { measureCheck } from './bench/check.js';
import { measure, measureBesideClaude } from './bench/measure.js';
import { measureSandbox } from './bench/sandbox.js';
import { pathOf, pullRequest, source } from './bench/subjects.js';

const { claude } = parseArgs({ options: { claude: { type: 'string' } } }).values;
const NO_CAP = { 'max-cost-usd': '1000' };
const s = (seconds: number) => `${seconds.toFixed(2)} s`;
const times = (ratio: number) => `${ratio.toFixed(1)}×`;

function row(work: string, target: string, measured: string, met: boolean | undefined) {
  console.log(
    `| ${work} | ${target} | ${measured} | ${met === undefined ? 'not compared' : met ? 'yes' : 'NO'} |`,
  );
  if (met === false) process.exitCode = 1;
}

/** Red raises findings that the others must examine, so two replies follow each other. */
const raising = (count: number): Script => ({
  review: ({ reviewer, files }) =>
    reviewOf(
      ...(reviewer === 'red' ? files.slice(0, count) : []).map((path) =>
        finding(path, 1, 'value0 =', `Problem in ${path}`),
      ),
    ),
});

async function withPull<T>(
  size: Parameters<typeof pullRequest>[0],
  findings: number,
  use: (world: World) => Promise<T>,
) {
  const world = await pullRequest(size);
  world.model.script = raising(findings);
  return use(world).finally(() => {
    world.close();
  });
}

console.log(
  `Node ${process.version}, ${cpus().length} cores\n\n| Work | Target | Measured | Met |\n|-|-|-|-|`,
);
const SMALL = { files: 5, lines: 100 };

const small = await withPull(SMALL, 3, async (world) => {
  const instant = claude
    ? await measureBesideClaude(claude, world, `Review this:\n${source(500, 0)}`, 41)
    : { ...(await measure(world, 5)), claude: undefined };
  const yardstick = instant.claude;
  const spread = yardstick?.quartiles.map((ratio) => ratio.toFixed(1)).join(' to ');
  const against = yardstick
    ? ` (${yardstick.ratio.toFixed(2)}× its ${s(yardstick.seconds)}; quartiles ${spread})`
    : '';
  const met = yardstick && yardstick.ratio <= 2 && instant.megabytes <= 200;
  row(
    'Debate, 500 lines, instant model, no fixes',
    '2× one `claude -p` call; 200 MB',
    `${s(instant.seconds)}${against}; ${instant.megabytes} MB`,
    met,
  );

  world.model.delayMs = 2000;
  const slow = await measure(world, 3);
  const allowed = 1.15 * 4 + instant.seconds;
  row(
    'The same, 2 s for each reply',
    `1.15× two replies, plus the above: ${s(allowed)}`,
    s(slow.seconds),
    slow.seconds <= allowed,
  );

  const { model, tokens, usd } = slow.report.costs[0];
  const uncached = costOf(
    model,
    { ...tokens, input: tokens.input + tokens.cacheRead + tokens.cacheWrite, cacheRead: 0, cacheWrite: 0 },
    {},
  )!;
  const paid = world.model.calls.filter(({ paidForDiff }) => paidForDiff).length;
  const bill = `paid in ${paid} of ${world.model.calls.length} calls; $${usd.toFixed(3)}, against $${uncached.toFixed(3)} uncached`;
  row('Tokens', 'the diff is paid in full once', bill, paid === 1);
  return instant;
});

await withPull({ files: 100, lines: 5 }, 20, async (world) => {
  await measure(world, 1);
  const { requests, reviewComments } = world.github;
  row(
    `GitHub requests, 100 files and ${reviewComments.length} comments`,
    '20',
    String(requests.length),
    requests.length <= 20,
  );
});

const large = (files: number, runs: number) =>
  withPull({ files, lines: 50 }, 1, async (world) => {
    const measured = await measure(world, runs, NO_CAP);
    const seenBy = (id: string) =>
      new Set(world.model.of('review').flatMap((call) => (call.reviewer === id ? call.files : [])));
    const reached = ['red', 'white', 'green']
      .map(seenBy)
      .every((seen) => Array.from({ length: files }, (_, i) => pathOf(i)).every((path) => seen.has(path)));
    return {
      ...measured,
      reached,
      text: `${reached ? 'every file' : 'FILES MISSED'}; ${s(measured.seconds)}; ${measured.megabytes} MB`,
    };
  });
const thousand = await large(1000, 3);
row(
  '1,000 files, 50,000 lines',
  'every file to every reviewer; 5 s; 300 MB',
  thousand.text,
  thousand.reached && thousand.seconds <= 5 && thousand.megabytes <= 300,
);
const tenfold = await large(10_000, 1);
const growth = tenfold.seconds / thousand.seconds;
row(
  'Ten times that',
  '12× the time; 1 GB',
  `${tenfold.text} (${times(growth)} the time)`,
  tenfold.reached && growth <= 12 && tenfold.megabytes <= 1024,
);

await withPull({ ...SMALL, bystanders: 100_000 }, 3, async (world) => {
  const { seconds } = await measure(world, 5);
  row(
    '500 lines in a repository of 100,000 files',
    '2× the first row',
    `${s(seconds)} (${times(seconds / small.seconds)})`,
    seconds <= 2 * small.seconds,
  );
});

const added = await measureSandbox(500, 50_000, 5);
row(
  'One probe on head and base, 50,000 files of dependencies',
  'adds 1 s to its two commands',
  `${s(added.first)} the first time, then ${s(added.later)}`,
  Math.max(added.first, added.later) <= 1,
);

const checked = await measureCheck(5);
row('`check` on one finding, after a fix', 'adds 1 s to its probes', s(checked), checked <= 1);

const copied = await measureSandbox(25_000, 10, 3);
row('The first copies of head and base, 25,000 files', '5 s', s(copied.first), copied.first <= 5);

await withPull(SMALL, 1, async (world) => {
  const path = pathOf(0);
  world.model.script.fix = () => edit(path, 'value0 =', 'first =');
  const { report } = await world.run({ inputs: { 'test-command': `grep -q compute ${path}` } });
  const runs = report.tests?.runs;
  row('Runs of the suite for one good fix', '3', String(runs), runs === 3 && report.findings[0]!.fix.tested);
});

for (const [limit, size] of Object.entries({
  '20,000 files': { files: 20_001, lines: 1 },
  '100 MB': { files: 130, lines: 18_000 },
})) {
  await withPull(size, 0, async (world) => {
    const { seconds, report } = await measure(world, 1);
    row(
      `Past the limit of ${limit}`,
      'refused by name in 5 s',
      s(seconds),
      seconds <= 5 && report.reason.includes(limit),
    );
  });
}
