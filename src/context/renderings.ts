import type { Rendering } from '../change/patches.js';
import { noteOf, type Note } from './note.js';
import type { ContextSource } from './source.js';

/** The files that the diff does not show byte for byte. It tells reviewers so itself, so this has only notes. */
export const renderingsSource: ContextSource = {
  name: 'FILES',
  trusted: false,
  shared: true,
  read: (_, files) => ({
    text: '',
    notes: files.flatMap(({ path, rendering }) => (rendering ? noteOn(path, rendering) : [])),
  }),
};

function noteOn(path: string, rendering: Rendering): Note {
  if (rendering === 'start-only') return noteOf(path, 'cut', 'large and deleted, so only its start is shown');
  if (rendering === 'notebook') return noteOf(path, 'read', 'without outputs');
  return noteOf(path, 'read', `not UTF-8, so as ${rendering}`);
}
