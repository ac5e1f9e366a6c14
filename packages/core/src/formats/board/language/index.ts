import type { Language } from "../../../contract/language.js";
import { boardFormat } from "../format.js";
import type { BoardFile } from "../model/link.js";
import type { BoardSyntax } from "../syntax/parse.js";
import { hover } from "./hover.js";
import { outline } from "./outline.js";
import { isJson, tokens } from "./tokens.js";

export const boardLanguage: Language<BoardSyntax, BoardFile> = {
  format: boardFormat,
  // A comment in JSON would be a finding of its own.
  commentMarker: ({ syntax }) => (isJson(syntax) ? undefined : "#"),
  tokens: ({ syntax }, within) => tokens(syntax, within),
  outline: ({ model }) => outline(model),
  folds: ({ model }) => [...outline(model)].flatMap((item) => [item, ...(item.children ?? [])]),
  hover: ({ model }, offset) => hover(model, offset),
};
