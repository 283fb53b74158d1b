import { UserError } from '../system/errors.js';

export const VENDORS = ['anthropic', 'openai', 'gemini'] as const;
export type Vendor = (typeof VENDORS)[number];

export interface Endpoint {
  readonly apiKey?: string;
  readonly baseUrl?: string;
  /** What the user calls the two, for messages: an input's name, or a variable's. */
  readonly names: { readonly apiKey: string; readonly baseUrl: string };
}

export type Credentials = Readonly<Record<Vendor, Endpoint>>;

export const VARIABLES: Readonly<Record<Vendor, Endpoint['names']>> = {
  anthropic: { apiKey: 'ANTHROPIC_API_KEY', baseUrl: 'ANTHROPIC_BASE_URL' },
  openai: { apiKey: 'OPENAI_API_KEY', baseUrl: 'OPENAI_BASE_URL' },
  gemini: { apiKey: 'GEMINI_API_KEY', baseUrl: 'GOOGLE_GEMINI_BASE_URL' },
};

export function readCredentials(
  namesOf: (vendor: Vendor) => Endpoint['names'],
  read: (name: string) => string | undefined,
): Credentials {
  const endpoint = (vendor: Vendor): Endpoint => {
    const names = namesOf(vendor);
    const [apiKey, baseUrl] = [names.apiKey, names.baseUrl].map((name) => read(name)?.trim() || undefined);
    if (apiKey !== undefined && /[^!-~]/.test(apiKey)) {
      throw new UserError(
        `${names.apiKey} has a space, a line break or a non-ASCII character in it. Paste the key again.`,
      );
    }
    if (baseUrl !== undefined && !(/^https?:\/\//i.test(baseUrl) && URL.canParse(baseUrl))) {
      throw new UserError(`${names.baseUrl} must be a URL that starts with https:// or http://.`);
    }
    return { apiKey, baseUrl, names };
  };
  return { anthropic: endpoint('anthropic'), openai: endpoint('openai'), gemini: endpoint('gemini') };
}
