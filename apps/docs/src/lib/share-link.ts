// A share link keeps its files in the URL's fragment, which browsers never send to a server.
// It is `#v2.` and then base64url of raw deflate of the JSON of `Shared`. Version 1 is the same without `choices`.
// Links are kept for years: a new form gets a new version, and every old one must still open.

import * as z from "zod/mini";

const MOST_BYTES = 24 * 1024 * 1024;
const DAMAGED = "This share link is damaged, or was cut short when it was copied.";

const Choice = z.object({ key: z.array(z.union([z.string(), z.number()])), value: z.unknown() });
/** What was chosen in a panel. The key says whose choice it is, such as a file's, and of what. */
export type Choice = z.infer<typeof Choice>;

/** A view that cannot be read is no reason to withhold the files. */
export const View = z.object({
  /** The position of the file in the editor. */
  active: z.catch(z.int(), 0),
  choices: z.catch(z.array(Choice), []),
});
export type View = z.infer<typeof View>;

const Shared = z.extend(View, {
  files: z.readonly(z.array(z.object({ name: z.string(), text: z.string() })).check(z.minLength(1))),
});
export type Shared = z.infer<typeof Shared>;

export async function shareLink({ files, active, choices }: Shared): Promise<string> {
  const json = JSON.stringify({ files: files.map(({ name, text }) => ({ name, text })), active, choices });
  const packed = await new Response(
    new Blob([json]).stream().pipeThrough(new CompressionStream("deflate-raw")),
  ).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  return `/playground/#v2.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Nothing when the fragment is no share link. It throws, in words for the user, at one that cannot be opened. */
export async function openShareLink(fragment: string): Promise<Shared | undefined> {
  // A link that was copied out of a sentence may end in its full stop or bracket.
  const [, version, payload = ""] = /^#v(\d+)\.([\w-]*)/.exec(fragment) ?? [];
  if (version === undefined) return undefined;
  if (version !== "1" && version !== "2") throw new Error("This share link was made by a newer Lorecheck.");
  const { data } = Shared.safeParse(await unpack(payload).catch(() => undefined));
  if (!data) throw new Error(DAMAGED);
  return data;
}

async function unpack(payload: string): Promise<unknown> {
  const bytes = Uint8Array.from(atob(payload.replaceAll("-", "+").replaceAll("_", "/")), (character) =>
    character.charCodeAt(0),
  );
  let size = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller): void {
      size += chunk.length;
      if (size > MOST_BYTES) throw new Error(DAMAGED);
      controller.enqueue(chunk);
    },
  });
  return new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate-raw")).pipeThrough(bounded),
  ).json();
}
