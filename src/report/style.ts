import type { Finding } from '../findings/finding.js';
import { oneLine, shortSha } from '../system/text.js';
import { codeBlock, codeSpan, encodePath, forLog, inline, prose, tableCell } from './escape.js';

/** How a report is dressed. Whatever comes from a pull request or a model goes through one of these. */
export interface Style {
  text(untrusted: string): string;
  prose(untrusted: string): string;
  code(untrusted: string): string;
  block(untrusted: string, language?: string): string;
  cell(untrusted: string): string;
  table(headings: readonly string[], rows: readonly (readonly string[])[]): string;
  place(finding: Finding): string;
  link(label: string, url: string): string;
  commit(sha: string): string;
  strong(trusted: string): string;
  headline(icon: string, trusted: string): string;
  fold(title: string, body: string): string;
  /** A fold that belongs to the list item above it. */
  nested(title: string, body: string): string;
  small(trusted: string): string;
  /** Advice that is of use only on a pull request. */
  hint(trusted: string): string;
}

const indented = (text: string): string => text.replace(/^(?=.)/gm, '  ');

/** `repositoryUrl` makes places into links. */
export function markdown(repositoryUrl?: string): Style {
  const link = (label: string, url: string): string =>
    `[${label}](${url.replace(/[()<>\s]/g, (c) => `%${c.charCodeAt(0).toString(16).padStart(2, '0')}`)})`;
  const fold: Style['fold'] = (title, body) =>
    `<details><summary>${title}</summary>\n\n${body}\n\n</details>`;
  return {
    text: inline,
    prose,
    code: codeSpan,
    block: codeBlock,
    cell: tableCell,
    table: (headings, rows) =>
      [headings, headings.map(() => '-'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n'),
    place: ({ path, startLine, removed, commit }) => {
      const label = codeSpan(`${path}:${startLine}`);
      if (repositoryUrl === undefined || removed || commit === '') return label;

      return link(label, `${repositoryUrl}/blob/${commit.slice(0, 12)}/${encodePath(path)}#L${startLine}`);
    },
    link,
    commit: shortSha,
    strong: (text) => `**${text}**`,
    headline: (icon, text) => `## ${icon} ${text}`,
    fold,
    nested: (title, body) => indented(fold(title, body)),
    small: (text) => `<sub>${text}</sub>`,
    hint: (text) => `<sub>${text}</sub>`,
  };
}

/** Places are bare `path:line`, which terminals and editors make clickable. */
export function terminal(colour: boolean): Style {
  const paint = (code: number) => (text: string) => (colour ? `\x1b[${code}m${text}\x1b[0m` : text);
  const [bold, dim, cyan] = [paint(1), paint(2), paint(36)];
  const text = (untrusted: string): string => forLog(oneLine(untrusted));
  return {
    text,
    prose: (untrusted) => forLog(untrusted.trim()),
    code: text,
    block: (untrusted) => forLog(untrusted).replace(/^/gm, '    '),
    cell: text,
    // Values can be long, so each gets a line of its own.
    table: ([, ...headings], rows) =>
      rows
        .flatMap(([name = '', ...values]) => [
          name,
          ...values.map((value, i) => `  ${dim(`${headings[i] ?? ''}:`)} ${value}`),
        ])
        .join('\n'),
    place: ({ path, startLine }) => cyan(text(`${path}:${startLine}`)),
    link: (label, url) => `${label} (${text(url)})`,
    commit: shortSha,
    strong: bold,
    headline: (_, title) => bold(title),
    fold: (title, body) => `${bold(title)}\n${body}`,
    nested: (_, body) => indented(body),
    small: dim,
    hint: () => '',
  };
}
