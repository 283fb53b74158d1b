// Plain text for a coding agent, and for `check`: only what it takes to act.
import { isLive, wasUpheld, type Finding } from '../findings/finding.js';
import { caseOf } from '../findings/probe.js';
import { blocking } from '../findings/verdict.js';
import type { Result } from '../run/result.js';
import { clip, oneLine, paragraphs, type Optional } from '../system/text.js';
import { forLog } from './escape.js';
import { urgency } from './finding-text.js';
import { headline } from './summary.js';

/** On one line, and of at most so many bytes. */
function short(text: string, bytes: number): string {
  const line = oneLine(text);
  let length = bytes;
  while (Buffer.byteLength(clip(line, length)) > bytes) length--;
  return clip(line, length);
}

/** Each open finding in under 1 KB, its probe aside. */
export function forAgent(result: Result): string {
  const blockers = blocking(result.findings);
  const shown = new Map<string, string>();
  const probeOf = ({ id, script, reproduced }: Finding): Optional[] => {
    if (!script || !reproduced) return ['It has no probe, so only a review can end it.'];
    const { name, base = 'nothing', head, expected } = caseOf(script);
    const files = script.files.map(
      ({ path, content }) => `File ${path}:\n${content.trimEnd().replace(/^/gm, '    ')}`,
    );
    const probe = [`Probe: ${script.command}`, ...files].join('\n');
    const earlier = shown.get(probe);
    shown.set(probe, earlier ?? id);
    return [
      `Case: ${short(name || 'the exit code', 60)}\n  base: ${short(base, 60)}\n  here: ${short(head, 60)}\n  expected: ${short(expected, 80)}`,
      earlier === undefined ? probe : `Probe: as for ${earlier}`,
    ];
  };
  const entries = result.findings.filter(isLive).map((finding) => {
    const { id, severity, path, startLine, title, description, suggestions } = finding;
    const lines = [
      `${id} ${severity}, ${urgency(blockers.includes(finding))}: ${short(path, 120)}:${startLine} ${short(title, 100)}`,
      short(description, 280),
      suggestions[0] && `Fix: ${short(suggestions[0], 120)}`,
      ...probeOf(finding),
    ];
    return lines.filter(Boolean).join('\n');
  });
  return forLog(paragraphs(`${headline(result)}. ${result.reason}`.trim(), ...entries));
}

/** A line for each finding. `outputs` has, by fingerprint, what those probes gave that decided nothing. */
export function checkText(result: Result, outputs: ReadonlyMap<string, string>): string {
  const stateText = ({ outcome, script, reproduced, fingerprint }: Finding): string => {
    if (!isLive({ outcome })) return `is ${outcome}.`;
    if (!script || !reproduced) return 'has no probe, so it needs a review.';
    const { name, head, expected } = caseOf(script);
    const output = outputs.get(fingerprint);
    return output === undefined
      ? `is still there: ${name || 'the probe'} gives ${head}, and should give ${expected}.`
      : `is not fixed: it should give ${expected}. If the probe no longer fits the code, it needs a review.\n${output.replace(/^/gm, '    ')}`;
  };
  const lines = result.findings.filter(wasUpheld).map((finding) => `${finding.id} ${stateText(finding)}`);
  return forLog(paragraphs(lines.join('\n') || 'There is no finding to check.', result.reason));
}
