import { CUTOFFS } from "../base/limits.js";
import type { Detector } from "../contract/format.js";
import { decode, isEncodingLabel } from "./decode.js";
import { gunzipStart, isGzip } from "./gzip.js";
import { hidesData, identify, looksBinary } from "./identify.js";
import type { InputFile } from "./input-file.js";
import { isDataName } from "./skipped.js";

export const START_BYTES: number = CUTOFFS.largeFileStart.value;

/** What the start of a file shows it to be, so that a host need not read all of a large one. */
export function judgeStart(
  start: InputFile,
  formats: readonly Detector[],
  encoding: string | undefined,
): "game data" | "binary" | "other text" {
  if (isGzip(start.content) && isDataName(start.name.replace(/\.gz$/i, ""), formats)) {
    const unpacked = { name: "", content: gunzipStart(start.content, START_BYTES) };
    return judgeStart(unpacked, formats, encoding) === "game data" ? "game data" : "binary";
  }
  // A label that is wrong is refused later, with the other options.
  const source = decode(start, encoding && isEncodingLabel(encoding) ? encoding : undefined);
  const { format, fault } = identify(source, formats);
  if (format || hidesData(fault)) return "game data";
  return looksBinary(source.text) ? "binary" : "other text";
}
