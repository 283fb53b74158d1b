import { existsSync } from 'node:fs';
import { appendFile, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { fromBugs, fromFile, fromHistory, type Case } from '../backtest/cases.js';
import { findEscapedBugs } from '../backtest/escaped-bugs.js';
import { Replayer, type Plan, type Setup } from '../backtest/replay.js';
import { openResultsFile } from '../backtest/results-file.js';
import { summarise } from '../backtest/summary.js';
import { describeBug, describeReplay, describeSummary, renderPage } from '../backtest/text.js';
import { findBase, openLocal } from '../change/local.js';
import { forLog } from '../report/escape.js';
import { toJson } from '../report/json.js';
import type { Environment } from '../run/context.js';
import { withShared } from '../settings/extends.js';
import { fileLayer } from '../settings/file-layer.js';
import type { Layer } from '../settings/layer.js';
import { traitsOf } from '../settings/modes.js';
import { combine, readSettingsFile, resolveSettings } from '../settings/settings.js';
import { wholeNumber } from '../settings/values.js';
import { UserError } from '../system/errors.js';
import { unique } from '../system/lists.js';
import { RUN_CANCELLED } from '../system/signals.js';
import { count } from '../system/text.js';
import { flagLayer, ownFile, readLayer, type Flags } from './options.js';
import { print } from './output.js';
import { localSharedSource } from './server.js';

type ValueFlag = 'escaped' | 'last' | 'cases' | 'clones' | 'against' | 'out' | 'html';
export type BacktestFlags = Flags & Partial<Record<ValueFlag, string> & Record<'list' | 'judge', boolean>>;
type Gathered = { readonly cases: Case[]; readonly file: Layer[] };

const NO_BUGS =
  'No escaped bug was found: no small fix in this history traces back to a single change. Try another --base, or --last N.';

export async function backtestCommand(flags: BacktestFlags, environment: Environment): Promise<number> {
  const { logger, signal } = environment;
  const { json, html, out } = flags;
  const say = (text: string, stream = json ? process.stderr : process.stdout): boolean =>
    stream.write(`${forLog(logger.redact(text))}\n`);
  checkFlags(flags);

  const { cases, file } = await gather(flags, environment).catch((error: unknown) => {
    throw signal.aborted ? new UserError(RUN_CANCELLED) : error;
  });
  if (flags.list) {
    const bugs = cases.flatMap(({ bug }) => bug ?? []);
    if (json) print(toJson(bugs.map(({ change, fix }) => ({ head: change.head, fix: fix.head }))));
    else say(bugs.map(describeBug).join('\n') || NO_BUGS);
    return 0;
  }
  if (flags.escaped !== undefined && !cases.some(({ bug }) => bug)) throw new UserError(NO_BUGS);

  const plan = await makePlan(flags, { cases, file }, signal);
  const refusePage = (): never => {
    throw new UserError(`--html ${html ?? ''} cannot be written. Check that its folder exists.`);
  };
  if (html !== undefined) await appendFile(html, '').catch(refusePage);
  const replayer = new Replayer(plan, await openResultsFile(out, logger), environment);
  const summary = summarise(plan, await replayer.replayAll((replay) => say(describeReplay(replay))));

  say(['', ...describeSummary(summary, plan.setups[0].settings.maxCostUsd)].join('\n'));
  const isFinished =
    !summary.stopped && summary.replays.every(({ complete, unjudged }) => complete && !unjudged);
  if (!isFinished) say(out ? 'Run the same command again to go on.' : 'With --out FILE, a run can resume.');
  if (json) print(toJson(logger.redact(summary)));
  if (html !== undefined) {
    await writeFile(html, await renderPage(plan, summary, logger)).catch(refusePage);
    logger.info(`Wrote ${html}.`);
  }
  return isFinished ? 0 : 2;
}

function checkFlags({ escaped, last, cases, list, judge, html, out }: BacktestFlags): void {
  const refuseIf = (isWrong: unknown, message: string): void => {
    if (isWrong) throw new UserError(message);
  };
  const isHistory = (escaped ?? last) !== undefined;
  refuseIf(isHistory === (cases !== undefined), 'Give one of --last N and --cases FILE, or --escaped N.');
  refuseIf(list && !escaped, '--list prints the cases of --escaped N. Give that too.');
  refuseIf(list && (html ?? out), '--list reviews nothing, so leave out --html and --out.');
  refuseIf(html && out && resolve(html) === resolve(out), 'Give --html and --out each a file of its own.');
  refuseIf(judge && !(cases ?? escaped), '--judge needs labels, and --last has none. Give --cases FILE.');
}

function amount(flag: string, typed: string | undefined): number {
  const wanted = wholeNumber(1, 10_000).safeParse(typed).data;
  if (wanted === undefined) throw new UserError(`${flag} must be a whole number from 1 to 10000.`);
  return wanted;
}

/** History is replayed under today's settings file. Labelled cases are other people's repositories, and have none. */
async function gather(flags: BacktestFlags, { logger, signal }: Environment): Promise<Gathered> {
  if (flags.cases !== undefined) return { cases: await fromFile(flags.cases, flags.clones), file: [] };
  const wanted = flags.escaped === undefined ? undefined : amount('--escaped', flags.escaped);
  const last = amount('--last', flags.last ?? flags.escaped);
  const git = await openLocal();
  const { commit: tip } = await findBase(git, flags.base);
  const file = flags.list ? [] : (await readSettingsFile(git, tip)).layers;
  if (wanted === undefined) return { cases: await fromHistory(git, tip, last), file };

  logger.info('Searching the history for bugs that got past review…');
  const { bugs, ordinary } = await findEscapedBugs(git, tip, { bugs: wanted, ordinary: last }, signal);
  if (bugs.length > 0 && bugs.length < wanted) {
    logger.warn(`The search found only ${count(bugs.length, 'case')} of the ${wanted} wanted.`);
  }
  return { cases: fromBugs(git, bugs, ordinary), file };
}

async function makePlan(flags: BacktestFlags, { cases, file }: Gathered, signal: AbortSignal): Promise<Plan> {
  const own = await ownFile(flags.configFile);
  const shared = localSharedSource(unique(cases.map(({ git }) => git.dir)), signal);
  const setUp = async (name: string, ...more: Layer[]): Promise<Setup> => {
    const layers = [...(own ? [own] : file), flagLayer(flags), ...more];
    const settings = resolveSettings(await withShared(layers, shared));
    if (!traitsOf(settings).reviews) throw new UserError('triage reviews nothing. Choose another mode.');
    return { name, settings };
  };
  const main = await setUp('main');
  const setups: [Setup, ...Setup[]] = [main];
  if (flags.against !== undefined) setups.push(await setUp('against', await againstLayer(flags.against)));
  const judgesLabels = flags.judge === true && flags.cases !== undefined;
  return { cases, setups, inFile: own ? combine([]) : main.settings, judgesLabels };
}

/** A file, or settings such as `reviewers: white` or `reviewers=white`. */
async function againstLayer(given: string): Promise<Layer> {
  if (existsSync(given) || !/: |=/.test(given)) return readLayer(given);
  // In YAML, an `=` belongs to a value, as in `test-command: CI=1 npm test`.
  return fileLayer(
    '--against',
    given.includes(': ') ? given : given.replace(/(?:^|[ ,;]+)([\w-]+)=/g, '\n$1: '),
  );
}
