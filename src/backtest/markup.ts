import { printable } from '../system/text.js';

/** HTML that is safe as it is. Make it with `markup`, so that no outside text reaches the page unescaped. */
export class Markup {
  constructor(readonly source: string) {}
}

type Content = Markup | string | number | false | null | undefined | readonly Content[];

/** A template in which every value is escaped, unless it is markup already. Attributes must be quoted. */
export function markup(pieces: TemplateStringsArray, ...values: readonly Content[]): Markup {
  return new Markup(pieces.map((piece, index) => piece + render(values[index])).join(''));
}

function render(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (content === false || content === undefined || content === null) return '';
  if (typeof content === 'object') return content.map(render).join('');
  return printable(String(content)).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
