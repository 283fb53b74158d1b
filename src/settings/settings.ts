import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { Git } from '../change/git.js';
import { PANELS, PERSONAS } from '../reviewers/personas.js';
import { messageOf, UserError } from '../system/errors.js';
import { unique } from '../system/lists.js';
import { withShared, type SharedSource } from './extends.js';
import { describeOrigin, statedInAll, withOnly, type KeyPath, type Layer } from './layer.js';
import { traitsOf } from './modes.js';
import { settingsSchema, type Settings } from './schema.js';
import { blanketRules } from './selection.js';
import { didYouMean } from './values.js';
import { warningsFor } from './warnings.js';

export const DEFAULT_CONFIG_FILE = '.github/pr-debate.yml';
const RESERVED_IDS = ['panel', 'adversary'];

function bothSpellings(path: string): string[] {
  return [path, path.replace(/\.ya?ml$/, (extension) => (extension === '.yml' ? '.yaml' : '.yml'))];
}

/** The path of the settings file in a working tree, if it has one. */
export function settingsFileIn(folder: string): string | undefined {
  return bothSpellings(DEFAULT_CONFIG_FILE).find((path) => existsSync(join(folder, path)));
}

/** Reads the settings file at a commit of the base branch. One that the user named must exist. */
export async function readSettingsFile(
  git: Git,
  commit: string,
  named?: string,
): Promise<{ layers: Layer[]; paths: string[] }> {
  const path = posix.normalize(named ?? DEFAULT_CONFIG_FILE);
  const paths = bothSpellings(path);
  const files = [...(await git.files(commit, path.startsWith('../') ? [] : paths))];
  if (files.length > 1) throw new UserError(`Both ${paths.join(' and ')} exist. Keep one.`);
  if (files.length === 0 && path !== DEFAULT_CONFIG_FILE) {
    const remedy = 'Merge it there first, or correct the path.';
    throw new UserError(`config-file ${path} is not on the base branch. ${remedy}`);
  }
  if (files.length === 0) return { layers: [], paths };
  const { fileLayer } = await import('./file-layer.js');
  return { layers: files.map(([name, text]) => fileLayer(name, text)), paths };
}

/** `file` is a path at the commit, or a file of the user's own that stands in for it. */
export async function loadSettings(
  git: Git,
  commit: string,
  given: Layer,
  source: SharedSource,
  file?: string | Layer,
): Promise<Settings> {
  const { layers: own, paths } =
    typeof file === 'object'
      ? { layers: [file], paths: undefined }
      : await readSettingsFile(git, commit, file);
  let layers = [...own, given];
  try {
    layers = await withShared(layers, source);
    return resolveSettings(layers, paths);
  } catch (error) {
    throw new BadSettings(messageOf(error), combine([...layers.slice(0, -1).flatMap(whereToReport), given]));
  }
}

/** The settings are refused, but `salvaged` still says where to report that, whether to write, and who may override. */
export class BadSettings extends UserError {
  constructor(
    message: string,
    readonly salvaged: Settings,
  ) {
    super(message);
  }
}

function whereToReport(layer: Layer): Layer[] {
  return (['statusName', 'dryRun', 'mode', 'dismissBy'] as const)
    .map((key) => ({ ...withOnly(layer, key), sharedDigest: undefined }))
    .filter(({ values }) => settingsSchema.safeParse(values).success);
}

export function pullNumber(typed: string | undefined, name: string): number | undefined {
  if (typed === undefined) return undefined;
  if (/^#?[1-9]\d{0,9}$/.test(typed)) return Number(typed.replace('#', ''));
  throw new UserError(`${name} must be a pull request's number, such as 42, not ${JSON.stringify(typed)}.`);
}

/** Later layers win. */
export function resolveSettings(layers: readonly Layer[], configPaths = [DEFAULT_CONFIG_FILE]): Settings {
  const settings = combine(layers, configPaths);
  const [problem] = [...contradictions(settings), ...blanketRules(settings)];
  if (!problem) return settings;
  const [path, message] = problem;
  throw new UserError(`${describeOrigin(layers, settings, path)} ${message}`);
}

/** Checks each layer alone, and fills in the defaults. What one layer lacks, another may still bring. */
export function combine(layers: readonly Layer[], configPaths = [DEFAULT_CONFIG_FILE]): Settings {
  const stated = { ...settingsSchema.parse({}), ...statedInAll(layers) };
  const defaults = traitsOf(stated);
  const added = Object.keys(stated.panel).filter((id) => !PERSONAS.has(id));
  const settings = {
    ...stated,
    reviewers: stated.reviewers ?? [defaults.panel, ...added],
    maxRounds: stated.maxRounds ?? defaults.maxRounds,
    maxFixLines: stated.maxFixLines ?? defaults.maxFixLines,
    secondLook: stated.secondLook ?? defaults.secondLook,
    configPaths,
    sharedDigests: layers.flatMap(({ sharedDigest }) => sharedDigest ?? []),
    warnings: [],
  };
  return { ...settings, warnings: warningsFor(settings, layers) };
}

function* contradictions(settings: Settings): Generator<[KeyPath, string]> {
  const { mode, panel, reviewers, adversary, maxRounds } = settings;
  for (const [id, { brief }] of Object.entries(panel)) {
    if (PANELS.has(id) || RESERVED_IDS.includes(id) || !/^[a-z\d][a-z\d-]{0,39}$/.test(id)) {
      yield [['panel', id], "cannot be a reviewer's id. Choose a free name of letters, digits and hyphens."];
    }
    if (!PERSONAS.has(id) && brief === undefined) {
      yield [['panel', id], `is a new reviewer, so it needs a brief.${didYouMean(id, [...PERSONAS.keys()])}`];
    }
  }
  const known = unique([...PANELS.keys(), ...PERSONAS.keys(), ...Object.keys(panel)]);
  if (reviewers.length === 0) yield [['reviewers'], 'is empty. Name a reviewer, or leave it out.'];
  for (const [index, id] of reviewers.entries()) {
    const message = `has an unknown name, ${id}.${didYouMean(id, known)} The names are ${known.join(', ')}.`;
    if (!known.includes(id)) yield [['reviewers', index], message];
  }
  if (mode !== 'converse') return;
  const remedy = 'Set adversary to codex, gemini or openai:MODEL.';
  if (adversary === undefined) yield [['mode'], `is converse, which needs an adversary. ${remedy}`];
  if (maxRounds < 1) yield [['maxRounds'], 'must be at least 1 in converse.'];
}
