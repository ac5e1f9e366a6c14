import { describe, expect, test } from "vitest";
import { applyEdits, checkOne, codesIn, expectFindings, filesOf, render } from "../../../../test/helpers.js";
import { boardDecode, boardDraw, boardEncode, boardSample, check, WORKER_LIMITS } from "../../../index.js";
import { boardDetector } from "../detect.js";

const WIRE = "1084|cove,3,RH,1284,PH,775,LH,[9,771,1,5,773,4,9,1284,6,0,PL,[6,0,3,770,517,2,4";
const cove = () => ({
  game: "cove",
  encoding: 3,
  hexes: [
    { coord: 771, terrain: "clay", dice: 5 },
    { coord: 773, terrain: "wheat", dice: 9 },
    { coord: 1284, terrain: "desert", dice: null },
  ],
  ports: [
    { type: "generic", edge: 770, facing: 2 },
    { type: "sheep", edge: 517, facing: 4 },
  ],
  robber: 1284,
  pirate: 775,
});
const classic = (setUp = "classic-4") => boardSample({ setUp }).boards[0];
const textOf = (json) => JSON.stringify(json, null, 1);
const wireOf = (json) => boardEncode(filesOf(textOf(json))).messages[0].wire;
const edited = (map, edit) => {
  edit(map);
  return map;
};

describe("a map as people type it", () => {
  test.each([
    ["as decode writes it", () => {}],
    ["with no encoding", (it) => delete it.encoding],
    ["with synonyms", (it) => ([it.hexes[0].terrain, it.hexes[1].terrain] = ["Brick", " GRAIN"])],
    ["with port rates", (it) => ([it.ports[0].type, it.ports[1].type] = ["3:1", "2:1 Wool"])],
    ["with misc", (it) => (it.ports[0].type = "misc")],
    ["in hexadecimal", (it) => ([it.hexes[0].coord, it.ports[0].edge, it.robber] = ["0x303", "0X302", "0x0504"])],
    ["with dice 0", (it) => (it.hexes[2].dice = 0)],
    ["with no dice", (it) => delete it.hexes[2].dice],
    ["with dice in quotes", (it) => (it.hexes[0].dice = "5")],
    ["with named facings", (it) => ([it.ports[0].facing, it.ports[1].facing] = ["e", "South-West"])],
    ["with no facings", (it) => ([it.ports[0].facing, it.ports[1].facing] = [undefined, null])],
    ["with comments", (it) => ([it.comment, it.hexes[0].comment] = ["mine", ["a", "b"]])],
  ])("%s", (_, edit) => {
    const map = edited(cove(), edit);
    for (const json of [map, [map], { boards: [map] }]) {
      expect(wireOf(json)).toBe(WIRE);
      expect(checkOne(textOf(json))).toMatchObject({ format: "board", diagnostics: [], summary: { boards: 1 } });
    }
  });

  test("the game has a default, and extra parts take their places in the server's order", () => {
    const extraParts = [
      { key: "ZZ", value: [1] },
      { key: "VS", value: [-1, 0] },
      { key: "CV", value: [10, 5, "0x203", 4] },
    ];
    expect(wireOf({ hexes: cove().hexes.slice(0, 1), robber: 771, extraParts })).toBe(
      "1084|map,3,CV,[4,10,5,515,4,RH,771,LH,[3,771,1,5,VS,[2,-1,0,ZZ,[1,1",
    );
  });

  test.each(["classic-4", "classic-6"])("%s needs no encoding, and its lists may be in any order", (setUp) => {
    const { hexes, ports, robber, game } = classic(setUp);
    expect(`${wireOf({ game, robber, hexes: hexes.toReversed(), ports: ports.toReversed() })}\n`).toBe(
      boardSample({ setUp, output: "wire" }),
    );
  });

  test("message 1014 has the same board, in dice codes", () => {
    const [old, current] = [1014, 1084].map(
      (messageType) => boardDecode(filesOf(wireOf({ ...classic(), messageType }))).boards[0],
    );
    const { hexes, ports, robber } = current;
    expect(old).toMatchObject({ messageType: 1014, hexes, ports, robber, errors: 0 });
  });

  test("decode and draw give what they give for its message", () => {
    const { line: _, ...board } = boardDecode(filesOf(WIRE)).boards[0];
    expect(boardDecode(filesOf(textOf({ boards: [cove(), board] }))).boards).toMatchObject([board, board]);
    const hexesIn = (text) => boardDraw(filesOf(text)).match(/class="hex"/g).length;
    expect(hexesIn(textOf(cove()))).toBe(hexesIn(WIRE));
  });
});

describe("findings", () => {
  test("each is at its own value", () => {
    expectFindings(`
      {"hexes": [{"coord": "0x303", "terrain": "ore", "dice": 7},
      #                                                       ^ board/invalid-dice
        {"coord": "0x305", "terrain": "fog", "dice": 4}],
      #                                              ^ board/misplaced-number
       "ports": [{"type": "ore", "edge": "0x302", "facing": "W"},
      #                                                     ^^^ board/misplaced-port
        {"type": "ore", "edge": "0x304"}],
      #                         ^^^^^^^ board/invalid-port
       "robber": "0x307", "pirate": "0x303"}
      #          ^^^^^^^ board/misplaced-robber
      #                             ^^^^^^^ board/misplaced-pirate`);
  });

  test("a board that cannot be read has all its faults reported, and the next is still checked", () => {
    expectFindings(`
      {"boards": [{"hexes": [{"coord": "305", "terrain": "lava"},
      #                                ^^^^^ board/invalid-field
      #                                                  ^^^^^^ board/invalid-field
        {"coord": 771, "terrain": "ore", "dice": 4, "dice": 5}], "robbr": 771},
      #                                                     ^ board/invalid-field
      #                                                          ^^^^^^^ board/unknown-field
       {"game": "g", "encoding": 3, "parts": [{"key": "LH", "value": [771, 9, 0]}]}]}
      #                                                                    ^ board/invalid-terrain`);
  });

  test.each([
    [cove, (it) => (it.ports[0] = { type: "ore", edge: 0x304 }), "could face E or W, since it has land on both sides"],
    [cove, (it) => (it.ports[0] = { type: "ore", edge: 0x809 }), "could face SE or NW, since it has water"],
    [cove, (it) => (it.ports[0] = { type: "ore", edge: -1 }), "off the board needs a `facing`"],
    [cove, (it) => (it.hexes = []), "this board has no `hexes`"],
    [cove, (it) => (it.extraParts = [{ key: "CE", value: [770] }]), "is already in `ports`"],
    [classic, (it) => delete it.robber, "this map has no `robber`"],
    [classic, (it) => (it.hexes[0].dice = 7), "7 is not a dice number"],
  ])("error %# is written all the same, and both check and encode name it", (make, edit, words) => {
    const text = textOf(edited(make(), edit));
    const [{ message, line, column }] = checkOne(text).diagnostics;
    expect(message).toContain(words);
    expect(boardEncode(filesOf(text)).errors).toMatchObject([{ message, line, column }]);
  });

  test.each([
    [cove, (it) => (it.hexes[1].die = 3), "unknown-field", 'hexes[1] has the unknown key "die"'],
    [cove, (it) => (it.ports[0].facing = 0), "invalid-field", "ports[0].facing is 0, which is not a facing"],
    [cove, (it) => (it.ports[0].type = "2:1"), "invalid-field", "which is not a port type"],
    [cove, (it) => delete it.hexes[0].coord, "invalid-field", "hexes[0] has no `coord`"],
    [cove, (it) => (it.ports = {}), "invalid-field", "ports must be a list"],
    [cove, (it) => (it.encoding = 4), "invalid-field", "encoding is 4, which is not an encoding"],
    [cove, (it) => (it.messageType = 1014), "invalid-field", "message 1014 always has encoding 1"],
    [cove, (it) => (it.extraParts = [{ key: "RH", value: 771 }]), "invalid-field", "made from `robber`"],
    [cove, (it) => (it.hexes = Array(9000).fill(it.hexes[0])), "invalid-field", "longer than the 65,535 bytes"],
    [classic, (it) => it.hexes.pop(), "classic-map", "hexes has no land at 0xb7"],
    [classic, (it) => it.ports.shift(), "classic-map", "ports has no port at 0x27"],
    [classic, (it) => (it.ports[0].edge = "0x26"), "classic-map", "where encoding 1 has no port"],
    [classic, (it) => (it.ports[0].facing = "NW"), "classic-map", "always faces SE"],
    [classic, (it) => (it.hexes[1].coord = "0x37"), "classic-map", "which is listed already"],
    [classic, (it) => (it.hexes[1].terrain = "gold"), "classic-map", "only a sea board"],
    [classic, (it) => (it.pirate = "0x17"), "classic-map", "has no pirate"],
    [classic, (it) => ([it.messageType, it.hexes[0].dice] = [1014, 7]), "classic-map", "has no code"],
    [classic, (it) => ([it.encoding, it.ports, it.hexes.length] = [null, [], 4]), "invalid-field", "no `encoding`"],
  ])("fault %# is refused by encode, in the words and at the place that check gives", (make, edit, code, words) => {
    const text = textOf(edited(make(), edit));
    const { diagnostics } = checkOne(text);
    expect(diagnostics).toMatchObject([{ code: `board/${code}`, message: expect.stringContaining(words) }]);
    const [{ line, column, message }] = diagnostics;
    expect(() => boardEncode(filesOf(text))).toThrow(`line ${line}, column ${column}: ${message}`);
  });

  test("a key that stands beside the list of maps is not dropped", () => {
    expect(() => wireOf({ game: "mine", boards: [cove()] })).toThrow('"game" has no effect beside `boards`');
  });

  test.each([
    ['"coord": 771', '"coord": 0x303', 'in quotes: "0x303"'],
    ["775", "775,", "remove the comma"],
    ['"clay"', "'clay'", "straight double quotes"],
    ["{", "// mine\n{", "JSON has no comments"],
    [/"(\w+)":/g, "$1:", "straight double quotes"],
  ])("bad JSON %# is recognised, and gets advice", (before, after, help) => {
    expect(checkOne(textOf(cove()).replace(before, after)).diagnostics).toMatchObject([
      { code: "board/invalid-json", help: expect.stringContaining(help) },
    ]);
  });

  test("a map whose only coordinate is written as in a log is recognised, and gets advice", () => {
    expect(checkOne('{"hexes":[{"coord":"30b","terrain":"wood","dice":5}]}').diagnostics).toMatchObject([
      { code: "board/invalid-field", help: expect.stringContaining('"0x30b"') },
    ]);
  });

  test("a board of too many values is refused", () => {
    const text = JSON.stringify({ ...cove(), comment: Array(100_000).fill(0) });
    expect(() => check(filesOf(text), {}, WORKER_LIMITS)).toThrow("values in the JSON of one board");
  });
});

describe("edits", () => {
  test.each([
    (it) => (it.ports[0].facing = "W"),
    (it) => (it.ports[0].facing = 1),
    (it) => (it.hexes[1].coord = 305),
    (it) => (it.robber = 504),
    (it) => (it.hexes[1].terrain = "wheet"),
    (it) => ([it.Robber, it.robber] = [it.robber, undefined]),
  ])("suggestion %# gives the map that was meant, and plain fix changes nothing", (edit) => {
    const text = textOf(edited(cove(), edit));
    const [{ suggestions }] = checkOne(text).diagnostics;
    expect(wireOf(JSON.parse(applyEdits(text, suggestions[0].edits)))).toBe(WIRE);
    expect(render("fix", text).text).toBe(text);
  });

  test("suggestions in `parts` write JSON", () => {
    const parts = [
      { key: "lh", value: [771, 1, 5] },
      { key: "RH", value: [771] },
      { key: "PH", value: -1 },
    ];
    const { text } = render("fix", textOf({ game: "g", encoding: 3, parts }), { unsafe: true });
    expect(wireOf(JSON.parse(text))).toBe("1084|g,3,LH,[3,771,1,5,RH,771,PH,-1");
  });

  test("a misspelt `parts` is not taken for `ports`", () => {
    const { diagnostics } = checkOne('{"game": "g", "encoding": 3, "Parts": []}');
    expect(diagnostics).toMatchObject([{ code: "board/unknown-field", help: 'did you mean "parts"?' }]);
  });

  test("an edit that `parts` would lose is found by check", () => {
    const json = edited(boardDecode(filesOf(WIRE)), (it) => (it.boards[0].hexes[0].dice = 4));
    expect(codesIn(textOf(json))).toEqual(["board/lost-edit"]);
  });
});

test.each([
  { hexes: [{ q: 1, r: 2, terrain: "forest" }], ports: [{ edge: 3 }] },
  { hexes: [{ coord: [1, 2], terrain: "wood" }] },
  { hexes: [0, 1, 2].map((coord) => ({ coord, terrain: "wood" })) },
  { hexes: ["#ff0000"], encoding: 1 },
  { state: cove() },
  { ...cove(), pieces: [] },
  { game: "chess", parts: [{ key: "rook", value: 2 }] },
  { boards: [{ name: "Sprint", encoding: "utf-8", parts: [] }] },
  { ports: [8080], encoding: 1 },
])("other JSON %# is not taken for a board", (json) => {
  expect(boardDetector.detect(textOf(json))).toBe(0);
});
