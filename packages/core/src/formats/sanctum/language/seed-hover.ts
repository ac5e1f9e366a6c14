import { baseName } from "../../../base/paths.js";
import { holds } from "../../../base/span.js";
import { counted } from "../../../base/words.js";
import type { Grammar } from "../model/grammar.js";
import type { SanctumModel } from "../model/link.js";
import { type Directive, type Row, type SeedFile, type Table, textOf } from "../syntax/records.js";
import { bullets, chance, type Explanation, sampleInWords, shown } from "./hover-text.js";
import { mentionsIn, pointAt, seedLinesIn } from "./places.js";
import { sampleOfRows } from "./samples.js";

export function explainInSeed(file: SeedFile, model: SanctumModel, offset: number): Explanation | undefined {
  // A file whose entries cannot run is still explained, by itself.
  const bodies = model.bodiesOf(file.source);
  const grammars = (bodies.length > 0 ? bodies : [model.set.bodyOf([file])]).filter((body) => body.kind === "seed");
  const [first] = grammars;
  if (first === undefined) return undefined;
  const at = pointAt(offset);

  // Of two calls that meet at the cursor, it is on the second.
  const mention = [...mentionsIn(file, at)].at(-1);
  if (mention && (mention.role !== "call" || offset < mention.whole.end)) {
    const { name, role, whole } = mention;
    const own = (it: Grammar): boolean => (role === "table" ? it.tables.get(name) === whole : it.defines(name));
    const grammar = grammars.find(own);
    const paragraphs = tableInWords(name, grammar ?? first, model);
    if (role === "table" && !grammar) paragraphs.unshift("This table is never used. The name means an earlier one:");
    return { span: whole, paragraphs };
  }
  for (const line of seedLinesIn(file, at)) {
    if (line.role !== "row" || !holds(line.row, offset)) continue;
    const { row, owner } = line;
    const grammar = grammars.find((it) => owner && it.tables.get(owner.name) === owner) ?? first;
    const odds = owner ? chanceInWords(row, owner, grammar) : "This row is never picked, since its indent is wrong.";
    return { span: row, paragraphs: [odds, sampleInWords(sampleOfRows([row], grammar, model))] };
  }
  return undefined;
}

export function tableInWords(name: string, grammar: Grammar, model: SanctumModel): string[] {
  if (!grammar.defines(name)) return [`There is no table **${shown(name)}**.`];
  const table = grammar.tables.get(name);
  const directives = grammar.directivesFor(name);
  const setters = counted(directives.length, "directive");
  const where = table && grammar.files.length > 1 ? ` in ${shown(baseName(table.source.name))}` : "";
  const size = table
    ? `${counted(table.rows.length, "row")}${where}${directives.length > 0 ? `, changed by ${setters}` : ""}`
    : `set by ${setters}`;
  const rows = table?.rows.length ? table.rows : grammar.rowsOf(name);
  const sample = rows.length > 0 ? sampleInWords(sampleOfRows(rows, grammar, model)) : "";
  return [`**${shown(name)}**: ${size}`, bullets(rows, textOf), sample];
}

function chanceInWords(row: Row, owner: Table | Directive, grammar: Grammar): string {
  const name = `**${shown(owner.name)}**`;
  // Writing a row several times is how it is given more weight.
  const isSame = (other: Row): boolean =>
    other === row || (other.directives.length + row.directives.length === 0 && textOf(other) === textOf(row));
  const among = (rows: readonly Row[]): string =>
    `Chance: ${chance(rows.filter(isSame).length, rows.length)} of each roll of ${name}`;
  const table = grammar.tables.get(owner.name);
  if ("replaces" in owner) {
    if (owner.replaces) return `${among(owner.rows)}, once this directive has set it.`;
    return `${among([...(table?.rows ?? []), ...owner.rows])}, if this directive alone has added to it.`;
  }
  if (table !== owner) return `This row is never picked, since an earlier table is named ${name}.`;
  return `${among(owner.rows)}${grammar.directivesFor(owner.name).length > 0 ? ", until a directive changes it" : ""}.`;
}
