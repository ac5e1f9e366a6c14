import type { Ignores } from "../../../contract/format.js";
import type { CaveSyntax } from "../syntax/parse.js";
import { Cave } from "./cave.js";
import { Feasibility } from "./feasibility.js";
import { Links } from "./links.js";
import { TypeTable } from "./type-table.js";

/** Groups the spellings of types, follows every reference, and judges every job. */
export function link(syntax: CaveSyntax, ignores?: Ignores): Cave {
  const types = new TypeTable(syntax);
  const links = new Links(syntax);
  return new Cave(syntax, types, links, new Feasibility(syntax.table, links, types), ignores);
}
