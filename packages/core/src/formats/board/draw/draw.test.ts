import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { filesOf, render, SEEDED } from "../../../../test/helpers.js";
import { boardDraw, boardReplay } from "../../../index.js";
import { BOARD_CUTOFFS } from "../limits.js";
import { classicBoard } from "../rules/shared/samples.js";
import { widthOf } from "./text.js";

const HARBOUR = readFileSync(new URL("../../../../../../examples/board/harbour.soclog", import.meta.url), "utf8");
const ISLE = "1084|g,3,LH,[9,771,5,5,773,4,9,1284,3,10";
const [ROAD, SETTLEMENT, CITY, SHIP, FORTRESS] = [0, 1, 2, 3, 4];

const draw = (text, options) => boardDraw(filesOf(text), options);
const log = (...lines) => `${lines.join("\n")}\n`;
const put = (seat, type, coord) => `1009|g,${seat},${type},${coord}`;
const captionOf = (svg) => svg.match(/<desc>(.*)<\/desc>/)[1];
const sizeOf = (svg) => svg.match(/<svg x="[^>]*viewBox="([^"]*)"/)[1];

/** The things on the board that have one of these classes. Each has a line of its own. */
function drawn(svg, classes) {
  return [...svg.matchAll(new RegExp(`^<g class="(${classes})".*`, "gm"))].map(([markup, kind]) => ({
    kind,
    title: markup.match(/<title>(.*?)<\/title>/)?.[1],
    texts: [...markup.matchAll(/<text[^>]*>(.*?)<\/text>/g)].map(([, text]) => text),
    at: markup.match(/data-at="(.*?)"/)?.[1],
    transform: markup.match(/transform="(.*?)"/)[1],
  }));
}
const piecesIn = (svg) => drawn(svg, "road|ship|settlement|city|fortress");
const titled = (svg, start) => drawn(svg, "\\w+").find(({ title }) => title?.startsWith(start));

/** The text that a `data-at` points at. */
function pointedAt(text, { at }) {
  return at.split(" ").map((place) => {
    const [line, column, length] = place.split(":").map(Number);
    return text.split("\n")[line - 1].slice(column - 1, column - 1 + length);
  });
}

function centreOf({ transform }) {
  let [x, y, angle] = [0, 0, 0];
  for (const [, name, first, second] of transform.matchAll(/(\w+)\((\S+?)(?: (\S+?))?\)/g)) {
    if (name === "rotate") angle = (first * Math.PI) / 180;
    else {
      x += first * Math.cos(angle) - second * Math.sin(angle);
      y += first * Math.sin(angle) + second * Math.cos(angle);
    }
  }
  return { x, y };
}
const distance = (a, b) => Math.hypot(centreOf(a).x - centreOf(b).x, centreOf(a).y - centreOf(b).y);

describe("what is drawn", () => {
  test("after each line, the pieces that the replay has, each with its seat's digit and its place in the file", () => {
    for (let line = 5; line <= 52; line++) {
      const pieces = piecesIn(draw(HARBOUR, { line })).map(
        (piece) => `${piece.kind} ${piece.texts} ${pointedAt(HARBOUR, piece)}`,
      );
      const expected = boardReplay(filesOf(HARBOUR), { line }).pieces;
      expect(pieces.sort()).toEqual(expected.map((it) => `${it.kind} ${it.player} ${it.coord.toString(16)}`).sort());
    }
  });

  test("by default the last state, as in the HTML report", () => {
    expect(draw(HARBOUR)).toBe(draw(HARBOUR, { line: 52 }));
    expect(render("check", HARBOUR, { output: "html" }).text).toContain(draw(HARBOUR));
  });

  test("with `board`, the layout as it was sent", () => {
    const svg = draw(HARBOUR, { board: 1 });
    expect(piecesIn(svg)).toEqual([]);
    expect(captionOf(svg)).toBe("The layout as sent at line 5, with no moves.");
    expect(titled(svg, "0x30b").title).toBe("0x30b (779): fog");
  });

  test("with no land, the last layout", () => {
    expect(captionOf(draw(log("1084|g,3", "1084|h,3")))).toBe("The layout as sent at line 2, with no moves.");
  });

  test("with `game`, that game", () => {
    const text = log(ISLE, put(1, CITY, 0x404), ISLE.replace("|g", "|h"));
    expect([piecesIn(draw(text)).length, piecesIn(draw(text, { game: "g" })).length]).toEqual([0, 1]);
  });

  test("a save's pieces", () => {
    const save = JSON.stringify({
      savedByVersion: 2400,
      boardInfo: { layout2: { game: "g", boardEncodingFormat: 3, layoutParts: { LH: [771, 5, 5] } } },
      playerSeats: [{}, { name: "wren", pieces: [{ pieceType: "CITY", coord: 0x404 }] }],
    });
    expect(piecesIn(draw(save)).map(({ title }) => title)).toEqual(["city of seat 1 (wren) on node 0x404 (wood 5)"]);
    expect(captionOf(draw(save))).toBe("The game as it was saved.");
    expect(piecesIn(draw(save, { board: 1 }))).toEqual([]);
  });

  test.each([
    [{ board: 1, line: 9 }, "Give `board` or `line`, not both"],
    [{ board: 1, game: "harbour" }, "Give `board` or `game`, not both"],
    [{ line: 3 }, "no layout yet"],
    [{ line: 53 }, "There is no line 53"],
  ])("%j is refused", (options, message) => {
    expect(() => draw(HARBOUR, options)).toThrow(message);
  });
});

describe("what moves have changed", () => {
  test("the caption has the line, the turn or the winner, and the latest move", () => {
    expect(captionOf(draw(HARBOUR, { line: 43 }))).toBe(
      "After line 43. It is the turn of seat 1 (otter), who rolled 7. " +
        "Latest move, at line 41: seat 1 (otter) moves the robber to hex 0x305 (wheat 9).",
    );
    expect(captionOf(draw(`${HARBOUR}all:SOCGameState:game=harbour|state=1000\n`))).toContain("Seat 0 (heron) has won");
  });

  test("a moved ship is marked where it is, and where it was", () => {
    const before = log(ISLE, put(0, SHIP, 0x406));
    const svg = draw(`${before}1093|g,0,3,${0x406},${0x306}\n`);
    expect(drawn(svg, "latest")[0].transform).toBe(piecesIn(svg)[0].transform);
    expect(drawn(svg, "departure")[0].transform).toBe(piecesIn(draw(before))[0].transform);
  });

  test("a revealed hex and a moved robber do not point at the layout's old numbers", () => {
    expect(pointedAt(HARBOUR, titled(draw(HARBOUR, { line: 5 }), "0x30b"))).toEqual(["30b", "8", "0"]);
    expect(pointedAt(HARBOUR, titled(draw(HARBOUR), "0x30b (779): ore 5"))).toEqual(["30b"]);
    expect(pointedAt(HARBOUR, titled(draw(HARBOUR, { line: 43 }), "robber at 0x305"))).toEqual(["305"]);
    expect(titled(draw(HARBOUR), "robber at 0x305").at ?? "").not.toMatch(/^5:/);
  });

  test("strength, cloth, special edges and ports are as they stand", () => {
    const layout = `${ISLE},CV,[4,10,5,1028,4,CE,[1,774,PL,[3,0,770,2`;
    const moves = [
      put(3, FORTRESS, 0x203),
      `1095|g,4,${0x203},2,0`,
      `1095|g,5,${0x404},1,0`,
      "1090|g,-1,4,774,0",
      "1090|g,3,1002,770,0",
      `1089|g,3,1001,${0x505},2`,
    ];
    const svg = draw(log(layout, ...moves));
    expect(titled(svg, "fortress").texts).toEqual(["3", "×2"]);
    expect(titled(svg, "village").texts).toEqual(["4", "×1"]);
    expect(drawn(svg, "port").map(({ title }) => title)).toEqual(["2:1 ore port on edge 0x505, facing W"]);
    expect(svg).not.toContain("development card");
    expect(draw(log(layout))).toContain("development card at 0x306");
  });
});

describe("odd games", () => {
  test("a ship far out at sea is in view", () => {
    const svg = draw(log(ISLE, put(0, SHIP, 0x1012)));
    const [left, top, width, height] = sizeOf(svg).split(" ").map(Number);
    const { x, y } = centreOf(piecesIn(svg)[0]);
    expect(Math.min(left + width - x, top + height - y)).toBeGreaterThan(40);
  });

  test.each([
    [put(0, SHIP, 0xf0f0), "the ship of seat 0 at 0xf0f0"],
    [put(1, SETTLEMENT, 0x80a), "the settlement of seat 1 at 0x80a"],
    [put(2, ROAD, 2_000_000_000), "the road of seat 2 at 0x77359400"],
    [`1034|g,0,${0xf1f0}`, "the robber at 0xf1f0"],
  ])("%s is named, and leaves the board its size", (move, words) => {
    const svg = draw(log(ISLE, move));
    expect(captionOf(svg)).toContain(`Off the board, and not drawn: ${words}.`);
    expect(sizeOf(svg)).toBe(sizeOf(draw(log(ISLE))));
  });

  test("the sea ends where the log says that it does", () => {
    const pirate = `1034|g,0,-${0xd0e}`;
    expect(titled(draw(log(ISLE, pirate)), "pirate").title).toBe("pirate at 0xd0e");
    expect(captionOf(draw(log("1021|g,8,8", ISLE, pirate)))).toContain("not drawn: the pirate at 0xd0e.");
  });

  test("fog that lifts far from the board leaves the board its size", () => {
    expect(sizeOf(draw(log(ISLE, `10001|g,${0xf1f0},1,5`)))).toBe(sizeOf(draw(log(ISLE))));
  });

  test("pieces past the cutoff are counted", () => {
    const most = BOARD_CUTOFFS.piecesDrawn.value;
    const edgeOf = (at) => 0x200 * (at % 10) + (Math.floor(at / 10) % 20);
    const moves = Array.from({ length: 2_400 }, (_, at) =>
      put(Math.floor(at / 200) % 6, at < 1_200 ? ROAD : SHIP, edgeOf(at)),
    );
    const svg = draw(log(ISLE, ...moves));
    expect(piecesIn(svg)).toHaveLength(most);
    expect(captionOf(svg)).toContain(`too many pieces to draw: ${2_400 - most} left out`);
  });

  test("names stay text, and each line of text fits its box", () => {
    const seats = ["<script>&", "W".repeat(500), "鷺".repeat(500)].map((name, seat) => `1012|g,${name},${seat},false`);
    const svg = draw(log(...seats, ISLE, "1026|g,1,15", put(2, SETTLEMENT, 0x404), put(0, ROAD, 0x404)));
    expect(svg).not.toContain("<script");
    expect(svg).toContain("Seat 0 (&#60;script&#62;&#38;)");
    const boxes = [...svg.matchAll(/width="([\d.]+)" height="22"><text[^>]*>([^<]*[W鷺]…[^<]*)</g)];
    expect(boxes).toHaveLength(3);
    for (const [, width, text] of boxes) expect(widthOf(text)).toBeLessThanOrEqual(Number(width));
  });

  test("any numbers in moves give a picture of a modest size", () => {
    const number = fc.oneof(fc.integer({ min: -2, max: 8 }), fc.nat(0x1010), fc.integer());
    const type = fc.constantFrom(1009, 1034, 1089, 1090, 1093, 1095, 10001);
    const move = fc.tuple(type, fc.nat(5), fc.array(number, { minLength: 1, maxLength: 3 }));
    const layout = fc.constantFrom(ISLE, classicBoard().trim().replace(/\|\w+/, "|g"));
    fc.assert(
      fc.property(layout, fc.array(move, { maxLength: 40 }), (layout, moves) => {
        const svg = draw(log(layout, ...moves.map(([type, ...values]) => `${type}|g,${values}`)));
        expect(svg).not.toMatch(/NaN|Infinity|undefined/);
        expect(Math.max(...sizeOf(svg).split(" ").map(Number))).toBeLessThan(2_000);
      }),
      SEEDED,
    );
  });
});

describe("labels", () => {
  test.each(["hex", "node", "edge", "hex,node", "hex,edge", "hex,node,edge"])(
    "%s: they keep clear of pieces and of one another",
    (labels) => {
      const svg = draw(HARBOUR, { labels });
      const all = drawn(svg, "\\w+-label");
      expect([...new Set(all.map(({ kind }) => kind))]).toEqual(labels.split(",").map((shape) => `${shape}-label`));
      const things = [...all, ...piecesIn(svg)];
      const gaps = all.flatMap((label, at) => things.slice(at + 1).map((thing) => distance(label, thing)));
      expect(gaps.reduce((a, b) => Math.min(a, b))).toBeGreaterThan(22);
    },
  );

  test("one that has moved aside is still nearest to its own piece", () => {
    const svg = draw(HARBOUR, { labels: "node,edge" });
    for (const piece of piecesIn(svg)) {
      const [, shape, coord] = piece.title.match(/on (\w+) 0x(\w+)/);
      const [nearest] = drawn(svg, `${shape}-label`).sort((a, b) => distance(a, piece) - distance(b, piece));
      expect(nearest.texts).toEqual([coord]);
    }
  });
});
