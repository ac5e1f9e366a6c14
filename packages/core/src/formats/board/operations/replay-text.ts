// A moment of a game as `board replay` prints it.

import { visible } from "../../../base/terminal.js";
import { waysOut } from "../../../base/ways-out.js";
import { capitalised, counted } from "../../../base/words.js";
import { omissionLine } from "../../../operations/omissions.js";
import type { Style } from "../../../report/style.js";
import { tableLines } from "../../../report/table.js";
import { setUpInWords } from "../query/describe.js";
import type { StartedGame } from "../replay/game.js";
import type { Moment } from "../replay/moment.js";
import { placeInWords, seatInWords } from "../replay/move-words.js";
import type { ReplayResult } from "../results.js";
import { NOBODY, type PieceKind } from "../syntax/moves.js";
import { hexadecimal } from "../syntax/write.js";
import { momentInWords } from "./open-moment.js";

const PLURALS: Readonly<Record<PieceKind, string>> = {
  settlement: "settlements",
  city: "cities",
  fortress: "fortresses",
  road: "roads",
  ship: "ships",
};

type Row = readonly [label: string, text: string];

export function* stateAsText(moment: Moment, state: ReplayResult, style: Style): Iterable<string> {
  const { game } = moment;
  const title = `${capitalised(momentInWords(moment))}: ${setUpInWords(game.position.layout)}`;
  yield `${style.paint("strong", visible(title))}\n`;
  yield* indented([...overview(game, state)]);
  for (const player of state.players) {
    const rows = [...holdings(state, player)];
    if (player.name === null && rows.length === 0) continue;
    const heading = capitalised(seatInWords(game, player.seat)) + (player.isRobot ? ", a robot" : "");
    yield `\n${style.paint("strong", visible(heading))}\n`;
    yield* indented(rows.length > 0 ? rows : [["No pieces", ""]]);
  }
  if (state.errors > 0) {
    const warning = `The game has ${counted(state.errors, "error")} so far; ${waysOut.check} to see where.`;
    yield `\n${style.paint("error", warning)}\n`;
  }
  yield omissionLine(state.omitted);
}

function* indented(rows: readonly Row[]): Iterable<string> {
  for (const line of tableLines(null, () => rows)) yield `  ${line}`;
}

function* overview(game: StartedGame, state: ReplayResult): Iterable<Row> {
  const { line, event, latestMove, dice, winner, villages, specialEdges } = state;
  const seat = (player: number | null): string => seatInWords(game, player ?? NOBODY);
  if (line !== null) yield ["This line", event ?? "It holds no message."];
  if (latestMove && latestMove.line !== line) yield ["Latest move", `Line ${latestMove.line}. ${latestMove.text}`];
  yield ["Phase", `${state.phaseName} (${state.phase})`];
  if (winner !== null) yield ["Winner", seat(winner)];
  else yield ["Turn", seat(state.currentPlayer) + (dice === null ? "" : `, who rolled ${dice}`)];
  for (const piece of ["robber", "pirate"] as const) {
    const coord = state[piece];
    if (coord !== null) yield [capitalised(piece), placeInWords(game.position, { shape: "hex", coord })];
  }
  const holder = (player: number | null): string => (state.holdersKnown ? seat(player) : "not told in such a log");
  yield ["Longest road", holder(state.longestRoad)];
  yield ["Largest army", holder(state.largestArmy)];
  if (villages.length > 0) {
    const cloth = villages.map(({ node, cloth }) => `${cloth} at ${hexadecimal(node)}`);
    yield ["Cloth", `${cloth.join(", ")}; ${state.clothSupply} in the supply`];
  }
  for (const reward of new Set(specialEdges.map(({ gives }) => gives))) {
    const edges = specialEdges.filter(({ gives }) => gives === reward).map(({ edge }) => hexadecimal(edge));
    yield [`${capitalised(reward)}s`, `on ${edges.length === 1 ? "edge" : "edges"} ${edges.join(" ")}`];
  }
}

function* holdings(
  state: ReplayResult,
  { seat, name, score, production }: ReplayResult["players"][number],
): Iterable<Row> {
  if (score !== null && name !== null) yield ["Score", `${score}`];
  const strengths = new Map(state.fortresses.map(({ node, strength }) => [node, ` (strength ${strength})`]));
  for (const [kind, plural] of Object.entries(PLURALS)) {
    const own = state.pieces.filter((piece) => piece.kind === kind && piece.player === seat);
    const places = own.map(({ coord }) => hexadecimal(coord) + (kind === "fortress" ? strengths.get(coord) : ""));
    if (own.length > 0) yield [counted(own.length, kind, plural), places.join(" ")];
  }
  if (production.length === 0) return;
  const total = production.reduce((sum, { pips }) => sum + pips, 0);
  const parts = production.map(
    ({ resource, pips, blocked }) => `${resource} ${pips}${blocked > 0 ? ` (the robber stops ${blocked})` : ""}`,
  );
  yield ["Production", `${counted(total, "pip")}: ${parts.join(", ")}`];
}
