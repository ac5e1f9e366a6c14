import * as z from "zod";
import { defineOperation } from "../../contract/operation.js";
import { wholeText } from "../../intake/only-file.js";
import type { Budget } from "../../limits.js";
import { Refusal } from "../../refusal.js";
import { lazyMap } from "../../report/json.js";
import type { Source } from "../../text/source.js";
import type { Span } from "../../text/span.js";
import { clipped, formatCount } from "../../text/words.js";
import { type MessageData, MOST_MESSAGE_BYTES } from "../model/message.js";
import { EncodableBoard } from "../read/board-schema.js";
import { type JsonPath, walkJson } from "../read/json-spans.js";
import { toText, toWire } from "../write/message.js";

/** One board's JSON, laid out with a number on each line and with its hexes beside its parts, is far below this. */
const MOST_BOARD_LENGTH = 2_000_000;

export const EncodeResult = z.object({
  version: z.literal(1),
  messages: z.array(z.object({ wire: z.string(), log: z.string() })),
});
export type EncodeResult = z.infer<typeof EncodeResult>;

export const encodeOperation = defineOperation({
  name: "board encode",
  summary: "Write the JSON of `board decode` back as messages, one a line, from each board's parts.",
  reads: "file",
  verbatim: true,
  examples: ["board encode board/islet.json", "board encode board/islet.json --output log"],
  options: {},
  run(sources, _options, budget): Iterable<MessageData> {
    if (sources.length !== 1)
      throw new Refusal("invalid", `This reads one JSON file, but was given ${sources.length}.`);
    const source = wholeText(sources[0]!);
    const messages = lazyMap(boardSpans(source, budget), (span) => messageAt(source, span, span.path));
    // All are read once now, so that a fault in a late one is refused before any is written.
    for (const _ of messages);
    return messages;
  },
  result: {
    schema: EncodeResult,
    of: (messages) => ({
      version: 1 as const,
      messages: lazyMap(messages, (message) => ({ wire: toWire(message), log: toText(message) })),
    }),
  },
  outputs: {
    wire: (messages) => lazyMap(messages, (message) => `${toWire(message)}\n`),
    log: (messages) => lazyMap(messages, (message) => `${toText(message)}\n`),
  },
});

/** Where each of `boards` stands; or the whole text, when it is one board by itself. */
function boardSpans(source: Source, budget: Budget): (Span & { path: JsonPath })[] {
  const boards: (Span & { path: JsonPath })[] = [];
  const members = new Set<unknown>();
  const fault = walkJson(source.text, 2, ([member, position], span) => {
    if (position === undefined && (member === "parts" || (member === "boards" && source.text[span.start] === "[")))
      members.add(member);
    if (member !== "boards" || typeof position !== "number") return;
    budget.spend("records");
    boards.push({ start: span.start, end: span.end, path: [member, position] });
  });
  if (fault)
    throw refusalAt(
      source,
      fault.start,
      `this is not valid JSON (${fault.message}). Give what \`board decode\` writes with \`output\` set to json`,
    );
  if (members.has("boards")) return boards;
  if (members.has("parts")) return [{ start: 0, end: source.text.length, path: [] }];
  throw refusalAt(source, 0, "there is no list of `boards`. Give what `board decode` writes with `output` set to json");
}

function messageAt(source: Source, span: Span, path: JsonPath): MessageData {
  const tooLong = (): Refusal =>
    refusalAt(
      source,
      span.start,
      `this board is longer than the ${formatCount(MOST_MESSAGE_BYTES)} bytes that JSettlers can send`,
    );
  if (span.end - span.start > MOST_BOARD_LENGTH) throw tooLong();
  const json = source.slice(span);
  const { data, error } = EncodableBoard.safeParse(JSON.parse(json));
  if (data && toWire(data).length > MOST_MESSAGE_BYTES) throw tooLong();
  if (data) return data;

  const issue = error.issues[0]!;
  let offset = 0;
  walkJson(json, issue.path.length, (found, { start }) => {
    if (found.join() === issue.path.join()) offset = start;
  });
  const name = [...path, ...issue.path]
    .map((step) => (typeof step === "number" ? `[${step}]` : `.${String(step)}`))
    .join("")
    .slice(1);
  throw refusalAt(source, span.start + offset, `${name} ${issue.message}`);
}

function refusalAt(source: Source, offset: number, problem: string): Refusal {
  const { line, column } = source.lines.position(offset);
  return new Refusal("invalid", `Cannot encode ${clipped(source.name)}, line ${line}, column ${column}: ${problem}.`);
}
