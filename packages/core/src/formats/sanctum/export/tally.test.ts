import { expect, test } from "vitest";
import { Tally } from "./tally.js";

test.each([9, 150_000])("repeats among %i items are counted where the first stands", (length) => {
  const kinds = length / 3;
  const items = Array.from({ length }, (_, at) => at);
  const merged = [...new Tally(items, (item) => `row ${item % kinds}`).map((item, count) => `${item} x ${count}`)];
  expect(merged).toEqual(items.slice(0, kinds).map((item) => `${item} x 3`));
});
