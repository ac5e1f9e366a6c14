import { Refusal, WORKER_LIMITS } from "@lorecheck/core";
import { overLimit } from "@lorecheck/core/doors";

/** A refused upload is read on up to here: answering while the client still sends often resets its connection. */
const MOST_DISCARDED_BYTES = 256 * 1024 * 1024;

/** Reads a body of at most `mostBytes`. `onGrowth` is awaited with the size so far, and may hold the upload back. */
export async function readBody(
  request: Request,
  mostBytes: number,
  onGrowth: (size: number) => Promise<void>,
): Promise<Uint8Array> {
  if (Number(request.headers.get("Content-Length")) > mostBytes) throw overLimit("inputBytes", WORKER_LIMITS);
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunksOf(request)) {
    size += chunk.length;
    if (size > mostBytes) throw overLimit("inputBytes", WORKER_LIMITS);
    chunks.push(chunk);
    await onGrowth(size);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

export async function discardBody(request: Request): Promise<void> {
  if (Number(request.headers.get("Content-Length")) > MOST_DISCARDED_BYTES) return;
  let size = 0;
  try {
    for await (const chunk of chunksOf(request)) {
      size += chunk.length;
      if (size > MOST_DISCARDED_BYTES) return;
    }
  } catch {
    // The client has gone, and there is nothing left to discard.
  }
}

async function* chunksOf({ body }: Request): AsyncIterable<Uint8Array> {
  try {
    if (body) yield* body.values({ preventCancel: true });
  } catch {
    throw new Refusal("invalid", "The upload broke off before its end. Send it again.");
  }
}
