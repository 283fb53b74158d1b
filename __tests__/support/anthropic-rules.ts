// What the Anthropic API refuses, and how it accounts for the prompt cache.
import { createHash } from 'node:crypto';

const SCHEMA_KEYWORDS = [
  'type',
  'properties',
  'required',
  'additionalProperties',
  'items',
  'enum',
  'const',
  'anyOf',
  'description',
];
const LOOKBACK = 20;
const LEAST_CACHED = 512;

export const tokensIn = (text: string) => Math.ceil(text.length / 4);
export const blocksOf = (content: any): any[] =>
  typeof content === 'string' ? [{ type: 'text', text: content }] : (content ?? []);
const plainly = (value: unknown) =>
  JSON.stringify(value, (key, held) => (key === 'cache_control' ? undefined : held));

/** A thinking block is valid only after exactly the history that it was written after. */
export function signatureFor({ system, tools }: any, earlier: unknown[]) {
  return createHash('sha256')
    .update(plainly([system, tools, earlier]))
    .digest('hex');
}

function schemaProblem(schema: any): string | undefined {
  const foreign = Object.keys(schema).find((keyword) => !SCHEMA_KEYWORDS.includes(keyword));
  if (foreign) return `unsupported schema keyword ${foreign}`;
  if (schema.type === 'object' && schema.additionalProperties !== false) {
    return 'additionalProperties must be false';
  }
  return undefined;
}

const withNested = (schema: any): any[] => [
  schema,
  ...[...Object.values(schema.properties ?? {}), schema.items ?? [], schema.anyOf ?? []]
    .flat()
    .flatMap(withNested),
];

export function toolsProblem(tools: any[]): string | undefined {
  const strict = tools.filter((tool) => tool.strict);
  const schemas = strict.flatMap((tool) => withNested(tool.input_schema));
  const optional = schemas.flatMap(({ properties = {}, required = [] }) =>
    Object.keys(properties).filter((name) => !required.includes(name)),
  );
  if (strict.length > 20) return 'more than 20 strict tools';
  if (optional.length > 24) return 'more than 24 optional fields in strict tools';
  if (schemas.filter(({ type, anyOf }) => anyOf ?? Array.isArray(type)).length > 16) {
    return 'more than 16 union-typed fields in strict tools';
  }
  return schemas.map(schemaProblem).find(Boolean);
}

export function requestProblem(body: any): string | undefined {
  const { model, messages, tools = [], thinking, tool_choice: toolChoice, output_config: output } = body;
  const sampling = ['temperature', 'top_p', 'top_k'].find((name) => name in body);
  if (sampling) return `${sampling} is not supported`;
  if (!Number.isInteger(body.max_tokens) || body.max_tokens < 1) {
    return 'max_tokens must be a positive integer';
  }
  if (['any', 'tool'].includes(toolChoice?.type)) return 'forced tool_choice is not supported';
  if (thinking && thinking.type !== 'adaptive') return 'only adaptive thinking is supported';
  if (model.includes('haiku-4') && (thinking || output?.effort)) {
    return 'this model has no effort or adaptive thinking';
  }
  if (messages.at(-1).role === 'assistant') return 'assistant prefill is not supported';
  if (prompt(body).filter((block) => block.cache_control).length > 4) return 'at most 4 cache breakpoints';

  for (const [index, { role, content }] of messages.entries()) {
    const blocks = blocksOf(content);
    const ids = (list: any[], type: string, key: string) =>
      list
        .filter((b) => b.type === type)
        .map((b) => b[key])
        .join();
    // The claude CLI also sends system messages, under a beta whose rules are not modelled here.
    if (role === 'system') continue;
    if (blocks.length === 0 || blocks.some((block) => block.text === '')) return 'content must not be empty';
    if (role !== 'assistant') continue;
    if (blocks.at(-1).type === 'thinking') return 'an assistant turn must not end in thinking';
    if (blocks[0].signature !== signatureFor(body, messages.slice(0, index))) return 'the history was edited';
    const next = blocksOf(messages[index + 1]?.content);
    if (ids(blocks, 'tool_use', 'id') !== ids(next, 'tool_result', 'tool_use_id')) {
      return 'tool_use needs its tool_result';
    }
  }
  return toolsProblem(tools);
}

function prompt({ tools = [], system, messages, cache_control: trailing }: any): any[] {
  const blocks = [
    ...tools,
    ...blocksOf(system),
    ...messages.flatMap(({ content }: any) => blocksOf(content)),
  ];
  return trailing ? [...blocks.slice(0, -1), { ...blocks.at(-1), cache_control: trailing }] : blocks;
}

export class PromptCache {
  private readonly entries = new Set<string>();

  /** `commit` makes this request's entries readable. The API does so once the reply begins to stream. */
  account(body: any) {
    const hash = createHash('sha256').update(plainly([body.model, body.thinking, body.output_config]));
    let total = 0;
    const prefixes = prompt(body).map((block) => {
      const text = plainly(block);
      total += tokensIn(text);
      return { block, tokens: total, key: hash.update(text).copy().digest('hex') };
    });
    const breakpoints = prefixes.filter(({ block, tokens }) => block.cache_control && tokens >= LEAST_CACHED);
    const reachable = breakpoints.flatMap((point) =>
      prefixes.slice(0, prefixes.indexOf(point) + 1).slice(-LOOKBACK),
    );
    const read = Math.max(
      0,
      ...reachable.filter(({ key }) => this.entries.has(key)).map(({ tokens }) => tokens),
    );
    const written = Math.max(read, breakpoints.at(-1)?.tokens ?? 0);
    const diff = prefixes.find(({ block }) => block.text?.includes('<DIFF_BEGIN_'));
    return {
      usage: {
        input_tokens: total - written,
        cache_read_input_tokens: read,
        cache_creation_input_tokens: written - read,
      },
      paidForDiff: diff !== undefined && diff.tokens > read,
      commit: () => {
        for (const { key } of breakpoints) this.entries.add(key);
      },
    };
  }
}
