import type { LazyRow, LazyRows } from "../compile/lazy-seed.js";

interface Appended {
  readonly rows: LazyRows;
  /** The position of its first row. */
  readonly start: number;
}

/** One table's rows as directives have left them. Appending copies nothing: the rows stay in their own lists. */
export class CurrentRows {
  length = 0;
  /** Whether a directive has set it in this result. */
  isChanged = false;
  /** Nothing while it has no rows of its own, and no directive has set it. */
  private first: LazyRows | undefined;
  private readonly own: LazyRows | undefined;
  /** The lists that follow `first`. */
  private appended: Appended[] | undefined;

  constructor(own: LazyRows | undefined) {
    this.own = own;
    this.reset();
  }

  get isSet(): boolean {
    return this.first !== undefined;
  }

  reset(): void {
    this.replace(this.own);
    this.isChanged = false;
  }

  replace(rows: LazyRows | undefined): void {
    this.first = rows;
    this.length = rows?.length ?? 0;
    this.appended = undefined;
    this.isChanged = true;
  }

  append(rows: LazyRows): void {
    if (this.first === undefined) {
      this.replace(rows);
      return;
    }
    const list = { rows, start: this.length };
    if (this.appended) this.appended.push(list);
    else this.appended = [list];
    this.length += rows.length;
    this.isChanged = true;
  }

  /** `position` is below `length`. */
  at(position: number): LazyRow {
    const { first, appended } = this;
    return appended === undefined || position < appended[0]!.start
      ? first!.at(position)
      : appendedAt(appended, position);
  }
}

function appendedAt(appended: readonly Appended[], position: number): LazyRow {
  let low = 0;
  for (let high = appended.length - 1; low < high; ) {
    const middle = (low + high + 1) >> 1;
    if (appended[middle]!.start <= position) low = middle;
    else high = middle - 1;
  }
  const { rows, start } = appended[low]!;
  return rows.at(position - start);
}
