import type { Git } from '../../change/git.js';
import { selects } from '../../change/globs.js';
import { foldersAbove } from '../../change/kinds.js';
import { listPaths } from '../../change/trees.js';
import { ruleHeading, type Reach } from '../../prompts/context.js';
import { groupBy, unique, uniqueBy } from '../../system/lists.js';
import { clip } from '../../system/text.js';
import { firstOf, lengthNote, noteOf, type Note } from '../note.js';
import type { Format } from './formats.js';
import { importsOf, MOST_IMPORTS, type RuleFile, type RuleReading } from './imports.js';

/** Where one kind of rule file is kept. */
interface Location {
  /** A file, or a folder of them. */
  readonly name: string;
  /** It also counts in a subfolder, for the files beneath that. */
  readonly nests?: boolean;
  /** `@path` in it brings in another file. */
  readonly imports?: boolean;
  readonly format?: Format;
  /** Where rules do not all fit, the lower number goes first. 0 is always shown. */
  readonly priority: number;
}

/** Rules that are written for a reviewer have priority over those for a code editor. */
const LOCATIONS: readonly Location[] = [
  { name: 'REVIEW.md', nests: true, priority: 0 },
  { name: '.github/copilot-instructions.md', priority: 0 },
  { name: 'copilot-instructions.md', priority: 0 },
  { name: 'AGENTS.md', nests: true, imports: true, priority: 0 },
  { name: 'CLAUDE.md', nests: true, imports: true, priority: 0 },
  { name: '.cursor/BUGBOT.md', nests: true, priority: 1 },
  { name: '.coderabbit.yaml', format: 'coderabbit', priority: 1 },
  { name: '.coderabbit.yml', format: 'coderabbit', priority: 1 },
  { name: '.claude/CLAUDE.md', nests: true, imports: true, priority: 2 },
  { name: '.claude/rules', nests: true, imports: true, format: 'claude', priority: 3 },
  { name: '.github/instructions', format: 'copilot', priority: 3 },
  { name: '.cursor/rules', nests: true, format: 'cursor', priority: 4 },
  { name: '.cursorrules', priority: 4 },
];

const IMPORT_PRIORITY = 2;
/** For a rule that names no files, and only says what it is about. */
const TOPIC_PRIORITY = 5;
const MOST = { characters: 30_000, inAFolder: 300, foldersUnlisted: 100, linksInARow: 3 };
const BROKEN_LINK = 'it is a link to nothing in the repository';
const isMarkdown = (path: string): boolean => /\.mdc?$/i.test(path);

/** One rule as reviewers see it. */
export interface Guide {
  /** Under a heading that says where it applies. */
  readonly text: string;
  readonly priority: number;
  readonly note: Note;
  readonly appliesTo: (path: string) => boolean;
}
type FileGuide = Guide & { readonly folder: string; readonly body: string };
type FilesByName = Map<string, string[]>;
type Found = Location & { readonly folder: string };

export const byPriority = (a: Guide, b: Guide): number => a.priority - b.priority;

/** Reads the rule files of a commit that could apply to some paths. `notes` has those that gave no text. */
export async function readGuides(
  git: Git,
  commit: string,
  paths: readonly string[],
): Promise<{ all: Guide[]; guidesFor: (path: string) => Guide[]; notes: Note[] }> {
  const reading = { git, commit, notes: [] as Note[], importsLeft: MOST_IMPORTS };
  const found = await findRuleFiles(unique(paths.flatMap(foldersAbove)), reading);
  const texts = await git.files(commit, [...found.keys()]);

  const all: FileGuide[] = [];
  for (const [name, { folder, format, imports, priority: usual }] of found) {
    const text = texts.get(name) ?? '';
    // CLAUDE.md is often a link to the AGENTS.md beside it.
    if (name === `${folder}CLAUDE.md` && text === texts.get(`${folder}AGENTS.md`)) continue;
    const rules = format ? (await import('./formats.js')).rulesIn(text, format) : [{ body: text }];
    if ('status' in rules) reading.notes.push({ item: name, ...rules });
    for (const { body, ...stated } of 'status' in rules ? [] : rules) {
      const reach: Reach = { ...stated, folder };
      const priority = reach.topic === undefined ? usual : TOPIC_PRIORITY;
      all.push(toGuide([name, body], reach, priority));
      for (const file of imports ? await importsOf([name, text], reading) : []) {
        all.push(toGuide(file, { ...reach, importedBy: name }, Math.max(priority, IMPORT_PRIORITY)));
      }
    }
  }

  const byFolder = groupBy(all, ({ folder }) => folder);
  const guidesFor = (path: string): Guide[] => {
    const above = foldersAbove(path).flatMap((folder) => byFolder.get(folder) ?? []);
    const guides = above.filter(({ appliesTo }) => appliesTo(path));
    // Teams link and import one text under several tools' names. It is paid for once.
    const kept = uniqueBy(guides.toSorted(byPriority), ({ body }) => body);
    return guides.filter((guide) => guide.priority === 0 || (guide.body !== '' && kept.includes(guide)));
  };
  return { all, guidesFor, notes: reading.notes };
}

/** Each rule file by its name, with its kind and the folder whose files it is for. */
async function findRuleFiles(folders: string[], reading: RuleReading): Promise<Map<string, Found>> {
  // git reads a folder again for each name that is looked up in it. For many, one listing is far quicker.
  const listing = ['ls-tree', '-r', '-t', '-z', '--name-only', reading.commit];
  const listed = folders.length > MOST.foldersUnlisted && new Set(await reading.git.fields(listing));
  const candidates = folders.flatMap((folder) =>
    LOCATIONS.filter(({ nests }) => nests === true || folder === '')
      .filter(({ name }) => !listed || listed.has(folder + name.replace(/\/.*/, '')))
      .map((location) => [folder + location.name, { ...location, folder }] as const),
  );
  const files = await filesAt([...new Map(candidates).keys()], reading, []);
  const named = candidates.flatMap(([name, found]) =>
    firstOf(files.get(name) ?? [], MOST.inAFolder, name, reading.notes).map((file) => [file, found] as const),
  );
  return new Map(named);
}

/** The file at each name, or the Markdown files under it. Links are followed, but not back into a folder `above`. */
async function filesAt(names: string[], reading: RuleReading, above: string[]): Promise<FilesByName> {
  const files: FilesByName = new Map();
  for (const [name, { id, type }] of await reading.git.lookUp(names, reading.commit)) {
    if (type === 'blob') files.set(name, [name]);
    if (!id && type !== 'notdir') reading.notes.push(noteOf(name, 'unreadable', BROKEN_LINK));
    if (!id || type !== 'tree' || above.includes(id) || above.length > MOST.linksInARow) continue;
    const inside = (await listPaths(reading.git, id)).map((path) => `${name}/${path}`);
    const reached = [...(await filesAt(inside, reading, [...above, id])).values()].flat();
    files.set(name, reached.filter(isMarkdown));
  }
  return files;
}

function toGuide([name, text]: RuleFile, reach: Reach, priority: number): FileGuide {
  const { folder, globs = [] } = reach;
  const [body, note] = [clip(text.trim(), MOST.characters), lengthNote(name, text.trim(), MOST.characters)];
  // In a subfolder's rules, people write globs from that folder or from the root.
  const isFromRoot = folder !== '' && globs.some((glob) => glob.startsWith(folder));
  const appliesTo = (path: string): boolean =>
    selects(globs, path.slice(folder.length)) || (isFromRoot && selects(globs, path));
  return { text: `${ruleHeading(name, reach)}\n${body}`, priority, note, folder, body, appliesTo };
}
