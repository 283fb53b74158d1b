import { mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { UserError } from '../../system/errors.js';
import { withScratch, writeFiles } from '../../system/files.js';
import { findOnPath, inherited, launch } from '../../system/process.js';
import { PROXY_VARIABLES } from '../../system/proxy.js';
import { oneLine, paragraphs } from '../../system/text.js';
import { httpError } from '../faults.js';
import { taskWithoutTools, type Attempt, type Model, type Reply, type Target } from '../model.js';
import { ANSWER_FILE, RECIPES, type CliName, type Recipe } from './cli-recipes.js';

type Cli = Recipe & { readonly program: string };

const LONGEST_OUTPUT = 4_000_000;

/** Refuses a CLI that is not installed. */
export async function findCli(name: CliName): Promise<(target: Target) => Model> {
  const recipe = RECIPES[name];
  const program = await findOnPath(name);
  if (program === undefined) {
    throw new UserError(
      `The ${name} CLI is not installed. Install it with: npm install -g ${recipe.package}`,
    );
  }
  return (target) => ({
    streams: false,
    reply: (attempt) => withScratch((scratch) => run({ ...recipe, program }, target, attempt, scratch)),
  });
}

/** Gives the CLI its prompt on stdin, an empty folder, a fresh HOME and no key but its own. */
async function run(cli: Cli, target: Target, attempt: Attempt, scratch: string): Promise<Reply> {
  const [home, cwd, temporary] = [join(scratch, 'home'), join(scratch, 'work'), join(scratch, 'tmp')];
  await Promise.all([home, cwd, temporary].map((folder) => mkdir(folder)));
  const { args, env, files = {} } = cli.launch(target, home, attempt.maxTokens);
  await writeFiles(home, Object.entries(files));

  // A CLI remembers nothing, so each call carries the whole conversation.
  const turns = attempt.turns.flatMap(({ reply, note }) => [`You replied:\n${reply.text}`, note]);
  const prompt = paragraphs(attempt.system, attempt.shared, taskWithoutTools(attempt), ...turns);
  const ours = inherited((variable) => variable === 'PATH' || PROXY_VARIABLES.test(variable));
  const exit = await launch({
    argv: [cli.program, ...args, ...(target.model ? ['--model', target.model] : [])],
    cwd,
    env: { ...ours, ...env, HOME: home, TMPDIR: temporary },
    input: cli.escape?.(prompt) ?? prompt,
    signal: attempt.deadline.signal,
    keep: LONGEST_OUTPUT,
  });

  const { text, usage, error } = cli.read(exit.stdout);
  attempt.onProgress(usage);
  if (exit.code !== 0 || error !== undefined) {
    const said = oneLine(error ?? exit.stderr).slice(-250);
    // As a 400 it is not tried again: the CLI has already retried whatever was worth it.
    const status = Number(/\b40[12]\b/.exec(said)?.[0] ?? 400);
    throw httpError(status, `${cli.program} exited with ${exit.code ?? 'a signal'}: ${said}`);
  }
  const answer = await readFile(join(home, ANSWER_FILE), 'utf8').catch(() => text ?? exit.stdout);
  return { stop: 'finished', text: answer, calls: [], usage, raw: undefined };
}
