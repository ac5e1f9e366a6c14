// Real dice for a table of any size, with exact odds.

const SIDES = [4, 6, 8, 10, 12, 20, 100];
const LARGEST = 100;
/** Smaller dice are taken before larger ones as long as this share of their rolls counts. */
const GOOD_SHARE = 3 / 4;

/** Dice for some number of equally likely faces. Their rolls are numbered from 0, with the last die changing fastest. */
export class Dice {
  /** `d20`, or `d4, d100`. */
  readonly name: string;
  private readonly sides: readonly number[];
  private readonly rolls: number;
  private readonly rollsPerFace: number;
  private readonly usedRolls: number;

  constructor(faces: number) {
    this.sides = sidesFor(faces);
    this.name = this.sides.map((sides) => `d${sides}`).join(", ");
    this.rolls = product(this.sides);
    this.rollsPerFace = Math.floor(this.rolls / faces);
    this.usedRolls = this.rollsPerFace * faces;
  }

  get areSeveral(): boolean {
    return this.sides.length > 1;
  }

  /** The rolls that are to be made again, if there are any. */
  get spare(): string | undefined {
    return this.usedRolls < this.rolls ? rollsInWords(this.usedRolls, this.rolls, this.sides) : undefined;
  }

  /** The rolls for `count` faces that follow `before` others: `3-4`, or `1, 99-100 or 2, 1`. */
  rollsFor(before: number, count: number): string {
    return rollsInWords(before * this.rollsPerFace, (before + count) * this.rollsPerFace, this.sides);
  }
}

/** As few dice as will do: with no roll wasted if that can be, else the smallest that waste few, else the best. */
function sidesFor(faces: number): readonly number[] {
  let choices = SIDES.map((sides) => [sides]);
  for (let most = LARGEST; most < faces; most *= LARGEST) {
    choices = choices.flatMap((dice) => SIDES.filter((it) => it >= Math.max(...dice)).map((it) => [...dice, it]));
  }
  const share = (dice: readonly number[]): number => 1 - (product(dice) % faces) / product(dice);
  choices.sort((a, b) => product(a) - product(b));
  return (
    choices.find((dice) => share(dice) === 1) ??
    choices.find((dice) => share(dice) >= GOOD_SHARE) ??
    choices.reduce((best, dice) => (share(dice) > share(best) ? dice : best))
  );
}

function product(numbers: readonly number[]): number {
  return numbers.reduce((all, it) => all * it, 1);
}

/**
 * The rolls from `start` up to `end`, as blocks that each give a number or a range for every die. `shown` is what the
 * dice before `die` show.
 */
function rollsInWords(start: number, end: number, sides: readonly number[], die = 0, shown = ""): string {
  let size = 1;
  for (let later = die + 1; later < sides.length; later++) size *= sides[later]!;
  let blocks = "";
  for (let at = start; at < end; ) {
    const first = Math.floor(at / size);
    const whole = at % size === 0 ? Math.floor((end - at) / size) : 0;
    if (at > start) blocks += " or ";
    if (whole > 0) {
      blocks += shown + range(first + 1, first + whole);
      for (let later = die + 1; later < sides.length; later++) blocks += `, ${range(1, sides[later]!)}`;
      at += whole * size;
    } else {
      blocks += rollsInWords(at % size, Math.min(size, end - first * size), sides, die + 1, `${shown}${first + 1}, `);
      at = (first + 1) * size;
    }
  }
  return blocks;
}

export function range(from: number, to: number): string {
  return from === to ? String(from) : `${from}-${to}`;
}
