import { Random } from "../src/base/random.js";
import { TERRAINS } from "../src/formats/board/model/board.js";
import { SEA_GRID } from "../src/formats/board/model/grid.js";
import { toText, type toWire } from "../src/formats/board/syntax/write.js";

/** A sound sea board of 35 hexes and 5 ports, about as long as a stock one. */
export function seaBoard(random: Random): Parameters<typeof toWire>[0] {
  const rows = [3, 5, 7, 9, 11];
  const coords = rows.flatMap((row) => Array.from({ length: 7 }, (_, at) => row * 256 + 2 * at + 4 + ((row >> 1) & 1)));
  const hexes = coords.flatMap((coord) => [
    coord,
    random.between(1, TERRAINS.indexOf("wood")),
    random.pick([2, 3, 4, 5, 6, 8, 9, 10, 11, 12]),
  ]);
  const edges = rows.map((_, row) => SEA_GRID.sides(coords[7 * row]!)[4]!);
  const ports = [...edges.map(() => random.below(6)), ...edges, ...edges.map(() => 2)];
  const parts = [
    { key: "RH", value: coords[0]! },
    { key: "LH", value: hexes },
    { key: "PL", value: ports },
    { key: "VS", value: [-2, 1, 3, 0] },
  ];
  return { messageType: 1084, game: "bench", encoding: 3, parts };
}

export function logOfBoards(bytes: number, lineOf: typeof toWire = (board) => `all:${toText(board)}`): string {
  const random = new Random(2);
  let log = "";
  while (log.length < bytes) log += `${lineOf(seaBoard(random))}\n`;
  return log;
}

/** Repeats whole games. */
export function logOfGames(games: Buffer, bytes: number): Buffer {
  const repeated = Buffer.alloc(bytes, games);
  return repeated.subarray(0, repeated.lastIndexOf("SOC game event log"));
}
