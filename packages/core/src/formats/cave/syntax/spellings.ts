import type { Budget } from "../../../base/budget.js";
import { type CodeWindow, WIDE } from "../../../base/code-window.js";
import { CAVE_LIMITS } from "../limits.js";

enum Cache {
  Slots = 256,
  LongestSpelling = 24,
}

/**
 * Numbers each spelling of an artifact type. A cave has few, used very often, so a small cache in front of the map
 * recognises them in place, without cutting a string from the text.
 */
export class Spellings {
  readonly names: string[] = [];
  private readonly ids = new Map<string, number>();
  private readonly recent = new Int32Array(Cache.Slots);
  /** Each slot's spelling, in room for the longest that is cached. */
  private readonly recentCodes = new Uint8Array(Cache.Slots * Cache.LongestSpelling);
  private readonly recentLength = new Int32Array(Cache.Slots);
  private readonly window: CodeWindow;
  private readonly budget: Budget;

  constructor(window: CodeWindow, budget: Budget) {
    this.window = window;
    this.budget = budget;
  }

  /** The spelling must be one that the window covers. */
  idOf(start: number, end: number): number {
    const { window, recentCodes } = this;
    const { codes } = window;
    const first = start - window.start;
    const length = end - start;
    const slot = (codes[first]! * 31 + codes[first + length - 1]! * 7 + length * 61) & (Cache.Slots - 1);
    const cached = slot * Cache.LongestSpelling;
    if (this.recentLength[slot] === length) {
      let same = 0;
      while (same < length && codes[first + same] === recentCodes[cached + same]) same++;
      if (same === length) return this.recent[slot]!;
    }
    return this.remember(slot, start, end);
  }

  intern(name: string): number {
    let id = this.ids.get(name);
    if (id === undefined) {
      this.budget.spend(CAVE_LIMITS.artifactTypes);
      id = this.names.push(name) - 1;
      this.ids.set(name, id);
    }
    return id;
  }

  private remember(slot: number, start: number, end: number): number {
    const { window, recentCodes } = this;
    const id = this.intern(window.text.slice(start, end));
    const length = end - start;
    if (length > Cache.LongestSpelling) return id;
    let isExact = true;
    for (let at = 0; at < length; at++) {
      const code = window.codes[start - window.start + at]!;
      recentCodes[slot * Cache.LongestSpelling + at] = code;
      isExact &&= code !== WIDE;
    }
    this.recentLength[slot] = isExact ? length : 0;
    this.recent[slot] = id;
    return id;
  }
}
