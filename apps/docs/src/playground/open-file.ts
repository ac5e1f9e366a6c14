// A file in the playground keeps the bytes that it was opened from. They are what is checked and downloaded until it is
// edited, and it cannot be edited while its text lacks some of them.

import type { Reading } from "@lorecheck/core/files";
import type { TextFile } from "../lib/api.js";
import { BYTE_ORDER_MARK } from "./line-ends.js";

export interface OpenFile extends TextFile {
  /** What it was opened from. This outlasts edits, so that a wrong choice of encoding can always be taken back. */
  readonly original?: Reading;
}

export interface Opened {
  readonly files: readonly OpenFile[];
  /** The names of what was not opened, each with the reason. */
  readonly skipped: readonly string[];
}

/** The decoder is large, so the page starts without it. It is fetched at once, while there is a network. */
const decoder = import("@lorecheck/core/files");

export function isLocked({ original }: OpenFile): boolean {
  return original?.isSound === false;
}

/** A byte order mark overrules any choice. */
export function takesEncoding(file: OpenFile): boolean {
  const { original } = file;
  if (!original || original.text.startsWith(BYTE_ORDER_MARK)) return false;
  return isLocked(file) || original.encoding !== "utf-8";
}

/** Whether the text has taken the place of the original bytes. */
export function isEdited({ original, bytes }: OpenFile): boolean {
  return original !== undefined && bytes === undefined;
}

export function asOpened(name: string, original: Reading): OpenFile {
  const { text, bytes, encoding } = original;
  const isDefault = encoding === "utf-8" || text.startsWith(BYTE_ORDER_MARK);
  return { name, text, bytes, encoding: isDefault ? undefined : encoding, original };
}

/** The file with a new text, which is saved as UTF-8. */
export function withText({ name, original }: OpenFile, text: string): OpenFile {
  return { name, text, original };
}

export async function readAs(name: string, bytes: Reading["bytes"], encoding: string): Promise<OpenFile> {
  return asOpened(name, (await decoder).readBytes(bytes, encoding));
}

/** Unzips and decodes the files that the user chose or dropped. */
export async function readFiles(chosen: readonly File[]): Promise<Opened> {
  const { openZip, readBytes, refuseIfTooLarge } = await decoder;
  refuseIfTooLarge(chosen.reduce((sum, { size }) => sum + size, 0));
  const files: OpenFile[] = [];
  const skipped: string[] = [];
  for (const input of chosen) {
    const content = new Uint8Array(await input.arrayBuffer());
    const zip = openZip(input.name, content);
    if (!zip) files.push(asOpened(input.name, readBytes(content)));
    for (const { name, reading } of zip?.members ?? []) files.push(asOpened(name, reading));
    for (const { name, reason } of zip?.skipped ?? []) skipped.push(`${name} (${reason})`);
  }
  return { files, skipped };
}

/** Why `action`, such as "Share", cannot be done yet, when one of its files is locked. */
export function whyItWaits(action: string, files: readonly OpenFile[]): string | undefined {
  const locked = files.find(isLocked);
  if (!locked) return undefined;
  const remedy = takesEncoding(locked)
    ? 'Choose its encoding first, under "Read as" above its text.'
    : "Repair it in another editor first.";
  return `${action} would lose the bytes of ${locked.name} that cannot be read. ${remedy}`;
}
