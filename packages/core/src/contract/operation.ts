import type * as z from "zod";
import { Budget, type Limits, LOCAL_LIMITS } from "../limits.js";
import { jsonChunks, materialise, type Streamed } from "../report/json.js";
import { PLAIN, type Style } from "../report/style.js";
import { openFiles } from "../text/open-files.js";
import type { InputFile, Source } from "../text/source.js";
import {
  choice,
  encodingOption,
  type GivenOptions,
  type OptionShape,
  type OptionValues,
  parseOptions,
} from "./options.js";

/** Every output, with the media type that asks for it in `Accept`. */
export const MEDIA_TYPES = {
  text: "text/plain",
  json: "application/json",
  sarif: "application/sarif+json",
  github: "text/plain",
  html: "text/html",
  csv: "text/csv",
  svg: "image/svg+xml",
  diff: "text/x-diff",
  wire: "text/plain",
  log: "text/plain",
  markdown: "text/markdown",
} as const;

export type OutputName = keyof typeof MEDIA_TYPES;

/** How a run went, besides its result. */
export interface Status {
  /** There is a result, but the command should exit with 1. */
  readonly failed?: boolean;
  /** How many broken lines were left out of the result. */
  readonly omitted?: number;
  /** The seed that the door picked, when none was given. */
  readonly pickedSeed?: number;
  /** Remarks for standard error. */
  readonly notes?: readonly string[];
}

export interface Rendered {
  readonly output: OutputName;
  readonly chunks: Iterable<string>;
  /** To be asked once the chunks are written. */
  status(): Status;
}

/** What a door to the core knows about its surroundings. */
export interface Environment {
  readonly limits?: Limits;
  readonly style?: Style;
  /** Told as work on each of several files begins. */
  onFile?(name: string, position: number, total: number): void;
  /** The core has no randomness of its own. */
  readonly freshSeed?: number;
}

interface Description {
  /** As typed after `lorecheck`. */
  readonly name: string;
  /** One sentence. */
  readonly summary: string;
  readonly reads: "nothing" | "file" | "files";
  /** The option that the command takes as an argument, and HTTP as the end of the path. */
  readonly argument?: string;
  /** Set when its text output is a file's own bytes, which are not made safe for a terminal. */
  readonly verbatim?: boolean;
  /** Set when a door should pick its `seed` if none is given. */
  readonly picksSeed?: boolean;
  /** Its route below `/v1/`, where that is not its name. */
  readonly path?: string;
  /** Command lines that work in the project's `examples` folder, without the leading `lorecheck`. */
  readonly examples: readonly string[];
}

/** One thing that Lorecheck does. Routes, commands and reference pages are loops over these. */
export interface Operation extends Description {
  readonly options: OptionShape;
  /** The default comes first. */
  readonly outputs: readonly OutputName[];
  readonly resultSchema: z.ZodType;
  render(files: readonly InputFile[], options: GivenOptions, environment?: Environment): Rendered;
}

/** An operation as a library function, which gives what the `json` output holds. */
export type Call<Options, Result> = (
  files: readonly InputFile[],
  options?: Partial<Options> & { readonly encoding?: string },
  limits?: Limits,
) => Result;

export interface TypedOperation<Options, Result> extends Operation {
  readonly call: Call<Options, Result>;
}

type Renderer<Outcome> = (outcome: Outcome, style: Style) => Iterable<string>;

interface Definition<Shape extends OptionShape, Outcome, Result> extends Description {
  readonly options: Shape;
  run(
    sources: readonly Source[],
    options: OptionValues<Shape>,
    budget: Budget,
    onFile?: Environment["onFile"],
  ): Outcome;
  /** The outcome as data: the `json` output, and what the library returns. */
  readonly result: { readonly schema: z.ZodType<Result>; of(outcome: Outcome): Streamed<Result> };
  /** The default first. `json` needs no renderer: it is made from `result`. */
  readonly outputs: { readonly [Name in OutputName]?: Renderer<Outcome> | "result" };
  status?(outcome: Outcome): Status;
}

export function defineOperation<Shape extends OptionShape, Outcome, Result>(
  definition: Definition<Shape, Outcome, Result>,
): TypedOperation<OptionValues<Shape>, Result> {
  const { options: ownOptions, run, result, outputs: renderers, status, ...description } = definition;
  const outputs = Object.keys(renderers) as OutputName[];
  const options = {
    ...ownOptions,
    output: choice(outputs).default(outputs[0]!).describe("The form of the result."),
    ...(description.reads === "nothing" ? {} : { encoding: encodingOption }),
  };

  function start(
    files: readonly InputFile[],
    given: GivenOptions,
    limits: Limits,
    onFile?: Environment["onFile"],
  ): [Outcome, OutputName] {
    const values = parseOptions(options, given) as OptionValues<Shape> & { output: OutputName; encoding?: string };
    const budget = new Budget(limits);
    return [run(openFiles(files, values.encoding, budget), values, budget, onFile), values.output];
  }

  return {
    ...description,
    options,
    outputs,
    resultSchema: result.schema,
    call: (files, given = {}, limits = LOCAL_LIMITS) => materialise(result.of(start(files, given, limits)[0])),
    render(files, given, { limits = LOCAL_LIMITS, style = PLAIN, freshSeed, onFile } = {}): Rendered {
      const pickedSeed = description.picksSeed && given.seed === undefined ? freshSeed : undefined;
      const [outcome, output] = start(
        files,
        pickedSeed === undefined ? given : { ...given, seed: pickedSeed },
        limits,
        onFile,
      );
      const renderer = renderers[output]!;
      const chunks = renderer === "result" ? jsonChunks(result.of(outcome) as object) : renderer(outcome, style);
      return {
        output,
        chunks,
        status: () => ({ ...status?.(outcome), ...(pickedSeed !== undefined && { pickedSeed }) }),
      };
    },
  };
}
