import { basename } from 'node:path';
import { config } from 'zod';
import { completeProxyVariables } from './system/proxy.js';

// Octokit reads them as it loads.
completeProxyVariables();
// Compiling each schema would cost more than it saves.
config({ jitless: true });

// One bundle serves both. The runner starts dist/index.js itself; the CLI comes through dist/cli.js.
const isAction = basename(process.argv[1] ?? '') === 'index.js' && process.argv.length === 2;
const { main } = await (isAction ? import('./action/main.js') : import('./cli/main.js'));
const code = await main();

// After a cancellation, a request or a fetch may still be under way. Nothing waits for it but our own output.
process.stdout.write('', () => process.stderr.write('', () => process.exit(code)));
