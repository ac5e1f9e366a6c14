// What a host (the worker, the command or the site) needs to put the operations in front of users.

export { OPERATIONS } from "./all-operations.js";
export { formatLimit, overLimit } from "./base/budget.js";
export { Refusal } from "./base/refusal.js";
export { DEFAULT_FILE_NAME } from "./base/source.js";
export { didYouMean } from "./base/suggest.js";
export { visible } from "./base/terminal.js";
export { capitalised, clipped, counted, listed } from "./base/words.js";
export { COMMON_OPERATIONS, CUTOFFS, DEFAULT_OPERATION, FORMATS, LIMITS, LOCAL_LIMITS } from "./catalogue.js";
export type { Role } from "./contract/summary.js";
export { CONFIGURATION_NAME, Configurations } from "./files/configuration/configurations.js";
export { isGzip } from "./files/gzip.js";
export type { InputFile } from "./files/input-file.js";
export { judgeStart, START_BYTES } from "./files/judge-start.js";
export { isDataName, type SkippedFile } from "./files/skipped.js";
export { isZip } from "./files/zip.js";
export { type CommandFlags, commandFlagsOf, splitFlags } from "./operations/command-flags.js";
export { mediaTypeOf, type Operation, type Rendered, type Rewrite } from "./operations/operation.js";
export { describeOptions, type GivenOptions, type OptionDescription } from "./operations/options.js";
export { OPENAPI_PATH, routeOf } from "./operations/route.js";
export { batched } from "./report/batched.js";
export { CONTENT_POLICY } from "./report/html.js";
export type { Style } from "./report/style.js";
export { warmUp } from "./warm-up.js";
export { DocumentCache } from "./workspace/document-cache.js";
