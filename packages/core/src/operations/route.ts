import type { Operation } from "./operation.js";

export const OPENAPI_PATH = "/v1/openapi.json";

export interface Route {
  readonly method: "GET" | "POST";
  /** An operation's argument follows this, after a slash. */
  readonly path: string;
}

export function routeOf({ name, reads, path }: Operation): Route {
  return { method: reads === "nothing" ? "GET" : "POST", path: `/v1/${path ?? name.replace(" ", "/")}` };
}
