import type { Budget } from "../../../../base/budget.js";
import { filesOf } from "../../../../operations/given-files.js";
import { list, type Option, text } from "../../../../operations/option.js";
import type { Workspace } from "../../../../workspace/workspace.js";
import { sanctumFormat } from "../../format.js";
import { FileSet } from "../../model/file-set.js";
import type { Generator, GeneratorName } from "../../model/generator.js";
import { linkGenerator, type SanctumModel } from "../../model/link.js";
import { SANCTUM_RULES } from "../../rules/index.js";
import { unreadLineCount } from "../../syntax/records.js";
import { chooseGenerator } from "./choose-generator.js";

export const generatorOptions = {
  generator: text().optional().describe("The file to run, when several generators are given."),
  entry: text()
    .optional()
    .describe("The key or label of a configuration's entry, or a seed file's table to start from."),
};

export const categoryOption: Option<string[]> = list(text()).describe(
  "Use words of these categories wherever one fits.",
);

export function fieldsOf({ source, entry }: GeneratorName): { file: string; entry: string | null } {
  return { file: source.name, entry };
}

export interface OpenedGenerator {
  readonly generator: Generator;
  /** How many lines of its files could not be read. */
  readonly omitted: number;
  /** How many errors its files have, those too. */
  errors(): number;
}

export function openFileSet(workspace: Workspace, budget: Budget): FileSet {
  return new FileSet(filesOf(sanctumFormat, workspace), budget);
}

export function openGenerator(
  workspace: Workspace,
  options: { generator?: string | undefined; entry?: string | undefined },
  budget: Budget,
): OpenedGenerator {
  const set = openFileSet(workspace, budget);
  const generator = chooseGenerator(set, options.generator, options.entry);
  const model = linkGenerator(set, generator.body);
  let errors: number | undefined;
  return {
    generator,
    omitted: model.files.reduce((sum, file) => sum + unreadLineCount(file), 0),
    errors(): number {
      errors ??= countErrors(model);
      return errors;
    },
  };
}

function countErrors(model: SanctumModel): number {
  let count = 0;
  for (const rule of SANCTUM_RULES) if (rule.severity === "error") rule.check(model, () => count++);
  return count;
}
