/** The comments, the docstring and the opening tag with which a file starts. */
const HEADER =
  /^(?:\s*(?:(?:\/\/|#(?!include|define|if)|--|;|%|<\?).*|\/\*[^]*?\*\/|<!--[^]*?-->|"""[^]*?"""))*/;
const SAYS_SO = [
  /@generated\b|<auto-?generated|\bdo not (edit|modify)( (this file|it|by hand|manually|directly)\b| *([^\w ]|$))/im,
  /^\W*((this|the) )?((file|code|class|module) )?((is|was|has been) )?(auto(matically)?[- ]?)?generated( (by|from|with|using|automatically|file|code|on|at)\b| *([^\w ]|$))/im,
];
const LONGEST_HEADER = 5000;

/** Whether a file says that a program wrote it. The same words further down may be a generator's own template. */
export function saysGenerated(text: string): boolean {
  const header = HEADER.exec(text.slice(0, LONGEST_HEADER))?.[0] ?? '';
  return SAYS_SO.some((pattern) => pattern.test(header));
}
