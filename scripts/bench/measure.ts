import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { KEYS } from '../../__tests__/support/model-server.js';
import { start } from '../../__tests__/support/processes.js';
import type { World } from '../../__tests__/support/world.js';

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]!;

type Inputs = Record<string, string>;

/** The wall time and peak memory of the action's process, on a pull request that has no comments yet. */
async function runAction(world: World, inputs: Inputs = {}) {
  const [probe, peak] = [join(world.dir, 'probe.cjs'), join(world.dir, 'peak')];
  writeFileSync(
    probe,
    `process.on('exit', () => require('fs').writeFileSync('${peak}', String(process.resourceUsage().maxRSS)));`,
  );
  const { github, model } = world;
  for (const list of [
    github.comments,
    github.reviews,
    github.reviewComments,
    github.requests,
    github.statuses,
    model.calls,
  ]) {
    list.length = 0;
  }
  const { finished } = world.start({
    checkout: 'keep',
    inputs: { fix: 'off', ...inputs },
    env: { NODE_OPTIONS: `--require ${probe}` },
  });
  const began = performance.now();
  const { report } = await finished;
  const seconds = (performance.now() - began) / 1000;
  return { report, seconds, megabytes: Number(readFileSync(peak, 'utf8')) / 1024 };
}

/** The wall time of one `claude -p` call to the same server. */
async function runClaude(program: string, world: World, prompt: string) {
  const home = join(world.dir, 'claude-home');
  mkdirSync(home, { recursive: true });
  const { done } = start([program, '-p', '--model', 'claude-sonnet-5-6', prompt], home, {
    HOME: home,
    ANTHROPIC_API_KEY: KEYS.anthropic,
    ANTHROPIC_BASE_URL: world.model.url,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  });
  const began = performance.now();
  const { code, stdout, stderr } = await done;
  if (code !== 0) throw new Error(`claude failed: ${stdout}${stderr}`);
  return (performance.now() - began) / 1000;
}

/** One more run comes first, to warm the caches. */
async function repeat<T>(runs: number, run: () => Promise<T>) {
  const samples: T[] = [];
  while (samples.length <= runs) samples.push(await run());
  return samples.slice(1);
}

const medians = (samples: Awaited<ReturnType<typeof runAction>>[]) => ({
  report: samples.at(-1)!.report,
  seconds: median(samples.map(({ seconds }) => seconds)),
  megabytes: Math.round(median(samples.map(({ megabytes }) => megabytes))),
});

export const measure = async (world: World, runs: number, inputs?: Inputs) =>
  medians(await repeat(runs, () => runAction(world, inputs)));

/** The two take turns, and each pair gives a ratio, because a machine's speed drifts from second to second. */
export async function measureBesideClaude(program: string, world: World, prompt: string, runs: number) {
  const pairs = await repeat(runs, async () => ({
    claude: await runClaude(program, world, prompt),
    action: await runAction(world),
  }));
  const ratios = pairs.map(({ claude, action }) => action.seconds / claude).sort((a, b) => a - b);
  return {
    ...medians(pairs.map(({ action }) => action)),
    claude: {
      seconds: median(pairs.map(({ claude }) => claude)),
      ratio: median(ratios),
      quartiles: [ratios[runs >> 2]!, ratios.at(-1 - (runs >> 2))!],
    },
  };
}
