import type { Language } from "../../../contract/language.js";
import { sanctumFormat } from "../format.js";
import type { SanctumModel } from "../model/link.js";
import type { SanctumFile } from "../syntax/records.js";
import { completions } from "./completions.js";
import { hover } from "./hover.js";
import { links } from "./listed-files.js";
import { folds, outline } from "./outline.js";
import { thingAt } from "./things.js";
import { tokens } from "./tokens.js";

export const sanctumLanguage: Language<SanctumFile, SanctumModel> = {
  format: sanctumFormat,
  triggers: ["<"],
  commentMarker: () => "//",
  tokens: ({ syntax }, within) => tokens(syntax, within),
  outline: ({ syntax }) => outline(syntax),
  folds: ({ syntax }) => folds(syntax),
  hover: ({ syntax, model }, offset) => hover(syntax, model, offset),
  thingAt: ({ syntax, model }, offset) => thingAt(syntax, model.set, offset),
  completions: ({ syntax, model }, offset) => completions(syntax, model, offset),
  links: (file) => (file.syntax.kind === "configuration" ? links(file.syntax, file.model.set) : []),
};
