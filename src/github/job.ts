import type { Author } from '../change/git.js';
import type { Environment } from '../run/context.js';
import type { Layer } from '../settings/layer.js';
import type { GitHub } from './api/client.js';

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
