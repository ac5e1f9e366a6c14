// Rewrites a recorded log in the other forms, line for line where it can, without the reader's own tables.

const NUMBERS = {
  SitDown: 1012,
  PutPiece: 1009,
  CancelBuildRequest: 1044,
  UndoPutPiece: 1105,
  MovePiece: 1093,
  RemovePiece: 1094,
  MoveRobber: 1034,
  RevealFogHex: 10001,
  PieceValue: 1095,
  SimpleAction: 1090,
  SimpleRequest: 1089,
  StartGame: 1018,
  GameState: 1025,
  Turn: 1026,
  SetTurn: 1055,
  DiceResult: 1028,
  FirstPlayer: 1054,
  LongestRoad: 1066,
  LargestArmy: 1067,
};
const LINE = /^(?:[\d:.]+:)?(all|f\d):SOC(\w+):(.*)/;
const PIECES = ["road", "settlement", "city", "ship"];

/** What a player who was there from the start receives. Layouts stay text, and other lines become blank. */
export function asWire(log) {
  const convert = (line) => {
    const [, audience, type, body] = LINE.exec(line) ?? [];
    if (audience !== "all") return "";
    if (type.startsWith("BoardLayout")) return `SOC${type}:${body}`;
    if (type === "GameElements") return `1096|${body.replace("game=", "").replace(/[|,]e(\d+)=/g, "|$1|")}`;
    const values = body.split("|").map((field) => {
      const [name, value] = field.split("=");
      return /coord$/i.test(name) && type !== "RemovePiece" ? Number.parseInt(value, 16) : value;
    });
    return type in NUMBERS ? `${NUMBERS[type]}|${values.join()}` : "";
  };
  return log.split("\n").map(convert).join("\n");
}

/** Requests and announcements alike, with the server's words before each new piece. */
export function asVersion1(log) {
  const stamp = "2011:10:10:16:33:02:125:+0100:";
  const convert = (line) => {
    const [, audience, type, body] = LINE.exec(line) ?? [];
    if (audience === undefined) return [];
    const piece = audience === "all" && type === "PutPiece" && PIECES[/pieceType=(\d)/.exec(body)[1]];
    const words = piece
      ? [`${stamp}SOCGameTextMsg:${body.split("|")[0]}|nickname=Server|text=x built a ${piece}.`]
      : [];
    return [...words, `${stamp}SOC${type}:${body}`];
  };
  return log.split("\n").flatMap(convert).join("\n");
}
