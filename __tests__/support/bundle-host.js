// Runs the bundle again and again in one process, with a new environment each time. See processes.ts.
import process from 'node:process';

let runs = 0;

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
  process.exit = (code) => process.send({ code, ...output });

  // A new URL evaluates the entry again, and the entry holds the state of every bundled module.
  import(`${entry}?run=${++runs}`).catch((error) =>
    process.send({ ...output, code: null, stderr: error.stack }),
  );
});
