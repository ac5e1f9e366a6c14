import leven from "leven";
import { CUTOFFS } from "./limits.js";

/** Finds the name that a typo probably meant. All its searches share one budget, so they cannot go quadratic. */
export class Suggester {
  private readonly names: readonly string[];
  private readonly folded: readonly string[];
  private readonly answers = new Map<string, string | undefined>();
  private comparisonsLeft: number = CUTOFFS.typoComparisons.value;

  constructor(names: Iterable<string>) {
    this.names = [...names].filter((name) => name.length <= CUTOFFS.typoLength.value);
    this.folded = this.names.map((name) => name.toLowerCase());
  }

  nearest(typo: string): string | undefined {
    if (typo.length > CUTOFFS.typoLength.value) return undefined;
    if (this.comparisonsLeft >= 0 && !this.answers.has(typo)) this.answers.set(typo, this.search(typo.toLowerCase()));
    return this.answers.get(typo);
  }

  private search(typo: string): string | undefined {
    // Longer names cost more to compare.
    this.comparisonsLeft -= this.names.length * Math.ceil(typo.length / 12) ** 2;
    if (this.comparisonsLeft < 0) return undefined;
    let tooFar = Math.min(3, Math.max(1, Math.floor(typo.length / 3))) + 1;
    let nearest: string | undefined;
    this.folded.forEach((name, position) => {
      const distance = isSwap(typo, name) ? 1 : leven(typo, name, { maxDistance: tooFar });
      if (distance >= tooFar || distance >= typo.length) return;
      tooFar = distance;
      nearest = this.names[position];
    });
    return nearest;
  }
}

/** Two letters typed in the wrong order are one slip, though Levenshtein counts two. */
function isSwap(a: string, b: string): boolean {
  if (a.length !== b.length) return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return at + 1 < a.length && a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2);
}

/** ` Did you mean "x"?`, to follow a sentence; or nothing. */
export function didYouMean(typo: string, names: Iterable<string>): string {
  const nearest = new Suggester(names).nearest(typo);
  return nearest === undefined ? "" : ` Did you mean "${nearest}"?`;
}
