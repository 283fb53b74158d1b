import { randomBytes } from 'node:crypto';

/** Marks off untrusted text with a token that the text cannot know, and so cannot close. */
export class Fence {
  readonly token = randomBytes(12).toString('hex');

  constructor(private readonly redact: (text: string) => string) {}

  wrap(name: string, text: string): string {
    // A model has seen the token, and may have repeated it in a finding.
    const inside = this.redact(text).replaceAll(this.token, '[token]');
    return `<${name}_BEGIN_${this.token}>\n${inside}\n<${name}_END_${this.token}>`;
  }
}
