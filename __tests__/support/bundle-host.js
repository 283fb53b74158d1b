// Runs the bundle again and again in one process, with a new environment each time. See processes.ts.
import { existsSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import process from 'node:process';
import timers from 'node:timers/promises';
import { URL } from 'node:url';

let runs = 0;

// The bundle pauses with this function before it tries a request again.
const sleep = timers.setTimeout;
timers.setTimeout = (ms, ...rest) => sleep(process.env.SKIP_RETRY_WAITS ? 1 : ms, ...rest);
syncBuiltinESMExports();

/**
 * A new URL evaluates the entry again. In dist/ the entry holds the state of every module. In the bundle of build.js the
 * modules stay loaded, which is far quicker, and the event that @actions/github read as it loaded must be read again.
 */
async function run(entry) {
  const github = new URL('github.js', entry);
  if (existsSync(github)) {
    const { context } = await import(github);
    Object.assign(context, new context.constructor());
  }
  await import(`${entry}?run=${++runs}`);
}

process.on('disconnect', process.exit);
process.on('message', ({ entry, argv, cwd, env }) => {
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    process[name].removeAllListeners('error').write = (text, done) => {
      output[name] += text;
      done?.();
      return true;
    };
  }
  for (const name of Object.keys(process.env)) delete process.env[name];
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.removeAllListeners(signal);
  Object.assign(process.env, env);
  process.chdir(cwd);
  process.argv = argv;
  process.exit = (code) => process.send({ code, ...output, bytes: process.memoryUsage.rss() });
  run(entry).catch((error) => process.send({ ...output, code: null, stderr: error.stack }));
});
