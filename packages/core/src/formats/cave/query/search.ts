import { foldName, sameTypeAs } from "../model/artifact-types.js";
import type { CaveRecord } from "../model/cave-record.js";

/** A test for whether a record has each word that was typed, in any order and letter case. */
export function searchFor(typed: string): (record: CaveRecord) => boolean {
  const words = [...new Set(foldName(typed).trim().split(" "))].map((word) => ({ word, isSame: sameTypeAs(word) }));
  return ({ index, type, name }) => {
    const title = foldName(`${type ?? ""} ${name ?? ""}`);
    // Word by word, so that "potions" finds a Potion of Healing.
    const typeWords = type === null ? [] : foldName(type).split(" ");
    return words.every(({ word, isSame }) => word === String(index) || title.includes(word) || typeWords.some(isSame));
  };
}
