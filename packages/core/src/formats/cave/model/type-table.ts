import { itemAt } from "../../../base/item-at.js";
import { collapseBlanks } from "../syntax/blanks.js";
import { ARTIFACT } from "../syntax/layout.js";
import type { CaveSyntax } from "../syntax/parse.js";
import type { RecordTable } from "../syntax/record-table.js";
import { typesOfSpellings } from "./artifact-types.js";
import { ABSENT } from "./number-map.js";

/** The artifact types of a cave. A type goes by the number of the first spelling that means it. */
export class TypeTable {
  /** Every type is below this. */
  readonly spellingCount: number;
  private readonly table: RecordTable;
  private readonly spellings: readonly string[];
  private readonly typeOfSpelling: Int32Array;
  /** For each type, how its first artifact spells it, or `ABSENT`. */
  private readonly firstSpelling: Int32Array;

  constructor({ table, spellings }: CaveSyntax) {
    this.table = table;
    this.spellingCount = spellings.length;
    this.spellings = spellings.map(collapseBlanks);
    this.typeOfSpelling = typesOfSpellings(this.spellings);
    this.firstSpelling = new Int32Array(spellings.length).fill(ABSENT);
    for (let row = 0, unmet = this.all().length; row < table.count && unmet > 0; row++) {
      const type = this.ofArtifact(row);
      if (type === ABSENT || this.isDefined(type)) continue;
      this.firstSpelling[type] = table.amountOf(row);
      unmet--;
    }
  }

  all(): number[] {
    return [...new Set(this.typeOfSpelling)];
  }

  ofSpelling(spelling: number): number {
    return this.typeOfSpelling[spelling] ?? ABSENT;
  }

  /** `ABSENT` for a row that is no artifact, or whose type cannot be read. */
  ofArtifact(row: number): number {
    const spelling = this.table.is(row, ARTIFACT) ? this.table.amountOf(row) : ABSENT;
    return spelling >= 0 ? this.ofSpelling(spelling | 0) : ABSENT;
  }

  ofRequirement(requirement: number): number {
    return this.ofSpelling(this.table.requiredSpellingAt(requirement));
  }

  /** Whether some artifact has it. */
  isDefined(type: number): boolean {
    return this.firstSpelling[type] !== ABSENT;
  }

  /** As its first artifact spells it, or else its first job. */
  nameOf(type: number): string {
    return this.spelling(this.isDefined(type) ? itemAt(this.firstSpelling, type) : type);
  }

  spelling(id: number): string {
    return itemAt(this.spellings, id);
  }
}
