import type { Git } from '../../change/git.js';
import { selects } from '../../change/globs.js';
import { foldersAbove } from '../../change/kinds.js';
import { ruleHeading, type Reach } from '../../prompts/context.js';
import { groupBy, unique } from '../../system/lists.js';
import { bounded, noteOf, type Note } from '../note.js';
import { Imports } from './imports.js';
import { IMPORT_PRIORITY, LOCATIONS, TOPIC_PRIORITY, type Location } from './locations.js';
import { RuleTree, type RuleFile } from './tree.js';

const LONGEST_GUIDE = 30_000;
const MOST_IN_A_FOLDER = 300;
const MOST_FOLDERS_UNLISTED = 100;

/** One rule as reviewers see it. */
export interface Guide {
  /** Under a heading that says where it applies. */
  readonly text: string;
  readonly priority: number;
  readonly note: Note;
  readonly appliesTo: (path: string) => boolean;
}

interface FileGuide extends Guide {
  readonly folder: string;
  readonly body: string;
}

export interface Guides {
  readonly all: readonly Guide[];
  guidesFor(path: string): Guide[];
  /** The rule files that gave no text. */
  readonly notes: readonly Note[];
}

interface Spot {
  readonly name: string;
  readonly folder: string;
  readonly location: Location;
}

/** Reads the rule files of a commit that could apply to some paths. */
export async function readGuides(git: Git, commit: string, paths: readonly string[]): Promise<Guides> {
  const tree = new RuleTree(git, commit);
  const imports = new Imports(tree);
  const notes: Note[] = [];
  const spots = await findSpots(tree, unique(paths.flatMap(foldersAbove)), notes);
  const files = await tree.files(spots.map(({ name }) => name));

  const all: FileGuide[] = [];
  for (const { name, folder, location } of spots) {
    const file = files.get(name);
    // CLAUDE.md is often a link to the AGENTS.md beside it.
    if (!file || (location.name === 'CLAUDE.md' && file.text === files.get(`${folder}AGENTS.md`)?.text)) {
      continue;
    }
    const { rulesIn } = await import('./formats.js');
    const rules = rulesIn(name, file.text, location.format);
    if (!Array.isArray(rules)) notes.push(rules);
    for (const { body, ...stated } of Array.isArray(rules) ? rules : []) {
      const reach = { ...stated, folder };
      const priority = reach.topic === undefined ? location.priority : TOPIC_PRIORITY;
      all.push(toGuide({ ...file, text: body }, reach, priority));
      for (const imported of location.imports ? await imports.of(file) : []) {
        all.push(toGuide(imported, { ...reach, importedBy: name }, Math.max(priority, IMPORT_PRIORITY)));
      }
    }
  }

  const byFolder = groupBy(all, ({ folder }) => folder);
  const guidesFor = (path: string): Guide[] =>
    withoutCopies(
      foldersAbove(path).flatMap(
        (folder) => byFolder.get(folder)?.filter(({ appliesTo }) => appliesTo(path)) ?? [],
      ),
    );
  return { all, guidesFor, notes: [...notes, ...imports.notes] };
}

/** Every name at which a rule file may be, with the folders of rules opened. */
async function findSpots(tree: RuleTree, folders: readonly string[], notes: Note[]): Promise<Spot[]> {
  const candidates = folders.flatMap((folder) =>
    LOCATIONS.filter(({ nests }) => nests === true || folder === '').map((location) => ({
      name: folder + location.name.replace(/\/$/, ''),
      folder,
      location,
    })),
  );
  // git reads a folder again for each name that is looked up in it. For many, one listing is far quicker.
  const listed = folders.length > MOST_FOLDERS_UNLISTED ? await tree.allNames() : undefined;
  const mayExist = ({ folder, location }: Spot): boolean =>
    listed?.has(folder + location.name.replace(/\/.*/, '')) ?? true;
  const found = await tree.find(candidates.filter(mayExist).map(({ name }) => name));
  const spots: Spot[] = [];
  for (const spot of candidates.filter(({ name }) => found.has(name))) {
    const isFolder = spot.location.name.endsWith('/');
    const names = isFolder
      ? (await tree.list(spot.name)).filter((name) => /\.mdc?$/i.test(name))
      : [spot.name];
    if (names.length > MOST_IN_A_FOLDER) {
      notes.push(noteOf(spot.name, 'cut', `only its first ${MOST_IN_A_FOLDER} files are read`));
    }
    spots.push(...names.slice(0, MOST_IN_A_FOLDER).map((name) => ({ ...spot, name })));
  }
  for (const name of tree.brokenLinks) {
    notes.push(noteOf(name, 'unreadable', 'it is a link to nothing in the repository'));
  }
  return spots;
}

function toGuide({ name, text }: RuleFile, reach: Reach, priority: number): FileGuide {
  const { folder, globs = [] } = reach;
  const { text: body, note } = bounded(name, text.trim(), LONGEST_GUIDE);
  return {
    text: `${ruleHeading(name, reach)}\n${body}`,
    priority,
    note,
    folder,
    body,
    // In a subfolder's rules, people write globs from that folder or from the root.
    appliesTo: (path) =>
      selects(globs, path.slice(folder.length)) || (folder !== '' && isNamedFromRoot(globs, folder, path)),
  };
}

function isNamedFromRoot(globs: readonly string[], folder: string, path: string): boolean {
  return globs.some((glob) => glob.startsWith(folder)) && selects(globs, path);
}

/** Teams link and import one text under several tools' names. It is paid for once. */
function withoutCopies(guides: readonly FileGuide[]): FileGuide[] {
  const first = new Map<string, FileGuide>();
  for (const guide of guides.toSorted((a, b) => a.priority - b.priority)) {
    if (!first.has(guide.body)) first.set(guide.body, guide);
  }
  return guides.filter(
    (guide) => guide.priority === 0 || (guide.body !== '' && first.get(guide.body) === guide),
  );
}
