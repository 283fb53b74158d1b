import type { Finding } from '../findings/finding.js';
import { clip, oneLine } from '../system/text.js';
import { codeBlock, codeSpan, encodePath, forLog, inline, prose, tableCell } from './escape.js';

const indented = (text: string): string => text.replace(/^(?=.)/gm, '  ');
const link = (label: string, url: string): string =>
  `[${label}](${url.replace(/[()<>\s]/g, (c) => `%${c.charCodeAt(0).toString(16).padStart(2, '0')}`)})`;
const fold = (title: string, body: string): string =>
  `<details><summary>${title}</summary>\n\n${body}\n\n</details>`;

const MARKDOWN = {
  // Whatever comes from a pull request or a model goes through one of these five.
  text: (untrusted: string, longest = Infinity) => inline(clip(untrusted, longest)),
  prose,
  code: codeSpan,
  block: codeBlock,
  cell: tableCell,

  table: (headings: readonly string[], rows: readonly (readonly string[])[]) =>
    [headings, headings.map(() => '-'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n'),
  place: ({ path, startLine }: Finding) => codeSpan(`${path}:${startLine}`),
  link,
  strong: (text: string) => `**${text}**`,
  headline: (icon: string, text: string) => `## ${icon} ${text}`,
  fold,
  /** A fold that belongs to the list item above it. */
  nested: (title: string, body: string) => indented(fold(title, body)),
  small: (text: string) => `<sub>${text}</sub>`,
  /** Advice that is of use only on a pull request. */
  hint: (text: string) => `<sub>${text}</sub>`,
};

/** How a report is formatted: as markdown, or for a terminal. */
export type Style = Readonly<typeof MARKDOWN>;

/** `repositoryUrl` makes places into links. */
export function markdown(repositoryUrl?: string): Style {
  const place = (finding: Finding): string => {
    const { path, startLine, removed, commit } = finding;
    if (repositoryUrl === undefined || removed || commit === '') return MARKDOWN.place(finding);
    const url = `${repositoryUrl}/blob/${commit.slice(0, 12)}/${encodePath(path)}#L${startLine}`;
    return link(MARKDOWN.place(finding), url);
  };
  return { ...MARKDOWN, place };
}

/** Places are bare `path:line`, which terminals and editors make clickable. */
export function terminal(colour: boolean): Style {
  const paint = (code: number) => (text: string) => (colour ? `\x1b[${code}m${text}\x1b[0m` : text);
  const [bold, dim, cyan] = [paint(1), paint(2), paint(36)];
  const text = (untrusted: string, longest = Infinity): string => forLog(oneLine(clip(untrusted, longest)));
  return {
    text,
    prose: (untrusted) => forLog(untrusted.trim()),
    code: text,
    block: (untrusted) => forLog(untrusted).replace(/^/gm, '    '),
    cell: text,
    // Values can be long, so each gets a line of its own.
    table: ([, ...headings], rows) => {
      const labelled = (value: string, i: number): string => `  ${dim(`${headings[i] ?? ''}:`)} ${value}`;
      return rows.flatMap(([name = '', ...values]) => [name, ...values.map(labelled)]).join('\n');
    },
    place: ({ path, startLine }) => cyan(text(`${path}:${startLine}`)),
    link: (label, url) => `${label} (${text(url)})`,
    strong: bold,
    headline: (_, title) => bold(title),
    fold: (title, body) => `${bold(title)}\n${body}`,
    nested: (_, body) => indented(body),
    small: dim,
    hint: () => '',
  };
}

/** Details are folded under their line, and are the first to give way. */
export type Item = string | { readonly line: string; readonly details?: string };

export interface Section {
  readonly title: string;
  readonly items: readonly Item[];
  readonly folded?: boolean;
}
