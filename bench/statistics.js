/** `sorted` must be in rising order. */
export function percentile(sorted, rank) {
  return sorted[Math.min(Math.floor((sorted.length * rank) / 100), sorted.length - 1)];
}

/** The median of the rounds, and their spread. */
export function summarize(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return { median: percentile(sorted, 50), min: sorted[0], max: sorted.at(-1), rounds: values };
}
