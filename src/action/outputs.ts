import { appendFile, mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setOutput } from '@actions/core';
import { toJson, toReport } from '../report/json.js';
import { toSarif } from '../report/sarif.js';
import { markdown } from '../report/style.js';
import { summarise } from '../report/summary.js';
import { fixedNow, type Result } from '../run/result.js';

/** The runner drops a job summary of more than 1 MiB whole. */
const LARGEST_SUMMARY = 1_000_000;

export async function writeOutputs(result: Result, repositoryUrl: string): Promise<void> {
  const report = toReport(result);
  const folder = await mkdtemp(join(process.env.RUNNER_TEMP || tmpdir(), 'pr-debate-report-'));
  const [reportFile, sarifFile] = [join(folder, 'report.json'), join(folder, 'report.sarif')];
  await writeFile(reportFile, toJson(report));
  await writeFile(sarifFile, toJson(toSarif(result)));

  const outputs = {
    verdict: result.verdict,
    'findings-count': result.findings.filter(({ outcome }) => outcome === 'open').length,
    'fixed-count': fixedNow(result).length,
    passes: result.loop?.passes ?? Math.min(1, result.bill.length),
    'cost-usd': report.costUsd ?? 'unknown',
    'head-sha': result.headSha,
    'report-file': reportFile,
    'sarif-file': sarifFile,
  };
  for (const [name, value] of Object.entries(outputs)) setOutput(name, String(value));

  const style = markdown(repositoryUrl);
  const whole = summarise(result, style, LARGEST_SUMMARY);
  const text =
    Buffer.byteLength(whole) > LARGEST_SUMMARY ? summarise(result, style, LARGEST_SUMMARY / 3) : whole;
  if (process.env.GITHUB_STEP_SUMMARY) await appendFile(process.env.GITHUB_STEP_SUMMARY, `${text}\n`);
}
