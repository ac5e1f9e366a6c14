import { describe, expect, test } from "vitest";
import { analysesOf, checkOne, codesIn, filesOf } from "../../../../test/helpers.js";
import { boardDecode, fix } from "../../../index.js";
import { boardFormat } from "../format.js";
import { fitsOneFrame } from "./write.js";

const WIRE = "1084|Bo's reef,3,LH,[6,773,6,0,775,2,8,RH,773";
const TEXT = "SOCBoardLayout2:game=Bo's reef|bef=3|RH=773|LH={ 305 6 0 307 2 8 }";
const row = (value) => `{${` ${value}`.repeat(37)} }`;
const OLD = `SOCBoardLayout:game=reef|hexLayout=${row(6)}|numberLayout=${row(-1)}|robberHex=0xffffffff`;
const SAVE = `{"devCardDeck": ["ROADS"], "boardInfo": {"layout2":
{"game": "reef", "boardEncodingFormat": 3, "layoutParts": {"LH": [773, 6, 0]}}}}`;

const boardsIn = (text) => boardDecode(filesOf(text)).boards;

/** The one finding of a text in which « and » stand around what it must mark. */
function findingIn(marked) {
  const lines = marked.split("\n");
  const line = lines.findIndex((it) => it.includes("«"));
  const { diagnostics } = checkOne(marked.replace(/[«»]/g, ""), { format: "board" });
  expect(diagnostics).toMatchObject([
    { line: line + 1, column: lines[line].indexOf("«") + 1, endColumn: lines[line].indexOf("»") },
  ]);
  const [{ severity, code, message, help }] = diagnostics;
  return `${severity} ${code}: ${message}; ${help}`;
}

describe.each([
  "INFO:client:received %",
  "1084: received %  ",
  "2031-05-06 07:08:09|1042|DEBUG|%",
  "[main] SOCRobotClient: %",
  "#12 <- % (58 bytes)",
  '{"level":"debug","msg":"received %","pid":7}',
  "received b'%'",
  "received [%]",
  "\x1b[32m%\x1b[0m",
])("a message in the line %j", (line) => {
  test.each([WIRE, TEXT])("is read as it is by itself", (message) => {
    expect(boardsIn(line.replace("%", message))).toEqual(boardsIn(message));
    expect(codesIn(line.replace("%", message))).toEqual([]);
  });

  test("is reported if it is broken", () => {
    expect(codesIn(line.replace("%", "1084|reef,3,LH,[6,773"))).toEqual(["board/array-count"]);
    expect(codesIn(`${WIRE}\n${line.replace("%", "1084|reef,x")}`)).toEqual(["board/invalid-integer"]);
  });
});

test.each([
  "all:SOCGameTextMsg:game=reef|nickname=bo|text=try %",
  "07:08 in: SOCGameTextMsg:game=reef|nickname=bo|text=%",
  "1010|reef\0bo\0%",
  "07:08 in: 1010|reef\\x00bo\\x00see %",
  "07:08 [chat] bo: %",
  "# was %",
  "  // %",
])("a message in the line %j is not read", (line) => {
  const text = [WIRE, line.replace("%", WIRE), line.replace("%", TEXT), "1084: tick", "see 1084| above"].join("\n");
  expect(boardDecode(filesOf(text))).toMatchObject({ boards: [{ line: 1 }], omitted: 0 });
  expect(codesIn(text)).toEqual([]);
});

test.each([
  [TEXT, "{ 305", "{«3»05", /error board\/array-spacing: LH has no space beside its brace/],
  [TEXT, "8 }", "8«}»", /error board\/array-spacing/],
  [TEXT, "6 0", "6«  »0", /error board\/array-spacing: LH has more than one space/],
  [TEXT, "6 0", "6«\t»0", /error board\/array-spacing/],
  [TEXT, "6 0", "6«\u00a0»0", /warning board\/no-break-space/],
  [TEXT, "{ 305", "« »305", /error board\/array-braces/],
  [TEXT, "{ 305 6 0 307 2 8 }", "«3»05 6 0", /error board\/array-braces/],
  [TEXT, "2 8", "2 «11»", /invalid-dice: this array is hexadecimal, so 11 means 17.*for 11, write b/],
  [TEXT, "307", "«1288»", /invalid-coordinate.*LH is hexadecimal: for 1288, write 508/],
  [TEXT, "307", "«775»", /far-hex.*LH is hexadecimal: for 775, write 307/],
  [TEXT, "RH=773", "RH=«305»", /invalid-coordinate.*RH is decimal: for 0x305, write 773/],
  [OLD, row(6), "«n»one", /error board\/array-braces: hexLayout/],
  [OLD, "={ -1", "=« »-1", /error board\/array-braces: numberLayout/],
  [OLD, "hexLayout", "«numberLayout»", /error board\/field-order: "numberLayout" stands where hexLayout belongs/],
  [OLD, "ffffffff", "ffffffff|«RH»=1", /error board\/field-order: "RH" stands after the last field/],
  [OLD, "0xffffffff", "«119»", /error board\/invalid-integer: .* robberHex must be hexadecimal/],
  [WIRE, "8,RH", "«8»\n,RH", /error board\/wrapped-message/],
  [TEXT, "3|LH", "«3»\r\n|LH", /error board\/wrapped-message/],
  [SAVE, '"ROADS"', '"ROADS"«,»', /warning board\/lenient-json/],
  [SAVE, '{"dev', '«// mine»\n{"dev', /warning board\/lenient-json/],
  [SAVE, "6, 0]", "6, 0«,»]", /error board\/invalid-save: .* reads as a null/],
  [SAVE, "0]}", "0]«,»}", /error board\/invalid-save: .* end of an object/],
])("fault %# is named at its place", (message, before, after, expected) => {
  expect(findingIn(message.replace(before, after))).toMatch(expected);
});

test("a save that only JSettlers' JSON library takes has the same board, and its faults keep their places", () => {
  const lenient = SAVE.replace('"ROADS"', '"ROADS",').replace("773, 6", "773, /* 5, 4 */ 6");
  expect(boardsIn(lenient)).toEqual(boardsIn(SAVE));
  const faulty = lenient.replace("*/ 6", "*/ 9");
  expect(checkOne(faulty).diagnostics.at(-1)).toMatchObject({
    code: "board/invalid-terrain",
    column: faulty.split("\n")[1].indexOf("9") + 1,
  });
});

test("a message's length is counted in the bytes that it takes on the wire", () => {
  expect(codesIn(`1084|${"\u6e2f".repeat(22_000)},3`)).toEqual(["board/message-too-long"]);
  expect(codesIn(`${TEXT}|RX={${" ffff".repeat(12_000)} }`)).toEqual(["board/message-too-long"]);
});

test.each([
  ["a", 1],
  ["\0", 2],
  ["\u07ff", 2],
  ["\u0800", 3],
  ["\u{1f411}", 6],
])("%j takes %i bytes of a frame", (character, bytes) => {
  const fits = (padding) =>
    fitsOneFrame({ messageType: 1084, game: character + "g".repeat(padding), encoding: 3, parts: [] });
  const room = 65_535 - "1084|,3".length - bytes;
  expect([fits(room), fits(room + 1)]).toEqual([true, false]);
});

describe("fix", () => {
  const fixed = (line) => fix(filesOf(`${WIRE}\n${line}\n`)).files[0].text.slice(WIRE.length + 1, -1);

  test.each([` ${WIRE}\t`, `${WIRE}, `, `${WIRE}| `, WIRE.replace(",773", ",,+0773")])("tidies %j", (line) => {
    expect(fixed(line)).toBe(WIRE);
  });

  test.each([
    ["a message that cannot be read", " 1084|reef,3,RH "],
    ["a message that Java misreads", " 1084|,3,3 "],
    ["an array that runs over", "1084|reef,3,VS,[2,1,2,3,04 "],
    ["a string that ends in a blank", "1084|reef,3,XX,word "],
    ["text that Java ignores", `${WIRE},|a note `],
    ["a gap where a number is missing", "1084|reef,3,LH,[5,773,,0,775,2,8"],
    ["a wrapped message", "1084|reef,3,LH,[3,773,6,0,\nRH,773"],
    ["another program's line", `  received ${WIRE},, `],
    ["an indented prefix", `  all:${WIRE}`],
  ])("leaves %s alone", (_, line) => {
    expect(fixed(line)).toBe(line);
  });
});

describe("what a report must say, whichever findings are ignored", () => {
  const analysisOf = (content) => analysesOf(boardFormat, content)[0];
  const said = (text) => {
    const { unchecked, caveat, holdsNoData } = analysisOf(text);
    return { unchecked, caveat, holdsNoData };
  };

  test("nothing for sound boards, an unknown array or an empty one", () => {
    expect(said(`${WIRE},ZZ,[1,4\n${TEXT}|N3={ }\n${OLD}`)).toEqual({});
  });

  test.each([`${WIRE},ZZ,4`, `${WIRE},ZZ,word`, `${WIRE},PH,-1`, `${WIRE}|PH,1801`, `${WIRE} `, "1084|reef,3,RH"])(
    "that Java fails at %j",
    (line) => {
      expect(said(`${WIRE}\n${line}`)).toEqual({ caveat: "JSettlers refuses or misreads the message at line 2" });
    },
  );

  test("that pieces were not checked", () => {
    expect(said(WIRE.replace("775", "774")).caveat).toMatch(/pieces from being checked on the board at line 1/);
  });

  test("that there was nothing to check", () => {
    expect(said("SOC game event log: type=F")).toEqual({
      unchecked: "it has no board layout message",
      holdsNoData: true,
    });
    expect(said("1084|reef\n1084|reef,3,RH")).toEqual({
      unchecked: "none of its boards can be read",
      caveat: "JSettlers refuses or misreads 2 messages, the first at line 1",
    });
  });
});

test("past the limit on faults of syntax, a file is refused", () => {
  const files = filesOf(`${TEXT}${"|Z={}".repeat(3)}`);
  expect(boardDecode(files, {}, { boardSyntaxFaults: 3 }).boards).toHaveLength(1);
  expect(() => boardDecode(files, {}, { boardSyntaxFaults: 2 })).toThrow("Over the limit of 2 faults");
});
