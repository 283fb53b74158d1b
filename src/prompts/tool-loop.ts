// What a model is told between its turns, whatever the task.

export const lastLookup = (tool: string): string => `That was your last lookup. Call ${tool} now.`;

export const LOOKUP_TOO_SLOW = 'This lookup was stopped, because the time for this task is nearly up.';

/** Stands for a reply that held only thinking, since some servers refuse an empty message. */
export const EMPTY_REPLY = '(no answer)';

export const submitAgain = (problem: string, tool: string): string =>
  `${problem} Submit your whole answer again (${tool}). This is the only retry.`;

export const howToVote = (token: string, findings: number, choices: readonly string[]): string =>
  `End by calling submit_votes once, with fence set to ${token} and one vote for each of the ids 1 to ${findings}. The choices are: ${choices.join(', ')}.`;

export const answerAsJson = (tool: string, schema: object): string =>
  `You have no tools here, so judge by the text above. In place of calling ${tool}, reply with one JSON object and nothing else. It must match this schema:
${JSON.stringify(schema)}`;
