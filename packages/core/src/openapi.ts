import * as z from "zod";
import { OPERATIONS } from "./all-operations.js";
import { DEFAULT_OPERATION } from "./catalogue.js";
import { mediaTypeOf, type Operation } from "./operations/operation.js";
import { describeOptions } from "./operations/options.js";
import { OPENAPI_PATH, routeOf } from "./operations/route.js";
import { RESULT_SCHEMAS } from "./result-schemas.js";

type Json = Readonly<Record<string, unknown>>;

export interface ApiParameter {
  readonly name: string;
  readonly in: "query" | "path";
  readonly required: boolean;
  readonly description: string;
  readonly schema: z.core.JSONSchema.JSONSchema;
}

export interface ApiResponse {
  readonly description: string;
  readonly headers?: Json;
  readonly content: Readonly<Record<string, { readonly schema: z.core.JSONSchema.JSONSchema }>>;
}

export interface ApiOperation {
  readonly operationId: string;
  readonly summary: string;
  readonly parameters: readonly ApiParameter[];
  readonly requestBody?: Json;
  readonly responses: Readonly<Record<string, ApiResponse>>;
}

export interface ApiDocument {
  readonly openapi: string;
  readonly info: Json;
  readonly paths: Readonly<Record<string, Readonly<Record<string, ApiOperation>>>>;
}

const Problem = z.object({ type: z.string(), title: z.string(), status: z.int(), detail: z.string() });

const BINARY = { type: "string", format: "binary" };
const REQUEST_BODY = {
  required: true,
  description:
    "The file itself, whatever the Content-Type; or a zip; or several files as a multipart form. " +
    "It may be sent with `Content-Encoding: gzip`.",
  content: {
    "application/octet-stream": { schema: BINARY },
    "multipart/form-data": { schema: { type: "object", properties: { file: { type: "array", items: BINARY } } } },
  },
};
const STATUS_HEADERS = {
  "Lorecheck-Omitted": {
    description: "How many broken lines were left out, when any were.",
    schema: { type: "integer" },
  },
  "Lorecheck-Seed": {
    description: "The seed that was picked, when one was needed and not given.",
    schema: { type: "integer" },
  },
  "Lorecheck-Note": { description: "What the command would say on standard error.", schema: { type: "string" } },
};

/** The HTTP interface as OpenAPI 3.1, made from the operations themselves. */
export function openApiDocument(): ApiDocument {
  const routes = OPERATIONS.map((operation) => {
    const { method, path } = routeOf(operation);
    return [
      operation.argument ? `${path}/{${operation.argument}}` : path,
      { [method.toLowerCase()]: describe(operation) },
    ];
  });
  const ownDescription: ApiOperation = {
    operationId: "openapi",
    summary: "This description of the API.",
    parameters: [],
    responses: {
      200: { description: "An OpenAPI 3.1 document.", content: { "application/json": { schema: { type: "object" } } } },
    },
  };
  return {
    openapi: "3.1.0",
    info: {
      title: "Lorecheck",
      version: "1",
      description: "Checks plain-text game data. Nothing that is sent is stored.",
    },
    paths: {
      "/": { post: { ...describe(DEFAULT_OPERATION), operationId: "checkAtRoot" } },
      "/{filename}": { put: { ...describe(DEFAULT_OPERATION, "filename"), operationId: "checkUpload" } },
      ...Object.fromEntries(routes),
      [OPENAPI_PATH]: { get: ownDescription },
    },
  };
}

function describe(operation: Operation, inPath = operation.argument): ApiOperation {
  const readsFiles = operation.reads !== "nothing";
  const filename = {
    name: "filename",
    description: "The name to give a raw body in the result.",
    schema: { type: "string" as const },
  };
  const options = [...describeOptions(operation.options), ...(readsFiles ? [filename] : [])];
  const content = Object.fromEntries(
    operation.outputs.map((output) => [
      mediaTypeOf(output),
      {
        schema: schemaOf(
          output === "json" ? resultSchemaOf(operation) : output === "sarif" ? z.looseObject({}) : z.string(),
        ),
      },
    ]),
  );
  return {
    operationId: operation.name.replace(/ (.)/, (_, letter: string) => letter.toUpperCase()),
    summary: operation.summary,
    parameters: options.map((option) => ({
      ...option,
      in: option.name === inPath ? "path" : "query",
      required: option.name === inPath,
    })),
    ...(readsFiles && { requestBody: REQUEST_BODY }),
    responses: {
      200: {
        description: "The result.",
        content,
        ...(readsFiles && { headers: STATUS_HEADERS }),
      },
      400: refusal("An option or the input cannot be used."),
      ...(operation.argument && { 404: refusal(`There is no such ${operation.argument}.`) }),
      ...(readsFiles && {
        408: refusal("The upload was too slow while other requests waited for memory."),
        415: refusal("The Content-Encoding is not gzip."),
      }),
      413: refusal("The input, the work or the result is past a limit."),
      ...(operation.canReject && {
        422: { description: "The same result, when the input has findings that fail the request.", content },
      }),
      429: refusal("Too many requests."),
    },
  };
}

function resultSchemaOf(operation: Operation): z.ZodType {
  const schema = RESULT_SCHEMAS.get(operation);
  if (schema === undefined) throw new Error(`The result of ${operation.name} has no schema.`);
  return schema;
}

function refusal(description: string): ApiResponse {
  return {
    description,
    content: {
      "text/plain": { schema: { type: "string" } },
      "application/problem+json": { schema: schemaOf(Problem) },
    },
  };
}

/** Objects are left open, since later releases may add fields. */
function schemaOf(type: z.ZodType): z.core.JSONSchema.JSONSchema {
  const { $schema: _, ...schema } = z.toJSONSchema(type, { io: "input" });
  return schema;
}
