import type { Finding } from '../findings/finding.js';
import { describeExit, hasPassedRun, isBroken } from '../findings/script.js';
import { clip, paragraphs, type Optional } from '../system/text.js';
import type { Style } from './style.js';

const LONGEST = { file: 6000, output: 2500, line: 140 };
const SAYS_WHAT_FAILED = /expected|assert|error|fail|panic/i;

/** What a reproduced finding's script did, in one line. */
export function observed(style: Style, { script, reproduced }: Finding): Optional {
  if (!reproduced) return undefined;
  if (!script) return style.strong('Reproduced.');
  const { head, base, baseName } = script;
  const name = style.code(baseName);
  const atBase = hasPassedRun(base)
    ? `passes on ${name}`
    : isBroken(base)
      ? `and cannot run on ${name}`
      : `and on ${name} too`;
  // A stack trace starts with the line of source that threw, which is not yet the message.
  const lines = head.output.split('\n').filter((line) => !/^\s*(at |throw |assert[.( ])/.test(line));
  const message =
    lines.find((line) => /^\s*\w*Error\b.*:/.test(line)) ?? lines.find((line) => SAYS_WHAT_FAILED.test(line));
  const detail = message === undefined ? '' : ` ${style.code(clip(message, LONGEST.line))}`;
  return `${style.strong('Reproduced:')} fails here, ${atBase}.${detail}`;
}

export function scriptFold(style: Style, { script, reproduced }: Finding): Optional {
  if (!script || !reproduced) return undefined;
  const { command, files, head } = script;
  const body = paragraphs(
    ...files.map(
      ({ path, content }) => `${style.code(path)}\n\n${style.block(clip(content.trimEnd(), LONGEST.file))}`,
    ),
    style.block(clip(command, LONGEST.file), 'sh'),
    `Here, ${describeExit(head)}:`,
    head.output !== '' && style.block(clip(head.output, LONGEST.output)),
  );
  return style.fold('The script', body);
}
