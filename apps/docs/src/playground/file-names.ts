import type { OpenFile } from "./open-file.js";

export const UNTITLED = "untitled.txt";
const LONGEST_NAME = 255;
const MOST_NAMES_LISTED = 5;
/** What Windows refuses in a name, so that a download would not unzip there. */
const FORBIDDEN = /[<>:"|?*\p{Cc}]/u;
/** A part of a path that names no file or folder of its own. */
const NO_NAME = /^\.{0,2}$/;

function numbered(name: string, number: number): string {
  return number === 1 ? name : name.replace(/(\.[^./]*)?$/, ` (${number})$1`);
}

/** The name itself or, if that is taken, one like `name (2).txt`. */
export function freeName(name: string, isTaken: (name: string) => boolean): string {
  let free = name;
  for (let number = 2; isTaken(free); number++) free = numbered(name, number);
  return free;
}

/** A link may hold any name, and a download must unzip to these files and no others. */
function insideFolder(name: string): string {
  return (
    name
      .split(/[/\\]/)
      .filter((part) => !NO_NAME.test(part))
      .join("/") || UNTITLED
  );
}

/** Two zips, or two folders, may each hold a file of one name. */
export function withDistinctNames(files: readonly OpenFile[]): OpenFile[] {
  const taken = new Set<string>();
  const lastNumbers = new Map<string, number>();
  return files.map((file) => {
    const wanted = insideFolder(file.name);
    let number = lastNumbers.get(wanted) ?? 1;
    while (taken.has(numbered(wanted, number))) number++;
    lastNumbers.set(wanted, number);
    const name = numbered(wanted, number);
    taken.add(name);
    return { ...file, name };
  });
}

export function tidyName(typed: string): string {
  return typed.trim().replaceAll("\\", "/");
}

/** Why a file cannot have this name beside the others. */
export function faultInName(name: string, others: readonly OpenFile[]): string | undefined {
  if (name === "") return "Type a name.";
  if (name.length > LONGEST_NAME) return `A name can have up to ${LONGEST_NAME} characters.`;
  if (FORBIDDEN.test(name)) return 'A name cannot hold any of < > : " | ? * or a control character.';
  if (name.split("/").some((part) => NO_NAME.test(part))) return "Write it as name.txt or folder/name.txt.";
  // Most disks take names that differ only in case for the same.
  const namesake = others.find((other) => other.name.toLowerCase() === name.toLowerCase());
  return namesake && `There is already a file named ${namesake.name}.`;
}

export function inBrief(names: readonly string[], most = MOST_NAMES_LISTED): string {
  return names.slice(0, most).join(", ") + (names.length > most ? ` and ${names.length - most} more` : "");
}
