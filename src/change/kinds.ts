import { posix } from 'node:path';
import { wordList } from '../system/text.js';

/**
 * What a file is, judged by its path alone: a pull request controls its content. `sensitive` is for manifests,
 * workflows, agent instructions and other settings that decide what runs or who may.
 */
export type Kind = 'code' | 'test' | 'sensitive' | 'config' | 'unknown' | SkippedKind;
type SkippedKind = 'binary' | 'prose' | 'data' | 'lock' | 'generated';

const oneOf = (names: string): string => `(${wordList(names).join('|')})`;
const named = (names: string): RegExp => new RegExp(`(^|/)${oneOf(names)}$`, 'i');
const ending = (extensions: string): RegExp => new RegExp(`\\.${oneOf(extensions)}$`, 'i');

const CODE =
  ending(String.raw`[cm]?[jt]sx? vue svelte astro pyi? rb erb go rs java kts? scala groovy gradle swift
  mm? c cc cpp cxx h hh hpp cs fs vb php pl pm lua r jl dart exs? erl hs ml clj[sc]? zig nim sol sql (ba|z|k|fi)?sh
  ps1 bat cmd tf hcl nix cmake mk proto graphql html? s?css less rake gemspec podspec ru pyw pyx psm1 vbs tcl awk
  bzl coffee phtml`);
const SCRIPT =
  named(String.raw`(rake|brew|cap|danger|fast|guard|jenkins|just|pod|proc|snake|tilt|vagrant|gnumake)file
  sconstruct build\.bazel \.(bash|zsh)rc \.(bash_)?profile`);
const TEST =
  /(^|\/)(tests?|__tests__|specs?|e2e|testdata)\/|[._-](test|spec)s?\.[^/]+$|(^|\/)(test_[^/]+|tests?\.\w+)$|[a-z](Test|Spec)s?\.\w+$/;

/** What Yarn writes for a project to commit: itself, its plugins, its shims for editors and its module loader. */
const YARN_OUTPUT = /(^|\/)(\.yarn\/(releases|plugins|sdks)\/.+|\.pnp\.(c?js|loader\.mjs|data\.json))$/;
const LOCK =
  named(String.raw`package-lock\.json npm-shrinkwrap\.json pnpm-lock\.yaml packages\.lock\.json bun\.lockb? go(\.work)?\.sum
  (yarn|cargo|gemfile|poetry|pipfile|composer|uv|pdm|flake|mix|pubspec|podfile|deno|pixi|renv|module\.bazel)\.lock
  gradle\.lockfile pylock\.toml package\.resolved`);
const BINARY =
  ending(String.raw`png jpe?g gif webp avif ico icns bmp tiff? psd pdf zip t?gz bz2 xz zst 7z rar tar jar war whl
  class exe dll so dylib o a wasm pyc woff2? ttf otf eot mp[34] mov avi webm ogg wav flac sqlite3? parquet
  docx? xlsx? pptx? od[tsp] epub ai heic mkv m4[av] fbx glb blend np[yz] onnx safetensors gguf h5 pdb apk aar
  nupkg phar dmg iso deb rpm msi`);
const AUTOMATION =
  /^\.github\/(workflows|actions|instructions|prompts|agents)\/|(^|\/)\.(claude|cursor|codex|gemini|agents|windsurf|clinerules)\//i;
const MANIFEST_OR_POLICY =
  named(String.raw`(agents|claude|gemini|review|skill|copilot-instructions)(\.local)?\.md \.cursorrules
  pr-debate[^/]*\.ya?ml action\.ya?ml codeowners \.git(attributes|modules) \.npmrc \.env[^/]* dockerfile[^/]*
  (docker-)?compose[^/]*\.ya?ml makefile cmakelists\.txt [^/]*(requirements|constraints)[^/]*\.(txt|in)
  requirements/.+\.txt [^/]+\.(tf|tfvars|rules)\.json conanfile\.txt robots\.txt pyproject\.toml setup\.cfg pipfile
  cargo\.toml go\.mod gemfile pom\.xml [^/]+\.csproj
  (package|composer|deno|bower|vcpkg|manifest|app|tsconfig[^/]*|jsconfig|vercel|firebase|renovate|tasks|launch)\.jsonc?
  \.[^/]+\.jsonc?`);
const SECURITY_JSON =
  /(auth|polic(y|ies)|permission|role|\biam\b|\bacl\b|cors|\bcsp\b|secret|credential|security|config|settings|devcontainer).*\.json[c5]?$/i;

/** The first match wins. */
const KINDS: readonly (readonly [RegExp, Kind])[] = [
  [LOCK, 'lock'],
  [YARN_OUTPUT, 'generated'],
  [BINARY, 'binary'],
  [AUTOMATION, 'sensitive'],
  [MANIFEST_OR_POLICY, 'sensitive'],
  [SECURITY_JSON, 'sensitive'],
  [ending(String.raw`min\.([cm]?js|css) map tsbuildinfo`), 'generated'],
  // Anywhere else, a declaration file is taken to be written by hand.
  [/((^|\/)(dist|build|out|(__)?generated(__)?)\/.*|\.gen(erated)?)\.d\.[cm]?ts$/i, 'generated'],
  [ending('md markdown txt rst adoc'), 'prose'],
  [named('licen[cs]e copying notice authors changelog'), 'prose'],
  [ending('json[c5l]? ndjson geojson csv tsv snap'), 'data'],
  [CODE, 'code'],
  [SCRIPT, 'code'],
  [ending('ya?ml toml ini cfg conf properties xml svg'), 'config'],
];

export function kindOf(path: string): Kind {
  const kind = KINDS.find(([pattern]) => pattern.test(path))?.[1] ?? 'unknown';
  return kind === 'code' && isTestPath(path) ? 'test' : kind;
}

export const isTestPath = (path: string): boolean => TEST.test(path);
export const isYarnOutput = (path: string): boolean => YARN_OUTPUT.test(path);

export const SKIPPED_KINDS: Partial<Record<Kind, string>> = {
  binary: 'binary',
  prose: 'prose',
  data: 'data file',
  lock: 'lock file',
  generated: 'generated',
};

/** The name that a source file and its test share: `cart` for `src/cart.ts` and `test/test_cart.py`. */
export function subjectOf(path: string): string {
  const name = posix.basename(path).replace(/(?<=.)\..*$/, '');
  return name.replace(/^test_|[_-](test|spec)s?$|(?<=[a-z])(Test|Spec)s?$/, '').toLowerCase();
}

/** `a/`, `a/b/` and the root (as ``) for `a/b/c.ts`, outermost first. */
export function foldersAbove(path: string): string[] {
  const names = path.split('/');
  return names.map((_, i) => (i === 0 ? '' : `${names.slice(0, i).join('/')}/`));
}

/** The comments, the docstring, the directives and the opening tag with which a file starts. */
const HEADER =
  /^(?:\s*(?:(?:\/\/|#(?!include|define|if)|--|;|%|<\?|['"]use ).*|\/\*[^]*?\*\/|<!--[^]*?-->|r?("""|''')[^]*?\1))*/;
const GENERATED =
  /@generated\b|<auto-?generated|^\W*((this|the) )?((file|code|class|module) )?((is|was|has been) )?(auto(matically)?[- ]?)?generated( (by|from|with|using|automatically|file|code|on|at)\b| *([^\w ]|$))/im;
const DO_NOT_EDIT = /\bdo not (edit|modify)( (this file|it|by hand|manually|directly)\b| *([^\w ]|$))/im;
/** Without one of these, "do not modify" may be about something else, such as a licence. */
const OF_THE_FILE =
  /generat|(compiled|built|produced) (by|from)|overwritten|\bdo not \w+ (this file|by hand)|^\W*do not/im;
const LONGEST_HEADER = 5000;

/** Whether a file says that a program wrote it. The same words further down may be a generator's own template. */
export function saysGenerated(text: string): boolean {
  const header = HEADER.exec(text.slice(0, LONGEST_HEADER))?.[0] ?? '';
  return GENERATED.test(header) || (DO_NOT_EDIT.test(header) && OF_THE_FILE.test(header));
}
