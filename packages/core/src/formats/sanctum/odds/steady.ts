// Loops make equations whose unknowns depend on one another. These are solved by going round until nothing changes.

/** An amount that is no more than this share of a total does not change it. */
const TOLERANCE = 1e-14;

export function isNegligible(amount: number, total: number): boolean {
  return amount <= TOLERANCE * total;
}

/**
 * The least amounts that agree with `rule`, which must only grow with the amounts that it reads. It must also spend
 * steps, as they may grow without end.
 */
export function steadyAmounts<Item>(
  items: readonly Item[],
  rule: (item: Item, amountOf: (other: Item) => number) => number,
): (item: Item) => number {
  const amounts = new Map<Item, number>();
  const amountOf = (item: Item): number => amounts.get(item) ?? 0;
  for (let isSteady = false; !isSteady; ) {
    isSteady = true;
    for (const item of items) {
      const amount = rule(item, amountOf);
      isSteady &&= Number.isFinite(amount) && isNegligible(amount - amountOf(item), amount);
      amounts.set(item, amount);
    }
  }
  return amountOf;
}
