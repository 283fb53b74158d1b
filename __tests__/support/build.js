// Jest's global set-up: bundles the source as it is now, so that no test runs a stale dist/.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import process from 'node:process';

export default function build() {
  // The SDKs read these by themselves, and no test may use a real key or address.
  for (const name of Object.keys(process.env)) {
    if (/^(ANTHROPIC|OPENAI|GEMINI)_/.test(name)) delete process.env[name];
  }
  const sources = readdirSync('src', { recursive: true }).filter((path) => path.endsWith('.ts'));
  const hash = createHash('sha256');
  for (const path of ['package-lock.json', 'tsconfig.json', 'scripts/bundle.sh', 'docs/workflows/required-check.yml'])
    hash.update(readFileSync(path));
  for (const path of sources.sort()) hash.update(path).update(readFileSync(join('src', path)));

  // Worktrees may share node_modules.
  const cache = resolve('node_modules/.cache/pr-debate', basename(process.cwd()));
  const bundle = join(cache, hash.digest('hex').slice(0, 12));
  if (!existsSync(join(bundle, 'cli.js'))) {
    rmSync(cache, { recursive: true, force: true });
    execFileSync('bash', ['scripts/bundle.sh', bundle], { stdio: 'inherit' });
  }
  process.env.PR_DEBATE_BUNDLE = bundle;
}
