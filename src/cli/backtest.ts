import { existsSync } from 'node:fs';
import { appendFile, writeFile } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { fromBugs, fromFile, fromHistory, type Case } from '../backtest/cases.js';
import { patchOf } from '../backtest/match.js';
import { mine, type Mined } from '../backtest/mine.js';
import { renderPage } from '../backtest/page.js';
import { Replayer, type Plan, type Setup } from '../backtest/replay.js';
import { openResultsFile } from '../backtest/results-file.js';
import { summarise, type Summary } from '../backtest/summary.js';
import { describeBug, describeReplay, describeSummary } from '../backtest/text.js';
import type { Git } from '../change/git.js';
import { findBase, openLocal } from '../change/local.js';
import { forLog } from '../report/escape.js';
import { toJson } from '../report/json.js';
import type { Environment } from '../run-context.js';
import { withShared } from '../settings/extends.js';
import { fileLayer } from '../settings/file-layer.js';
import type { Layer } from '../settings/layer.js';
import { traitsOf } from '../settings/modes.js';
import { combine, readSettingsFile, resolveSettings } from '../settings/settings.js';
import { wholeNumber } from '../settings/values.js';
import { UserError } from '../system/errors.js';
import { unique } from '../system/lists.js';
import type { Logger } from '../system/logger.js';
import { count, inDollars, someOf } from '../system/text.js';
import { flagLayer, readLayer, type Flags } from './options.js';
import { localSharedSource } from './server.js';

export interface BacktestFlags extends Flags {
  readonly escaped?: string;
  readonly list?: boolean;
  readonly last?: string;
  readonly cases?: string;
  readonly clones?: string;
  readonly judge?: boolean;
  readonly against?: string;
  readonly out?: string;
  readonly html?: string;
}

const NO_BUGS =
  'No escaped bug was found: no small fix in this history traces back to a single change. Try another --base, or --last N.';

export async function backtestCommand(flags: BacktestFlags, environment: Environment): Promise<number> {
  const { logger } = environment;
  checkFlags(flags);
  if (flags.list) return listBugs(flags, environment);

  const plan = await makePlan(flags, environment);
  const say = (text: string): boolean =>
    (flags.json ? process.stderr : process.stdout).write(`${forLog(logger.redact(text))}\n`);
  if (flags.html !== undefined) await appendFile(flags.html, '').catch(refusePage(flags.html));
  const results = await openResultsFile(flags.out, flags.escaped !== undefined, logger);
  const replayer = new Replayer(plan, results, environment);
  const replays = await replayer.replayAll((replay) => say(describeReplay(replay)));

  const summary = summarise(plan, replays, replayer.spent);
  const { notRun, spentUsd } = summary;
  say(`\n${describeSummary(summary)}`);
  if (notRun.length > 0) {
    say(
      `Stopped at ${inDollars(spentUsd)}, with ${count(notRun.length, 'change')} not counted. The total budget is --max-cost-usd ${plan.setups[0].settings.maxCostUsd}.`,
    );
  }
  const isUnfinished =
    notRun.length > 0 ||
    replays.some(({ verdict, unjudged }) => verdict === 'incomplete' || unjudged !== undefined);
  if (isUnfinished && flags.escaped !== undefined) {
    say(
      flags.out === undefined
        ? 'With --out FILE, a run can go on where the last one stopped.'
        : 'Run the same command again to go on.',
    );
  }
  if (flags.json) process.stdout.write(`${toJson(logger.redact(summary))}\n`);
  if (flags.html !== undefined) await writePage(flags.html, plan, summary, logger);
  return isUnfinished ? 2 : 0;
}

function checkFlags({ escaped, last, cases, list, judge, html, out }: BacktestFlags): void {
  if (((escaped ?? last) === undefined) === (cases === undefined)) {
    throw new UserError('Give one of --last N and --cases FILE, or --escaped N.');
  }
  if (list && escaped === undefined) {
    throw new UserError('--list prints the cases of --escaped N. Give that too.');
  }
  if (list && (html ?? out) !== undefined) {
    throw new UserError(
      '--list reviews nothing, so it has nothing for --html or --out. Leave one of them out.',
    );
  }
  if (html !== undefined && out !== undefined && resolve(html) === resolve(out)) {
    throw new UserError('--html would overwrite the results in --out. Give each a file of its own.');
  }
  if (judge && (cases ?? escaped) === undefined) {
    throw new UserError('--judge matches findings to labels, and --last has none. Give --cases FILE.');
  }
}

function amount(flag: string, typed: string | undefined): number {
  const wanted = wholeNumber(1, 10_000).safeParse(typed).data;
  if (wanted === undefined) throw new UserError(`${flag} must be a whole number from 1 to 10000.`);
  return wanted;
}

async function openHistory({ base }: BacktestFlags): Promise<{ git: Git; tip: string }> {
  const git = await openLocal(process.cwd());
  return { git, tip: (await findBase(git, base)).commit };
}

async function findBugs(
  git: Git,
  tip: string,
  wanted: number,
  { logger, signal }: Environment,
): Promise<Mined> {
  logger.info('Searching the history for bugs that got past review…');
  const mined = await mine(git, tip, wanted, signal);
  const found = mined.bugs.length;
  if (mined.isCutShort) {
    logger.warn(`The search ran out of time, so these are the best ${found} that it had found.`);
  } else if (found > 0 && found < wanted) {
    logger.warn(`This history has only ${count(found, 'case')} of the ${wanted} wanted.`);
  }
  return mined;
}

async function listBugs(flags: BacktestFlags, environment: Environment): Promise<number> {
  const { git, tip } = await openHistory(flags);
  const { bugs } = await findBugs(git, tip, amount('--escaped', flags.escaped), environment);
  const text = flags.json
    ? toJson(bugs.map(({ change, fix }) => ({ head: change.head, fix: fix.head })))
    : forLog(bugs.map(describeBug).join('\n') || NO_BUGS);
  process.stdout.write(`${environment.logger.redact(text)}\n`);
  return 0;
}

async function makePlan(flags: BacktestFlags, environment: Environment): Promise<Plan> {
  const { cases, file } = await gather(flags, environment);
  const own = flags.configFile === undefined ? undefined : await readLayer(flags.configFile);
  const layers = [...(own ? [own] : file), flagLayer(flags)];
  const shared = localSharedSource(unique(cases.map(({ git }) => git.dir)), environment.signal);
  const settings = resolveSettings(await withShared(layers, shared));
  const setups: [Setup, ...Setup[]] = [{ name: 'main', settings }];
  if (flags.against !== undefined) {
    setups.push({
      name: 'against',
      settings: resolveSettings(await withShared([...layers, await againstLayer(flags.against)], shared)),
    });
  }
  if (setups.some((setup) => !traitsOf(setup.settings).reviews)) {
    throw new UserError('triage reviews nothing. Choose another mode.');
  }
  const judgesLabels = flags.judge === true && flags.cases !== undefined;
  return { cases, setups, inFile: own ? combine([]) : settings, judgesLabels };
}

/** History is replayed under today's settings. Labelled cases are other people's repositories, and have none. */
async function gather(
  flags: BacktestFlags,
  environment: Environment,
): Promise<{ cases: Case[]; file: Layer[] }> {
  if (flags.cases !== undefined) return { cases: await fromFile(flags.cases, flags.clones), file: [] };
  const wanted = flags.escaped === undefined ? undefined : amount('--escaped', flags.escaped);
  const last = amount('--last', flags.last ?? flags.escaped);
  const { git, tip } = await openHistory(flags);
  const { layers: file } = await readSettingsFile(git, tip);
  if (wanted === undefined) return { cases: await fromHistory(git, tip, last), file };

  const { bugs, ordinary } = await findBugs(git, tip, wanted, environment);
  if (bugs.length === 0) throw new UserError(NO_BUGS);
  return { cases: fromBugs(git, bugs, ordinary.slice(0, last)), file };
}

async function againstLayer(given: string): Promise<Layer> {
  if (existsSync(given) || !/: |=/.test(given)) return readLayer(given);
  return fileLayer('--against', given.replace(/(?:^|[ ,;]+)([\w-]+)=/g, '\n$1: '));
}

async function writePage(
  path: string,
  { cases, setups }: Plan,
  summary: Summary,
  logger: Logger,
): Promise<void> {
  const bugs = [];
  for (const { git, id, title, time, fix } of cases) {
    if (fix) bugs.push({ id, title, time, fix, patch: (await patchOf(git, fix)).source });
  }
  const about = ({ name, settings: { mode, reviewers, model } }: Setup): [string, string] => [
    name,
    `Mode: ${mode} · Reviewers: ${reviewers.join(', ')} · Model: ${model}`,
  ];
  const repository = someOf(unique(cases.map(({ git }) => basename(git.dir))));
  const page = renderPage(
    logger.redact({ repository, setups: Object.fromEntries(setups.map(about)), summary, bugs }),
  );
  await writeFile(path, page).catch(refusePage(path));
  logger.info(`Wrote ${path}.`);
}

function refusePage(path: string): () => never {
  return () => {
    throw new UserError(`--html ${path} cannot be written. Check that its folder exists.`);
  };
}
