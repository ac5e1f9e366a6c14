import { describe, expect, test } from "vitest";
import { boardDecode, caveJobs, sanctumOdds } from "../src/index.js";
import { checkOne, filesOf } from "./helpers.js";

const NAME = "Zoë Ω龍🐉";

/** A small file of each kind, how to read it, and the right value. */
const SAMPLES = {
  cave: {
    text: `p : 1 : ${NAME}\nc : 2 : Elf : Wren : 1 : 7 : 3 : 40\na : 3 : Wand : 2\nj : 4 : Zap : 2 : 5 : Wands : 1\n`,
    read: (files) => caveJobs(files),
    value: {
      jobs: [{ index: 4, time: 5, feasible: true }],
      pools: [{ name: NAME, artifacts: [{ count: 1 }] }],
      omitted: 0,
    },
    recased: (text) => text.replace(/^.|Wands/gm, (word) => word.toUpperCase()),
  },
  seed: {
    text: `SEED\n\t<WHO> waves\n\t\tWHO,true\n\t\t\t${NAME}\n`,
    read: (files) => sanctumOdds(files),
    value: { results: [{ text: `${NAME} waves`, probability: "1/1" }], omitted: 0 },
    recased: (text) => text.replace("true", "TRUE"),
  },
  vocabulary: {
    text: `--ORGANIZATION\n1\n, waves\n--VOCABULARY\n${NAME},1\n`,
    read: (files) => sanctumOdds(files),
    value: { results: [{ text: `${NAME} waves`, probability: "1/1" }], omitted: 0 },
    recased: (text) => text.replace(/--.*/g, (heading) => heading.toLowerCase()),
  },
  board: {
    text: `all:SOCBoardLayout2:game=${NAME}|bef=3|RH=779|LH={ 30b 5 a }\n`,
    read: (files) => boardDecode(files),
    value: { boards: [{ game: NAME, robber: 779, hexes: [{ coord: 779, terrain: "wood", dice: 10 }] }], omitted: 0 },
    recased: (text) => text.replace("30b 5 a", "30B 5 A"),
  },
};

const SAVINGS = {
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  CR: (text) => text.replaceAll("\n", "\r"),
  "a byte order mark": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16 from Notepad": (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"),
  "big-endian UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  "another letter case": (text, { recased }) => recased(text),
  "no-break spaces": (text) =>
    text
      .replace(/ (?=[:\d}])|(?<=[:{]) /g, "\u00a0")
      .replaceAll("\t", "\u00a0\u00a0")
      .replace(",1", ",\u00a01"),
  "tabs turned to spaces": (text) => text.replaceAll("\t", "    "),
  "a title on top": (text) => `My file, second draft\n\n${text}`,
  "blank rows": (text) => `\n${text.replaceAll("\n", "\n\n \n")}`,
  "no final line end": (text) => text.trimEnd(),
};

describe.each(Object.entries(SAMPLES))("a %s file", (_, sample) => {
  test.each(Object.entries(SAVINGS))("saved with %s gives the right value and no error", (_, save) => {
    const content = save(sample.text, sample);
    expect(sample.read(filesOf(content))).toMatchObject(sample.value);
    expect(checkOne(content).diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  });

  test("sent with `curl -d` is told so", () => {
    const codes = Object.keys(checkOne(sample.text.repeat(2).replaceAll("\n", "")).codes);
    expect(codes).toEqual(["text/joined-lines"]);
  });
});
