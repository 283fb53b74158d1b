// The gateway inside the test's own process, with the real SDKs and a loopback server. No bundle and no git.
import { afterEach, expect, jest } from '@jest/globals';
import { submitReview } from '../../src/agent/answer-tools.js';
import { READ_TOOLS } from '../../src/agent/read-tools.js';
import { runToolLoop } from '../../src/agent/tool-loop.js';
import { Credentials } from '../../src/models/credentials.js';
import { Gateway, type GatewaySettings } from '../../src/models/gateway.js';
import { VENDORS } from '../../src/models/providers.js';
import { combine } from '../../src/settings/settings.js';
import { messageOf } from '../../src/system/errors.js';
import { Logger } from '../../src/system/logger.js';
import { withDeadline } from '../../src/system/signals.js';
import type { Loopback } from './loopback.js';

const servers: Loopback[] = [];

afterEach(() => {
  jest.restoreAllMocks();
  const used = servers.splice(0);
  for (const server of used) server.stop();
  expect(used.flatMap(({ violations }) => violations)).toEqual([]);
});

export function started<T extends Loopback>(server: T) {
  servers.push(server);
  return server.start();
}

/** `env` is the whole environment, until the test ends. */
export function direct(
  inputs: Record<string, string>,
  env: Record<string, string> = {},
  settings: Partial<GatewaySettings> = {},
) {
  jest.replaceProperty(process, 'env', env);
  const logger = new Logger(undefined, []);
  const credentials = new Credentials(VENDORS, 'input', (name) => inputs[name], logger);
  const gateway = new Gateway({ ...combine([]), ...settings }, credentials, logger);
  const request = {
    system: 'You review code.',
    tools: [...READ_TOOLS, submitReview],
    shared: 'The change.',
    task: 'Task: review. Reviewer: red.',
    answer: submitReview,
  };
  const review = (model: string, seconds = 600) =>
    withDeadline(seconds, new AbortController().signal, (deadline) =>
      runToolLoop(
        {
          deadline,
          send: (turns) => gateway.reply(model, { ...request, turns, deadline }),
          read: ({ id }) => Promise.resolve({ id, text: 'add.js', isError: false }),
        },
        { tool: submitReview },
      ),
    );
  /** What the user is told when the review cannot be had. */
  const failure = (model: string) => review(model).then(JSON.stringify, messageOf);
  return { gateway, logger, credentials, review, failure };
}
