/** A long list is merged a part at a time, since a worker has no room for a map of all its texts. */
const ITEMS_PER_PART = 60_000;
const MOST_PARTS = 16;

type Identity<Item> = (item: Item) => string | number;

/** Items with those that are the same merged, where the first of them stands. Each walk merges them afresh. */
export class Tally<Item> {
  readonly total: number;
  /** Whether any two of them differ. */
  readonly varies: boolean;
  private readonly items: ArrayLike<Item>;
  private readonly identity: Identity<Item>;

  constructor(items: ArrayLike<Item>, identity: Identity<Item>) {
    let same = 1;
    while (same < items.length && identity(items[same]!) === identity(items[same - 1]!)) same++;
    this.total = items.length;
    this.varies = same < items.length;
    this.items = items;
    this.identity = identity;
  }

  *map<Mapped>(map: (item: Item, count: number) => Mapped): Iterable<Mapped> {
    const counts = this.countsAtFirsts();
    for (let at = 0; at < counts.length; at++) if (counts[at]) yield map(this.items[at]!, counts[at]!);
  }

  private countsAtFirsts(): number[] {
    const { items, identity, total } = this;
    const counts = new Array<number>(total).fill(0);
    const partCount = Math.min(MOST_PARTS, Math.ceil(total / ITEMS_PER_PART));
    const parts = partCount > 1 ? Uint8Array.from(items, (item) => hashOf(identity(item)) % partCount) : undefined;
    for (let part = 0; part < partCount; part++) {
      const firsts = new Map<string | number, number>();
      for (let at = 0; at < total; at++) {
        if (parts && parts[at] !== part) continue;
        const key = identity(items[at]!);
        const first = firsts.get(key);
        if (first === undefined) firsts.set(key, at);
        counts[first ?? at]!++;
      }
    }
    return counts;
  }
}

function hashOf(key: string | number): number {
  if (typeof key === "number") return key;
  let hash = 0;
  for (let at = 0; at < key.length; at++) hash = Math.imul(hash ^ key.charCodeAt(at), 0x01000193);
  return hash >>> 8;
}
