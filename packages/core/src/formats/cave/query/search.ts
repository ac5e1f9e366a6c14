import { isPlain } from "../../../base/terminal.js";
import { foldName, sameTypeAs } from "../model/artifact-types.js";
import type { CaveRecord } from "../model/cave-record.js";

/** A test for whether a record has each word that was typed, in any order and letter case, with or without accents. */
export function searchFor(typed: string): (record: CaveRecord) => boolean {
  const words = [...new Set(withoutAccents(typed).trim().split(" "))].map((word) => ({
    word,
    isSame: sameTypeAs(word),
  }));
  return ({ index, type, name }) => {
    const title = withoutAccents(`${type ?? ""} ${name ?? ""}`);
    // Word by word, so that "potions" finds a Potion of Healing.
    const typeWords = type === null ? [] : withoutAccents(type).split(" ");
    return words.every(({ word, isSame }) => word === String(index) || title.includes(word) || typeWords.some(isSame));
  };
}

function withoutAccents(text: string): string {
  const folded = foldName(text);
  return isPlain(folded)
    ? folded
    : folded
        .normalize("NFD")
        .replace(/[\u0300-\u036f]/g, "")
        .normalize();
}
