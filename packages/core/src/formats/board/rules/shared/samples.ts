// Boards that the rules' examples are built from.

/** An island of three hexes: 0x303 wood 5, 0x305 wheat 9 and 0x504 sheep 10. */
export const HEXES = "LH,[9,771,5,5,773,4,9,1284,3,10";

export function seaBoard(...parts: readonly string[]): string {
  return `1084|isle,3,${parts.join()}\n`;
}

export function island(...parts: readonly string[]): string {
  return seaBoard(HEXES, ...parts);
}

export function oneHex(triple: string): string {
  return seaBoard(`LH,[3,${triple}`);
}

/** A sea board in the text form. */
export function loggedBoard(parts: string): string {
  return `SOCBoardLayout2:game=isle|bef=3|${parts}\n`;
}

export const SAVE =
  '{"boardInfo": {"layout2": {"game": "isle", "boardEncodingFormat": 3, "layoutParts": {"VS": [1, 0]}}}}\n';

export const CLASSIC_TERRAIN = "9,6,68,6,6,5,3,4,10,34,1,2,5,3,6,6,4,5,0,2,4,83,8,3,1,4,5,6,6,2,3,1,12,17,6,101,6";
const CLASSIC_DICE =
  "-1,-1,-1,-1,-1,6,3,8,-1,-1,2,4,5,10,-1,-1,5,9,-1,6,9,-1,-1,10,11,3,12,-1,-1,8,4,11,-1,-1,-1,-1,-1";

export function classicBoard(terrain = CLASSIC_TERRAIN, dice = CLASSIC_DICE): string {
  return `1084|meadow,1,HL,[37,${terrain},RH,119,NL,[37,${dice}\n`;
}

export const MAP = `{"hexes": [
  {"coord": "0x303", "terrain": "wood", "dice": 5},
  {"coord": "0x305", "terrain": "wheat", "dice": 9}
]}\n`;
