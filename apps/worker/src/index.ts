import {
  checkOperation,
  didYouMean,
  OPENAPI_PATH,
  OPERATIONS,
  openApiDocument,
  routeOf,
  warmUp,
} from "@lorecheck/core/doors";
import { Hono } from "hono";
import { cors } from "hono/cors";
import type { RequestContext, WorkerEnv } from "./env.js";
import { rateLimit } from "./rate-limit.js";
import { HttpRefusal, refuse } from "./refuse.js";
import { STATUS_HEADERS, serve } from "./serve.js";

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

app.get(OPENAPI_PATH, (c) => c.json(openApiDocument()));
app.all(OPENAPI_PATH, (c) => wrongMethod(c, "GET"));
for (const operation of OPERATIONS) {
  const { method, path } = routeOf(operation);
  const pattern = operation.argument ? `${path}/:argument{.+}` : path;
  // `curl -T` uploads with PUT, and adds the file's name to a path that ends in a slash.
  app.on(method === "POST" ? ["POST", "PUT"] : [method], pattern, (c) => serve(c, operation));
  if (method === "POST") app.put(`${path}/:filename`, (c) => serve(c, operation));
  app.all(pattern, (c) => wrongMethod(c, method));
}
app.all("/v1/*", noSuchRoute);
app.on(["POST", "PUT"], "/", (c) => serve(c, checkOperation));
app.put("/:filename{.+}", (c) => serve(c, checkOperation));
app.all("/", (c) => wrongMethod(c, "GET, POST, PUT"));
app.all("*", noSuchRoute);
app.onError(refuse);

function wrongMethod(c: RequestContext, allowed: string): never {
  const how = allowed.includes("POST")
    ? ` Send a file with \`curl --data-binary @FILE ${new URL(c.req.url).origin}${c.req.path}\`.`
    : "";
  throw new HttpRefusal(405, `This route takes ${allowed}, not ${c.req.method}.${how}`, { Allow: allowed });
}

function noSuchRoute(c: RequestContext): never {
  const paths = [...new Set(OPERATIONS.map((operation) => routeOf(operation).path))];
  const guess = didYouMean(c.req.path.startsWith("/v1") ? c.req.path : `/v1${c.req.path}`, paths);
  throw new HttpRefusal(404, `There is no such route.${guess} The routes are ${paths.join(", ")} and ${OPENAPI_PATH}.`);
}

export default app;
