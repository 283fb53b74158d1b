import { z } from 'zod';
import type { Endpoint } from '../credentials.js';
import type { Usage } from '../model.js';

export interface CliOutput {
  readonly text?: string;
  readonly usage?: Usage;
  readonly error?: string;
}

/** How to run one vendor's CLI as a plain model: no tools, no hooks, no files of anybody's. */
export interface CliRecipe {
  readonly program: string;
  readonly package: string;
  args(home: string): string[];
  env(endpoint: Endpoint, home: string, maxTokens: number): Record<string, string | undefined>;
  /** Settings files to write, by path under the fresh HOME. */
  files(endpoint: Endpoint): Record<string, string>;
  /** Stops the CLI from reading anything into the prompt. */
  escapePrompt(prompt: string): string;
  read(stdout: string): CliOutput;
}

/** Where, under HOME, a CLI may leave its answer instead of printing it. */
export const ANSWER_FILE = 'answer.txt';

export const tokenCount = z.number().catch(0);
