// The options that `check` and `fix` share.

import { Refusal } from "../base/refusal.js";
import { noSuchRule, selects } from "../contract/codes.js";
import type { Format } from "../contract/format.js";
import type { Configurations } from "../files/configuration/configurations.js";
import { rulesOf } from "../workspace/rules/index.js";
import type { Selection } from "../workspace/severities.js";
import { choice, list, type Option, text, toggle } from "./option.js";

type LintOptions = {
  format: Option<string | undefined>;
  select: Option<string[]>;
  ignore: Option<string[]>;
  respectIgnoreComments: Option<boolean>;
};

export function lintOptions(formats: readonly Format[]): LintOptions {
  return {
    format: choice(formats.map(({ name }) => name))
      .optional()
      .describe("Read the files as this format. The content decides when it is left out."),
    select: list(text()).describe("Take only the findings with these codes. A format's name stands for all its codes."),
    ignore: list(text()).describe("Leave out the findings with these codes."),
    respectIgnoreComments: toggle(true).describe("Obey `lorecheck-ignore` comments. Set it to false for marking."),
  };
}

/** Refuses a code or a format, in the options or in a configuration, that stands for nothing. */
export function checkNames(formats: readonly Format[], selection: Selection, configurations: Configurations): void {
  const rules = rulesOf(formats);
  const { select = [], ignore = [] } = selection;
  const unknown = [...select, ...ignore].find((name) => !rules.some((rule) => selects(name, rule)));
  if (unknown !== undefined) throw new Refusal("invalid", noSuchRule(unknown, rules));
  const formatNames = formats.map(({ name }) => name);
  for (const configuration of configurations.all) configuration.checkNames(formatNames, rules);
}
