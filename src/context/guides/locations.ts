/** Where one kind of rule file is kept. */
export interface Location {
  /** A file, or a folder of them. */
  readonly name: string;
  /** It also counts in a subfolder, for the files beneath that. */
  readonly nests?: boolean;
  /** `@path` in it brings in another file. */
  readonly imports?: boolean;
  readonly format?: 'claude' | 'copilot' | 'cursor' | 'coderabbit';
  /** Where rules do not all fit, the lower number goes first. 0 is always shown. */
  readonly priority: number;
}

/** What is written for a reviewer has priority over what is for an editor. */
export const LOCATIONS: readonly Location[] = [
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

export const IMPORT_PRIORITY = 2;
/** For a rule that names no files, and only says what it is about. */
export const TOPIC_PRIORITY = 5;
