import { appendFile } from 'node:fs/promises';
import { Git } from '../change/git.js';
import { toJson } from '../report/json.js';
import { collect, countAll } from '../stats/stats.js';
import { statsAsMarkdown, statsForTerminal } from '../stats/text.js';
import { parseSince } from '../system/days.js';
import type { Logger } from '../system/logger.js';
import { print } from './output.js';
import { connectToGitHub } from './server.js';

export interface StatsFlags {
  readonly since: string;
  readonly json?: boolean;
}

/** Prints what the repository's reviews cost, and what became of their findings. It calls no model. */
export async function statsCommand(flags: StatsFlags, logger: Logger, signal: AbortSignal): Promise<void> {
  const since = parseSince(flags.since);
  const github = await connectToGitHub(new Git(process.cwd()), signal);
  const stats = countAll(await collect(github, since, logger), since);
  print(flags.json ? toJson(stats) : statsForTerminal(stats));
  const jobSummary = process.env.GITHUB_STEP_SUMMARY;
  if (jobSummary) await appendFile(jobSummary, `${statsAsMarkdown(stats)}\n`);
}
