import type { Language } from "../../../contract/language.js";
import { caveFormat } from "../format.js";
import type { Cave } from "../model/cave.js";
import type { CaveSyntax } from "../syntax/parse.js";
import { completions } from "./completions.js";
import { hints } from "./hints.js";
import { hover } from "./hover.js";
import { folds, outline } from "./outline.js";
import { thingAt } from "./things.js";
import { tokens } from "./tokens.js";

export const caveLanguage: Language<CaveSyntax, Cave> = {
  format: caveFormat,
  triggers: [":", " "],
  commentMarker: () => "//",
  tokens: ({ model }, within) => tokens(model, within),
  outline: ({ model }) => outline(model),
  folds: ({ model }) => folds(model),
  hover: ({ model }, offset) => hover(model, offset),
  thingAt,
  completions: ({ model }, offset) => completions(model, offset),
  hints: ({ model }, within) => hints(model, within),
};
