import { expect, test } from "vitest";
import { filesOf, render } from "../../../../test/helpers.js";
import { boardReplay } from "../../../index.js";

const LOG = `1084|isle,3,LH,[6,771,5,5,773,4,6
f0:SOCPutPiece:game=isle|playerNumber=0|pieceType=1|coord=404
all:SOCPutPiece:game=isle|playerNumber=0|pieceType=1|coord=404
all:SOCDiceResult:game=isle|param=4
`;
const linesOf = (options) => boardReplay(filesOf(LOG), options).events?.map(({ line }) => line);

test("the events of a log leave out requests, and end at the line that is asked for", () => {
  expect(linesOf({ events: true })).toEqual([1, 3, 4]);
  expect(linesOf({ events: true, line: 3 })).toEqual([1, 3]);
  expect(linesOf({})).toBeUndefined();
  expect(render("board replay", LOG, { events: true }).text).toContain("line 3: Seat 0 puts a settlement");
});
