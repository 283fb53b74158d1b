import type { Agent } from '../agent/agent.js';
import { fileHistory, type ToolContext } from '../agent/read-tools.js';
import type { ChangedFile } from '../change/change.js';
import { spanOf } from '../change/hunks.js';
import type { Dossier } from '../reviewers/reviewer.js';
import { messageOf } from '../system/errors.js';
import { clip, oneLine, paragraphs } from '../system/text.js';

const MOST = { files: 12, hunks: 5, remarks: 30, characters: 40_000 };

export async function gatherDossier(
  agent: Agent,
  kind: Dossier,
  files: readonly ChangedFile[],
): Promise<string> {
  if (kind === 'checklist') return agent.guidance.checklist;
  const text = kind === 'history' ? await histories(agent.subject, files) : await pastReviews(agent, files);
  return clip(text, MOST.characters);
}

async function histories(tools: ToolContext, files: readonly ChangedFile[]): Promise<string> {
  const { git, base } = tools.change;
  const older = files.filter(({ before }) => before).slice(0, MOST.files);
  const entries = older.map(async ({ path, previousPath = path, hunks }) => {
    const log = await fileHistory(tools, path);
    const spans = hunks.map((hunk) => spanOf(hunk, true)).filter(([first, last]) => first <= last);
    const ranges = spans.slice(0, MOST.hunks).map(([first, last]) => `-L${first},${last}`);
    const blame =
      ranges.length > 0 &&
      (await git.maybe(['blame', '-s', '--no-textconv', ...ranges, base, '--', previousPath]));
    return paragraphs(`=== ${path}\n${log}`, blame && `Blame, before the change:\n${clip(blame, 3000)}`);
  });
  return paragraphs(...(await Promise.all(entries))) || 'Every file is new.';
}

async function pastReviews({ subject, logger }: Agent, files: readonly ChangedFile[]): Promise<string> {
  const paths = new Set(files.flatMap(({ path, previousPath }) => [path, previousPath]));
  const remarks = await subject.pastRemarks?.().catch((error: unknown) => {
    logger.warn(`Comments on earlier pull requests could not be read: ${messageOf(error)}`);
  });
  const relevant = (remarks ?? []).filter(({ path }) => paths.has(path)).slice(0, MOST.remarks);
  const lines = relevant.map(
    ({ author, path, body, url }) => `- ${author} on ${path} (${url}): ${clip(oneLine(body), 600)}`,
  );
  return lines.join('\n') || 'No earlier comments on these files are at hand.';
}
