import { CUTOFFS } from "../base/limits.js";
import { LineCursor } from "../base/lines.js";
import type { Source } from "../base/source.js";
import type { Detector } from "../contract/format.js";
import { otherTextIn } from "./other-text.js";

/**
 * What can be wrong with a file as a whole. The rule for each kind puts it into words.
 * `isData` says that game data shows through the fault.
 */
export type FileFault =
  | { readonly kind: "document"; readonly document: string; readonly isData: boolean }
  | { readonly kind: "undecodable"; readonly offset: number; readonly isBinary: boolean; readonly isData: boolean }
  | { readonly kind: "wrong-encoding" }
  | { readonly kind: "joined-lines"; readonly isData: boolean }
  | { readonly kind: "empty"; readonly hasComments: boolean }
  | { readonly kind: "unknown-format"; readonly formats: readonly Detector[]; readonly looksLike: string | undefined };

/** The format to read a file as, what is wrong with the file as a whole, or both. */
export type Identity<Format> =
  | { readonly format: Format; readonly fault?: FileFault | undefined }
  | { readonly format?: undefined; readonly fault: FileFault };

const DOCUMENTS: readonly [RegExp, string][] = [
  [/^\{\\rtf/, "an RTF document"],
  [/^%PDF-/, "a PDF document"],
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are the files' signatures
  [/^PK\x03\x04|^.{1,3}\x11.{1,3}\x1a/s, "a Word or other office document"],
];
const SHORTEST_JOINED_TEXT = 200;
/** A format that explains this much of a file has no rival. */
const CERTAIN_SHARE = 0.9;

/** Decides how a file is read: as `forced`, or else as the one of `formats` that explains most of it. */
export function identify<Format extends Detector>(
  source: Source,
  formats: readonly Format[],
  forced?: Format,
): Identity<Format> {
  const { text } = source;
  const document = DOCUMENTS.find(([signature]) => signature.test(text))?.[1];
  const showsData = (): boolean =>
    likeliest(text.slice(0, CUTOFFS.damagedLength.value).replaceAll("\0", ""), formats).format !== undefined;
  if (document) return { fault: { kind: "document", document, isData: showsData() } };
  const isBinary = looksBinary(text);
  const candidates = isBinary ? (forced ? [forced] : formats).filter(({ allowsNul }) => allowsNul) : formats;
  const { format, looksLike } = forced && !isBinary ? { format: forced } : likeliest(text, candidates);
  if (isBinary && !format) {
    return { fault: { kind: "undecodable", offset: text.search(/[\0\ufffd]/), isBinary, isData: showsData() } };
  }
  const joined = isBinary ? undefined : joinedLinesIn(text, formats, format);
  if (joined) return { fault: joined };
  const fault = damageIn(text, format) ?? emptiness(text);
  if (format === undefined) return { fault: fault ?? { kind: "unknown-format", formats, looksLike } };
  return {
    format,
    fault: source.decoding.misreadUtf8 || source.decoding.utf8Line ? { kind: "wrong-encoding" } : fault,
  };
}

/** Whether a file that has no format holds game data all the same, so that passing it over loses something. */
export function hidesData(fault: FileFault): boolean {
  return "isData" in fault && fault.isData;
}

export function looksBinary(text: string): boolean {
  return /\0.*\0/s.test(text.slice(0, CUTOFFS.binaryLength.value));
}

/** The first byte that could not be decoded, or the first NUL that the format does not allow. */
export function damageIn(text: string, format?: Detector): FileFault | undefined {
  const nulAt = format?.allowsNul ? -1 : text.indexOf("\0");
  const offsets = [text.indexOf("\ufffd"), nulAt].filter((offset) => offset >= 0);
  if (offsets.length === 0) return undefined;
  const offset = Math.min(...offsets);
  const isBinary = nulAt >= 0 && (nulAt < CUTOFFS.binaryLength.value || nulAt === offset);
  return { kind: "undecodable", offset, isBinary, isData: format !== undefined };
}

function likeliest<Format extends Detector>(
  text: string,
  formats: readonly Format[],
): { format?: Format | undefined; looksLike?: string } {
  let best: Format | undefined;
  let most = 0;
  for (const format of formats) {
    const share = most < 1 ? format.detect(text) : 0;
    if (share > most) [best, most] = [format, share];
  }
  if (most === 0) return {};
  const other = most < CERTAIN_SHARE ? otherTextIn(text) : undefined;
  return other && other.share > most ? { looksLike: other.kind } : { format: best };
}

function joinedLinesIn(text: string, formats: readonly Detector[], format?: Detector): FileFault | undefined {
  if (text.includes("\n") || text.includes("\r")) return undefined;
  const isData = (format ? [format] : formats).some((it) =>
    it.looksJoined?.(text.slice(0, CUTOFFS.joinedLength.value)),
  );
  const mayBeJoined = format === undefined && text.length >= SHORTEST_JOINED_TEXT && /^\s*\/\/|\t/.test(text);
  return isData || mayBeJoined ? { kind: "joined-lines", isData } : undefined;
}

function emptiness(text: string): FileFault | undefined {
  let hasComments = false;
  for (const line = new LineCursor(text); line.advance(); ) {
    const content = text.slice(line.start, line.end).trimStart();
    if (content.startsWith("//")) hasComments = true;
    else if (content !== "") return undefined;
  }
  return { kind: "empty", hasComments };
}
