// Tells from what stands around a message whom it is from or for.

import { isQuoting } from "./log-lines.js";
import type { Audience } from "./moves.js";

/** What ends the prefix of a line of JSettlers' own logs: an audience, or the time zone of a version 1 log. */
const AUDIENCE = /(?<![\w!])(?:(all)|(ob)|(f[o\d])|(un|!?p\d|!p\[[\d, ]*\])|\d{3}:[+-]\d{4}):$/;

/** What a bot's traffic debugging puts before a message. */
const RECEIVER = /\bIN - (.{1,40}) - $/;

/** The words and arrows by which other programs mark which way a message went. */
const DIRECTION =
  /\b(?:in|out|incoming|outgoing|sen[dt]|sending|received?|receiving|recv|[rt]x|got|read|write)\b|<[-=<]+|[-=>]{1,9}>/gi;
const OUTWARD = /\b(?:out|outgoing|sen[dt]|sending|tx|write)\b/;

/** Nothing unless the prefix is that of JSettlers' recorder or of a version 1 log. */
export function recordedAudienceOf(prefix: string): Audience | undefined {
  const marked = AUDIENCE.exec(prefix);
  if (marked === null) return undefined;
  const [, all, joining, request, few] = marked;
  if (all) return "all";
  if (joining) return "joining";
  if (request) return "request";
  return few ? "private" : "mixed";
}

export function receiverIn(prefix: string): string | undefined {
  return RECEIVER.exec(prefix)?.[1];
}

/** How the text around a message marks its direction. Empty if it does not. */
export function directionMarks(prefix: string, suffix: string): string {
  return `${prefix} ${suffix}`.match(DIRECTION)?.join(" ").toLowerCase() ?? "";
}

/**
 * For any other prefix. Only the server sends a layout, so `serverMarks` are those of one: a message that is marked
 * otherwise went the other way. Nothing, if the message is only quoted.
 */
export function guessedAudienceOf(prefix: string, suffix: string, serverMarks: string): Audience | undefined {
  if ((prefix === "" && suffix === "") || RECEIVER.test(prefix)) return "received";
  if (isQuoting(prefix)) return undefined;
  const marks = directionMarks(prefix, suffix);
  const isRequest = serverMarks === "" ? OUTWARD.test(marks) : marks !== "" && marks !== serverMarks;
  return isRequest ? "request" : "received";
}
