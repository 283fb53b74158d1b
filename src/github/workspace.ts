// What a job can reach besides its own repository on GitHub: its checkout, and the shared settings.
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { SharedSource } from '../settings/extends.js';
import { GitHub } from './api/client.js';
import { downloadSettings } from './api/shared-settings.js';
import type { Job } from './job.js';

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
