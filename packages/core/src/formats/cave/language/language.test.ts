import { describe, expect, test } from "vitest";
import { languageHolds, openEditor } from "../../../../test/editor.js";
import { checkOne } from "../../../../test/helpers.js";
import { rewrite } from "../../../base/rewrite.js";

const CAMP = `p : 1 : Owls
p : 2 : Larks
c : 1 : Elf : Wren : 1 : 7 : 3 : 40
c : 2 : Troll : Moss : 2 : 1 : 9 : 90
a : 1 : Lamp : 2
a : 2 : Wand : 1 : Birch
a : 3 : Wand : 1
`;
const NESTED = `p : 1 : Owls
  c : 5 : Elf : Wren : 1 : 7 : 3 : 40
    t : 6 : Gold : 5 : 1 : 1
    t : 7 : Gems : 5 : 1 : 1
  c : 8 : Imp : Soot : 1 : 7 : 3 : 40
    j : 9 : Dig : 8 : 4
t : 10 : Tin : 0 : 1 : 1
`;

function ask(method, marked) {
  const { language, file, offset } = openEditor(marked);
  return language[method](file, offset);
}
const whole = (method, text) => {
  const { language, file } = openEditor(text);
  return [...language[method](file, { start: 0, end: text.length })];
};

describe("tokens", () => {
  const ofLastLine = (line) =>
    whole("tokens", CAMP + line)
      .filter(({ start }) => start >= CAMP.length)
      .map(({ start, end, type }) => `${type} ${(CAMP + line).slice(start, end)}`);
  const JOB = ["function 4", "string Dig", "variable 1", "number 5", "type Wand", "number 2"];

  test.each([
    ["j : 4 : Dig : 1 : 5 : Wand : 2 // hard", ["keyword j", ...JOB, "comment // hard"]],
    ["j:4:Dig:1:5::Wand:2:Lamp // to do", ["keyword j", ...JOB, "type Lamp", "comment // to do"]],
    ["J;4;Dig;1;5;Wand;2", ["keyword J", ...JOB]],
    ["job|4|Dig|1|5|Wand|2", ["keyword job", ...JOB]],
    ["Some words about 4 elves", []],
  ])("of %s", (line, expected) => expect(ofLastLine(line)).toEqual(expected));

  test("are made only near the span asked for", () => {
    const text = CAMP + "// note\n".repeat(50) + CAMP;
    const { language, file } = openEditor(text);
    const start = CAMP.length + 80;
    expect([...language.tokens(file, { start: start + 3, end: start + 4 })]).toEqual([
      { start, end: start + 7, type: "comment" },
    ]);
  });
});

describe("outline and folds", () => {
  const tree = ({ name, children }) => (children.length > 0 ? { [name]: children.map(tree) } : name);
  const foldedLines = (text) =>
    whole("folds", text).map(({ start, end }) => [start, end].map((at) => text.slice(0, at).split("\n").length));

  test("go by kind in a file that does", () => {
    const outline = whole("outline", CAMP);
    expect(outline.map(tree)).toEqual([
      { Parties: ["Owls", "Larks"] },
      { Creatures: ["Wren", "Moss"] },
      { Artifacts: ["Lamp", "Birch", "Wand"] },
    ]);
    expect(outline[2].children[1].detail).toBe("Wand 2, held by Wren");
    expect(foldedLines(CAMP).join(" ")).toBe("1,2 3,4 5,7");
  });

  test("go by owner in a file that does", () => {
    expect(whole("outline", NESTED).map(tree)).toEqual([
      { Owls: [{ Wren: ["Gold", "Gems"] }, { Soot: ["Dig"] }] },
      "Tin",
    ]);
    expect(foldedLines(NESTED).join(" ")).toBe("1,6 2,4 5,6 3,4");
  });

  test("a block of comments folds, without the record that it trails", () => {
    expect(foldedLines(`${CAMP}t : 1 : Tin : 0 : 1 : 1 // a\n// b\n// c\n`).at(-1)).toEqual([9, 10]);
  });
});

describe("hover", () => {
  test.each([
    ["¦t : 1", "`t : index : type : creature : weight : value`"],
    ["c : 3 : Imp : Soot : 1 : 2 : ¦", "**Creature's fear**: a whole number."],
    ["c : 3 : Imp : Soot : 1 : 2 : 3 : 4 : 5¦", "age** (optional): a number such as 12 or 7.5, 0 or more."],
    ["c\t3\tImp\tSoot\t1\t2¦", "empathy"],
    ["c : 3 : Imp : Soot : 2¦", '**Party "Larks"** on line 2'],
    ["t : 1 : Tin : 2¦ : 1 : 1", "- party: 2 (Larks)\n- empathy: 1"],
    ["t : 1 : Tin : 0¦ : 1 : 1", "It lies loose in the cave."],
    ["t : 1 : Tin : 9¦ : 1 : 1", "No creature has index 9, so it lies loose"],
    ["a : 2¦ : Rope : 1", '**Wand "Birch"** on line 6 has this index first.'],
    ["p : 3 : Bats : x¦", "A field too many"],
    ["j : 1 : Di¦g : 1 : 5 : wands : 2", '**The job can run.** It draws on the pool of party "Owls".'],
    ["j : 1 : Di¦g : 1 : 5 : Wand : 2 : wands : 1", "| Wand | 3 | 2 | 1 |"],
    ["j : 1 : Di¦g : 9 : 5", "cannot run:** no creature has index 9"],
    ["j : 1 : Di¦g : 1 : 5 : Wand", "not known"],
    ["j : 1 : Dig : 1 : 5 : Wand : ¦ : Lamp : 1", "number of artifacts"],
    ["j : 1 : Dig : 1 : 5 : Wand :  : La¦mp : 1", "Job's artifact type"],
    ["j : 1 : Di¦g : 1 : 5 : <b>|*x* : 1", "| &lt;b&gt;\\|\\*x\\* | 1 | 0 | 1 |"],
  ])("on %s", (line, said) => expect(ask("hover", CAMP + line).markdown).toContain(said));

  test("a long list of needs is cut, and keeps what is lacking", () => {
    const types = Array.from({ length: 30 }, (_, at) => `Key${at}`);
    const keys = types.map((type, at) => `a : ${at + 10} : ${type} : 1\n`).join("");
    const { markdown } = ask("hover", `${CAMP}${keys}¦j : 1 : Dig : 1 : 5 : ${types.join(" : 1 : ")} : 1 : Lamp : 1`);
    expect(markdown).toContain("| Lamp | 1 | 0 | 1 |");
    expect(markdown).toContain("And 19 more types.");
  });

  test.each(["// p : 1¦ : x", "p : 3 : Bats // so¦ft", "¦", "Some¦ words"])("says nothing on %s", (line) =>
    expect(ask("hover", CAMP + line)).toBeUndefined(),
  );
});

describe("completion", () => {
  test.each([
    ["c : 3 : Imp : Soot : ¦", ["1", "2", "0"]],
    ["c:3:Imp:Soot:¦:1:1:1", ["1", "2", "0"]],
    ["c;3;Imp;Soot;¦", ["1", "2", "0"]],
    ["c\t3\tImp\tSoot\t¦", ["1", "2", "0"]],
    ["c : 2 : Imp : Twin : 1 : 1 : 1 : 1\nj : 1 : Dig : ¦", ["1", "2"]],
    ["a : ¦", ["4"]],
    ["t : 1 : Tin : 3 : 1 : 1\nc : ¦", ["4"]],
    ["j : 1 : Dig : 1 : 5 : ¦", ["Wand", "Lamp"]],
    ["j : 1 : Dig : 2 : 5 : Wand : 1 : L¦", ["Lamp", "Wand"]],
    ["j : 1 : Dig : 1 : 5 : Rope : 1\na : 4 : R¦", ["Rope", "Lamp", "Wand"]],
    ["j : 1 : Dig : 1 : ¦", undefined],
    ["j : 1 : Dig : 1 ¦", undefined],
    ["t : 1 : ¦", undefined],
  ])("at %j", (line, labels) => expect(ask("completions", CAMP + line)?.items.map((it) => it.label)).toEqual(labels));

  test("replaces the whole field, and names what it offers", () => {
    const { start, end, items } = ask("completions", `${CAMP}t : 1 : Tin : 1¦1 : 1 : 1`);
    expect([start - CAMP.length, end - CAMP.length, items[0].detail]).toEqual([14, 16, 'Elf "Wren"']);
  });
});

test("hints name what each reference leads to", () => {
  const text = `${CAMP}t : 1 : Tin : 0 : 1 : 1\nj : 1 : Dig : 2`;
  const hints = whole("hints", text);
  expect(hints.map((hint) => hint.text)).toEqual(["Owls", "Larks", "Moss", "Wren", "Wren", "Moss"]);
  expect(hints.at(-1).offset).toBe(text.length);
});

test("formatting leaves no quote or comma of a spreadsheet in a field", () => {
  const text = `${CAMP}t,1,"Tin",1,2,"3",, // worn\n`;
  const { language, file } = openEditor(text);
  expect(rewrite(text, language.format.align(file.syntax)).text).toContain("t : 1 : Tin : 1 : 2 : 3 // worn\n");
});

describe.each([
  "j : 14 : Dig // Delve : 1 : 5 : : Wand : 2 : Lamp : 1 // hard",
  "C\t3\tImp\tSoot 🦇\t1\t2\t3\t4\t5.5",
  'a,4,"Rope, long",1,"Old",, // worn',
  "t 4 Old Gold 1 2.5 3",
  "job|4|Dig // x|1|5|Wand|2",
])("at each keystroke of %j", (line) => {
  const texts = Array.from({ length: line.length }, (_, at) => `${CAMP}${line.slice(0, at + 1)}\r\r\np:30:Bats`);

  test("the contract holds", () => {
    const offsets = Array.from({ length: line.length + 3 }, (_, at) => CAMP.length + at);
    for (const text of texts) expect(() => languageHolds(text, offsets), text).not.toThrow();
  });

  test("formatting keeps every word and every record, and has nothing to do a second time", () => {
    const aligned = (text) => {
      const { language, file } = openEditor(text);
      return rewrite(text, language.format.align(file.syntax)).text;
    };
    const words = (text) => text.match(/[^\s:,"]+/g);
    for (const text of texts) {
      const result = aligned(text);
      expect(result).toContain("p :  1 : Owls");
      expect(words(result)).toEqual(words(text));
      expect(checkOne(result).summary.records).toEqual(checkOne(text).summary.records);
      expect(aligned(result)).toBe(result);
    }
  });
});
