import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Author } from '../change/git.js';
import type { Environment } from '../run/context.js';
import type { SharedSource } from '../settings/extends.js';
import type { Layer } from '../settings/layer.js';
import { GitHub } from './api/client.js';
import { downloadSettings } from './api/shared-settings.js';

/** What one invocation brings to its work on GitHub, from the action or the CLI. */
export interface Job extends Environment {
  readonly github: GitHub;
  /** Inputs or flags. They win over the settings file. */
  readonly given: Layer;
  /** The settings file: its path on the base branch, or one from the user's own disk. */
  readonly configFile?: string | Layer;
  /** Where a checkout may be. */
  readonly workspace: string | undefined;
  /** The checkout's folder, from the workspace. */
  readonly workingDirectory?: string;
  readonly pushToken?: string;
  readonly configToken?: string;
  readonly runUrl?: string;
  /** The CLI never pushes: it moves the local branch instead. */
  readonly local?: {
    readonly author: Author | undefined;
    readonly commit: (from: string, commit: string) => Promise<string | undefined>;
  };
}

// What a job can reach besides its own repository on GitHub: its checkout, and the shared settings.

export function checkoutFolder({ workspace, workingDirectory = '.' }: Job): string | undefined {
  return workspace && resolve(workspace, workingDirectory);
}

/** A client with a token for one purpose, or else with the job's own. */
export function clientWith({ github: { server }, signal }: Job, token = server.token): GitHub {
  return new GitHub({ ...server, token }, signal);
}

export function sharedSource(job: Job): SharedSource {
  const { workspace, configToken, local } = job;
  // Whatever working-directory says, a checkout at the top of the workspace may be the pull request's.
  const top = workspace !== undefined && existsSync(join(workspace, '.git')) ? workspace : undefined;
  return {
    checkouts: [checkoutFolder(job), top].filter((folder) => folder !== undefined),
    download: (file) =>
      downloadSettings(clientWith(job, configToken), file, local ? 'GITHUB_TOKEN' : 'config-token'),
  };
}
