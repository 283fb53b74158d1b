import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { KEYS } from '../../__tests__/support/model-server.js';
import { start } from '../../__tests__/support/processes.js';
import type { World } from '../../__tests__/support/world.js';

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]!;

/** The median wall time and peak memory of the action's process. The first run warms the fake GitHub's caches. */
export async function measure(world: World, runs: number, inputs: Record<string, string> = {}) {
  const [probe, peak] = [join(world.dir, 'probe.cjs'), join(world.dir, 'peak')];
  writeFileSync(
    probe,
    `process.on('exit', () => require('fs').writeFileSync('${peak}', String(process.resourceUsage().maxRSS)));`,
  );
  const samples = [];
  for (let run = 0; run <= runs; run++) {
    const { github, model } = world;
    for (const list of [
      github.comments,
      github.reviews,
      github.reviewComments,
      github.requests,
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
    samples.push({
      report,
      seconds: (performance.now() - began) / 1000,
      megabytes: Number(readFileSync(peak, 'utf8')) / 1024,
    });
  }
  const counted = samples.slice(1);
  return {
    report: counted.at(-1)!.report,
    seconds: median(counted.map(({ seconds }) => seconds)),
    megabytes: Math.round(median(counted.map(({ megabytes }) => megabytes))),
  };
}

/** The median wall time of one `claude -p` call to the same server. */
export async function measureClaude(program: string, world: World, prompt: string, runs: number) {
  const home = join(world.dir, 'claude-home');
  mkdirSync(home);
  const env = {
    HOME: home,
    ANTHROPIC_API_KEY: KEYS.anthropic,
    ANTHROPIC_BASE_URL: world.model.url,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  };
  const times = [];
  for (let run = 0; run <= runs; run++) {
    const began = performance.now();
    const { code, stdout, stderr } = await start(
      [program, '-p', '--model', 'claude-sonnet-5-6', prompt],
      home,
      env,
    ).done;
    if (code !== 0) throw new Error(`claude failed: ${stdout}${stderr}`);
    times.push((performance.now() - began) / 1000);
  }
  return median(times.slice(1));
}
