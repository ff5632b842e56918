// What the checked bindings throw.

/** A call's failed status. */
export interface StatusError extends Error {
  /** The name of the status's constant, or its number if it has none. */
  code: string;
  status: number;
}

export function failure(name: string, status: number, names: Readonly<Record<number, string>>): StatusError {
  const code = names[status] ?? String(status);
  return Object.assign(new Error(`${name} failed: ${code}`), { code, status });
}
