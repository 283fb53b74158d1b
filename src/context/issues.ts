import { ISSUES_INTRODUCTION } from '../prompts/context.js';
import { withoutComments } from '../system/markdown.js';
import { oneLine, paragraphs } from '../system/text.js';
import { bounded, failureNote, noteOf } from './note.js';
import { NOTHING, type ContextSource } from './source.js';

const MOST = { issues: 5, characters: 6000 };

/** What was asked for. */
export const issuesSource: ContextSource = {
  name: 'ISSUES',
  trusted: false,
  shared: true,
  introduction: ISSUES_INTRODUCTION,
  async read({ subject }) {
    if (!subject.issues) return NOTHING;
    const { items, failures } = await subject.issues();
    const shown = items.slice(0, MOST.issues).map(({ number, title, body, closes }) => {
      const { text, note } = bounded(`#${number}`, withoutComments(body).trim(), MOST.characters);
      return {
        text: `=== #${number} (${closes ? 'closed by this change' : 'named'}): ${oneLine(title)}\n${text}`,
        note,
      };
    });
    const tooMany = `left out, as only ${MOST.issues} issues are shown`;
    return {
      text: paragraphs(...shown.map(({ text }) => text)),
      notes: [
        ...shown.map(({ note }) => note),
        ...items.slice(MOST.issues).map(({ number }) => noteOf(`#${number}`, 'cut', tooMany)),
        ...failures.map(({ item, error }) => failureNote(item, error)),
      ],
    };
  },
};
