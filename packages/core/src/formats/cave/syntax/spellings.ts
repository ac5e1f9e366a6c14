import type { Budget } from "../../../base/budget.js";
import type { CodeWindow } from "../../../base/code-window.js";
import { CAVE_LIMITS } from "../limits.js";

const CACHE_SLOTS = 256;
const LONGEST_CACHED = 24;

/**
 * Numbers each spelling of an artifact type. A cave has few, used very often, so a small cache in front of the map
 * recognises them in place, without cutting a string from the text.
 */
export class Spellings {
  readonly names: string[] = [];
  private readonly ids = new Map<string, number>();
  private readonly recent = new Int32Array(CACHE_SLOTS);
  /** Each slot's spelling, in room for the longest that is cached. */
  private readonly recentCodes = new Uint16Array(CACHE_SLOTS * LONGEST_CACHED);
  private readonly recentLength = new Int32Array(CACHE_SLOTS);
  private readonly window: CodeWindow;
  private readonly budget: Budget;

  constructor(window: CodeWindow, budget: Budget) {
    this.window = window;
    this.budget = budget;
  }

  idOf(start: number, end: number): number {
    const { window, recentCodes } = this;
    window.cover(start, end);
    const { codes } = window;
    const first = start - window.start;
    const length = end - start;
    const slot = (codes[first]! * 31 + codes[first + length - 1]! * 7 + length * 61) & (CACHE_SLOTS - 1);
    const cached = slot * LONGEST_CACHED;
    if (this.recentLength[slot] === length) {
      let same = 0;
      while (same < length && codes[first + same] === recentCodes[cached + same]) same++;
      if (same === length) return this.recent[slot]!;
    }
    const id = this.intern(window.text.slice(start, end));
    if (length > LONGEST_CACHED) return id;
    for (let at = 0; at < length; at++) recentCodes[cached + at] = codes[first + at]!;
    this.recentLength[slot] = length;
    this.recent[slot] = id;
    return id;
  }

  private intern(name: string): number {
    let id = this.ids.get(name);
    if (id === undefined) {
      this.budget.spend(CAVE_LIMITS.artifactTypes);
      id = this.names.push(name) - 1;
      this.ids.set(name, id);
    }
    return id;
  }
}
