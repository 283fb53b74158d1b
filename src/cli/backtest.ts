import { existsSync } from 'node:fs';
import { appendFile } from 'node:fs/promises';
import { fromFile, fromHistory, type Case } from '../backtest/cases.js';
import { replayAll, type Setup } from '../backtest/replay.js';
import { MATCHING, total, type Replay, type Totals } from '../backtest/score.js';
import { findBase, openLocal } from '../change/local.js';
import { forLog } from '../report/escape.js';
import { toJson, toReport } from '../report/json.js';
import type { Environment } from '../run-context.js';
import { fileLayer, type Layer } from '../settings/layer.js';
import { traitsOf } from '../settings/modes.js';
import { readSettingsFile, resolveSettings } from '../settings/settings.js';
import { wholeNumber } from '../settings/values.js';
import { UserError } from '../system/errors.js';
import { clip, count } from '../system/text.js';
import { flagLayer, readLayer, type Flags } from './options.js';

export interface BacktestFlags extends Flags {
  readonly last?: string;
  readonly cases?: string;
  readonly clones?: string;
  readonly against?: string;
  readonly out?: string;
}

export async function backtestCommand(flags: BacktestFlags, environment: Environment): Promise<number> {
  const { logger } = environment;
  const { cases, file } = await gather(flags);
  const layers = [
    ...(flags.configFile === undefined ? file : [await readLayer(flags.configFile)]),
    flagLayer(flags),
  ];
  const settings = resolveSettings(layers);
  const setups: Setup[] = [{ name: 'main', settings }];
  if (flags.against !== undefined) {
    setups.push({
      name: 'against',
      settings: resolveSettings([...layers, await againstLayer(flags.against)]),
    });
  }
  if (setups.some((setup) => !traitsOf(setup.settings).reviews)) {
    throw new UserError('triage reviews nothing. Choose another mode.');
  }

  const record = async (text: string): Promise<void> => {
    if (flags.out === undefined) return;
    await appendFile(flags.out, text).catch(() => {
      throw new UserError(`--out ${flags.out ?? ''} cannot be written. Check that its folder exists.`);
    });
  };
  const say = (text: string): boolean =>
    (flags.json ? process.stderr : process.stdout).write(`${forLog(text)}\n`);
  await record('');
  const { replays, spent } = await replayAll(
    cases,
    setups,
    settings.maxCostUsd,
    environment,
    async (replay, result) => {
      await record(`${toJson(logger.redact({ ...replay, report: toReport(result) }), 0)}\n`);
      say(logger.redact(describeReplay(replay)));
    },
  );

  const totals = setups.map(({ name }): [string, Totals] => [
    name,
    total(replays.filter(({ setup }) => setup === name)),
  ]);
  const notRun = cases.filter(({ id }) => !replays.some((replay) => replay.id === id)).map(({ id }) => id);
  const matching = flags.cases === undefined ? undefined : MATCHING;
  say(['', ...totals.map(describeTotals), ...(matching ? ['', matching] : [])].join('\n'));
  if (notRun.length > 0) {
    say(
      `Stopped at $${spent.toFixed(2)}, with ${count(notRun.length, 'change')} not counted. The total budget is --max-cost-usd ${settings.maxCostUsd}.`,
    );
  }
  if (flags.json) {
    process.stdout.write(
      `${toJson(logger.redact({ totals: Object.fromEntries(totals), replays, notRun, spentUsd: spent, matching }))}\n`,
    );
  }
  return notRun.length > 0 || replays.some(({ verdict }) => verdict === 'incomplete') ? 2 : 0;
}

/** History is replayed under today's settings. Labelled cases are other people's repositories, and have none. */
async function gather({
  last,
  cases,
  clones,
  base,
}: BacktestFlags): Promise<{ cases: Case[]; file: Layer[] }> {
  if ((last === undefined) === (cases === undefined)) {
    throw new UserError('Give one of --last N and --cases FILE.');
  }
  if (cases !== undefined) return { cases: await fromFile(cases, clones), file: [] };
  const wanted = wholeNumber(1, 10_000).safeParse(last).data;
  if (wanted === undefined) throw new UserError('--last must be a whole number from 1 to 10000.');
  const git = await openLocal(process.cwd());
  const { commit } = await findBase(git, base);
  return {
    cases: await fromHistory(git, commit, wanted),
    file: (await readSettingsFile(git, commit)).layers,
  };
}

async function againstLayer(given: string): Promise<Layer> {
  if (existsSync(given) || !/: |=/.test(given)) return readLayer(given);
  return fileLayer('--against', given.replace(/(?:^|[ ,;]+)([\w-]+)=/g, '\n$1: '));
}

const dollars = (usd: number | null): string => (usd === null ? 'cost unknown' : `$${usd.toFixed(2)}`);

function describeReplay({ id, setup, verdict, comments, costUsd, seconds, title, reason }: Replay): string {
  const facts = [
    id,
    setup.padEnd(7),
    verdict.padEnd(15),
    count(comments, 'comment').padEnd(11),
    dollars(costUsd),
  ];
  return [...facts, `${seconds.toFixed(1)} s`, verdict === 'incomplete' ? reason : clip(title, 60)].join(
    '  ',
  );
}

function describeTotals([name, totals]: [string, Totals]): string {
  const { changes, blocked, incomplete, comments, costUsd, seconds, precision, recall, f1 } = totals;
  const measures = Object.entries({ precision, recall, F1: f1 }).flatMap(([measure, value]) =>
    value === undefined ? [] : `${measure} ${value?.toFixed(2) ?? 'n/a'}`,
  );
  const facts = [
    `${blocked} of ${count(changes, 'change')} blocked`,
    `${incomplete} incomplete`,
    count(comments, 'comment'),
  ];
  return `${name}: ${[...facts, dollars(costUsd), `${seconds.toFixed(0)} s`, ...measures].join(', ')}`;
}
