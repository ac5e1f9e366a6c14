import { FORMATS } from "./formats.js";
import { TEXT_RULES } from "./intake/rules.js";
import { Refusal, type RefusalKind } from "./refusal.js";
import type { Rule } from "./report/rule.js";
import { didYouMean } from "./text/suggest.js";
import { quoted } from "./text/words.js";

export const RULES: readonly Rule[] = [...FORMATS.flatMap((format) => format.rules), ...TEXT_RULES];

/** The rules that a code names. Without its prefix (`overloaded`) it names the rule of that name in every format. */
export function rulesNamed(code: string, refusal: RefusalKind): Rule[] {
  const wanted = code.toLowerCase();
  const found = RULES.filter((rule) => rule.code === wanted || rule.code.endsWith(`/${wanted}`));
  if (found.length > 0) return found;
  const codes = RULES.map((rule) => (wanted.includes("/") ? rule.code : rule.code.replace(/.*\//, "")));
  throw new Refusal(
    refusal,
    `There is no rule ${quoted(code)}.${didYouMean(code, codes)} \`lorecheck rules\` and GET /v1/rules list them all.`,
  );
}
