// Runs the real bundle on a sample pull request, against a local stand-in for GitHub.
// Usage: npm run demo [-- --live] [-- --html FILE]
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { World } from '../__tests__/support/world.js';
import { page } from './demo/page.js';
import { BASE, HEAD, PULL, SCRIPT } from './demo/sample.js';

const { live, html } = parseArgs({ options: { live: { type: 'boolean' }, html: { type: 'string' } } }).values;
const { ANTHROPIC_API_KEY: key = '', ANTHROPIC_BASE_URL: url = '' } = live ? process.env : {};
if (live && !key) {
  console.error('--live calls the Anthropic API, at your cost. Set ANTHROPIC_API_KEY.');
  process.exit(2);
}
const heading = (text: string) => {
  console.log(`\n${'─'.repeat(4)} ${text} ${'─'.repeat(Math.max(4, 74 - text.length))}\n`);
};

console.log(
  live
    ? 'The model is live, with your key and a cap of $1. GitHub is a local stand-in.'
    : "The model's replies are SCRIPTED, and GitHub is a local stand-in. The action, git, the sandbox and the tests are real.\nTo hear a real model: npm run demo -- --live",
);
const world = await World.create(BASE, HEAD);
try {
  world.model.script = SCRIPT;
  Object.assign(world.github.pull, PULL);
  const proxy = Object.entries(process.env).filter(([name]) => live && /^(https|no)_proxy$/i.test(name));
  const { child, finished } = world.start({
    inputs: live ? { 'anthropic-api-key': key, 'anthropic-base-url': url, 'max-cost-usd': '1' } : {},
    env: Object.fromEntries(proxy) as Record<string, string>,
  });
  heading("The action's log");
  child.stdout.pipe(process.stdout);
  const { report } = await finished;

  heading('The debate');
  for (const found of report.findings) {
    console.log(`${found.id} ${found.title}\n  raised by ${found.raisedBy.join(', ')}`);
    if (found.reproduced) {
      const { command, head } = found.script!;
      console.log(
        `  reproduced by ${found.script!.author}: \`${command}\` exits with ${head.code} at the head`,
      );
    }
    for (const vote of [...found.earlierVotes, ...found.votes].sort((a, b) => a.round - b.round)) {
      console.log(`  round ${vote.round}, ${vote.reviewer}: ${vote.choice}. ${vote.reason}`);
    }
    console.log(
      `  → ${found.agreement}, ${found.outcome}${found.fix.proved ? ', and proved by its script' : ''}\n`,
    );
  }
  heading('The fix commit');
  console.log(
    report.headSha === report.reviewedSha
      ? 'None.'
      : world.bare.git('show', '--format=%h %s', report.headSha),
  );

  const visible = (body: string) => body.replace(/<!--.*-->/g, '').trim();
  const { reviewComments, summaries, statuses } = world.github;
  for (const { path, line, body } of reviewComments) {
    heading(`Comment on ${path}:${line}`);
    console.log(visible(body));
  }
  heading('The summary comment');
  console.log(visible(summaries[0]?.body ?? 'None.'));
  heading('Commit statuses');
  for (const { sha, state, description } of statuses) {
    console.log(`${sha.slice(0, 7)} ${state}: ${description}`);
  }

  const shown = reviewComments.find(({ body }) => body.includes('Reproduced')) ?? reviewComments[0];
  if (html) writeFileSync(html, page(summaries[0].body, shown));
  process.exitCode = report.complete ? 0 : 1;
} finally {
  world.close();
}
