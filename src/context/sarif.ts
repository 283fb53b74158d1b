import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { z } from 'zod';
import { foldersAbove } from '../change/kinds.js';
import type { Remark } from '../change/subject.js';
import { parseJson } from '../system/json.js';
import { groupBy } from '../system/lists.js';
import { memoize } from '../system/memo.js';
import { clip, oneLine } from '../system/text.js';

export type LinterResult = Remark & { readonly isError: boolean };
type FindFile = (uri: string) => string | undefined;
/** `total` counts all the results in the file. */
type Parsed = { readonly total: number; readonly results: LinterResult[] };

const MOST = { runs: 1000, rules: 5000, pathSteps: 20 };
const short = z.string().transform((text) => clip(text, 1000));

const artifact = z.object({ uri: short, uriBaseId: z.string(), index: z.int() }).partial();
const listedArtifact = z.object({ location: artifact });
const templates = z.record(z.string(), z.object({ text: short }));
const ruleSchema = z.object({ id: z.string(), messageStrings: templates }).partial();
/** Lists are checked one item at a time, and only as far as they are used: a hostile one could be endless. */
const unchecked = z.array(z.unknown()).catch([]);
const driver = z.object({ name: z.string(), rules: unchecked });
const runSchema = z.object({
  tool: z.object({ driver }).catch({ driver: { name: 'a linter', rules: [] } }),
  originalUriBaseIds: z.record(z.string(), z.unknown()).catch({}),
  artifacts: unchecked,
  results: unchecked,
});
const region = z.object({ startLine: z.int(), endLine: z.int().nullish() });
const location = z.object({ physicalLocation: z.object({ artifactLocation: artifact, region }) });
const resultSchema = z.object({
  ruleId: z.string().nullish(),
  ruleIndex: z.int().optional(),
  level: z.string().optional(),
  kind: z.string().default('fail'),
  baselineState: z.string().optional(),
  suppressions: z.array(z.object({ status: z.string().default('accepted') })).nullish(),
  message: z.object({ text: short, id: z.string(), arguments: z.array(z.string()) }).partial(),
  locations: z.tuple([location], z.unknown()),
});

/** Of the first `most` results, those that stand and are on a file that `findFile` knows. */
export function parseSarif(text: string, findFile: FindFile, most: number): Parsed {
  // The parser's own message would quote the file.
  const listed = z.object({ runs: z.array(z.unknown()) }).safeParse(parseJson(text)).data?.runs;
  const runs = z.array(runSchema).safeParse(listed?.slice(0, MOST.runs)).data;
  if (!runs) throw new Error('it is not SARIF');
  let total = 0;
  const results = runs.flatMap((run) => {
    const wanted = run.results.slice(0, Math.max(0, most - total));
    total += run.results.length;
    return resultsOf({ ...run, results: wanted }, memoize(findFile));
  });
  return { total, results };
}

function resultsOf(run: z.infer<typeof runSchema>, findFile: FindFile): LinterResult[] {
  const rules = run.tool.driver.rules.slice(0, MOST.rules).map((rule) => ruleSchema.safeParse(rule).data);
  const author = oneLine(clip(run.tool.driver.name, 60));
  const ruleNamed = new Map(rules.map((rule) => [rule?.id ?? '', rule]));
  const artifactAt = memoize((index?: number) => listedArtifact.safeParse(run.artifacts[index ?? -1]).data);
  const baseOf = memoize((id: string) => artifact.safeParse(run.originalUriBaseIds[id]).data?.uri);

  return run.results.flatMap((given) => {
    const result = resultSchema.safeParse(given).data;
    if (!result) return [];
    const { ruleId, ruleIndex, level, kind, baselineState, suppressions, message, locations } = result;
    const isSuppressed = suppressions?.some(({ status }) => status === 'accepted');
    if (isSuppressed || baselineState === 'absent' || ['pass', 'notApplicable'].includes(kind)) return [];

    const { artifactLocation, region } = locations[0].physicalLocation;
    const listed = artifactAt(artifactLocation.index)?.location;
    const { uri = '', uriBaseId = '' } = { ...listed, ...artifactLocation };
    const base = baseOf(uriBaseId);
    const path = (base && findFile(`${base}/${uri}`)) || findFile(uri);
    if (path === undefined) return [];

    const rule = rules[ruleIndex ?? -1] ?? ruleNamed.get(ruleId ?? '');
    const template = message.text ?? rule?.messageStrings?.[message.id ?? '']?.text ?? '';
    const filled = (slot: string, index: string): string => clip(message.arguments?.[+index] ?? slot, 200);
    const words = [ruleId ?? rule?.id, template.replace(/\{(\d+)\}/g, filled)].filter(Boolean).join(': ');
    const place = { path, startLine: region.startLine, endLine: region.endLine ?? region.startLine };
    return { ...place, removed: false, author, body: clip(words, 1000), url: '', isError: level === 'error' };
  });
}

/**
 * Finds the file that a URI in a SARIF file means, among the tracked `files` of a checkout whose folder is one of `roots`.
 * A linter names files from where it ran, which SARIF need not say. That is taken to be the nearest folder above
 * the SARIF file that has such a file, or else the only folder that has.
 */
export function fileFinder(roots: string[], files: string[]): (sarifPath: string) => FindFile {
  const known = new Set(files);
  const byName = groupBy(known, (path) => posix.basename(path));
  return (sarifPath) => (uri) => {
    const decoded = unescape(uri).replaceAll('\\', '/');
    const given = posix.normalize(decoded.replace(/^file:\/*/i, '/'));
    const root = roots.find((folder) => given.startsWith(`${folder}/`));
    if (root !== undefined) return given.slice(root.length + 1);
    // A linter that ran in a container or another job has another root, so the end of its path must do.
    const steps = given.split('/').slice(-MOST.pathSteps);
    const endings = /^(\/|[a-z]:\/)/i.test(given) ? steps.map((_, i) => steps.slice(i).join('/')) : [given];
    const folders = foldersAbove(sarifPath).slice(0, MOST.pathSteps).reverse();
    const near = endings.flatMap((ending) => folders.map((folder) => posix.join(folder, ending)));
    const anywhere = (byName.get(posix.basename(given)) ?? []).filter((path) => path.endsWith(`/${given}`));
    return near.find((path) => known.has(path)) ?? (anywhere.length === 1 ? anywhere[0] : undefined);
  };
}
