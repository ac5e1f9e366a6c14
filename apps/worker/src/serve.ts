import { WORKER_LIMITS } from "@lorecheck/core";
import {
  batched,
  CONTENT_POLICY,
  checkOperation,
  MEDIA_TYPES,
  type Operation,
  type OutputName,
  overLimit,
  type Style,
} from "@lorecheck/core/doors";
import { accepts } from "hono/accepts";
import type { RequestContext } from "./env.js";
import { Turn } from "./turns.js";
import { readUpload } from "./upload.js";

const OMITTED = "Lorecheck-Omitted";
const SEED = "Lorecheck-Seed";
const NOTE = "Lorecheck-Note";
export const STATUS_HEADERS: string[] = [OMITTED, NOTE, SEED];

const LONGEST_NOTE = 1000;

/** Carries a request's files and options to an operation, and its result back. */
export async function serve(c: RequestContext, operation: Operation): Promise<Response> {
  const turn = new Turn();
  try {
    const { origin, searchParams: query } = new URL(c.req.url);
    const readsFiles = operation.reads !== "nothing";
    const filename = query.get("filename") ?? c.req.param("filename");
    const { files, fields } = readsFiles ? await readUpload(c.req.raw, filename, turn) : { files: [], fields: [] };
    if (readsFiles) query.delete("filename");
    for (const [name, value] of fields) query.append(name, value);
    if (operation.argument) query.set(operation.argument, c.req.param("argument") ?? "");
    if (!query.has("output")) query.set("output", acceptedOutput(c, operation));

    const options = new Map<string, string[]>();
    for (const [name, value] of query) (options.get(name) ?? options.set(name, []).get(name)!).push(value);
    const style: Style = { paint: (_role, text) => text, ruleUrl: (code) => `${origin}/rules/${code}/` };
    const freshSeed = crypto.getRandomValues(new Uint32Array(1))[0]!;
    const rendered = operation.render(files, Object.fromEntries(options), { limits: WORKER_LIMITS, style, freshSeed });
    const body = collect(rendered.chunks);

    const { failed = false, omitted = 0, pickedSeed, notes = [] } = rendered.status();
    const headers = new Headers({
      "Content-Type": `${MEDIA_TYPES[rendered.output]}; charset=utf-8`,
      "Content-Security-Policy": CONTENT_POLICY,
      Vary: "Accept",
    });
    if (omitted > 0) headers.set(OMITTED, String(omitted));
    if (pickedSeed !== undefined) headers.set(SEED, String(pickedSeed));
    if (notes.length > 0)
      headers.set(
        NOTE,
        notes
          .join(" | ")
          .slice(0, LONGEST_NOTE)
          .replace(/[^ -~]/g, "?"),
      );
    return new Response(body, { status: failed && operation === checkOperation ? 422 : 200, headers });
  } finally {
    turn.release();
  }
}

function acceptedOutput(c: RequestContext, { outputs }: Operation): OutputName {
  const supports: string[] = outputs.map((output) => MEDIA_TYPES[output]);
  return outputs[supports.indexOf(accepts(c, { header: "Accept", supports, default: supports[0]! }))]!;
}

/** A result is finished before any of it is sent, so that one past the limit can still be refused. */
function collect(chunks: Iterable<string>): Blob {
  const encoder = new TextEncoder();
  const parts: Uint8Array[] = [];
  let size = 0;
  for (const batch of batched(chunks)) {
    const bytes = encoder.encode(batch);
    size += bytes.length;
    if (size > WORKER_LIMITS.resultBytes) throw overLimit("resultBytes", WORKER_LIMITS);
    parts.push(bytes);
  }
  return new Blob(parts);
}
