import { itemAt } from "../../../base/item-at.js";
import { clipped } from "../../../base/words.js";
import { collapseBlanks } from "../syntax/blanks.js";
import { ARTIFACT } from "../syntax/layout.js";
import type { CaveSyntax } from "../syntax/parse.js";
import type { RecordTable } from "../syntax/record-table.js";
import { inflectedType, typesOfSpellings } from "./artifact-types.js";
import { ABSENT } from "./number-map.js";

const INFLECTIONS_KEPT = 1000;

/** The artifact types of a cave. A type goes by the number of the first spelling that means it. */
export class TypeTable {
  /** Every type is below this. */
  readonly spellingCount: number;
  /** Room to note where each type stands in a list. What an earlier list left in it means nothing. */
  readonly placeOfType: Int32Array;
  private readonly table: RecordTable;
  private readonly spellings: readonly string[];
  private readonly typeOfSpelling: Int32Array;
  /** For each type, how its first artifact spells it, or `ABSENT`. */
  private readonly firstSpelling: Int32Array;
  /** By a spelling's number, or for its plural by the complement of that. */
  private readonly inflections = new Map<number, string>();

  constructor({ table, spellings }: CaveSyntax) {
    this.table = table;
    this.spellingCount = spellings.length;
    this.placeOfType = new Int32Array(spellings.length);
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

  /** How its first artifact spells it, or else its first job. */
  usualSpellingOf(type: number): number {
    return this.isDefined(type) ? itemAt(this.firstSpelling, type) : type;
  }

  nameOf(type: number): string {
    return this.spelling(this.usualSpellingOf(type));
  }

  /** `3 Wands`, for a message. */
  quantity(count: number, spelling: number): string {
    const key = count === 1 ? spelling : ~spelling;
    let inflected = this.inflections.get(key);
    if (inflected === undefined) {
      inflected = inflectedType(clipped(this.spelling(spelling)), count);
      if (this.inflections.size < INFLECTIONS_KEPT) this.inflections.set(key, inflected);
    }
    return `${count} ${inflected}`;
  }

  spelling(id: number): string {
    return itemAt(this.spellings, id);
  }
}
