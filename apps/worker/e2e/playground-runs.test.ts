import { expect, test } from "vitest";
import { fileList, findings, openAndShow, panel, picker, playground, showFile, shows } from "./playground-page.js";

const caveWith = (wands) => `p : 1 : Larks
c : 2 : Elf : Bo : 1 : 1 : 1 : 9
c : 3 : Elf : Al : 1 : 1 : 1 : 9
${wands.map((index) => `a : ${index} : Wand : 2 : Ash\n`).join("")}\
j : 51 : Hum : 2 : 5 : Wands : 1
j : 52 : Dig : 3 : 5 : Wands : 1
`;
const [POOR, RICH] = [caveWith([41]), caveWith([41, 42])];
const RUN = "job,start,end\n51,0,5\n52,0,5\n";

async function withFiles(files) {
  const page = await playground("Sea board");
  for (const [name, text] of Object.entries(files)) await openAndShow(page, name, text);
  return page;
}

test("among two caves, a run is judged against the one that was last shown or chosen", async () => {
  const page = await withFiles({ "poor.txt": POOR, "run.csv": RUN, "rich.txt": RICH });
  await shows(findings(page), "Runs are judged against rich.txt");
  await showFile(page, "poor.txt");
  await shows(findings(page), "cave/run-overcommitted");
  await showFile(page, "run.csv");
  await shows(panel(page), "This run is wrong.");
  await picker(page, "Cave").selectOption("rich.txt");
  await shows(panel(page), "No error was found in this run.");
  await page.reload();
  await shows(findings(page), "Runs are judged against rich.txt");
});

test.each([
  ["a log that cannot be read", { "cave.txt": POOR, "run.csv": "job,start\n51,0\n52,0\n" }, 'Cannot audit "run.csv"'],
  ["two such logs", { "cave.txt": POOR, "a.log": "Hello\n", "b.log": "Goodbye\n" }, "a.log could not be checked"],
  ["a log beside other data, but no cave", { "sky.txt": "SEED\n\tfog\n", "run.csv": RUN }, "add its cave"],
])("a set with %s is not called free of problems", async (_, files, reason) => {
  const page = await withFiles(files);
  await shows(findings(page), reason);
  expect(await findings(page).locator(".verdict").getAttribute("class")).not.toContain("tone-good");
  expect(await findings(page).textContent()).not.toContain("No problems");
});

test("notes beside a cave are no run", async () => {
  const page = await withFiles({ "notes.md": "Run Main, and choose a file.\n", "cave.txt": POOR });
  await shows(findings(page), "No problems found");
  await shows(findings(page), "Skipped: notes.md");
});

test("a log that is opened before its cave asks for it", async () => {
  const page = await withFiles({ "run.csv": RUN });
  for (const side of [findings(page), panel(page)])
    await shows(side, "run.csv is the log of a run. To get a verdict, add");
  await shows(fileList(page), "not judged");
  expect(await findings(page).textContent()).not.toMatch(/not game data|unknown-format/);
  await openAndShow(page, "poor.txt", POOR);
  await shows(findings(page), "cave/run-overcommitted");
});
