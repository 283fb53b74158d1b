import { sum } from '../system/lists.js';
import type { Plan, Progress } from './replay.js';
import { MATCHING, type Replay } from './score.js';

/** The normal quantile for 95%. */
const Z = 1.96;

export type Interval = readonly [number, number];

/** After `changes` and `incomplete`, every figure is of the reviews that finished. */
export interface Totals extends Record<
  'changes' | 'incomplete' | 'blocked' | 'ran' | 'comments' | 'seconds',
  number
> {
  readonly costUsd: number | null;
  /** Null where the divisor is zero, and absent without labels. */
  readonly precision?: number | null;
  readonly recall?: number | null;
  readonly f1?: number | null;
}

/** What became of the escaped bugs. */
export interface Catches extends Record<'caught' | 'noted' | 'missed' | 'setAside' | 'unjudged', number> {
  /** The cases that count: caught, noted or missed. */
  readonly of: number;
  /** The bugs that were stopped: caught, in a change that would have been blocked. */
  readonly blocked: number;
  /** Of the cases that count, those on which the code could be run. */
  readonly ran: number;
  /** For the share caught. Null when no case counts. */
  readonly interval: Interval | null;
}

/** All that a backtest has to say, as `--json` prints it. The records have a key for each set-up. */
export interface Summary extends Progress {
  readonly escaped?: Readonly<Record<string, Catches>>;
  /** Of every replay but the escaped bugs. */
  readonly totals: Readonly<Record<string, Totals>>;
  /** The same, with the labels matched by meaning, of the replays that the judge finished. */
  readonly judged?: Readonly<Record<string, Totals>>;
  readonly notRun: readonly string[];
  readonly matching?: string;
}

export function summarise({ cases, setups, judgesLabels }: Plan, progress: Progress): Summary {
  // A case that is set aside for one set-up is set aside for both, so that they are compared on the same bugs.
  const setAside = progress.replays.filter(({ match }) => match?.outcome === 'set-aside');
  const replays = progress.replays.map((replay) => ({
    ...replay,
    match: (setAside.find(({ id }) => id === replay.id) ?? replay).match,
  }));
  const bySetup = <T>(add: (own: Replay[]) => T, all: Replay[]): Record<string, T> =>
    Object.fromEntries(setups.map(({ name }) => [name, add(all.filter(({ setup }) => setup === name))]));
  const [bugs, others] = [replays.filter(({ fix }) => fix), replays.filter(({ fix }) => !fix)];
  const byMeaning = others.flatMap((replay) => (replay.judged ? { ...replay, score: replay.judged } : []));
  return {
    ...progress,
    escaped: cases.some(({ bug }) => bug) ? bySetup(catches, bugs) : undefined,
    totals: bySetup(total, others),
    judged: judgesLabels ? bySetup(total, byMeaning) : undefined,
    replays,
    notRun: cases.slice(replays.length / setups.length).map(({ id }) => id),
    matching: cases.some(({ labels }) => labels) ? MATCHING : undefined,
  };
}

export function total(replays: readonly Replay[]): Totals {
  const finished = replays.filter(({ complete }) => complete);
  const add = (measure: (replay: Replay) => number | boolean | null | undefined): number =>
    sum(finished.map((replay) => Number(measure(replay) ?? 0)));
  const totals = {
    changes: replays.length,
    incomplete: replays.length - finished.length,
    blocked: add((r) => r.blocked),
    ran: add((r) => r.ran),
    comments: add((r) => r.comments),
    costUsd: finished.some((r) => r.costUsd === null) ? null : add((r) => r.costUsd),
    seconds: add((r) => r.seconds),
  };
  if (!replays.some((r) => r.score)) return totals;

  const ratio = (part: number, whole: number): number | null => (whole === 0 ? null : part / whole);
  const [found, defects] = [add((r) => r.score?.found), add((r) => r.score?.defects)];
  const precision = ratio(found + add((r) => r.score?.otherValid), totals.comments);
  const recall = ratio(found, defects);
  const f1 =
    precision === null || recall === null ? null : (ratio(2 * precision * recall, precision + recall) ?? 0);
  return { ...totals, precision, recall, f1 };
}

function catches(replays: readonly Replay[]): Catches {
  const having = (...outcomes: (string | undefined)[]): Replay[] =>
    replays.filter(({ match }) => outcomes.includes(match?.outcome));
  const [caught, counted] = [having('caught'), having('caught', 'noted', 'missed')];
  return {
    of: counted.length,
    caught: caught.length,
    blocked: caught.filter(({ blocked }) => blocked).length,
    ran: counted.filter(({ ran }) => ran).length,
    noted: having('noted').length,
    missed: having('missed').length,
    setAside: having('set-aside').length,
    unjudged: having(undefined).length,
    interval: interval(caught.length, counted.length),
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
