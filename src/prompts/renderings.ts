/** Said beside a file's name, where the diff does not show its bytes as they are. The default is for an encoding. */
export function describeRendering(rendering: string): string {
  switch (rendering) {
    case 'notebook':
      return "a notebook: only its cells' source is shown, so line numbers jump";
    case 'start-only':
      return 'a large file, so only its start is shown';
    default:
      return 'not UTF-8, so shown as Windows-1252: a garbled character, or a backslash right after one, is no fault of the code';
  }
}
