import { lazyMap, type Streamed } from "../../../base/lazy.js";
import { defineOperation, type ResultOf } from "../../../operations/define.js";
import { choice, wholeNumber } from "../../../operations/option.js";
import { type BoardMap, inServerOrder, partsOfMap } from "../json/map-parts.js";
import { BOARD_LIMITS } from "../limits.js";
import type { BoardSampleResult, SampleMap } from "../results.js";
import { dealBoards } from "../sample/deal.js";
import { SET_UP_NAMES, type SetUp, setUpNamed } from "../sample/set-ups.js";
import type { MessageData } from "../syntax/message.js";
import { hexadecimal, toText, toWire } from "../syntax/write.js";

const GAME = "sample";

interface Sample extends Pick<SetUp, "extraParts"> {
  readonly maps: Iterable<BoardMap>;
}

export const sampleOperation = defineOperation({
  name: "board sample",
  summary: "Make legal boards, to test a bot with or to start a map from.",
  reads: "nothing",
  examples: ["board sample --seed 7 --count 3", "board sample --set-up sea --output json"],
  options: {
    setUp: choice(SET_UP_NAMES)
      .default("classic-4")
      .describe("The classic board or the plain sea board, for up to 4 or 6 players. `sea` is `sea-4`."),
    seed: wholeNumber(Number.MIN_SAFE_INTEGER).default(1).describe("The same seed gives the same boards."),
    count: wholeNumber(1).default(1).describe("How many boards."),
  },
  run(_workspace, { setUp: name, seed, count }, budget): Sample {
    budget.allow(BOARD_LIMITS.sampleBoards, count);
    const setUp = setUpNamed(name);
    return { maps: dealBoards(setUp, seed, count), extraParts: setUp.extraParts };
  },
  result: (sample): ResultOf<BoardSampleResult> => ({
    version: 1,
    boards: lazyMap(sample.maps, (map) => dataOf(map, sample)),
  }),
  outputs: { wire: (sample) => linesOf(sample, toWire), log: (sample) => linesOf(sample, toText), json: "result" },
});

function linesOf({ maps, extraParts }: Sample, write: (message: MessageData) => string): Iterable<string> {
  return lazyMap(maps, (map) => {
    const parts = inServerOrder([...partsOfMap(map), ...extraParts]);
    return `${write({ messageType: map.messageType, game: GAME, encoding: map.encoding, parts })}\n`;
  });
}

function dataOf(map: BoardMap, { extraParts }: Sample): Streamed<SampleMap> {
  const { encoding, hexes, ports, robber, pirate } = map;
  return {
    game: GAME,
    encoding,
    // As iterables, each hex and port gets a line of its own, for people to edit.
    hexes: lazyMap(hexes, ({ coord, terrain, dice }) => ({ coord: hexadecimal(coord), terrain, dice })),
    ports: lazyMap(ports, ({ type, edge }) => ({ type, edge: hexadecimal(edge) })),
    robber: robber === null ? null : hexadecimal(robber),
    pirate: pirate === null ? null : hexadecimal(pirate),
    extraParts: lazyMap(extraParts, ({ key, value }) => ({ key, value: [...value] })),
  };
}
