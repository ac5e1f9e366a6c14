import { type Cutoff, defineLimits, UNLIMITED } from "../../base/budget.js";

export const BOARD_LIMITS = defineLimits({
  boardSyntaxFaults: { counts: "faults in how board messages are written", worker: 1_000_000, local: UNLIMITED },
  boardParts: { counts: "parts in all board messages", worker: 1_000_000, local: UNLIMITED },
  boardJsonTotal: {
    counts: "characters in the JSON of all boards",
    worker: 4_000_000,
    local: UNLIMITED,
    advice: "Send fewer boards at a time",
  },
  boardJsonLength: {
    counts: "characters in the JSON of one board",
    worker: 2_000_000,
    local: UNLIMITED,
    advice: "Give only its `game`, `encoding` and `parts`",
  },
  replayedItems: {
    counts: "hexes and pieces in the games that a log has open at once",
    worker: 100_000,
    local: 10_000_000,
    advice: "Put fewer games in one file",
  },
  boardJsonValues: { counts: "values in the JSON of one board", worker: 100_000, local: 1_000_000 },
  decodedBoards: {
    counts: "boards in one result of the library's `boardDecode`",
    worker: 200_000,
    local: 200_000,
    advice: "Decode the file in pieces, or run `lorecheck board decode`, which holds one board at a time",
  },
  sampleBoards: { counts: "boards in one sample", worker: 1_000, local: UNLIMITED },
});

export const BOARD_CUTOFFS = {
  detectionLines: { value: 1_000, counts: "lines at the start of a file that are judged to recognise a log" },
  headerReach: {
    value: 4_000,
    counts: "characters at the start of a file that are searched for a log's header or a map's first field",
  },
  savedLayoutLength: { value: 524_280, counts: "characters in a saved game's board; a longer one is too long to send" },
  jsonDepth: { value: 200, counts: "levels of nesting that are read in a saved game or a board's JSON" },
  jsonProblems: { value: 100, counts: "faults reported in the fields of one board's JSON" },
  boardsListed: { value: 20, counts: "boards listed in the summary of a file" },
  relatedNumbers: { value: 7, counts: "other numbers that a `board/unusual-counts` finding points at" },
  itemsListed: { value: 24, counts: "items of one part that `board decode` lists as text" },
  piecesDrawn: { value: 2_000, counts: "pieces in the picture of a game" },
  encodeErrorsListed: { value: 20, counts: "errors that `board encode` lists" },
} as const satisfies Record<string, Cutoff>;
