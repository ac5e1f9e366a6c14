import type { Source } from "../../../base/source.js";
import type { Span } from "../../../base/span.js";

export const LAYOUT = 1014;
export const LAYOUT2 = 1084;
export type MessageType = typeof LAYOUT | typeof LAYOUT2;

/** A message travels as one Java `writeUTF` frame, which holds this much. */
export const FRAME_BYTES = 65_535;
export const CLASSIC_CELLS = 37;
/** Message 1014 has a terrain and a dice code for each cell, and the robber. */
export const OLD_MESSAGE_NUMBERS: number = 2 * CLASSIC_CELLS + 1;

/** What would break a message, or the line that it is on. */
export const UNSAFE_IN_NAME: RegExp = /[,|\p{Cc}\u2028\u2029]/u;

export type PartValue = number | string | readonly number[];

/** A message's content, with wire values in the order received. */
export interface MessageData {
  readonly messageType: MessageType;
  readonly game: string;
  readonly encoding: number;
  readonly parts: readonly { readonly key: string; readonly value: PartValue }[];
}

/** Its span is its key or, in the wire form of message 1014, which has no keys, its value. */
export interface Part extends Span {
  readonly key: string;
  readonly value: PartValue;
  /** With an array's count, braces or brackets. */
  readonly valueSpan: Span;
  /** Where a number of its array comes from, if the part is made from a map and is not written out. */
  readonly spanAt?: ((at: number) => Span) | undefined;
}

/** A message where it stands in a file. */
export interface Message extends MessageData, Span {
  readonly source: Source;
  /** `json` is a saved game's. `parts` and `map` are a board's own JSON, with its parts and without. */
  readonly form: "wire" | "text" | "json" | "parts" | "map";
  readonly gameSpan: Span;
  readonly encodingSpan: Span;
  readonly parts: readonly Part[];
  /** Set when it stands inside a line that another program wrote, which no safe fix may change. */
  readonly isEmbedded: boolean;
  /** On the wire, the first thing that JSettlers accepts but would not write. */
  readonly untidyAt: Span | undefined;
}

export function isInJson({ form }: Message): boolean {
  return form !== "wire" && form !== "text";
}

/** One number of a part. */
export interface ValueAt {
  readonly part: Part;
  readonly at: number;
}

/** NaN if the part has no such number. */
export function numberAt({ part: { value }, at }: ValueAt): number {
  if (typeof value === "object") return value[at] ?? Number.NaN;
  return typeof value === "number" ? value : Number.NaN;
}
