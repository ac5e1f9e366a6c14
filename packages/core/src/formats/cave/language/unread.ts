import { Refusal } from "../../../base/refusal.js";
import type { Span } from "../../../base/span.js";
import type { Cave } from "../model/cave.js";

/** A rename that missed a use on a broken line would change the file's meaning once that line is fixed. */
export function unreadUse({ source }: Cave, { start }: Span, thing: string): Refusal {
  return new Refusal("invalid", `Line ${source.lineAt(start)} cannot be read, and may name ${thing}. Fix it first.`);
}
