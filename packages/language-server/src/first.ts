import { CUTOFFS } from "@lorecheck/core/editor";

/** As many items as one answer may hold. */
export function first<Item>(items: Iterable<Item>): Item[] {
  const taken: Item[] = [];
  for (const item of items) if (taken.push(item) === CUTOFFS.editorItems.value) break;
  return taken;
}
