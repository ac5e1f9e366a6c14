import { clipped, visible } from "@lorecheck/core/host";

/** A run that ends sooner shows nothing. */
const QUIET_MS = 300;
const REDRAW_MS = 80;

/** One line on a terminal's standard error, redrawn as a long run goes on. */
export class Progress {
  private nextDraw = Date.now() + QUIET_MS;
  private shown = false;

  show(text: string): void {
    // The time comes first, since merely reading `process.stderr` makes the stream.
    if (Date.now() < this.nextDraw || !process.stderr.isTTY) return;
    const { stderr } = process;
    this.clear();
    stderr.write(clipped(visible(text), (stderr.columns || 80) - 1));
    this.shown = true;
    this.nextDraw = Date.now() + REDRAW_MS;
  }

  clear(): void {
    if (!this.shown) return;
    process.stderr.cursorTo(0);
    process.stderr.clearLine(1);
    this.shown = false;
  }
}
