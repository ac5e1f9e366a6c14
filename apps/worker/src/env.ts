import type { Context } from "hono";

export interface WorkerEnv {
  Bindings: { ASSETS: Fetcher; RATE_LIMITER: RateLimit };
}

export type RequestContext = Context<WorkerEnv>;
