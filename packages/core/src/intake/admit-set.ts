import type { Detector } from "../contract/format.js";
import type { Limits } from "../limits.js";
import { baseName } from "../text/paths.js";
import type { Source } from "../text/source.js";
import { type Admission, admit } from "./admit.js";

/** Admits each file of a set. One of no known format is read as the format of a file that lists it, if any does. */
export function admitSet<Format extends Detector>(
  sources: readonly Source[],
  formats: readonly Format[],
  forced: Format | undefined,
  limits: Limits,
): Map<Source, Admission<Format>> {
  const admissions = new Map(sources.map((source) => [source, admit(source, formats, forced)]));
  const unknown = sources.filter((source) => admissions.get(source)!.format === undefined);
  if (unknown.length === 0) return admissions;
  const listedAs = new Map<string, Format>();
  for (const [source, { format }] of admissions) {
    for (const name of format?.filesListedIn?.(source, limits) ?? []) listedAs.set(name.toLowerCase(), format!);
  }
  for (const source of unknown) {
    const format = listedAs.get(baseName(source.name).toLowerCase());
    if (format) admissions.set(source, admit(source, formats, format));
  }
  return admissions;
}
