import { readFile } from 'node:fs/promises';
import { Option, type Command } from 'commander';
import type { Git } from '../change/git.js';
import { fileLayer, flatLayer, type Layer } from '../settings/layer.js';
import { FILE_ONLY_SHAPE, INPUT_SHAPE, type Settings } from '../settings/schema.js';
import { loadSettings, resolveSettings } from '../settings/settings.js';
import { kebab } from '../settings/values.js';
import { decode, withoutBom } from '../system/encoding.js';
import { Refusal } from '../system/errors.js';

export interface Flags extends Readonly<Record<string, unknown>> {
  readonly base?: string;
  readonly pr?: string;
  readonly json?: boolean;
  readonly post?: boolean;
  readonly fix?: boolean | string;
  readonly configFile?: string;
}

const SHAPE = { ...INPUT_SHAPE, ...FILE_ONLY_SHAPE };
/** `--fix` has a form of its own, and the others are mappings, which only a file can hold. */
const NOT_FLAGS = ['fix', 'pathInstructions', 'panel', 'suppress', 'prices'];
const SWITCHES = ['prove', 'council', 'dryRun', 'reviewDrafts', 'stopWhenStalled'];
const KEYS = Object.keys(SHAPE).filter((key) => !NOT_FLAGS.includes(key)) as (keyof typeof SHAPE)[];

export function withSettingFlags(command: Command): Command {
  command.option('--config-file <path>', "a settings file on disk, in place of the base branch's");
  for (const key of KEYS) {
    const flag = `--${kebab(key)}${SWITCHES.includes(key) ? ' [yes|no]' : ' <value>'}`;
    command.addOption(new Option(flag, SHAPE[key].description).helpGroup('Settings:'));
  }
  return command;
}

export function flagLayer(flags: Flags, overrides: Readonly<Record<string, unknown>> = {}): Layer {
  return flatLayer({ ...Object.fromEntries(KEYS.map((key) => [key, flags[key]])), ...overrides }, '--');
}

export async function readLayer(path: string): Promise<Layer> {
  const bytes = await readFile(path).catch(() => {
    throw new Refusal(`The settings file ${path} cannot be read. Check the path.`);
  });
  return fileLayer(path, withoutBom(decode(bytes)));
}

/** The flags, over the file that the user named, or else over the one at a commit of the base branch. */
export async function settingsFor(git: Git, commit: string, flags: Flags, given: Layer): Promise<Settings> {
  if (flags.configFile === undefined) return loadSettings(git, commit, given);
  return resolveSettings([await readLayer(flags.configFile), given]);
}
