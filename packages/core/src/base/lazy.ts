// A result's long lists are iterables that make their items on demand, so that it is never held whole.

const LONG_LIST = 100;

/** A result in which any array may be an iterable. */
export type Streamed<Value> = Value extends readonly (infer Item)[]
  ? Iterable<Streamed<Item>>
  : Value extends object
    ? { readonly [Key in keyof Value]: Streamed<Value[Key]> }
    : Value;

/** A class, since V8 takes long to set up each generator function that a call makes anew. */
class LazyMap<Item, Mapped> implements Iterable<Mapped> {
  private readonly items: Iterable<Item>;
  private readonly map: (item: Item) => Mapped;

  constructor(items: Iterable<Item>, map: (item: Item) => Mapped) {
    this.items = items;
    this.map = map;
  }

  *[Symbol.iterator](): Iterator<Mapped> {
    for (const item of this.items) yield this.map(item);
  }
}

/** Maps on demand, and can be walked more than once if `items` can. */
export function lazyMap<Item, Mapped>(items: Iterable<Item>, map: (item: Item) => Mapped): Iterable<Mapped> {
  return new LazyMap(items, map);
}

/** A short list is mapped at once, so that the item around it is written on one line. */
export function lazyIfLong<Item, Mapped>(
  items: Iterable<Item>,
  map: (item: Item) => Mapped,
  count: number,
): Iterable<Mapped> {
  return count > LONG_LIST ? lazyMap(items, map) : [...items].map((item) => map(item));
}
