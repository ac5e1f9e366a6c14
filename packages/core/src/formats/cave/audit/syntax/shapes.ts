import { AUDIT_CUTOFFS } from "../limits.js";

const ZERO = 48;
const NINE = 57;
/** The engine keeps numbers of 30 bits without allocating them. */
const HASH_BITS = 2 ** 30 - 1;

/** Remembers what is worked out from a line, for all lines of its shape: the line with 0 for each digit. */
export class ByShape<Value> {
  private readonly workOut: (line: string) => Value;
  private readonly known = new Map<number, { readonly shape: Uint16Array; readonly value: Value }>();
  /** The shape of the latest line. No line that is read is longer. */
  private readonly latest = new Uint16Array(AUDIT_CUTOFFS.logLineLength.value);

  constructor(workOut: (line: string) => Value) {
    this.workOut = workOut;
  }

  get(line: string): Value {
    const { known, latest } = this;
    const { length } = line;
    let hash = 0;
    for (let at = 0; at < length; at++) {
      const code = line.charCodeAt(at);
      latest[at] = code >= ZERO && code <= NINE ? ZERO : code;
      hash = (Math.imul(hash, 31) + latest[at]!) & HASH_BITS;
    }
    const entry = known.get(hash);
    if (entry?.shape.length === length && this.isLatest(entry.shape)) return entry.value;
    const value = this.workOut(line);
    if (known.size < AUDIT_CUTOFFS.lineTemplates.value) known.set(hash, { shape: latest.slice(0, length), value });
    return value;
  }

  private isLatest(shape: Uint16Array): boolean {
    for (let at = 0; at < shape.length; at++) if (shape[at] !== this.latest[at]) return false;
    return true;
  }
}
