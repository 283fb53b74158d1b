import { Command, CommanderError } from 'commander';
import { openLocal } from '../change/local.js';
import { Credentials } from '../models/credentials.js';
import { VENDORS } from '../models/providers.js';
import { forLog } from '../report/escape.js';
import type { Environment } from '../run/context.js';
import { MODES } from '../settings/modes.js';
import { messageOf, UserError } from '../system/errors.js';
import { Logger } from '../system/logger.js';
import { cancellation, unlessAborted } from '../system/signals.js';
import { tuneForShortRun } from '../system/tuning.js';
import { VERSION } from '../system/version.js';
import { backtestCommand, type BacktestFlags } from './backtest.js';
import { compareCommand } from './compare.js';
import { doctorCommand } from './doctor.js';
import { checkCommand, dismissCommand, findingsCommand, type DismissFlags } from './findings.js';
import { installHook, prePushCommand } from './hook.js';
import { initialise } from './init/init.js';
import { withReportFlags, withSettingFlags, type Flags } from './options.js';
import { print } from './output.js';
import { reviewCommand } from './review.js';
import { githubToken } from './server.js';
import { writeSkill } from './skill.js';
import { statsCommand, type StatsFlags } from './stats.js';

const CANCEL_GRACE_MS = 10_000;

const EXAMPLES = `
Examples:
  pr-debate                         debate this branch, uncommitted work included
  pr-debate check                   after a fix: run the findings' probes, with no key
  pr-debate compare -- node p.js    what does my probe print at the base, and here?
  pr-debate review --base develop   by reading alone, against another branch
  pr-debate --reviewers red         the cheapest review that runs the code
  pr-debate loop --fix              fix, test and commit until a review is clean
  pr-debate converse --adversary codex
  pr-debate --pr 42 --post          review a pull request, and comment on it
  pr-debate backtest --escaped 10   which of our past bugs would it have caught?
  pr-debate backtest --last 20      what would it have said of recent merges?

Keys come from GITHUB_TOKEN and:
${VENDORS.map(({ apiKey }) => `  ${apiKey.variable}`).join('\n')}

Exit codes: 0 passed or nothing to review, 1 blocked, 2 error or incomplete.`;

/** Runs the CLI, and returns its exit code. */
export async function main(): Promise<number> {
  tuneForShortRun();
  const info = (message: string): boolean => process.stderr.write(`${forLog(message)}\n`);
  const logger = new Logger({ info, warn: (message) => info(`warning: ${message}`) }, [githubToken()]);
  const credentials = new Credentials(VENDORS, 'variable', (name) => process.env[name], logger);
  const signal = cancellation();
  // The keys are not validated here: a wrong one must not stop a command that calls no model.
  const environment: Environment = { credentials, logger, signal };
  const withValidKeys = (): Environment => {
    credentials.validate();
    return environment;
  };
  // The reader of a pipe may leave early, as `head` does, and `tee` on Ctrl-C.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

  const dashes = process.argv.includes('--') ? process.argv.indexOf('--') : process.argv.length;
  const afterDashes = process.argv.slice(dashes + 1);
  let code = 0;
  const run = async (command: Promise<number>): Promise<void> => {
    code = await command;
  };
  const program = new Command('pr-debate')
    .description('Model reviewers read your change, cross-examine each other, and give a verdict.')
    .version(VERSION)
    .exitOverride()
    .enablePositionalOptions()
    .addHelpText('after', EXAMPLES)
    .usage('[options] [mode] [-- paths…]')
    .argument('[mode]', MODES.join(', '))
    .option('--base <ref>', 'the branch to compare with (default: the default branch)')
    .option('--pr <number>', 'review this pull request, not the current branch')
    .option('--post', 'write the comments and the status to the pull request')
    .option(
      '--fix [how]',
      'commit tested fixes, or make them in uncommitted work; "--fix suggest" only prints them',
    )
    .option('--staged', 'review what is committed or staged, and no other edit')
    .option('--full', 'review every file again');
  withReportFlags(program).action((mode: string | undefined, flags: Flags) => {
    if (mode?.match(/[./]/)) throw new UserError(`Paths go after two dashes: pr-debate -- ${mode}`);
    // In `--fix loop`, the word after the flag is the mode, and not a way of fixing.
    const afterFix = MODES.find((name) => name === flags.fix);
    const meant = { ...flags, mode: mode ?? afterFix ?? flags.mode, fix: afterFix ? true : flags.fix };
    return run(reviewCommand(afterDashes, meant, environment));
  });

  const local = (name: string, description: string): Command =>
    withReportFlags(
      program.command(name).description(description).option('--base <ref>', 'the branch to compare with'),
    );
  local('findings', 'print the last result, and whether the code has changed since').action((flags: Flags) =>
    run(findingsCommand(flags, environment)),
  );
  local('check [ids...]', "run the findings' probes on the working tree, and record what is fixed")
    .option('--pr <number>', 'take the findings from this pull request')
    .action((ids: string[], flags: Flags) => run(checkCommand([...ids, ...afterDashes], flags, environment)));
  local('dismiss <ids...>', 'dismiss findings, each until its lines change')
    .requiredOption('--reason <text>', 'why it does not hold')
    .action((ids: string[], flags: DismissFlags) => run(dismissCommand(ids, flags, environment)));
  local(
    'compare [command...]',
    'run your own probe, given after --, at the base and on the working tree',
  ).action((words: string[], flags: Flags) =>
    run(compareCommand([...words, ...afterDashes], flags, environment)),
  );
  local('pre-push', 'review what git is about to push; the hook of init --hook runs this').action(
    (flags: Flags) => run(prePushCommand(flags, withValidKeys())),
  );

  const doctor = program
    .command('doctor')
    .description('check settings, keys, models, permissions and the sandbox')
    .option('--run', 'also run the tests, as they would run for a fix')
    .option('--base <ref>', 'the base branch (default: the default branch)');
  withSettingFlags(doctor).action((flags: Flags) => run(doctorCommand(flags, withValidKeys())));

  program
    .command('init')
    .description('write the workflow')
    .option('--agent', 'in its place, write a skill for Claude Code and Codex')
    .option('--hook', 'in its place, add a pre-push hook')
    .option('--force', 'replace what is there')
    .action(async ({ agent, hook, force }: { agent?: boolean; hook?: boolean; force?: boolean }) => {
      const git = await openLocal();
      if (agent) print(await writeSkill(git.dir, force));
      if (hook) print(await installHook(git));
      if (!agent && !hook) print(await initialise(git, force));
    });

  program
    .command('stats')
    .description("count the repository's runs and cost, and what became of the findings")
    .option('--since <period>', 'days or weeks, such as 6w, or a date', '30d')
    .option('--json', 'print the numbers as JSON')
    .action((flags: StatsFlags) => statsCommand(flags, logger, signal));

  const backtest = program
    .command('backtest')
    .description('replay merged changes or labelled cases; --max-cost-usd is the total budget')
    .option('--escaped <n>', 'find n bugs that got past review, and see which it would have caught')
    .option('--list', 'only print the cases of --escaped, which needs no key')
    .option('--last <n>', 'replay the last n changes of the base branch')
    .option('--base <ref>', 'the branch whose history is replayed (default: the default branch)')
    .option('--cases <file>', 'replay labelled cases from a JSON file')
    .option('--clones <folder>', "where the cases' repositories are (default: this repository)")
    .option('--judge', 'have a model match the labels of --cases by meaning too')
    .option('--against <settings>', 'a second set-up: a settings file, or YAML such as "reviewers: white"')
    .option('--out <file>', 'write each result to this file as a JSON line, and resume from it')
    .option('--html <file>', 'write the results as one page')
    .option('--json', 'print the totals and results as JSON');
  withSettingFlags(backtest).action((flags: BacktestFlags) => run(backtestCommand(flags, withValidKeys())));

  try {
    await unlessAborted(program.parseAsync(process.argv.slice(0, dashes)), signal, CANCEL_GRACE_MS);
    return signal.aborted ? 2 : code;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    logger.info(`pr-debate: ${messageOf(error)}`);
    return 2;
  }
}
