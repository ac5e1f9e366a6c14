/** All that can be reached from `root`. Each comes after its parts, but for those that lead back to it. */
export function partsFirst<Item>(root: Item, partsOf: (item: Item) => Iterable<Item>): Item[] {
  const order: Item[] = [];
  const met = new Set<Item>();
  const pending = [{ item: root, leaving: false }];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    const { item, leaving } = next;
    if (leaving) {
      order.push(item);
    } else if (!met.has(item)) {
      met.add(item);
      pending.push({ item, leaving: true });
      for (const part of partsOf(item)) pending.push({ item: part, leaving: false });
    }
  }
  return order;
}
