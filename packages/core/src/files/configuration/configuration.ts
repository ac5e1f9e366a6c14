import {
  findNodeAtLocation,
  getNodeValue,
  type JSONPath,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import type * as z from "zod/mini";
import type { Budget } from "../../base/budget.js";
import { LIMITS } from "../../base/limits.js";
import { Refusal } from "../../base/refusal.js";
import type { Source } from "../../base/source.js";
import { didYouMean } from "../../base/suggest.js";
import { listed, quoted } from "../../base/words.js";
import { noSuchRule, selects } from "../../contract/codes.js";
import type { RuleDocs } from "../../contract/rule.js";
import { matcherOf, type PathTest } from "./patterns.js";
import { type ConfigurationSchema, configurationSchema } from "./schema.js";
import type { FileSettings } from "./settings.js";

type Data = z.infer<ConfigurationSchema>;
type Override = NonNullable<Data["overrides"]>[number];

/** One `lorecheck.json`. A fault in it is refused with its place. Paths are relative to the folder that it rules. */
export class Configuration {
  readonly excludes: PathTest;
  private readonly source: Source;
  private readonly tree: Node;
  private readonly data: Data;
  private readonly overrides: readonly (Override & { readonly matches: PathTest })[];

  constructor(source: Source, budget: Budget) {
    budget.spend(LIMITS.configurationBytes, source.text.length);
    this.source = source;
    this.tree = this.parse(budget);
    this.data = this.validate();
    this.excludes = matcherOf(this.data.exclude ?? [], budget);
    this.overrides = (this.data.overrides ?? []).map((it) => ({ ...it, matches: matcherOf(it.files, budget) }));
  }

  settingsFor(path: string): FileSettings {
    const overrides = this.overrides.filter(({ matches }) => matches(path));
    return {
      encoding: overrides.findLast(({ encoding }) => encoding)?.encoding,
      format: overrides.findLast(({ format }) => format)?.format,
      ruleLayers: [this.data, ...overrides].map(({ rules = {} }) => rules),
    };
  }

  /** Refuses a name that stands for no format or rule. Only a run that knows them all can tell. */
  checkNames(formats: readonly string[], allRules: readonly RuleDocs[]): void {
    const checkCodes = (rules: Data["rules"], path: JSONPath): void => {
      const unknown = Object.keys(rules ?? {}).find((name) => !allRules.some((rule) => selects(name, rule)));
      if (unknown !== undefined)
        throw this.refusal(this.keyAt([...path, "rules", unknown]), noSuchRule(unknown, allRules));
    };
    checkCodes(this.data.rules, []);
    for (const [position, { rules, format }] of this.overrides.entries()) {
      checkCodes(rules, ["overrides", position]);
      if (format === undefined || formats.includes(format)) continue;
      throw this.refusal(this.valueAt(["overrides", position, "format"]), `"format" must be ${listed(formats, "or")}.`);
    }
  }

  private parse(budget: Budget): Node {
    // The parser calls itself for each bracket, so their number bounds its depth.
    budget.allow(LIMITS.configurationBrackets, this.source.text.match(/[[{]/g)?.length ?? 0);
    const errors: ParseError[] = [];
    const tree = parseTree(this.source.text, errors, { allowTrailingComma: true });
    const [error] = errors;
    if (tree && !error) return tree;
    const cause = error
      ? printParseErrorCode(error.error)
          .replace(/\B[A-Z]/g, " $&")
          .toLowerCase()
      : "it is empty";
    const hint = /['‘’“”\w]/.test(this.source.text.charAt(error?.offset ?? 0))
      ? " Put names and text in double quotes."
      : "";
    throw this.refusal(error?.offset ?? 0, `This is not valid JSON: ${cause}.${hint}`);
  }

  private validate(): Data {
    const schema = configurationSchema();
    const result = schema.safeParse(getNodeValue(this.tree));
    if (result.success) return result.data;
    const [issue] = result.error.issues;
    const path = (issue?.path ?? []).filter((step) => typeof step !== "symbol");
    if (issue?.code === "unrecognized_keys") {
      const [key = ""] = issue.keys;
      const overrideKeys = Object.keys(schema.shape.overrides.def.innerType.def.element.shape);
      const keys = path.length === 0 ? Object.keys(schema.shape) : overrideKeys;
      if (overrideKeys.includes(key)) throw this.refusal(this.keyAt([key]), `${quoted(key)} belongs in "overrides".`);
      const settings = `The settings here are ${listed(keys.filter((name) => name !== "$schema"))}.`;
      throw this.refusal(
        this.keyAt([...path, key]),
        `There is no setting ${quoted(key)}.${didYouMean(key, keys)} ${settings}`,
      );
    }
    const key = path.findLast((step) => typeof step === "string");
    const subject =
      key === undefined ? "The file" : typeof path.at(-1) === "number" ? `Each item of "${key}"` : quoted(key);
    throw this.refusal(this.valueAt(path), `${subject} ${issue?.message}.`);
  }

  /** For a value that is missing, the offset of what should hold it. */
  private valueAt(path: JSONPath): number {
    return findNodeAtLocation(this.tree, path)?.offset ?? this.valueAt(path.slice(0, -1));
  }

  private keyAt(path: JSONPath): number {
    return findNodeAtLocation(this.tree, path)?.parent?.offset ?? this.valueAt(path);
  }

  private refusal(offset: number, message: string): Refusal {
    const { line, column } = this.source.lines.position(offset);
    return new Refusal("invalid", `${this.source.name}:${line}:${column}: ${message}`);
  }
}
