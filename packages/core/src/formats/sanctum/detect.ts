import type { Detector } from "../../contract/format.js";
import { configurationShare } from "./detect/configuration.js";
import { hasIndent, sampleOf } from "./detect/sample.js";
import { seedShare } from "./detect/seed.js";
import { vocabularyShare } from "./detect/vocabulary.js";
import { hasHeading } from "./syntax/kind.js";

export const sanctumDetector: Detector = {
  name: "sanctum",
  title: "Seventh Sanctum",
  fileEndings: [".txt", ".text", ".dat", ".data"],
  detect(text): number {
    if (!hasIndent(text) && !hasHeading(text)) return 0;
    const sample = sampleOf(text);
    return Math.max(vocabularyShare(sample, text), configurationShare(sample), seedShare(sample, text));
  },
  looksJoined: (line) =>
    /\d--(?:VOCABULARY|ORGANIZATION)|--(?:VOCABULARY|ORGANIZATION)[^\s,]*,\d|^\w+\t[^\t]*<\*?\w+>[^\t]*\t/.test(line),
};
