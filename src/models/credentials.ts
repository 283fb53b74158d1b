import { UserError } from '../system/errors.js';

/** The names under which a key and an address are given: the action's inputs, or the CLI's variables. */
export interface EndpointNames {
  readonly apiKey: string;
  readonly baseUrl: string;
}

export interface Vendor {
  /** The start of its inputs' names. */
  readonly id: string;
  readonly variables: EndpointNames;
  /** With an address of one's own, a key is optional. */
  readonly hasKeylessServers?: boolean;
}

export interface Endpoint {
  readonly apiKey?: string;
  readonly baseUrl?: string;
  readonly names: EndpointNames;
}

export class MissingKey extends UserError {}

export function inputNames({ id }: Vendor): EndpointNames {
  return { apiKey: `${id}-api-key`, baseUrl: `${id}-base-url` };
}

/** The keys and addresses that the user gave. No SDK may look for any of its own. */
export class Credentials {
  constructor(
    private readonly vendors: readonly Vendor[],
    private readonly namesOf: (vendor: Vendor) => EndpointNames,
    private readonly read: (name: string) => string | undefined,
  ) {}

  /** What must be redacted. */
  get secrets(): (string | undefined)[] {
    return this.vendors.map((vendor) => this.endpoint(vendor).apiKey);
  }

  /** Refuses a key or an address that cannot be right. */
  validate(): void {
    for (const { apiKey, baseUrl, names } of this.vendors.map((vendor) => this.endpoint(vendor))) {
      if (apiKey !== undefined && /[^!-~]/.test(apiKey)) {
        throw new UserError(
          `${names.apiKey} has a space, a line break or a non-ASCII character in it. Paste the key again.`,
        );
      }
      if (baseUrl !== undefined && !(/^https?:\/\//i.test(baseUrl) && URL.canParse(baseUrl))) {
        throw new UserError(`${names.baseUrl} must be a URL that starts with https:// or http://.`);
      }
    }
  }

  endpointFor(vendor: Vendor, model: string): Endpoint {
    const endpoint = this.endpoint(vendor);
    if (endpoint.apiKey !== undefined || (vendor.hasKeylessServers && endpoint.baseUrl !== undefined))
      return endpoint;
    throw new MissingKey(`${model} needs a key. Set ${endpoint.names.apiKey}.`);
  }

  private endpoint(vendor: Vendor): Endpoint {
    const names = this.namesOf(vendor);
    const [apiKey, baseUrl] = [names.apiKey, names.baseUrl].map(
      (name) => this.read(name)?.trim() || undefined,
    );
    return { apiKey, baseUrl, names };
  }
}
