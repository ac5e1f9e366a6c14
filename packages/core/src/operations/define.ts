import { Budget, type LimitValues } from "../base/budget.js";
import type { Streamed } from "../base/lazy.js";
import { Refusal } from "../base/refusal.js";
import type { Format } from "../contract/format.js";
import type { InputFile } from "../files/input-file.js";
import { type CsvTable, csvChunks } from "../report/csv.js";
import { jsonChunks, materialise } from "../report/json.js";
import { PLAIN, type Style } from "../report/style.js";
import { type OpenedWorkspace, openWorkspace } from "../workspace/open-workspace.js";
import type { Workspace } from "../workspace/workspace.js";
import type { Description, Environment, Operation, Rendered, Rewrite, Status } from "./operation.js";
import { choice } from "./option.js";
import {
  csvGuardOption,
  encodingOption,
  type GivenOptions,
  type OptionShape,
  type OptionValues,
  parseOptions,
} from "./options.js";

type CallOptions<Options> = { readonly [Name in keyof Options]?: Options[Name] | undefined } & {
  readonly encoding?: string | undefined;
};

/** An operation as a library function. It gives what the `json` output holds, or any other output as a string. */
export interface Call<Options, Result, Output extends string> {
  (
    files: readonly InputFile[],
    options: CallOptions<Options> & { readonly output: Exclude<Output, "json">; readonly csvGuard?: boolean },
    limits?: LimitValues,
  ): string;
  (
    files: readonly InputFile[],
    options?: CallOptions<Options> & { readonly output?: "json" & Output },
    limits?: LimitValues,
  ): Result;
}

export interface TypedOperation<Options, Result, Output extends string> extends Operation {
  readonly call: Call<Options, Result, Output>;
}

export interface RunContext extends Omit<OpenedWorkspace, "workspace"> {
  readonly onFile: Environment["onFile"];
}

/** A result, streamed. The field that is never there lets `defineOperation` infer the type of the whole result. */
export type ResultOf<Result> = Streamed<Result> & { readonly whole?: Result };

type Renderer<Product> = (product: Product, style: Style) => Iterable<string> | CsvTable;

/** `Product` is whatever its run makes, from which each output is rendered. */
interface Definition<Shape extends OptionShape, Product, Result, Output extends string> extends Description {
  /** The formats that its files are told apart by. */
  readonly formats?: readonly Format[];
  readonly options: Shape;
  run(workspace: Workspace, options: OptionValues<Shape>, budget: Budget, context: RunContext): Product;
  /** The product as data: the `json` output, and what the library returns. */
  result(product: Product): ResultOf<Result>;
  /** The default first. `json` needs no renderer: it is made from `result`. That of `csv` gives a table. */
  readonly outputs: { readonly [Name in Output]: Renderer<Product> | "result" };
  rewrites?(product: Product): Rewrite[];
  /** `output` is the one that was written, if any was. */
  status?(product: Product, output: Output | undefined): Status;
}

interface CommonOptions<Output> {
  readonly output: Output;
  readonly encoding?: string;
  readonly format?: string;
  readonly csvGuard?: boolean;
}

export function defineOperation<Shape extends OptionShape, Product, Result, Output extends string>(
  definition: Definition<Shape, Product, Result, Output>,
): TypedOperation<OptionValues<Shape>, Result, Output> {
  const { formats = [], run, result, outputs: renderers, rewrites, status, ...description } = definition;
  const outputs = Object.keys(renderers) as [Output, ...Output[]];
  const options = {
    ...definition.options,
    output: choice(outputs).default(outputs[0]).describe("The form of the result."),
    ...(description.reads !== "nothing" && { encoding: encodingOption }),
    ...("csv" in renderers && { csvGuard: csvGuardOption }),
  };

  function start(
    files: readonly InputFile[],
    given: GivenOptions,
    host: Environment,
  ): [Product, CommonOptions<Output>] {
    const values = parseOptions(options, given) as OptionValues<Shape> & CommonOptions<Output>;
    if (values.csvGuard === false && values.output !== "csv") {
      throw new Refusal("invalid", "Option `csv-guard` has no effect unless `output` is csv.");
    }
    const budget = new Budget(host.limits);
    const { workspace, ...context } = openWorkspace(files, formats, values, budget, host);
    const missed = context.skipped.find(({ needed }) => needed);
    // Most operations make one result of all their files, which could be wrong without one of them.
    if (missed && !description.reportsSkipped) {
      throw new Refusal("invalid", `Cannot read ${missed.name}: ${missed.reason}.`);
    }
    return [run(workspace, values, budget, { ...context, onFile: host.onFile }), values];
  }

  function chunksOf(
    product: Product,
    { output, csvGuard = true }: CommonOptions<Output>,
    style: Style,
  ): Iterable<string> {
    const renderer: Renderer<Product> | "result" = renderers[output];
    if (renderer === "result") return jsonChunks(result(product) as object);
    const rendered = renderer(product, style);
    return "headings" in rendered ? csvChunks(rendered, csvGuard) : rendered;
  }

  function render(files: readonly InputFile[], given: GivenOptions, host: Environment = {}): Rendered {
    const pickedSeed = description.picksSeed && given.seed === undefined ? host.freshSeed : undefined;
    const [product, values] = start(files, pickedSeed === undefined ? given : { ...given, seed: pickedSeed }, host);
    return {
      output: values.output,
      chunks: chunksOf(product, values, host.style ?? PLAIN),
      rewrites: rewrites?.(product) ?? [],
      status: (written = true) => ({
        ...status?.(product, written ? values.output : undefined),
        ...(pickedSeed !== undefined && { pickedSeed }),
      }),
    };
  }

  function call(files: readonly InputFile[], given: GivenOptions = {}, limits: LimitValues = {}): Result | string {
    const [product, values] = start(files, given, { limits });
    if (given.output === undefined || renderers[values.output] === "result")
      return materialise<Result>(result(product));
    return [...chunksOf(product, values, PLAIN)].join("");
  }

  return {
    ...description,
    options,
    outputs,
    canRewrite: rewrites !== undefined,
    render,
    call: call as Call<OptionValues<Shape>, Result, Output>,
  };
}
