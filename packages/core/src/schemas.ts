// The descriptions of the HTTP interface and of lorecheck.json. Building them is slow, so they have their own entry.

export { lorecheckJsonSchema } from "./lorecheck-json-schema.js";
export { type ApiParameter, openApiDocument } from "./openapi.js";
