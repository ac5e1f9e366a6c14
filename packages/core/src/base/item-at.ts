/** The item at a position that is known to be in range. Hot loops index their arrays directly instead. */
export function itemAt<Item>(items: ArrayLike<Item>, position: number): Item {
  const item = items[position];
  if (item === undefined) throw new RangeError(`There is no item at ${position} in a list of ${items.length}.`);
  return item;
}
