import type { Language } from "../../../contract/language.js";
import { caveFormat } from "../format.js";
import type { Cave } from "../model/cave.js";
import type { CaveSyntax } from "../syntax/parse.js";
import { hints } from "./hints.js";
import { hover } from "./hover.js";
import { folds, outline } from "./outline.js";
import { tokens } from "./tokens.js";

export const caveLanguage: Language<CaveSyntax, Cave> = {
  format: caveFormat,
  commentMarker: () => "//",
  tokens: ({ model }, within) => tokens(model, within),
  outline: ({ model }) => outline(model),
  folds: ({ model }) => folds(model),
  hover: ({ model }, offset) => hover(model, offset),
  hints: ({ model }, within) => hints(model, within),
};
