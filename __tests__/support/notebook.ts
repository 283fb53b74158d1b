/** A notebook as Jupyter writes it, with a picture of `pictureSize` characters under each code cell. */
export function notebook(cells: string[], pictureSize = 10, indent = 1) {
  const data = { 'image/png': 'iVBOR'.padEnd(pictureSize, 'w'), 'application/json': { source: ['decoy'] } };
  const cell = (text: string) => ({
    cell_type: 'code',
    execution_count: pictureSize,
    metadata: {},
    outputs: [{ output_type: 'display_data', data, metadata: {} }],
    source: text.split(/(?<=\n)/),
  });
  return `${JSON.stringify({ cells: cells.map(cell), metadata: {}, nbformat: 4, nbformat_minor: 4 }, undefined, indent)}\n`;
}
