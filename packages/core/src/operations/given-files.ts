// How an operation on one format gets its files out of a workspace.

import { Refusal } from "../base/refusal.js";
import type { Source } from "../base/source.js";
import { waysOut } from "../base/ways-out.js";
import { capitalised, listed, quoted } from "../base/words.js";
import type { Detector, FileSyntax, Format, Group, ParsedFile } from "../contract/format.js";
import { damageIn, type FileFault } from "../files/identify.js";
import { describeFault } from "../workspace/rules/index.js";
import type { Workspace } from "../workspace/workspace.js";

/** The files of one format in a set. One that was given by name, and cannot be read as that format, is refused. */
export function filesOf<Syntax extends FileSyntax>(format: Format<Syntax>, { documents }: Workspace): Group<Syntax> {
  const [first, ...others] = documents.flatMap((document) => {
    const { source, identity } = document;
    if (!identity.format && !source.incidental) throw refusalFor(source, identity.fault);
    return identity.format === format ? document.parsedAs(format) : [];
  });
  if (first === undefined) throw new Refusal("invalid", `There is no ${format.title} file in what was given.`);
  return [first, ...others];
}

/** The file that an operation on one file is to read. */
export function onlyFile<Syntax extends FileSyntax>(format: Format<Syntax>, workspace: Workspace): ParsedFile<Syntax> {
  const files = filesOf(format, workspace);
  if (files.length > 1) {
    const names = files.map(({ source }) => quoted(source.name));
    throw new Refusal("invalid", `This reads one file at a time, but was given ${listed(names, "and", 3)}.`);
  }
  refuseIfUndecodable(files[0].source, format);
  return files[0];
}

/** Refuses a file with undecodable bytes: they may sit in any name, and a result built on them could be wrong. */
export function refuseIfUndecodable(source: Source, format?: Detector): Source {
  const damage = damageIn(source.text, format);
  if (damage) throw refusalFor(source, damage);
  return source;
}

export function refusalFor(source: Source, fault: FileFault): Refusal {
  const { message, help } = describeFault(fault, source);
  const wayOut = fault.kind === "unknown-format" ? `${waysOut.check} to learn more` : help;
  return new Refusal("invalid", `Cannot read ${quoted(source.name)}: ${message}. ${capitalised(wayOut)}.`);
}
