import type { Case } from './cases.js';
import type { Plan } from './replay.js';
import { MATCHING, total, type Match, type Replay, type Totals } from './score.js';

/** The normal quantile for 95%. */
const Z = 1.96;

export interface Catches {
  /** The cases that count: caught, noted or missed. */
  readonly of: number;
  readonly caught: number;
  /** The bugs that were stopped: caught, in a change that would have been blocked. */
  readonly blocked: number;
  /** Of the cases that count, those on which the code could be run. */
  readonly ran: number;
  readonly noted: number;
  readonly missed: number;
  readonly setAside: number;
  /** The review or the judge did not finish. */
  readonly unjudged: number;
  /** For the share caught. Null when no case counts. */
  readonly interval: Interval | null;
}

export type Interval = readonly [number, number];

/** All that a backtest has to say, as `--json` prints it. The records have a key for each set-up. */
export interface Summary {
  readonly escaped?: Readonly<Record<string, Catches>>;
  /** Of every replay but the escaped bugs. */
  readonly totals: Readonly<Record<string, Totals>>;
  /** The same, with the labels matched by meaning, of the replays that the judge finished. */
  readonly judged?: Readonly<Record<string, Totals>>;
  readonly replays: readonly Replay[];
  readonly notRun: readonly string[];
  readonly spentUsd: number;
  readonly matching?: string;
}

export function summarise(
  { cases, setups, judgesLabels }: Plan,
  all: readonly Replay[],
  spentUsd: number,
): Summary {
  const replays = all.map((replay) => ({ ...replay, match: sharedMatch(replay, all) }));
  const bySetup = <T>(add: (own: Replay[]) => T): Record<string, T> =>
    Object.fromEntries(setups.map(({ name }) => [name, add(replays.filter(({ setup }) => setup === name))]));
  const wasRun = ({ id }: Case): boolean => replays.some((replay) => replay.id === id);
  return {
    escaped: cases.some(({ fix }) => fix)
      ? bySetup((own) => catches(own.filter(({ fix }) => fix)))
      : undefined,
    totals: bySetup((own) => total(own.filter(({ fix }) => !fix))),
    judged: judgesLabels
      ? bySetup((own) =>
          total(own.flatMap((replay) => (replay.judged ? { ...replay, score: replay.judged } : []))),
        )
      : undefined,
    replays,
    notRun: cases.filter((replayed) => !wasRun(replayed)).map(({ id }) => id),
    spentUsd,
    matching: cases.some(({ labels }) => labels) ? MATCHING : undefined,
  };
}

/** A case that is set aside for one set-up is set aside for both, so that they are compared on the same bugs. */
function sharedMatch({ id, match }: Replay, all: readonly Replay[]): Match | undefined {
  return all.find((other) => other.id === id && other.match?.outcome === 'set-aside')?.match ?? match;
}

function catches(replays: readonly Replay[]): Catches {
  const having = (outcome?: Match['outcome']): Replay[] =>
    replays.filter(({ match }) => match?.outcome === outcome);
  const [caught, noted, missed] = [having('caught').length, having('noted').length, having('missed').length];
  const of = caught + noted + missed;
  return {
    of,
    caught,
    blocked: having('caught').filter(({ blocked }) => blocked).length,
    ran: [...having('caught'), ...having('noted'), ...having('missed')].filter(({ ran }) => ran).length,
    noted,
    missed,
    setAside: having('set-aside').length,
    unjudged: having(undefined).length,
    interval: interval(caught, of),
  };
}

/** The 95% Wilson score interval, which holds for small counts, and for none or all. */
export function interval(hits: number, tries: number): Interval | null {
  if (tries === 0) return null;
  const centre = hits + Z ** 2 / 2;
  const spread = Z * Math.sqrt((hits * (tries - hits)) / tries + Z ** 2 / 4);
  const bound = (value: number): number => Math.min(1, Math.max(0, value / (tries + Z ** 2)));
  return [bound(centre - spread), bound(centre + spread)];
}
