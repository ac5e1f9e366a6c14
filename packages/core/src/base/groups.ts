/** Rows sorted into numbered groups, each in file order, in two flat arrays. */
export class Groups {
  private readonly starts: Int32Array;
  private readonly rows: Int32Array;

  /** `groupOf` gives a negative number for a row that is in none. */
  constructor(rowCount: number, groupCount: number, groupOf: (row: number) => number) {
    const starts = new Int32Array(groupCount + 1);
    const groups = new Int32Array(rowCount);
    for (let row = 0; row < rowCount; row++) {
      const group = groupOf(row);
      groups[row] = group;
      if (group >= 0) starts[group]!++;
    }
    for (let group = 1; group <= groupCount; group++) starts[group]! += starts[group - 1]!;
    this.rows = new Int32Array(starts[groupCount]!);
    for (let row = rowCount - 1; row >= 0; row--) {
      if (groups[row]! >= 0) this.rows[--starts[groups[row]!]!] = row;
    }
    this.starts = starts;
  }

  size(group: number): number {
    return this.starts[group + 1]! - this.starts[group]!;
  }

  of(group: number): Int32Array {
    return this.rows.subarray(this.starts[group], this.starts[group + 1]);
  }
}
