import { fieldsByName } from '../common/settings/tables.ts';
import * as raw from '../raw/index.ts';

/** UCX takes a zero for these, and then aborts or never finishes a copy. */
const NEVER_ZERO = /_(SEG_SIZE|TX_QUOTA)$/;

/** An interface's settings, which are shared out between its memory domain and itself. */
export class Config {
  readonly #settings: [string, string][];
  readonly #unused: Set<string>;

  constructor(settings: ReadonlyMap<string, string> = new Map()) {
    for (const [name, value] of settings) {
      if (NEVER_ZERO.test(name) && parseInt(value) === 0)
        throw new RangeError(`The setting ${name} must not be 0`);
    }
    // A transport's own name wins over the one that it inherits from, so it goes last.
    const isOwn = (name: string): number => Number(fieldsByName().get(name)!.spellings[0] === name);
    this.#settings = [...settings].sort(([a], [b]) => isOwn(a) - isOwn(b));
    this.#unused = new Set(settings.keys());
  }

  /** Writes into `native` what it has a place for. `owner` is the transport or component that it belongs to. */
  applyTo(native: raw.Pointer, owner: string): void {
    for (const [name, value] of this.#settings) {
      const { spellings, bareName } = fieldsByName().get(name)!;
      // Older releases do not match a table's own prefix.
      const names = name.startsWith(`${owner.toUpperCase()}_`)
        ? [name, ...spellings.slice(1), bareName]
        : [name];
      if (names.some((spelling) => raw.uct_config_modify(native, spelling, value) === raw.UCS_OK)) {
        this.#unused.delete(name);
      }
    }
  }

  checkAllUsed(transport: string): void {
    if (this.#unused.size === 0) return;
    throw new RangeError(`The ${transport} transport has no setting ${[...this.#unused].join(' or ')}`);
  }
}
