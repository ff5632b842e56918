const SIZE_UNITS = ['B', 'KiB', 'MiB', 'GiB', 'TiB'];

/** Lines of left-aligned columns. */
export function formatTable(rows: readonly (readonly string[])[]): string {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const line = (row: readonly string[]): string =>
    row.map((cell, column) => cell.padEnd(width(column))).join('  ');
  return rows.map((row) => line(row).trimEnd()).join('\n');
}

export function formatBytes(bytes: number): string {
  if (bytes === Infinity) return 'unlimited';
  const unit = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), SIZE_UNITS.length - 1);
  return `${Number((bytes / 1024 ** unit).toFixed(1))} ${SIZE_UNITS[unit]}`;
}

export function formatSeconds(seconds: number): string {
  return `${(seconds * 1e6).toFixed(2)} µs`;
}

export function indent(text: string, spaces: number): string {
  return text.replace(/^(?=.)/gm, ' '.repeat(spaces));
}
