import { isLive, type Finding, type Severity } from '../findings/finding.js';
import type { Result } from '../run/result.js';
import { unique } from '../system/lists.js';
import { paragraphs } from '../system/text.js';
import { encodePath } from './escape.js';

const LEVELS: Readonly<Record<Severity, string>> = {
  critical: 'error',
  major: 'error',
  minor: 'warning',
  suggestion: 'note',
};

/** SARIF 2.1.0, for code scanning. It holds the findings that still need attention. */
export function toSarif({ findings, complete }: Result): object {
  const live = findings.filter(isLive);
  const rules = unique(live.map(({ category }) => category)).map((id) => ({
    id,
    shortDescription: { text: `pr-debate: ${id.replace('-', ' ')}` },
  }));
  const run = {
    tool: { driver: { name: 'pr-debate', rules } },
    invocations: [{ executionSuccessful: complete }],
    results: live.map(toResult),
  };
  return { $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] };
}

function toResult(finding: Finding): object {
  const { id, path, startLine, endLine, removed, severity, category, confidence, fingerprint } = finding;
  // Brackets would make a link, and braces a placeholder.
  const text = paragraphs(finding.title, finding.description, finding.suggestions[0])
    .replace(/[\\[\]]/g, '\\$&')
    .replace(/[{}]/g, '$&$&');
  const lines = { startLine: Math.max(1, startLine), endLine: Math.max(1, endLine) };
  const region = removed ? { startLine: 1 } : lines;
  return {
    ruleId: category,
    level: LEVELS[severity],
    message: { text },
    locations: [{ physicalLocation: { artifactLocation: { uri: encodePath(path) }, region } }],
    // upload-sarif adds the primaryLocationLineHash by which GitHub matches alerts, and warns of any other.
    partialFingerprints: { 'pr-debate/v1': fingerprint },
    properties: { id, severity, confidence },
  };
}
