import { UserError } from '../system/errors.js';
import { Logger } from '../system/logger.js';

/** One value that a vendor needs, and the names under which it is given. */
export interface Field {
  readonly kind: 'secret' | 'url' | 'id';
  /** The action's input. */
  readonly input?: string;
  /** The CLI's variable. */
  readonly variable: string;
  /**
   * A login action or the runner sets the variable, so the action reads it too. It may be meant for another
   * program, so it is ours only once a model of this vendor is used.
   */
  readonly isStandard?: boolean;
}

export type Vendor = Readonly<Record<string, Field>> & { readonly apiKey: Field; readonly baseUrl: Field };

/** What to call a vendor's fields, by id. */
export type FieldNames = Readonly<Record<string, string | undefined>>;

export const inputNames = (vendor: Vendor): FieldNames => namesBy(vendor, 'input');
export const variableNames = (vendor: Vendor): FieldNames => namesBy(vendor, 'variable');

function namesBy(vendor: Vendor, key: 'input' | 'variable'): FieldNames {
  return Object.fromEntries(
    Object.entries(vendor).flatMap(([id, field]) => (field[key] ? [[id, field[key]]] : [])),
  );
}

/** What the user gave for one vendor. */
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

const RULES: Record<Field['kind'], readonly [(value: string) => boolean, string]> = {
  secret: [
    (value) => !/[^!-~]/.test(value),
    'has a space, a line break or a non-ASCII character in it. Paste the key again.',
  ],
  url: [
    (value) => /^https?:\/\//i.test(value) && URL.canParse(value),
    'must be a URL that starts with https:// or http://.',
  ],
  id: [(value) => /^[\w.:-]+$/.test(value), 'must be an id, with no space, slash or quote in it.'],
};

interface Given extends Field {
  readonly id: string;
  readonly name: string;
  readonly value: string | undefined;
}

/** The keys and addresses that the user gave. No SDK may look for any of its own. */
export class Credentials {
  /** The logger is told of every secret, so that it can redact them. */
  constructor(
    private readonly vendors: readonly Vendor[],
    private readonly namesOf: (vendor: Vendor) => FieldNames,
    private readonly read: (name: string) => string | undefined,
    private readonly logger = new Logger(undefined, []),
  ) {
    this.hide(this.ours);
  }

  /** Refuses a key or an address that cannot be right. */
  validate(fields = this.ours): void {
    for (const { kind, name, value } of fields) {
      const [isValid, problem] = RULES[kind];
      if (value !== undefined && !isValid(value)) throw new UserError(`${name} ${problem}`);
    }
  }

  /** `insteadOfKey` is a field that makes the key needless. */
  endpointFor(vendor: Vendor, model: string, insteadOfKey?: string): Endpoint {
    const fields = this.given(vendor);
    this.hide(fields);
    this.validate(fields);
    const get = (id: string): string | undefined => fields.find((field) => field.id === id)?.value;
    const nameOf = (id: string): string => fields.find((field) => field.id === id)?.name ?? id;
    const need = (id: string): string => {
      const value = get(id);
      if (value === undefined) throw new UserError(`${model} needs ${nameOf(id)}. Set it.`);
      return value;
    };

    const keys = insteadOfKey === undefined ? ['apiKey'] : ['apiKey', insteadOfKey];
    if (keys.every((id) => get(id) === undefined)) {
      throw new MissingKey(`${model} needs a key. Set ${keys.map(nameOf).join(', or ')}.`);
    }
    return { apiKey: get('apiKey'), baseUrl: get('baseUrl'), logger: this.logger, get, need, nameOf };
  }

  private get ours(): Given[] {
    return this.vendors.flatMap((vendor) => this.given(vendor)).filter(({ isStandard }) => !isStandard);
  }

  private given(vendor: Vendor): Given[] {
    const names = this.namesOf(vendor);
    return Object.entries(vendor).map(([id, field]) => {
      const name = names[id];
      const values = [name && this.read(name), field.isStandard ? process.env[field.variable] : undefined];
      const value = values.map((text) => text?.trim()).find(Boolean);
      return { ...field, id, name: name ?? field.variable, value };
    });
  }

  private hide(fields: readonly Given[]): void {
    for (const { kind, value } of fields) if (kind === 'secret') this.logger.hide(value);
  }
}
