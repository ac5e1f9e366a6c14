import { onlyFile } from "../../intake/only-file.js";
import type { Budget } from "../../limits.js";
import { SILENT } from "../../report/rule.js";
import type { Source } from "../../text/source.js";
import { caveDetector } from "../detect.js";
import { Cave } from "../model/cave.js";

export function openCave(sources: readonly Source[], budget: Budget): Cave {
  return new Cave(onlyFile(caveDetector, sources, budget), SILENT, budget);
}
