// A run inside the test's own process, for cases about reading a model's answer. No bundle and no server.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from '@jest/globals';
import type { Change } from '../../src/change/change.js';
import { Git } from '../../src/change/git.js';
import { Credentials } from '../../src/models/credentials.js';
import { openRun, type RunContext } from '../../src/run/context.js';
import { flatLayer } from '../../src/settings/layer.js';
import { readChange } from '../../src/settings/selection.js';
import { combine } from '../../src/settings/settings.js';
import { Logger } from '../../src/system/logger.js';
import { Repository, type Files } from './repository.js';
import type { Call, Script } from './script.js';
import { scriptedReply } from './scripted-reply.js';

const folder = mkdtempSync(join(tmpdir(), 'scripted-'));
const runs: RunContext[] = [];
afterAll(async () => {
  await Promise.all(runs.map(({ runner }) => runner.close()));
  rmSync(folder, { recursive: true });
});

export const silentLogger = () => new Logger({ info() {}, warn() {} }, []);

/** A new repository with two commits, and the change between them. */
export function changeBetween(before: Files, after: Files, settings = combine([])) {
  const repository = Repository.init(mkdtempSync(join(folder, 'repo-')));
  const [base, head] = [repository.commit(before), repository.commit(after)];
  return readChange(new Git(repository.dir), { mergeBase: base, head, baseTip: base }, settings);
}

export async function scriptedRun(change: Change, script: Script, inputs: Record<string, unknown> = {}) {
  const settings = combine([flatLayer(inputs, '')]);
  const subject = { title: '', description: '', baseName: 'main', change, deepen: () => Promise.resolve() };
  const credentials = new Credentials([], 'input', () => undefined);
  const environment = { credentials, logger: silentLogger(), signal: new AbortController().signal };
  const run = await openRun({ settings, subject, fixTarget: {} }, environment);
  runs.push(run);
  const calls: Call[] = [];

  run.gateway.require = () => Promise.resolve();
  run.gateway.reply = scriptedReply(() => script, calls);
  return { ...run, calls };
}
