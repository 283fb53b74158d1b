import { marked } from 'marked';

const STYLE = `
body { font: 14px/1.5 system-ui, sans-serif; color: #1f2328; margin: 16px; display: grid; grid-template-columns: 1fr 1fr; gap: 16px; align-items: start }
article { border: 1px solid #d1d9e0; border-radius: 6px; overflow: hidden }
header { background: #f6f8fa; border-bottom: 1px solid #d1d9e0; padding: 8px 16px; color: #59636e }
main { padding: 4px 16px }
h2 { font-size: 20px; border-bottom: 1px solid #d1d9e0; padding-bottom: 6px; margin: 12px 0 }
p, ul, details { margin: 10px 0 } ul { padding-left: 24px }
code { background: #eff1f3; border-radius: 6px; padding: 2px 5px; font-size: 85% }
pre { background: #f6f8fa; border-radius: 6px; padding: 10px; white-space: pre-wrap } pre code { background: none; padding: 0 }
table { border-collapse: collapse; margin: 10px 0 } th, td { border: 1px solid #d1d9e0; padding: 5px 12px }
article + article { margin-top: 16px }
a { color: #0969da; text-decoration: none }`;

/** A green summary, and a red one with an inline comment, roughly as GitHub lays them out. The README shows this page. */
export function page(green: string, inline: { path: string; line: number; body: string }, red: string) {
  const card = (title: string, body: string) =>
    `<article><header>${title}</header><main>${marked.parse(body, { async: false })}</main></article>`;
  return `<!doctype html><meta charset="utf-8"><style>${STYLE}</style>
<div>${card('<b>github-actions</b> commented', green)}
${card(`<b>github-actions</b> on <code>${inline.path}</code> line ${inline.line} of another pull request`, inline.body)}</div>
${card('<b>github-actions</b> commented', red)}`;
}
