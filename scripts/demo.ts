// Runs the real bundle on two sample pull requests, against a local stand-in for GitHub.
// Usage: npm run demo [-- --live] [-- --html FILE]
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { World } from '../__tests__/support/world.js';
import { GREEN } from './demo/green.js';
import { page } from './demo/page.js';
import { RED } from './demo/red.js';
import { BASE, type Sample } from './demo/shop.js';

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
    ? 'The model is live, with your key and a cap of $1 for each of two reviews. GitHub is a local stand-in.'
    : "The model's replies are SCRIPTED, and GitHub is a local stand-in. The action, git, the sandbox and the tests are real.\nTo hear a real model: npm run demo -- --live",
);

async function show({ title, body, head, script }: Sample) {
  const world = await World.create(BASE, head);
  try {
    world.model.script = script;
    Object.assign(world.github.pull, { title, body });
    const proxy = Object.entries(process.env).filter(([name]) => live && /^(https|no)_proxy$/i.test(name));
    const { child, finished } = world.start({
      inputs: live ? { 'anthropic-api-key': key, 'anthropic-base-url': url, 'max-cost-usd': '1' } : {},
      env: Object.fromEntries(proxy) as Record<string, string>,
    });
    heading(`${title}: the action's log`);
    child.stdout.pipe(process.stdout, { end: false });
    const { report } = await finished;

    if (report.findings.length > 0) heading('The debate');
    for (const found of report.findings) {
      console.log(`${found.id} ${found.title}\n  raised by ${found.raisedBy.join(', ')}`);
      if (found.reproduced) {
        const { name, head: value, expected } = found.script!.case!;
        console.log(`  reproduced: ${name} gives ${value}, and should give ${expected}`);
      }
      for (const vote of [...found.earlierVotes, ...found.votes].sort((a, b) => a.round - b.round)) {
        console.log(`  round ${vote.round}, ${vote.reviewer}: ${vote.choice}. ${vote.reason}`);
      }
      console.log(
        `  → ${found.agreement}, ${found.outcome}${found.fix.proved ? ', and proved by its probe' : ''}\n`,
      );
    }
    heading('The fix commit');
    console.log(
      report.headSha === report.reviewedSha
        ? 'None.'
        : world.bare.git('show', '--format=%h %s', report.headSha),
    );

    const visible = (text: string) => text.replace(/<!--.*-->/g, '').trim();
    const { reviewComments, summaries, statuses } = world.github;
    for (const { path, line, body: text } of reviewComments) {
      heading(`Comment on ${path}:${line}`);
      console.log(visible(text));
    }
    heading('The summary comment');
    console.log(visible(summaries[0]?.body ?? 'None.'));
    heading('Commit statuses');
    for (const { sha, state, description } of statuses) {
      console.log(`${sha.slice(0, 7)} ${state}: ${description}`);
    }

    if (!report.complete) process.exitCode = 1;
    return { summary: summaries[0]?.body ?? '', comments: reviewComments };
  } finally {
    world.close();
  }
}

const green = await show(GREEN);
const red = await show(RED);
if (html) {
  const comment = red.comments.find(({ body }) => body.includes('| Expected |')) ?? red.comments[0];
  writeFileSync(html, page(green.summary, comment, red.summary));
}
