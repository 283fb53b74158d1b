import { DEBATER_BRIEFS } from '../prompts/debaters.js';
import { INSPECTOR_BRIEFS } from '../prompts/inspectors.js';
import { SPECIALIST_BRIEFS } from '../prompts/specialists.js';
import { canRun, changesTypes, handlesErrors, isCode, isTestOrLacksOne } from './concerns.js';
import type { Persona } from './reviewer.js';

const BRIEFS = { ...DEBATER_BRIEFS, ...SPECIALIST_BRIEFS, ...INSPECTOR_BRIEFS };

function persona(id: keyof typeof BRIEFS, rest: Pick<Persona, 'concerns' | 'context'> = {}): Persona {
  return { id, brief: BRIEFS[id], ...rest };
}

export const PANELS: ReadonlyMap<string, readonly Persona[]> = new Map([
  ['debate', [persona('red'), persona('white'), persona('green')]],
  [
    'specialists',
    [
      persona('security', { concerns: canRun }),
      persona('performance', { concerns: isCode }),
      persona('maintainability', { concerns: isCode }),
      persona('tests', { concerns: isTestOrLacksOne }),
    ],
  ],
  [
    'pre-landing',
    [
      persona('conventions'),
      persona('checklist', { context: 'CHECKLIST' }),
      persona('history', { context: 'HISTORY' }),
      persona('past-reviews', { context: 'PAST_REVIEWS' }),
      persona('code-comments'),
      persona('silent-failures', { concerns: handlesErrors }),
      persona('type-design', { concerns: changesTypes }),
    ],
  ],
  ['fix-loop', [persona('bugs'), persona('silent-failures')]],
]);

/** Every reviewer that the settings can name. */
export const PERSONAS: ReadonlyMap<string, Persona> = new Map(
  [...[...PANELS.values()].flat(), persona('simplifier')].map((entry) => [entry.id, entry]),
);

/** The two sides of converse. */
export const ADVERSARY = persona('adversary');
export const SPOKESPERSON = persona('panel');
