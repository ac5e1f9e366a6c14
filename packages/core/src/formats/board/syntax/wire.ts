import type { Source } from "../../../base/source.js";
import type { Span } from "../../../base/span.js";
import type { BoardFaults, FaultKind } from "./faults.js";
import { isKnownKey, isScalarKey, OLD_KEYS } from "./keys.js";
import type { FoundMessage } from "./log-lines.js";
import { CLASSIC_CELLS, LAYOUT, type Message, OLD_MESSAGE_NUMBERS, type Part } from "./message.js";
import { bodyOf, WireTokens } from "./wire-tokens.js";

/** What follows the game's name. */
type Content = Pick<Message, "encoding" | "encodingSpan" | "parts">;

/** The message, or nothing where JSettlers' parser gives `null`. */
export function readWire(source: Source, found: FoundMessage, faults: BoardFaults): Message | undefined {
  return new WireReader(source, found, faults).read();
}

class WireReader {
  private readonly source: Source;
  private readonly found: FoundMessage;
  private readonly faults: BoardFaults;
  private readonly body: Span;
  private readonly tokens: WireTokens;
  /** After either of these, the tokens are out of step, so further faults would only follow from it. */
  private lacksName = false;
  private hasOverflowed = false;

  constructor(source: Source, found: FoundMessage, faults: BoardFaults) {
    this.source = source;
    this.found = found;
    this.faults = faults;
    this.body = bodyOf(source.text, found);
    this.tokens = new WireTokens(source.text, this.body);
    if (this.body.start - found.start !== "1084|".length) {
      this.tokens.untidy = { start: found.start, end: this.body.start };
    }
  }

  read(): Message | undefined {
    const { source, found, body, tokens } = this;
    const isOld = found.messageType === LAYOUT;
    const gameSpan = this.readGame();
    const content = gameSpan && (isOld ? this.readOldContent(gameSpan) : this.readContent());
    if (gameSpan === undefined || content === undefined) return undefined;
    const { encoding, encodingSpan, parts } = content;

    // JSettlers stops at a second bar, and in message 1014 after its last number.
    const readsToEnd = (isOld ? tokens.end : body.end) === found.end;
    const rest = { start: tokens.advance() ? tokens.start : body.end, end: found.end };
    const hasIgnoredText = /[^|]/.test(source.slice(rest));
    if (hasIgnoredText) this.faults.add(rest.start < body.end ? "after-last-number" : "after-second-bar", rest);

    const isInStep = !this.lacksName && !this.hasOverflowed;
    this.recordBlanks(found.blanksBefore, isInStep);
    // After a string, blanks are part of the value.
    if (readsToEnd && typeof parts.at(-1)?.value !== "string") this.recordBlanks(found.blanksAfter, isInStep);
    // Where a key is unknown the message may be out of step, and tidying it could change how it reads.
    const untidyAt = tokens.untidy ?? (rest.end > rest.start ? rest : undefined);
    const mayTidy = untidyAt && isInStep && !hasIgnoredText && (isOld || parts.every(({ key }) => isKnownKey(key)));
    return {
      source,
      form: "wire",
      start: found.start,
      // Blanks that JSettlers ignores must go with the separator before them, or they would join the last number.
      end: readsToEnd ? found.end : found.blanksAfter.end,
      messageType: found.messageType,
      game: source.slice(gameSpan),
      gameSpan,
      encoding,
      encodingSpan,
      parts,
      isEmbedded: found.isEmbedded,
      untidyAt: mayTidy ? untidyAt : undefined,
    };
  }

  private readGame(): Span | undefined {
    const { body, tokens } = this;
    if (!tokens.advance()) return this.fail("no-game", this.found);
    this.lacksName = tokens.start > body.start;
    if (this.lacksName) this.faults.add("skipped-game", { start: body.start, end: tokens.start }, tokens.end);
    // A name that is a number in another style is still just a name.
    if (tokens.untidy?.start === tokens.start) tokens.untidy = undefined;
    return tokens.span();
  }

  private readContent(): Content | undefined {
    const { tokens, lacksName } = this;
    if (!tokens.advance()) return lacksName ? undefined : this.fail("no-encoding", tokens);
    if (!tokens.isInteger) return lacksName ? undefined : this.failAsNoInteger();
    const encoding = tokens.value;
    const encodingSpan = tokens.span();
    const parts: Part[] = [];
    while (tokens.advance()) {
      const part = this.readPart(parts.at(-1));
      if (part === undefined) return undefined;
      parts.push(part);
    }
    return { encoding, encodingSpan, parts };
  }

  private readPart(previous: Part | undefined): Part | undefined {
    const { tokens } = this;
    const { start, end, written: key } = tokens;
    if (!this.hasOverflowed && tokens.isInteger && typeof previous?.value === "object") {
      this.faults.add("count-too-low", tokens, previous.start);
      this.hasOverflowed = true;
    }
    if (!tokens.advance()) return this.hasOverflowed ? undefined : this.fail("no-value", tokens);
    const valueStart = tokens.start;
    const value = this.source.text[valueStart] === "[" ? this.readArray(start) : this.readScalar(key);
    if (value === undefined) return undefined;
    return { key, value, start, end, valueSpan: { start: valueStart, end: tokens.end } };
  }

  private readScalar(key: string): number | string | undefined {
    const { tokens } = this;
    if (tokens.isInteger) return tokens.value;
    if (this.hasOverflowed) return undefined;
    return isKnownKey(key) ? this.failAsNoInteger() : tokens.written;
  }

  private readArray(keyStart: number): number[] | undefined {
    const { tokens } = this;
    const countSpan = tokens.span();
    const count = tokens.dropFirstCharacter() && tokens.isInteger ? tokens.value : -1;
    if (count < 0) return this.fail("no-count", countSpan, keyStart);
    // The count is only a claim, so no more is allocated than the message has room for.
    const numbers = new Array<number>(Math.min(count, this.body.end - tokens.end));
    let length = 0;
    while (length < count && tokens.advance() && tokens.isInteger) numbers[length++] = tokens.value;
    if (length === count) return numbers;
    const ranOut = tokens.isInteger || /^[a-z]\w?$/i.test(tokens.written);
    return ranOut ? this.fail("count-too-high", countSpan, keyStart) : this.failAsNoInteger();
  }

  private readOldContent(gameSpan: Span): Content | undefined {
    const { tokens } = this;
    const parts: Part[] = [];
    let missing = OLD_MESSAGE_NUMBERS;
    for (const key of OLD_KEYS) {
      const numbers: number[] = [];
      let start = 0;
      for (const count = isScalarKey(key) ? 1 : CLASSIC_CELLS; numbers.length < count; missing--) {
        if (!tokens.advance()) return this.fail("too-few-numbers", tokens, missing);
        if (!tokens.isInteger) return this.failAsNoInteger();
        if (numbers.push(tokens.value) === 1) start = tokens.start;
      }
      const { end, value: last } = tokens;
      parts.push({ key, value: isScalarKey(key) ? last : numbers, start, end, valueSpan: { start, end } });
    }
    return { encoding: 1, encodingSpan: gameSpan, parts };
  }

  private recordBlanks(blanks: Span, isInStep: boolean): void {
    if (blanks.end > blanks.start) this.faults.add("blanks", blanks, Number(isInStep));
  }

  private failAsNoInteger(): undefined {
    return this.fail("not-integer", this.tokens, 10);
  }

  private fail(kind: FaultKind, span: Span, detail?: number): undefined {
    this.faults.add(kind, span, detail);
    return undefined;
  }
}
