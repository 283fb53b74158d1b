import { mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { UserError } from '../../system/errors.js';
import { writeFiles } from '../../system/files.js';
import { PROXY_VARIABLES } from '../../system/network.js';
import { findOnPath, inherited, launch } from '../../system/process.js';
import { withScratch } from '../../system/scratch.js';
import { oneLine, paragraphs } from '../../system/text.js';
import { classify } from '../faults.js';
import { ModelError, taskWithoutTools, type ConnectRequest, type Model, type Request } from '../model.js';
import { ANSWER_FILE, type CliRecipe } from './cli-recipe.js';

const LONGEST_OUTPUT = 4_000_000;

/** A vendor's CLI, given its prompt on stdin, an empty folder, a fresh HOME and no key but its own. */
export async function connectCli(recipe: CliRecipe, { model, ...request }: ConnectRequest): Promise<Model> {
  const program = await findOnPath(recipe.program);
  if (program === undefined) {
    throw new UserError(
      `The ${recipe.program} CLI is not installed. Install it with: npm install -g ${recipe.package}`,
    );
  }
  const endpoint = request.endpoint();
  return {
    streams: false,
    reply: (request, { maxTokens }) =>
      withScratch(async (scratch) => {
        const [home, cwd, temporary] = [join(scratch, 'home'), join(scratch, 'work'), join(scratch, 'tmp')];
        await Promise.all([home, cwd, temporary].map((folder) => mkdir(folder)));
        await writeFiles(home, Object.entries(recipe.files(endpoint)));

        const exit = await launch({
          argv: [program, ...recipe.args(home), ...(model === undefined ? [] : ['--model', model])],
          cwd,
          env: {
            ...inherited((name) => name === 'PATH' || PROXY_VARIABLES.test(name)),
            ...recipe.env(endpoint, home, maxTokens),
            HOME: home,
            TMPDIR: temporary,
          },
          input: recipe.escapePrompt(transcript(request)),
          signal: request.deadline.signal,
          keep: LONGEST_OUTPUT,
        });

        const { text, usage, error } = recipe.read(exit.stdout);
        if (exit.code !== 0 || error !== undefined) {
          const said = oneLine(error ?? exit.stderr).slice(-250);
          const status = Number(/\b40[12]\b/.exec(said)?.[0] ?? 400);
          // The CLI has already retried whatever was worth retrying.
          const { fault, message } = classify({ status, text: said }, program, endpoint);
          throw new ModelError(fault, `${program} exited with ${exit.code ?? 'a signal'}: ${message}`, {
            usage,
          });
        }
        const answer = await readFile(join(home, ANSWER_FILE), 'utf8').catch(() => text ?? exit.stdout);
        return { stop: 'finished', text: answer, calls: [], usage, raw: undefined };
      }),
  };
}

/** A CLI remembers nothing, so each call carries the whole conversation. */
function transcript(request: Request): string {
  const turns = request.turns.flatMap(({ reply, note }) => [`You replied:\n${reply.text}`, note]);
  return paragraphs(request.system, request.shared, taskWithoutTools(request), ...turns);
}
