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
    const firsts = new Map<string | number, number>();
    const counts = new Array<number>(this.total).fill(0);
    for (let at = 0; at < counts.length; at++) {
      const identity = this.identity(this.items[at]!);
      const first = firsts.get(identity);
      if (first === undefined) firsts.set(identity, at);
      counts[first ?? at]!++;
    }
    return counts;
  }
}
