// What a scripted model is asked, and the ways in which it can answer.

export interface Listed {
  id: number;
  path: string;
  line: number;
  title: string;
}

export interface Call {
  api: 'anthropic' | 'chat' | 'responses' | 'gemini';
  model: string;
  task: string;
  reviewer: string;
  token: string;
  findings: Listed[];
  /** The paths in the diff that it was shown. */
  files: string[];
  /** All the text of the request, and the part of it from the task's first line on. */
  text: string;
  taskText: string;
  /** How many replies came before in this conversation. */
  turn: number;
  hasTools: boolean;
  body: any;
  usage?: any;
  paidForDiff?: boolean;
}

/** Anything but a well-formed submission. */
export class Raw {
  constructor(
    readonly how: {
      text?: string;
      tools?: { name: string; input: unknown }[];
      stop?: string;
      stopDetails?: { category: string | null; explanation: string | null };
      outputTokens?: number;
      /** In place of the true usage of a chat completion. */
      usage?: object;
      /** In place of the whole reply. A body that is no string is sent as JSON. */
      http?: { status?: number; body: unknown; type?: string };
      error?: { status: number; type?: string; message?: string; headers?: object };
      fault?: 'hang' | 'stall' | 'drop' | 'truncate' | 'error-event';
    },
  ) {}
}

export const raw = (how: Raw['how']) => new Raw(how);
export const httpError = (status: number, type = 'api_error', message = type) =>
  raw({ error: { status, type, message, headers: { 'retry-after': '0' } } });

export type Script = Partial<Record<string, (call: Call) => unknown>>;

export const votes = (call: Call, vote: (finding: Listed) => string | object) => ({
  fence: call.token,
  votes: call.findings.map((finding) => {
    const given = vote(finding);
    return {
      id: finding.id,
      reason: 'I checked the code.',
      ...(typeof given === 'string' ? { choice: given } : given),
    };
  }),
});

export const reviewOf = (...findings: object[]) => ({
  summary: 'I read the change.',
  strengths: [],
  findings,
});

export const finding = (path: string, line: number, evidence: string, title: string, rest: object = {}) => ({
  path,
  start_line: line,
  end_line: line,
  severity: 'major',
  category: 'logic-error',
  confidence: 0.9,
  title,
  description: `${title}.`,
  evidence,
  suggestion: 'Mend it.',
  acceptable: false,
  ...rest,
});

export const runCode = (command: string, files: Record<string, string> = {}) =>
  raw({
    tools: [
      {
        name: 'run_code',
        input: { command, files: Object.entries(files).map(([path, content]) => ({ path, content })) },
      },
    ],
  });

/** The number of the last run in a conversation. */
export const lastRun = ({ taskText }: Call) => Number([...taskText.matchAll(/^Run (\d+)\.$/gm)].at(-1)?.[1]);

export const edit = (path: string, from: string, to: string, message = `fix: mend ${path}`) => ({
  message,
  edits: [{ path, old_text: from, new_text: to }],
});

const COUNCIL: Record<string, string> = { cost: 'FIX_CHEAP', correctness: 'DEFECT', risk: 'FUTURE_BUG' };
const decline = () => ({ message: 'It needs a design decision.', edits: [] });

export const AGREEABLE: Script = {
  review: () => reviewOf(),
  'second-look': () => reviewOf(),
  examine: (call) => votes(call, () => 'confirm'),
  'check-fix': (call) => votes(call, () => 'confirm'),
  recheck: (call) => votes(call, () => 'confirm'),
  council: (call) => votes(call, () => COUNCIL[call.reviewer]!),
  fix: decline,
  prove: decline,
};

export function readCall(text: string) {
  const heading = /^Task: ([\w-]+)\. Reviewer: ([\w-]+)\.$/m.exec(text);
  const token = /_BEGIN_([\da-f]{24})>/.exec(text)?.[1] ?? '';
  const fenced = (name: string) =>
    text.split(`<${name}_BEGIN_${token}>`)[1]?.split(`<${name}_END_${token}>`)[0] ?? '';
  return {
    task: heading?.[1] ?? '',
    reviewer: heading?.[2] ?? '',
    token,
    text,
    taskText: text.slice(heading?.index),
    files: [...fenced('DIFF').matchAll(/^=== (.+) \((?:new|modified|deleted)/gm)].map((match) => match[1]!),
    findings: [...fenced('FINDINGS').matchAll(/^\[#(\d+)\] (.+?):(\d+) (.*)/gm)].map(
      ([, id, path, line, title]) => ({
        id: Number(id),
        path: path!,
        line: Number(line),
        title: title!,
      }),
    ),
  };
}
