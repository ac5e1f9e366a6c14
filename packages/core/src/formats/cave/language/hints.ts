import { holds, type Span } from "../../../base/span.js";
import type { Hint } from "../../../contract/language.js";
import type { Cave } from "../model/cave.js";
import { recordsWithin } from "./fields.js";

/** The name of the party or creature that each reference leads to. */
export function* hints(cave: Cave, within: Span): Iterable<Hint> {
  for (const record of recordsWithin(cave, within)) {
    const text = record.owner?.name ? record.owner.shortName : undefined;
    const offset = record.referenceSpan.end;
    if (text && holds(within, offset)) yield { offset, text };
  }
}
