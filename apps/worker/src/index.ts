import { DEFAULT_OPERATION, didYouMean, OPENAPI_PATH, OPERATIONS, routeOf, warmUp } from "@lorecheck/core/host";
import { Hono } from "hono";
import { cors } from "hono/cors";
import type { RequestContext, WorkerEnv } from "./env.js";
import { HttpRefusal } from "./http-refusal.js";
import { rateLimit } from "./rate-limit.js";
import { refuse } from "./refuse.js";
import { STATUS_HEADERS, serve } from "./serve.js";

/** The methods that a route of each kind takes. `curl -T` uploads with PUT. */
const METHODS = { GET: ["GET", "HEAD"], POST: ["POST", "PUT"] };

warmUp();

const app = new Hono<WorkerEnv>({ strict: false });
const isForSite = (c: RequestContext): boolean => /^(GET|HEAD)$/.test(c.req.method) && !/^\/v1(\/|$)/.test(c.req.path);

app.use((c, next) => (isForSite(c) ? c.env.ASSETS.fetch(c.req.raw) : next()));
app.use(cors({ exposeHeaders: STATUS_HEADERS }), rateLimit);
app.use(async (c, next) => {
  await next();
  c.header("X-Content-Type-Options", "nosniff");
  c.header("Cache-Control", "no-store");
});

app.get(OPENAPI_PATH, async (c) => c.json((await import("@lorecheck/core/schemas")).openApiDocument()));
app.all(OPENAPI_PATH, (c) => wrongMethod(c, METHODS.GET));
for (const operation of OPERATIONS) {
  const { method, path } = routeOf(operation);
  const pattern = operation.argument ? `${path}/:argument{.+}` : path;
  app.on(METHODS[method], pattern, (c) => serve(c, operation));
  // `curl -T` adds the file's name to a path that ends in a slash.
  if (method === "POST") app.put(`${path}/:filename`, (c) => serve(c, operation));
  app.all(pattern, (c) => wrongMethod(c, METHODS[method]));
}
app.all("/v1/*", noSuchRoute);
app.on(METHODS.POST, "/", (c) => serve(c, DEFAULT_OPERATION));
app.put("/:filename{.+}", (c) => serve(c, DEFAULT_OPERATION));
app.all("/", (c) => wrongMethod(c, [...METHODS.GET, ...METHODS.POST]));
app.all("*", noSuchRoute);
app.onError(refuse);

function wrongMethod(c: RequestContext, allowed: readonly string[]): never {
  const how = allowed.includes("POST")
    ? ` Send a file with \`curl --data-binary @FILE ${new URL(c.req.url).origin}${c.req.path}\`.`
    : "";
  const message = `This route takes ${allowed.join(" or ")}, not ${c.req.method}.${how}`;
  throw new HttpRefusal(405, message, { Allow: allowed.join(", ") });
}

function noSuchRoute(c: RequestContext): never {
  const paths = [...new Set(OPERATIONS.map((operation) => routeOf(operation).path))];
  const guess = didYouMean(c.req.path.startsWith("/v1") ? c.req.path : `/v1${c.req.path}`, paths);
  throw new HttpRefusal(404, `There is no such route.${guess} The routes are ${paths.join(", ")} and ${OPENAPI_PATH}.`);
}

export default app;
