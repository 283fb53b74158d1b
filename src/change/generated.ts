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
