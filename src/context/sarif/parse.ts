import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { z } from 'zod';
import type { Remark } from '../../change/subject.js';
import { parseJson } from '../../system/json.js';
import { lazy, memoize } from '../../system/memo.js';
import { clip, oneLine } from '../../system/text.js';

export interface LinterResult extends Remark {
  readonly isError: boolean;
}

const MOST_RUNS = 1000;
const MOST_RULES = 5000;
const LONGEST_URI = 1000;

const artifact = z.object({
  uri: z.string().optional(),
  uriBaseId: z.string().optional(),
  index: z.int().optional(),
});
const listedArtifact = z.object({ location: artifact });
const ruleSchema = z.object({
  id: z.string().optional(),
  messageStrings: z.record(z.string(), z.object({ text: z.string() })).optional(),
});
/** Lists are checked one item at a time, and only as far as they are used: a hostile one could be endless. */
const unchecked = z.array(z.unknown()).catch([]);
const runSchema = z.object({
  tool: z
    .object({ driver: z.object({ name: z.string(), rules: unchecked }) })
    .catch({ driver: { name: 'a linter', rules: [] } }),
  originalUriBaseIds: z.record(z.string(), z.unknown()).catch({}),
  artifacts: unchecked,
  results: unchecked,
});
type Run = z.infer<typeof runSchema>;

const resultSchema = z.object({
  ruleId: z.string().nullish(),
  ruleIndex: z.int().optional(),
  level: z.string().optional(),
  kind: z.string().optional(),
  baselineState: z.string().optional(),
  suppressions: z.array(z.object({ status: z.string().optional() })).nullish(),
  message: z.object({
    text: z.string().optional(),
    id: z.string().optional(),
    arguments: z.array(z.string()).optional(),
  }),
  locations: z.tuple(
    [
      z.object({
        physicalLocation: z.object({
          artifactLocation: artifact,
          region: z.object({ startLine: z.int(), endLine: z.int().nullish() }),
        }),
      }),
    ],
    z.unknown(),
  ),
});
type SarifResult = z.infer<typeof resultSchema>;

/** Where the results are wanted. */
export interface Checkout {
  /** The names of its folder. */
  readonly roots: readonly string[];
  readonly paths: ReadonlySet<string>;
}

/** Of the first `most` results, those that are on lines of the checkout's paths. */
export function parseSarif(
  text: string,
  checkout: Checkout,
  most: number,
): { total: number; results: LinterResult[] } {
  // The parser's own message would quote the file.
  const listed = z.object({ runs: z.array(z.unknown()) }).safeParse(parseJson(text)).data?.runs;
  const runs = z.array(runSchema).safeParse(listed?.slice(0, MOST_RUNS)).data;
  if (!runs) throw new Error('it is not SARIF');
  let total = 0;
  const results = runs.flatMap((run) => {
    const wanted = run.results.slice(0, Math.max(0, most - total));
    total += run.results.length;
    return resultsOf(run, wanted, checkout);
  });
  return { total, results };
}

function resultsOf(run: Run, wanted: readonly unknown[], checkout: Checkout): LinterResult[] {
  const { name, rules } = run.tool.driver;
  const pathOf = memoize((uri: string) => pathIn(uri, checkout));
  const ruleAt = memoize((index: number) => ruleSchema.safeParse(rules[index]).data);
  const ruleIds = lazy(() => new Map(rules.slice(0, MOST_RULES).map((_, i) => [ruleAt(i)?.id, i])));
  const artifactAt = memoize((index?: number) => listedArtifact.safeParse(run.artifacts[index ?? -1]).data);
  const baseOf = memoize((id: string) => artifact.safeParse(run.originalUriBaseIds[id]).data?.uri);

  return wanted.flatMap((given) => {
    const result = resultSchema.safeParse(given).data;
    if (!result || !isStanding(result)) return [];
    const { artifactLocation: stated, region } = result.locations[0].physicalLocation;
    const { uri = '', uriBaseId = '' } = { ...artifactAt(stated.index)?.location, ...stated };
    const base = baseOf(uriBaseId)?.slice(0, LONGEST_URI).replace(/\/$/, '');
    const path = (base === undefined ? undefined : pathOf(`${base}/${uri}`)) ?? pathOf(uri);
    if (path === undefined) return [];
    return {
      path,
      startLine: region.startLine,
      endLine: region.endLine ?? region.startLine,
      removed: false,
      author: oneLine(clip(name, 60)),
      body: wordingOf(result, ruleAt(result.ruleIndex ?? ruleIds().get(result.ruleId ?? '') ?? -1)),
      url: '',
      isError: result.level === 'error',
    };
  });
}

function isStanding({ kind = 'fail', baselineState, suppressions }: SarifResult): boolean {
  const isSuppressed = suppressions?.some(({ status = 'accepted' }) => status === 'accepted');
  return !isSuppressed && baselineState !== 'absent' && !['pass', 'notApplicable'].includes(kind);
}

function wordingOf({ ruleId, message }: SarifResult, rule?: z.infer<typeof ruleSchema>): string {
  const template = clip(message.text ?? rule?.messageStrings?.[message.id ?? '']?.text ?? '', 1000);
  const text = template.replace(/\{(\d+)\}/g, (slot, n: string) =>
    clip(message.arguments?.[Number(n)] ?? slot, 200),
  );
  return clip([ruleId ?? rule?.id, text].filter(Boolean).join(': '), 1000);
}

/** A linter that ran in a container or another job has another root, so the end of its path must do. */
function pathIn(uri: string, { roots, paths }: Checkout): string | undefined {
  const plain = posix.normalize(
    unescape(uri.slice(0, LONGEST_URI))
      .replaceAll('\\', '/')
      .replace(/^file:\/*/i, '/'),
  );
  const root = roots.find((folder) => plain.startsWith(`${folder}/`));
  if (root !== undefined) return [plain.slice(root.length + 1)].find((path) => paths.has(path));
  if (!/^(\/|[a-z]:\/)/i.test(plain)) return paths.has(plain) ? plain : undefined;
  const names = plain.split('/');
  return names.map((_, i) => names.slice(i).join('/')).find((path) => paths.has(path));
}
