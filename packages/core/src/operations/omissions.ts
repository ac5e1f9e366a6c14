// Operations other than `check` work on what could be read, and say how much could not.

import { waysOut } from "../base/ways-out.js";
import { counted } from "../base/words.js";
import type { Status } from "./operation.js";

export function omissionStatus(omitted: number): Status {
  if (omitted === 0) return {};
  return {
    failed: true,
    omitted,
    notes: [`${counted(omitted, "broken line was", "broken lines were")} left out; ${waysOut.check} to see why.`],
  };
}

/** Closes a text for people, since over HTTP they see no standard error. */
export function omissionLine(omitted: number): string {
  return omitted === 0 ? "" : `Left out: ${counted(omitted, "line")} that could not be used.\n`;
}
