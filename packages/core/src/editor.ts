// What the language server needs. It is an entry of its own, so that no other host has to load it.

import { FORMATS, LOCAL_LIMITS, WORKER_LIMITS } from "./catalogue.js";
import type { Language } from "./contract/language.js";
import type { EditorSetUp } from "./editor/session.js";
import { boardLanguage } from "./formats/board/language/index.js";
import { caveLanguage } from "./formats/cave/language/index.js";
import { sanctumLanguage } from "./formats/sanctum/language/index.js";

const LANGUAGES: readonly Language[] = [caveLanguage, sanctumLanguage, boardLanguage];

/** One file is held to the worker's limits, so that typing never waits long. There may be any number of them. */
const { files, inputBytes, records, findingsListed, resultBytes } = LOCAL_LIMITS;

export const EDITOR: Pick<EditorSetUp, "formats" | "languages" | "limits"> = {
  formats: FORMATS,
  languages: LANGUAGES,
  limits: { ...WORKER_LIMITS, files, inputBytes, records, findingsListed, resultBytes },
};

export { CUTOFFS } from "./base/limits.js";
export { Refusal } from "./base/refusal.js";
export type { Source } from "./base/source.js";
export type { Edit, Span } from "./base/span.js";
export { capitalised } from "./base/words.js";
export { type Completion, type Located, type NamedThing, type OutlineItem, TOKEN_TYPES } from "./contract/language.js";
export type { Fix } from "./contract/rule.js";
export { ignoreEdit } from "./editor/edits.js";
export { EditorSession, type View } from "./editor/session.js";
export { type OpenText, openFilesAlone, type Surroundings } from "./editor/surroundings.js";
export type { Finding } from "./report/collector.js";
