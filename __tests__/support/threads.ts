import { votes, type Call } from './script.js';
import { ADD, CALCULATOR, critical, knowing, setup } from './setup.js';
import type { RunOptions, World } from './world.js';

export const GUARD = 'negated(b)';
export const CALLER = { 'use.js': `exports.total = (a, b) => add(a, ${GUARD});\n` };

/** A panel that sides with any reply that speaks of the caller. */
export const fairPanel = (call: Call) =>
  votes(call, () =>
    call.taskText.split('THREAD_END')[0]!.trimEnd().split('\n').at(-2)!.includes('caller')
      ? { choice: 'refute', path: 'use.js', evidence: GUARD, reason: 'The caller negates it.' }
      : { choice: 'confirm', reason: 'One plus two gives minus one.' },
  );

/** A reviewed pull request that the bugs block. */
export async function blocked(bugs = [critical(ADD)], settings = '') {
  const base = { ...CALLER, '.github/pr-debate.yml': `fix: 'off'\nsecond-look: false\n${settings}` };
  const world = await setup(base, CALCULATOR, { ...knowing(...bugs), reply: fairPanel });
  await world.run({ checkout: 'none' });
  return world;
}

/** Adds a person's reply to the thread that has `text`, and gives the event for it. */
export function replyEvent({ github }: World, text: string, body: string, login = 'author'): RunOptions {
  const user = { login, type: login.endsWith('[bot]') ? 'Bot' : 'User' };
  const comment = github.people.reply(user, github.people.thread(text).id, body);
  const payload = { action: 'created', pull_request: github.describePull(), comment };
  return { event: 'pull_request_review_comment', payload, checkout: 'keep' };
}

export const reply = (...given: Parameters<typeof replyEvent>) => given[0].run(replyEvent(...given));

export const answersTo = ({ github: { people } }: World, text: string) =>
  people.answersIn(people.thread(text));
