/** The fields that each kind of record in a tree can be sorted by. It imports nothing, so a page can load it alone. */
export const SORT_FIELDS = {
  creatures: ["name", "age", "height", "weight", "empathy", "fear", "capacity"],
  treasures: ["weight", "value"],
  artifacts: ["type", "name"],
} as const;
