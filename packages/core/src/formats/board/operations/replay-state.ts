// A moment of a game as data.

import { capitalised } from "../../../base/words.js";
import { LARGE_ENCODING } from "../model/parts.js";
import type { StartedGame } from "../replay/game.js";
import type { Moment } from "../replay/moment.js";
import { entryInWords } from "../replay/move-words.js";
import { GAME_OVER, phaseInWords } from "../replay/phases.js";
import { yieldOf } from "../replay/production.js";
import type { ReplayResult } from "../results.js";
import { MOST_SEATS, NOBODY } from "../syntax/moves.js";

const FEWEST_SEATS = 4;

export function stateOf({ game, line, event }: Moment, errors: number, omitted: number): ReplayResult {
  const { position, progress, latest } = game;
  const { layout, grid } = position;
  const seat = (player: number): number | null => (player === NOBODY ? null : player);
  const pieces = [...position.pieces]
    .map(({ kind, player, coord }) => ({ kind, player, coord }))
    .sort((a, b) => (a.kind === b.kind ? a.player - b.player || a.coord - b.coord : a.kind < b.kind ? -1 : 1));
  return {
    version: 1,
    line: line ?? null,
    game: game.name,
    event: event ? `${capitalised(entryInWords(game, event.entry, event.skip))}.` : null,
    latestMove: latest
      ? {
          line: layout.message.source.lineAt(latest.entry.start),
          text: `${capitalised(entryInWords(game, latest.entry))}.`,
          kind: latest.place.shape,
          coord: latest.place.coord,
        }
      : null,
    players: Array.from({ length: seatCountOf(game) }, (_, at) => ({
      seat: at,
      name: game.seats[at]?.name ?? null,
      isRobot: game.seats[at]?.isRobot ?? false,
      score: game.scores?.[at] ?? null,
      production: yieldOf(position, at),
    })),
    phase: progress.phase,
    phaseName: phaseInWords(progress.phase),
    dice: progress.dice > 0 ? progress.dice : null,
    currentPlayer: seat(progress.currentPlayer),
    firstPlayer: seat(progress.firstPlayer),
    winner: progress.phase === GAME_OVER ? seat(progress.currentPlayer) : null,
    pieces,
    robber: position.robber ?? null,
    pirate: position.pirate ?? null,
    hexes: inOrder(position.hexes).map(([coord, { terrain, dice }]) => ({ coord, terrain, dice })),
    ports: inOrder(position.ports).map(([edge, { type, facing }]) => ({ type, edge, facing, nodes: grid.ends(edge) })),
    longestRoad: seat(progress.longestRoad),
    largestArmy: seat(progress.largestArmy),
    holdersKnown: game.knowsHolders,
    specialEdges: inOrder(position.specialEdges).map(([edge, gives]) => ({ edge, gives })),
    villages: layout.villages.map(({ coord, dice }) => ({ node: coord, dice, cloth: position.cloth.get(coord) ?? 0 })),
    clothSupply: position.clothSupply ?? null,
    fortresses: pieces
      .filter(({ kind }) => kind === "fortress")
      .map(({ coord, player }) => ({ node: coord, player, strength: position.strengthAt(coord) })),
    errors,
    omitted,
  };
}

/** A log does not say how many seats there are, so there are four unless more are seen. */
function seatCountOf({ seats, scores = [], position: { layout, pieces } }: StartedGame): number {
  const hasMore = Math.max(seats.length, scores.length) > FEWEST_SEATS || layout.message.encoding === LARGE_ENCODING;
  return hasMore || [...pieces].some(({ player }) => player >= FEWEST_SEATS) ? MOST_SEATS : FEWEST_SEATS;
}

function inOrder<Value>(byCoordinate: ReadonlyMap<number, Value>): [number, Value][] {
  return [...byCoordinate].sort(([a], [b]) => a - b);
}
