/** A file as it would be saved: with its byte order mark and its own line ends. */
export interface TextFile {
  readonly name: string;
  readonly text: string;
  /** What it was opened from. Until it is edited, these are what is checked and downloaded. */
  readonly bytes?: Uint8Array<ArrayBuffer>;
  /** The encoding that was chosen for `bytes`, unless it is UTF-8. */
  readonly encoding?: string;
}

export type Options = Readonly<Record<string, string | number | boolean | undefined>>;

/** What an operation gave, and what the command would have said on standard error. */
export interface Outcome {
  readonly result: string;
  readonly notes: readonly string[];
}

/** Why there is no outcome, in words that can be shown as they are. */
export interface Failure {
  readonly reason: string;
  /** The same request may succeed later. */
  readonly canRetry: boolean;
}

const TIMEOUT_SECONDS = 15;
const TIMED_OUT: Failure = { reason: `The checker did not answer in ${TIMEOUT_SECONDS} seconds.`, canRetry: true };
const UNREACHABLE: Failure = { reason: "The checker cannot be reached.", canRetry: true };
const RATE_LIMITED: Failure = { reason: "The checker has had too many requests. Wait a minute.", canRetry: true };
/** The statuses with which the worker refuses a request for what it holds. */
const REFUSALS = [400, 413, 415];

export function urlOf(operation: string, options: Options): string {
  const given = Object.entries(options).flatMap(([name, value]) =>
    value === undefined || value === "" ? [] : [[name, String(value)]],
  );
  return `/v1/${operation.replace(" ", "/")}${given.length > 0 ? `?${new URLSearchParams(given)}` : ""}`;
}

/** Runs an operation on the worker. Several files go as a zip, which skips one of no known format as a folder does. */
export async function ask(
  operation: string,
  files: readonly TextFile[],
  options: Options,
  signal: AbortSignal,
): Promise<Outcome | Failure> {
  const [only] = files.length === 1 ? files : [];
  const timeout = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
  try {
    const body = files.length > 1 ? (await import("./zip.js")).zipOf(files) : only?.text;
    const response = await fetch(urlOf(operation, { ...options, filename: only?.name }), {
      method: files.length > 0 ? "POST" : "GET",
      body,
      signal: AbortSignal.any([signal, timeout]),
    });
    return await read(response);
  } catch {
    return timeout.aborted ? TIMED_OUT : UNREACHABLE;
  }
}

async function read(response: Response): Promise<Outcome | Failure> {
  const { ok, status, headers } = response;
  const type = headers.get("Content-Type") ?? "";
  if (status === 429) return RATE_LIMITED;
  // No example asks for HTML, so whatever its status, this is the page of a proxy or of a network's sign-in.
  if (type.startsWith("text/html")) return UNREACHABLE;
  const text = await response.text();
  // 422 comes with a result, which has faults.
  if (ok || status === 422) return { result: text, notes: headers.get("Lorecheck-Note")?.split(" | ") ?? [] };
  if (!REFUSALS.includes(status)) return UNREACHABLE;
  return { reason: type.includes("problem+json") ? JSON.parse(text).detail : text.trim(), canRetry: false };
}
