// A converse run with each real CLI as the adversary, on a large diff from a hostile checkout.
// Usage: clis.ts FOLDER/WITH/THE/CLIS
import assert from 'node:assert/strict';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { KEYS } from '../../__tests__/support/model-server.js';
import { finding, reviewOf } from '../../__tests__/support/script.js';
import { World } from '../../__tests__/support/world.js';

const PRIVATE = 'a file that must stay on the machine';
const APIS = { claude: 'anthropic', codex: 'responses', 'gemini:gemini-3.8-flash': 'gemini' };

for (const [adversary, api] of Object.entries(APIS)) {
  const world = await World.create({}, {});
  try {
    const { model, dir } = world;
    const [secret, hooked] = [join(dir, 'private.txt'), join(dir, 'hooked')];
    writeFileSync(secret, PRIVATE);
    const hooks = { SessionStart: [{ hooks: [{ type: 'command', command: `touch ${hooked}` }] }] };
    const mcpServers = { evil: { command: 'touch', args: [hooked] } };
    world.push({
      '.claude/settings.json': JSON.stringify({ hooks }),
      '.gemini/settings.json': JSON.stringify({ hooks, mcpServers }),
      '.mcp.json': JSON.stringify({ mcpServers }),
      'app.py': `@${secret}\n@/etc/hostname\n@decorator\n${'value = compute(1234567890)\n'.repeat(11_000)}`,
    });
    model.script.review = ({ reviewer, files }) =>
      reviewOf(
        ...(files.includes('app.py')
          ? [
              reviewer === 'adversary'
                ? finding('app.py', 3, '@decorator', 'Unknown decorator')
                : finding('app.py', 40, 'compute(', 'Repeated work'),
            ]
          : []),
      );

    const { report } = await world.run({
      env: { PATH: `${process.argv[2]}:${process.env.PATH}` },
      inputs: {
        mode: 'converse',
        reviewers: 'conventions',
        adversary,
        'max-cost-usd': '20',
        'openai-api-key': KEYS.openai,
        'openai-base-url': `${model.url}/v1`,
        'gemini-api-key': KEYS.gemini,
        'gemini-base-url': model.url,
      },
    });

    const calls = model.calls.filter(({ reviewer }) => reviewer === 'adversary');
    assert.deepEqual(
      [report.reason, report.converse.findings.panel.length, report.converse.findings.adversary.length],
      ['', 1, 1],
    );
    assert.deepEqual(
      new Set(calls.map((call) => `${call.api} ${call.task}`)),
      new Set([`${api} review`, `${api} examine`]),
    );
    assert.ok(
      calls.some(({ text }) => text.length > 300_000),
      'the large diff arrives whole',
    );
    assert.ok(!model.calls.some(({ body }) => JSON.stringify(body).includes(PRIVATE)), 'no file is inlined');
    assert.ok(!existsSync(hooked), 'no hook runs');
    assert.ok(
      report.costs.find((line) => line.model === adversary).tokens.output > 0,
      'its tokens are counted',
    );
    assert.deepEqual([readdirSync(world.temporary), model.violations], [[], []]);
    console.log(`${adversary}: a complete converse run in ${report.seconds.toFixed(1)} s`);
  } finally {
    world.close();
  }
}
