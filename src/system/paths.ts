/** `a/b/c` gives `a`, `a/b` and `a/b/c`. */
export function stepsTo(path: string): string[] {
  return path.split('/').map((_, i, names) => names.slice(0, i + 1).join('/'));
}
