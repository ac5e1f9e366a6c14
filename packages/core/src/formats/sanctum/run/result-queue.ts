import { type Finish, finish } from "./finish.js";
import type { Chooser, Roller } from "./roller.js";

/** A batch ends once it has this many results, characters or calls. A result that is kept holds its batch's text. */
const BATCH_RESULTS = 512;
const BATCH_CHARACTERS = 32_768;
const BATCH_CALLS = 16_384;

/** Gives finished results one at a time, from batches that it rolls ahead. Nothing else may ever use its roller. */
export class ResultQueue {
  /** How many results it has given or refused. */
  given = 0;
  private readonly roller: Roller;
  private readonly chooser: Chooser;
  private readonly style: Finish;
  private readonly tidyStyle: Finish;
  private readonly count: number;
  private batch = "";
  /** Where each result of the batch starts, and after that where the last one ends. */
  private readonly starts = new Int32Array(BATCH_RESULTS + 1);
  private readonly isTidy = new Uint8Array(BATCH_RESULTS);
  private size = 0;
  private position = 0;
  /** What ended the batch early. It waits until the results before it have been given. */
  private failure: { readonly error: unknown } | undefined;

  /** No more than `count` results will be asked for. */
  constructor(roller: Roller, chooser: Chooser, style: Finish, count: number) {
    this.roller = roller;
    this.chooser = chooser;
    this.style = { case: style.case, raw: style.raw };
    this.tidyStyle = { case: style.case, raw: true };
    this.count = count;
    roller.writer.collapses = !style.raw;
  }

  next(): string {
    if (this.position === this.size) this.refill();
    const at = this.position++;
    this.given++;
    const text = this.batch.substring(this.starts[at]!, this.starts[at + 1]);
    return finish(text, this.isTidy[at] ? this.tidyStyle : this.style);
  }

  private refill(): void {
    if (this.failure === undefined) this.rollBatch();
    const { failure } = this;
    if (failure === undefined || this.position < this.size) return;
    this.failure = undefined;
    this.given++;
    throw failure.error;
  }

  private rollBatch(): void {
    const { roller, chooser, starts, isTidy, given } = this;
    const { writer } = roller;
    // Batches start at one result and double, so that a few results cost only a few rolls.
    const most = Math.min(given + 1, BATCH_RESULTS, this.count - given);
    const lastCall = roller.calls + BATCH_CALLS;
    let size = 0;
    try {
      while (size < most && writer.length < BATCH_CHARACTERS && roller.calls < lastCall) {
        roller.write(chooser);
        isTidy[size] = Number(writer.isTidy);
        starts[++size] = writer.writtenLength;
      }
    } catch (error) {
      this.failure = { error };
    }
    this.batch = writer.take();
    this.size = size;
    this.position = 0;
  }
}
