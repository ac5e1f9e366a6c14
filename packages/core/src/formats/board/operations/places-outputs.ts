import { lazyMap } from "../../../base/lazy.js";
import { visible } from "../../../base/terminal.js";
import { capitalised } from "../../../base/words.js";
import { omissionLine } from "../../../operations/omissions.js";
import { type CsvCell, type CsvTable, csvTable } from "../../../report/csv.js";
import type { Style } from "../../../report/style.js";
import { type Cell, tableLines } from "../../../report/table.js";
import type { JudgedMoment } from "../lint.js";
import { portTypeInWords } from "../query/describe.js";
import type { StartedGame } from "../replay/game.js";
import { hexInWords, seatInWords } from "../replay/move-words.js";
import type { PlaceFacts, Places } from "../replay/places.js";
import { hexadecimal } from "../syntax/write.js";
import { momentInWords } from "./open-moment.js";

export interface PlaceList {
  readonly moment: JudgedMoment;
  readonly places: Places;
  readonly listed: Iterable<PlaceFacts>;
  /** False when one place was asked for. */
  readonly isRanking: boolean;
  /** Says that the coordinate may have been meant in the other base. */
  readonly doubt?: string | undefined;
}

const HEADINGS = ["Decimal", "Pips", "Land", "Port", "Now"];

export function* placesAsText({ moment, places, listed, isRanking, doubt }: PlaceList, style: Style): Iterable<string> {
  const { game } = moment;
  const rowOf = (facts: PlaceFacts): Cell[] => [hexadecimal(facts.coord), ...cellsOf(game, facts)];
  const heading = (text: string): string =>
    `${style.paint("strong", visible(`${text} in ${momentInWords(moment)}`))}\n`;
  if (isRanking) {
    yield heading("Nodes by production");
    yield* tableLines(["Node", ...HEADINGS], () => lazyMap(listed, rowOf));
  }
  for (const facts of isRanking ? [] : listed) {
    const around = [
      ...facts.hexes.map((coord) => places.factsOf("hex", coord)),
      ...facts.nodes.map((coord) => places.factsOf("node", coord)),
      ...facts.edges.map((coord) => places.factsOf("edge", coord)),
    ];
    const rows = [facts, ...around].map((it): Cell[] => [`${it.kind} ${hexadecimal(it.coord)}`, ...cellsOf(game, it)]);
    const [titles = "", own = "", ...others] = tableLines(["Place", ...HEADINGS], () => rows);
    yield heading(`${capitalised(facts.kind)} ${hexadecimal(facts.coord)}`);
    yield* [titles, own, "\nIt touches:\n", ...others];
  }
  if (doubt) yield `\n${doubt}\n`;
  yield omissionLine(moment.omitted);
}

function cellsOf(game: StartedGame, { coord, pips, land, port, piece, free }: PlaceFacts): Cell[] {
  const hexes = land.map((hex) => hexInWords(game.position, hex.coord) + (hex.hasRobber ? " (robber)" : ""));
  return [coord, pips, hexes.join(", ") || "water", port && portTypeInWords(port), standing()];

  function standing(): string | null {
    if (piece) return piece.player === null ? piece.kind : `${piece.kind} of ${seatInWords(game, piece.player)}`;
    if (free === null || land.length === 0) return null;
    return free ? "free" : "too close";
  }
}

/** Coordinates are hexadecimal in lists, with spaces between them. */
export function placesAsCsv({ moment, listed }: PlaceList): CsvTable {
  const inList = (coords: readonly number[]): string => coords.map(hexadecimal).join(" ");
  const rowOf = ({ kind, coord, pips, land, port, piece, free, hexes, nodes, edges }: PlaceFacts): CsvCell[] => [
    kind,
    coord,
    hexadecimal(coord),
    pips,
    land.map((hex) => hexInWords(moment.game.position, hex.coord)).join("; "),
    port,
    piece?.kind ?? null,
    piece?.player ?? null,
    free,
    ...[hexes, nodes, edges].map(inList),
  ];
  const headings = ["kind", "coord", "hexadecimal", "pips", "land", "port", "piece", "player", "free"];
  return csvTable([...headings, "hexes", "nodes", "edges"], lazyMap(listed, rowOf));
}
