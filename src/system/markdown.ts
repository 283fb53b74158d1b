/** What a reader of the rendered text cannot see. */
export function withoutComments(markdown: string): string {
  return markdown.replace(/<!--[^]*?(?:-->|$)/g, ' ');
}

/** The prose alone. An `@name` or a `#1` in code or in a comment refers to nothing. */
export function withoutCode(markdown: string): string {
  const blocks = /^[ \t]*(```|~~~)[^`\n]*\n[^]*?(?:^[ \t]*\1|(?![^]))/gm;
  return withoutComments(markdown.replace(blocks, ' ').replace(/`[^`\n]+`/g, ' '));
}
