// Requests share one isolate's memory, so large bodies take turns. A waiter polls on its own timer, because the runtime
// cancels a request that waits only on another request's promise. A turn expires, because a request whose client has
// gone is dropped without running its `finally`.

import { HttpRefusal } from "./refuse.js";

const LARGE_BYTES = 512 * 1024;
const POLL_MS = 25;
const TURN_MS = 20_000;
const LONGEST_WAIT_MS = 30_000;

let current: { readonly holder: Turn; readonly expires: number } | undefined;

export class Turn {
  private taken = false;

  /** Returns at once for a small body, and for a large one when no other is being held. */
  async waitIfLarge(bytes: number): Promise<void> {
    if (this.taken || bytes <= LARGE_BYTES) return;
    const giveUp = Date.now() + LONGEST_WAIT_MS;
    while (current !== undefined && Date.now() < current.expires) {
      if (Date.now() > giveUp)
        throw new HttpRefusal(429, "Too many large files are waiting. Try again shortly.", { "Retry-After": "10" });
      await scheduler.wait(POLL_MS);
    }
    current = { holder: this, expires: Date.now() + TURN_MS };
    this.taken = true;
  }

  release(): void {
    if (current?.holder === this) current = undefined;
  }
}
