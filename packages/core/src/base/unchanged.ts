import { IntList } from "./int-list.js";

/** A stretch of text that stands the same in two versions, and where it starts in each. */
export interface Stretch {
  readonly before: number;
  readonly after: number;
  readonly length: number;
}

/** The stretches that a rewrite left as they were, in order. */
export class Unchanged {
  private readonly numbers = new IntList();

  add(before: number, after: number, length: number): void {
    this.numbers.push(before);
    this.numbers.push(after);
    this.numbers.push(length);
  }

  *[Symbol.iterator](): Iterator<Stretch> {
    const { numbers } = this;
    for (let at = 0; at < numbers.length; at += 3) {
      yield { before: numbers.at(at), after: numbers.at(at + 1), length: numbers.at(at + 2) };
    }
  }

  /** Where an offset in the later text came from; for one in new text, the end of the last stretch before it. */
  originOf(offset: number): number {
    const { numbers } = this;
    let [low, high] = [0, numbers.length / 3];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (numbers.at(3 * middle + 1) <= offset) low = middle + 1;
      else high = middle;
    }
    const at = 3 * (low - 1);
    return at < 0 ? 0 : numbers.at(at) + Math.min(offset - numbers.at(at + 1), numbers.at(at + 2));
  }

  /** What stays through this rewrite and then a later one. */
  followedBy(later: Unchanged): Unchanged {
    const both = new Unchanged();
    const [firsts, seconds] = [this.numbers.view(), later.numbers.view()];
    for (let first = 0, second = 0; first < firsts.length && second < seconds.length; ) {
      // Both stretches, where they stand in the text between the two rewrites.
      const firstStart = firsts[first + 1]!;
      const firstEnd = firstStart + firsts[first + 2]!;
      const secondStart = seconds[second]!;
      const start = Math.max(firstStart, secondStart);
      const end = Math.min(firstEnd, secondStart + seconds[second + 2]!);
      if (start < end)
        both.add(firsts[first]! + start - firstStart, seconds[second + 1]! + start - secondStart, end - start);
      if (end === firstEnd) first += 3;
      else second += 3;
    }
    return both;
  }
}
