import { type InputFile, Refusal, WORKER_LIMITS } from "@lorecheck/core";
import { DEFAULT_FILE_NAME } from "@lorecheck/core/doors";
import { readBody } from "./body.js";
import type { Turn } from "./turns.js";

/** Room for the boundaries and headers around a full set of files. */
const FORM_OVERHEAD_BYTES = 512 * 1024;

export interface Upload {
  readonly files: InputFile[];
  /** A form's text fields, which are options. */
  readonly fields: [string, string][];
}

/** The body is the file whatever its type says, since curl calls it a URL-encoded form. Only multipart is taken apart. */
export async function readUpload(request: Request, filename: string | undefined, turn: Turn): Promise<Upload> {
  const type = request.headers.get("Content-Type") ?? "";
  const isForm = /^multipart\/form-data/i.test(type);
  const content = await readBody(request, WORKER_LIMITS.inputBytes + (isForm ? FORM_OVERHEAD_BYTES : 0), (size) =>
    turn.waitIfLarge(size),
  );
  if (!isForm) return { files: [{ name: filename || DEFAULT_FILE_NAME, content }], fields: [] };

  const form = await new Response(content, { headers: { "Content-Type": type } }).formData().catch(() => {
    throw new Refusal(
      "invalid",
      "The multipart body is malformed. Let curl write it (`-F file=@FILE`), and set no Content-Type yourself.",
    );
  });
  const upload: Upload = { files: [], fields: [] };
  for (const [field, value] of form as Iterable<[string, string | File]>) {
    if (typeof value === "string") upload.fields.push([field, value]);
    else upload.files.push({ name: value.name || field, content: await value.bytes() });
  }
  if (upload.files.length === 0)
    throw new Refusal("invalid", "The form holds no file. With curl, put @ before its name: `-F file=@FILE`.");
  return upload;
}
