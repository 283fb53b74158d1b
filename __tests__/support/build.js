// Jest's global set-up: bundles the source as it is now, so that no test runs a stale dist/. It uses esbuild, because
// ncc takes 40 seconds. PR_DEBATE_BUNDLE names a bundle to test in its place, as .ci/run does with dist/.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import process from 'node:process';
import { build } from 'esbuild';

async function bundle() {
  const outdir = mkdtempSync(join(tmpdir(), 'pr-debate-bundle-'));
  process.on('exit', () => rmSync(outdir, { recursive: true, force: true }));
  await build({
    // The second is for bundle-host.js.
    entryPoints: { index: 'src/index.ts', github: '@actions/github' },
    outdir,
    bundle: true,
    splitting: true,
    minify: true,
    lineLimit: 200,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    mainFields: ['module', 'main'],
    banner: {
      js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);",
    },
    logLevel: 'error',
  });
  writeFileSync(join(outdir, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(outdir, 'cli.js'), '#!/usr/bin/env node\nimport "./index.js";\n', { mode: 0o755 });
  return outdir;
}

export default async function setUp() {
  // The SDKs read these by themselves, and no test may use a real key or address.
  for (const name of Object.keys(process.env)) {
    if (/^(ANTHROPIC|OPENAI|GEMINI)_/.test(name)) delete process.env[name];
  }
  // Reading these certificates trebles the time that Node takes to start.
  delete process.env.NODE_EXTRA_CA_CERTS;
  process.env.PR_DEBATE_BUNDLE = resolve(process.env.PR_DEBATE_BUNDLE ?? (await bundle()));
}
