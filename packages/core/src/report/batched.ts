const BATCH_LENGTH = 32 * 1024;

/** Joins a renderer's small chunks into ones worth writing. */
export function* batched(chunks: Iterable<string>): Iterable<string> {
  let batch = "";
  for (const chunk of chunks) {
    batch += chunk;
    if (batch.length < BATCH_LENGTH) continue;
    yield batch;
    batch = "";
  }
  if (batch !== "") yield batch;
}
