import { Refusal, type RefusalKind } from "@lorecheck/core";
import { visible } from "@lorecheck/core/doors";
import { discardBody } from "./body.js";
import type { RequestContext } from "./env.js";

const TITLES = {
  400: "Bad Request",
  404: "Not Found",
  405: "Method Not Allowed",
  413: "Content Too Large",
  429: "Too Many Requests",
  500: "Internal Server Error",
} as const;

type Status = keyof typeof TITLES;

const STATUS_OF_KIND: Record<RefusalKind, Status> = { invalid: 400, "not-found": 404, "too-large": 413 };

/** A refusal that only HTTP knows. */
export class HttpRefusal extends Error {
  readonly status: Status;
  readonly headers: Record<string, string>;

  constructor(status: Status, message: string, headers: Record<string, string> = {}) {
    super(message);
    this.status = status;
    this.headers = headers;
  }
}

/** Answers with plain text, or with RFC 9457 problem details where JSON was asked for. */
export async function refuse(error: Error, c: RequestContext): Promise<Response> {
  await discardBody(c.req.raw);
  const { status, message, headers } = asHttpRefusal(error);
  const output = c.req.query("output")?.toLowerCase();
  if (!(output ? /^(json|sarif)$/.test(output) : c.req.header("Accept")?.includes("json"))) {
    return c.text(`${visible(message)}\n`, status, headers);
  }
  const problem = { type: "about:blank", title: TITLES[status], status, detail: message };
  return c.body(`${JSON.stringify(problem)}\n`, status, { ...headers, "Content-Type": "application/problem+json" });
}

function asHttpRefusal(error: Error): HttpRefusal {
  if (error instanceof HttpRefusal) return error;
  if (error instanceof Refusal) return new HttpRefusal(STATUS_OF_KIND[error.kind], error.message);
  // An error's message may quote the file, so only its kind and its frames are logged.
  console.error(
    error.name,
    error.stack?.split("\n").filter((line) => /^\s+at /.test(line)),
  );
  return new HttpRefusal(500, "Lorecheck has a bug: it failed on this request. Please report it, with the file.");
}
