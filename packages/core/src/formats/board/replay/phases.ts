// JSettlers' numbers for the states of a game.

export const GAME_OVER = 1000;

const OPENING_SETTLEMENT = [5, 10, 12];
const OPENING_ROUTE = [6, 11, 13];

/** A settlement can be cancelled only while its road or ship is still to be placed. */
export function allowsCancel(phase: number): boolean {
  return OPENING_ROUTE.includes(phase);
}

export function phaseInWords(phase: number): string {
  if (phase >= 0 && phase <= 4) return "forming";
  if (OPENING_SETTLEMENT.includes(phase)) return "placing an opening settlement";
  if (OPENING_ROUTE.includes(phase)) return "placing an opening road or ship";
  if (phase === 14) return "picking opening gold";
  if (phase === 15) return "before the roll";
  if (phase >= 20 && phase <= 56) return "during a turn";
  if (phase === 100) return "special building";
  if (phase === 990 || phase === 992) return "loading";
  return phase === GAME_OVER ? "game over" : "unknown";
}
