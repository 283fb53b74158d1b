import { UserError } from '../system/errors.js';
import { Logger } from '../system/logger.js';

/** One value that a vendor needs, and the names under which it is given. */
export interface Field {
  readonly kind: keyof typeof RULES;
  /** The action's input. */
  readonly input?: string;
  /** The CLI's variable. */
  readonly variable: string;
  /**
   * A login action or the runner sets the variable, so the action reads it too. It may be meant for another
   * program, so it is validated and redacted only once a model of this vendor is used.
   */
  readonly isStandard?: boolean;
}

export type Vendor = Readonly<Record<string, Field>> & { readonly apiKey: Field; readonly baseUrl: Field };

/** What the user gave for one vendor. The functions take a field's key in the `Vendor`. */
export interface Endpoint {
  readonly apiKey?: string;
  readonly baseUrl?: string;
  readonly logger: Logger;
  readonly get: (id: string) => string | undefined;
  /** Like `get`, but refuses with the remedy when the field is not set. */
  readonly need: (id: string) => string;
  /** The input or variable to name in a message. */
  readonly nameOf: (id: string) => string;
}

export class MissingKey extends UserError {}

const RULES = {
  secret: [/^[!-~]+$/, 'has a space, a line break or a non-ASCII character in it. Paste the key again.'],
  url: [/^https?:\/\//i, 'must be a URL that starts with https:// or http://.'],
  id: [/^[\w.:-]+$/, 'must be an id, with no space, slash or quote in it.'],
} as const;

/** The keys and addresses that the user gave. No SDK may look for any of its own. */
export class Credentials {
  private readonly ours: readonly Field[];

  /** `read` takes the name of an input or a variable. The logger is told of every secret, to redact it. */
  constructor(
    vendors: readonly Vendor[],
    private readonly source: 'input' | 'variable',
    private readonly read: (name: string) => string | undefined,
    private readonly logger = new Logger(undefined, []),
  ) {
    this.ours = vendors.flatMap((vendor) => Object.values(vendor)).filter(({ isStandard }) => !isStandard);
    this.hide(this.ours);
  }

  /** Refuses a key or an address that cannot be right. */
  validate(fields = this.ours): void {
    for (const field of fields) {
      const [value, [pattern, problem]] = [this.valueOf(field), RULES[field.kind]];
      const isWrong = value && !(pattern.test(value) && (field.kind !== 'url' || URL.canParse(value)));
      if (isWrong) throw new UserError(`${field[this.source] ?? field.variable} ${problem}`);
    }
  }

  /** `insteadOfKey` is a field that makes the key needless. */
  endpointFor(vendor: Vendor, model: string, insteadOfKey?: string): Endpoint {
    this.hide(Object.values(vendor));
    this.validate(Object.values(vendor));
    const get = (id: string): string | undefined => vendor[id] && this.valueOf(vendor[id]);
    const nameOf = (id: string): string => vendor[id]?.[this.source] ?? vendor[id]?.variable ?? id;
    const need = (id: string): string => {
      const value = get(id);
      if (value === undefined) throw new UserError(`${model} needs ${nameOf(id)}. Set it.`);
      return value;
    };
    const keys = insteadOfKey === undefined ? ['apiKey'] : ['apiKey', insteadOfKey];
    if (!keys.some(get)) throw new MissingKey(`${model} needs a key. Set ${keys.map(nameOf).join(', or ')}.`);
    return { apiKey: get('apiKey'), baseUrl: get('baseUrl'), logger: this.logger, get, need, nameOf };
  }

  private valueOf({ [this.source]: name, variable, isStandard }: Field): string | undefined {
    const values = [name && this.read(name), isStandard ? process.env[variable] : undefined];
    return values.map((text) => text?.trim()).find(Boolean);
  }

  private hide(fields: readonly Field[]): void {
    for (const field of fields) if (field.kind === 'secret') this.logger.hide(this.valueOf(field));
  }
}
