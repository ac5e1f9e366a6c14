// Every runtime has this, though it is not part of the language. @exodus/bytes cannot encode into a given buffer.
declare const TextEncoder: new () => { encodeInto(text: string, into: Uint8Array): { read: number; written: number } };

const ENCODER = new TextEncoder();

/** Writes as much of a text as fits, in UTF-8. */
export function encodeInto(text: string, into: Uint8Array): { read: number; written: number } {
  return ENCODER.encodeInto(text, into);
}
