import { Random } from "../src/base/random.js";

const SYLLABLES = ["mar", "en", "tho", "lin", "gar", "ve", "sto", "rim", "del", "ku", "nor", "pas"];
const ROWS_PER_TABLE = 8;

function wordFrom(random: Random): string {
  return Array.from({ length: random.between(2, 4) }, () => random.pick(SYLLABLES)).join("");
}

/** About 230 bytes for each table. All can be reached, and each calls only later ones. */
export function seedFile(tables: number): string {
  const random = new Random(1);
  const lines: string[] = [];
  for (let table = 0; table < tables; table++) {
    lines.push(table === 0 ? "SEED" : `TABLE${table}`);
    for (let row = 1; row <= ROWS_PER_TABLE; row++) {
      const called = 4 * table + Math.ceil(row / 2);
      const last = called < tables ? `<TABLE${called}>` : wordFrom(random);
      lines.push(`\t${wordFrom(random)} ${wordFrom(random)} ${last}`);
    }
  }
  return `${lines.join("\n")}\n`;
}

/** About 35 bytes for each word. Its templates have `masks` different masks among them. */
export function vocabularyFile(words: number, masks = 16): string {
  const random = new Random(1);
  const lines = ["--ORGANIZATION"];
  for (let mask = 1; mask <= masks; mask += 2) lines.push(`${mask},${mask + 1}`, "the , of ,");
  lines.push("--VOCABULARY");
  for (let word = 0; word < words; word++) {
    lines.push(`${wordFrom(random)} ${wordFrom(random)} ${wordFrom(random)} ${word},${random.between(1, 2 * masks)}`);
  }
  return `${lines.join("\n")}\n`;
}
