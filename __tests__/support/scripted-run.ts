// A run inside the test's own process, for cases about reading a model's answer. No bundle and no server.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from '@jest/globals';
import type { Change } from '../../src/change/change.js';
import { Git } from '../../src/change/git.js';
import { Credentials, inputNames } from '../../src/models/credentials.js';
import { openRun } from '../../src/run-context.js';
import { flatLayer } from '../../src/settings/layer.js';
import { readChange } from '../../src/settings/read-change.js';
import { combine } from '../../src/settings/settings.js';
import { Logger } from '../../src/system/logger.js';
import { Repository, type Files } from './repository.js';
import { AGREEABLE, Raw, readCall, type Call, type Script } from './script.js';

const folder = mkdtempSync(join(tmpdir(), 'scripted-'));
afterAll(() => {
  rmSync(folder, { recursive: true });
});

export const silentLogger = () => new Logger({ info() {}, warn() {}, progress() {} }, []);

/** A new repository with two commits, and the change between them. */
export function changeBetween(before: Files, after: Files, settings = combine([])) {
  const repository = Repository.init(mkdtempSync(join(folder, 'repo-')));
  const [base, head] = [repository.commit(before), repository.commit(after)];
  return readChange(new Git(repository.dir), { mergeBase: base, head, baseTip: base }, settings);
}

export async function scriptedRun(change: Change, script: Script, inputs: Record<string, unknown> = {}) {
  const settings = combine([flatLayer(inputs, '')]);
  const subject = { title: '', description: '', baseName: 'main', change, deepen: () => Promise.resolve() };
  const credentials = new Credentials([], inputNames, () => undefined);
  const environment = { credentials, logger: silentLogger(), signal: new AbortController().signal };
  const run = await openRun({ settings, subject, fixTarget: {} }, environment);
  const calls: Call[] = [];

  run.gateway.require = () => Promise.resolve();
  run.gateway.reply = async (model, { shared, task, turns, answer }) => {
    const later = turns.flatMap(({ results, note }) => [...results.map(({ text }) => text), note ?? '']);
    const call: Call = {
      ...readCall([shared, task, ...later].join('\n')),
      api: 'anthropic',
      model,
      turn: turns.length,
      hasTools: true,
      body: undefined,
    };
    calls.push(call);
    const said = await (script[call.task] ?? AGREEABLE[call.task])!(call);
    const { text = '', tools = [] }: Raw['how'] =
      said instanceof Raw ? said.how : { tools: [{ name: answer.name, input: said }] };
    return {
      stop: 'finished',
      text,
      calls: tools.map((tool) => ({ id: 'call', ...tool })),
      usage: undefined,
      raw: undefined,
    };
  };
  return { ...run, calls };
}
