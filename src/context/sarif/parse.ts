import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { z } from 'zod';
import type { Remark } from '../../change/subject.js';
import { parseJson } from '../../system/json.js';
import { memoize } from '../../system/memo.js';
import { clip, oneLine } from '../../system/text.js';

export interface LinterResult extends Remark {
  readonly isError: boolean;
}

const MOST_RESULTS = 200_000;

const artifact = z.object({ uri: z.string().optional(), uriBaseId: z.string().optional(), index: z.int().optional() });
const ruleSchema = z.object({
  id: z.string().optional(),
  messageStrings: z.record(z.string(), z.object({ text: z.string() })).optional(),
});
const runSchema = z.object({
  tool: z.object({ driver: z.object({ name: z.string(), rules: z.array(ruleSchema).catch([]) }) }).catch({
    driver: { name: 'a linter', rules: [] },
  }),
  originalUriBaseIds: z.record(z.string(), artifact).catch({}),
  artifacts: z.array(z.object({ location: artifact.optional() })).catch([]),
  results: z.array(z.unknown()).catch([]),
});
type Run = z.infer<typeof runSchema>;

const resultSchema = z.object({
  ruleId: z.string().nullish(),
  ruleIndex: z.int().optional(),
  level: z.string().optional(),
  kind: z.string().optional(),
  baselineState: z.string().optional(),
  suppressions: z.array(z.object({ status: z.string().optional() })).nullish(),
  message: z.object({ text: z.string().optional(), id: z.string().optional(), arguments: z.array(z.string()).optional() }),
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

/** The results that are on lines of these paths. `roots` are the names of the checkout's folder. */
export function parseSarif(
  text: string,
  roots: readonly string[],
  paths: ReadonlySet<string>,
): { total: number; results: LinterResult[] } {
  // The parser's own message would quote the file.
  const runs = z.object({ runs: z.array(runSchema) }).safeParse(parseJson(text)).data?.runs;
  if (!runs) throw new Error('it is not SARIF');
  const all = runs.flatMap((run) => run.results.map((given) => ({ run, given })));
  if (all.length > MOST_RESULTS) throw new Error(`it has over ${MOST_RESULTS.toLocaleString('en-US')} results`);

  const pathOf = memoize((uri: string) => pathIn(uri, roots, paths));
  const results = all.flatMap(({ run, given }): LinterResult[] => {
    const result = resultSchema.safeParse(given).data;
    if (!result || !isStanding(result)) return [];
    const { artifactLocation, region } = result.locations[0].physicalLocation;
    const { uri = '', uriBaseId = '' } = { ...run.artifacts[artifactLocation.index ?? -1]?.location, ...artifactLocation };
    const base = run.originalUriBaseIds[uriBaseId]?.uri;
    const path = (base === undefined ? undefined : pathOf(`${base.replace(/\/$/, '')}/${uri}`)) ?? pathOf(uri);
    if (path === undefined) return [];
    return [
      {
        path,
        startLine: region.startLine,
        endLine: region.endLine ?? region.startLine,
        removed: false,
        author: clip(oneLine(run.tool.driver.name), 60),
        body: wordingOf(result, run),
        url: '',
        isError: result.level === 'error',
      },
    ];
  });
  return { total: all.length, results };
}

function isStanding({ kind = 'fail', baselineState, suppressions }: SarifResult): boolean {
  const isSuppressed = suppressions?.some(({ status = 'accepted' }) => status === 'accepted');
  return !isSuppressed && baselineState !== 'absent' && !['pass', 'notApplicable'].includes(kind);
}

function wordingOf({ ruleId, ruleIndex, message }: SarifResult, { tool: { driver } }: Run): string {
  const byId = message.text === undefined ? driver.rules.find(({ id }) => id === ruleId) : undefined;
  const rule = driver.rules[ruleIndex ?? -1] ?? byId;
  const template = clip(message.text ?? rule?.messageStrings?.[message.id ?? '']?.text ?? '', 1000);
  const text = template.replace(/\{(\d+)\}/g, (slot, n: string) => clip(message.arguments?.[Number(n)] ?? slot, 200));
  return clip([ruleId ?? rule?.id, text].filter(Boolean).join(': '), 1000);
}

/** A linter that ran in a container or another job has another root, so the end of its path must do. */
function pathIn(uri: string, roots: readonly string[], paths: ReadonlySet<string>): string | undefined {
  const plain = posix.normalize(unescape(uri.slice(0, 4096)).replaceAll('\\', '/').replace(/^file:\/*/i, '/'));
  const root = roots.find((folder) => plain.startsWith(`${folder}/`));
  if (root !== undefined) return [plain.slice(root.length + 1)].find((path) => paths.has(path));
  if (!/^(\/|[a-z]:\/)/i.test(plain)) return paths.has(plain) ? plain : undefined;
  const names = plain.split('/');
  return names.map((_, i) => names.slice(i).join('/')).find((path) => paths.has(path));
}
