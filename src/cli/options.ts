import { Option, type Command } from 'commander';
import { fileLayer } from '../settings/file-layer.js';
import { flatLayer, type Layer } from '../settings/layer.js';
import { FILE_ONLY_SHAPE, INPUT_SHAPE } from '../settings/schema.js';
import { kebab } from '../settings/values.js';
import { readText } from '../system/files.js';

export interface Flags extends Readonly<Record<string, unknown>> {
  readonly base?: string;
  readonly pr?: string;
  readonly json?: boolean;
  readonly format?: string;
  readonly staged?: boolean;
  readonly full?: boolean;
  readonly post?: boolean;
  readonly run?: boolean;
  readonly fix?: boolean | string;
  readonly configFile?: string;
}

const SHAPE = { ...INPUT_SHAPE, ...FILE_ONLY_SHAPE };
/** `--fix` is declared apart, the CLI makes no commit on GitHub, and only a file can hold the mappings. */
const NOT_FLAGS = ['fix', 'signCommits', 'pathInstructions', 'panel', 'suppress', 'prices'];
const KEYS = Object.keys(SHAPE).filter((key) => !NOT_FLAGS.includes(key)) as (keyof typeof SHAPE)[];

export function withSettingFlags(command: Command): Command {
  command.option('--config-file <path>', "a settings file on disk, in place of the base branch's");
  for (const key of KEYS) {
    const isSwitch = SHAPE[key].safeParse(true).success;
    const flag = `--${kebab(key)} ${isSwitch ? '[yes|no]' : '<value>'}`;
    command.addOption(new Option(flag, SHAPE[key].description).helpGroup('Settings:'));
  }
  return command;
}

export function withReportFlags(command: Command): Command {
  const format = new Option('--format <name>', '"agent" prints only what a coding agent needs');
  return withSettingFlags(
    command.option('--json', 'print the report as JSON').addOption(format.choices(['text', 'json', 'agent'])),
  );
}

export function flagLayer(flags: Flags, overrides: Readonly<Record<string, unknown>> = {}): Layer {
  return flatLayer({ ...Object.fromEntries(KEYS.map((key) => [key, flags[key]])), ...overrides }, '--');
}

export async function readLayer(path: string): Promise<Layer> {
  return fileLayer(path, await readText(path, 'The settings file'));
}

/** The settings file on disk, if one is named. */
export async function ownFile(path: string | undefined): Promise<Layer | undefined> {
  return path === undefined ? undefined : readLayer(path);
}
