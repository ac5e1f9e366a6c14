import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { open, origin, seriousAxeFindings } from "./browser.js";
import {
  button,
  editorOf,
  findings,
  holdRuns,
  landingOf,
  openFile,
  panel,
  playground,
  shows,
  textOf,
} from "./playground-page.js";

const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true };
const CREW = "p : 1 : Crew\nc : 2 : Woman : Lucy : 1 : 1 : 1 : 9\na : 3 : Wand : 2 : Ash\n";

const picker = (page, name) => page.getByRole("combobox", { name, exact: true });
const textbox = (page, name) => page.getByRole("textbox", { name, exact: true });
const slider = (page) => panel(page).getByRole("slider");
const titles = (page) => panel(page).locator(".node b").allTextContents();
const layout = (game) => `1084|${game},3,LH,[3,771,5,5\n`;

async function saved(page, label) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

async function playgroundWith(text, view) {
  const page = await playground();
  await openFile(page, "mine.txt", text);
  await expect.poll(() => findings(page).textContent()).not.toContain("Dawn Watch");
  if (view) await button(page, view).click();
  return page;
}

test("the schedule stops at every event, and shows what is free and who waits", async () => {
  const page = await playground("Cave whose jobs compete");
  await button(page, "Schedule").click();
  await shows(panel(page), "Scout the Tunnel starts at 8 s, when it gets Torch");
  await shows(panel(page), "Wand: 1 of 3 free");
  await button(page, "Step forward").click();
  await shows(page.locator(".clock"), "8 of 14 s");
  await shows(panel(page), "Wand: 3 of 3 free");
  await button(page, "Play").click();
  await shows(page.locator(".clock"), "14 of 14 s");
  await shows(panel(page), "All its jobs are done.");
  await button(page, "Play").waitFor();
});

test("a party with an impossible job is never said to be done", async () => {
  const page = await playgroundWith(`${CREW}j : 4 : Nap : 2 : 0.25\nj : 5 : Zap : 2 : 1 : Wands : 2\n`, "Schedule");
  await shows(panel(page), "Zap is impossible");
  await button(page, "Step forward").click();
  await shows(panel(page), "Only the jobs that could be scheduled are done.");
  expect(await panel(page).textContent()).not.toContain("All its jobs");
});

test("a job on a broken line is not taken for no job", async () => {
  const page = await playgroundWith(`${CREW}j : 4 : Nap : 2 : soon\n`);
  await shows(panel(page), "No job could be judged");
});

test("a damaged board keeps its number", async () => {
  const page = await playgroundWith(layout("one") + layout("two") + layout("three"));
  await picker(page, "Board").selectOption("2");
  await shows(page.locator(".board"), "two:");
  await editorOf(page).fill(layout("one") + layout("two").replace("771", "x") + layout("three"));
  await shows(panel(page), "Layout 2, at line 2, is damaged");
  expect(await page.locator(".board").count()).toBe(0);
  await picker(page, "Board").selectOption("3");
  await shows(page.locator(".board"), "three:");
});

test("the tree's search finds a type with a name, and a plural", async () => {
  const page = await playgroundWith(`${CREW}c : 4 : Woman : Mona : 1 : 1 : 1 : 9\n`, "Tree");
  await page.getByRole("searchbox", { name: "Search" }).fill("Woman Lucy");
  await expect.poll(() => titles(page)).toEqual(["Crew", "Woman Lucy", "Wand Ash"]);
  await page.getByRole("searchbox", { name: "Search" }).fill("ropes");
  await shows(panel(page), "No record matches");
  await page.getByRole("searchbox", { name: "Search" }).fill("wands");
  await expect.poll(() => titles(page)).toEqual(["Crew", "Woman Lucy", "Wand Ash"]);
});

test("choices last through a change of tab and a passing error", async () => {
  const page = await playgroundWith(CREW, "Tree");
  await picker(page, "Sort creatures").selectOption("-age");
  await button(page, "What Woman Lucy has").click();
  await button(page, "Jobs").click();
  await button(page, "Tree").click();
  await editorOf(page).fill("Dear diary,\nnothing happened.\n");
  await shows(panel(page), "Once the file can be read");
  await editorOf(page).fill(CREW);
  await expect.poll(() => titles(page)).toEqual(["Crew", "Woman Lucy"]);
  expect(await picker(page, "Sort creatures").inputValue()).toBe("-age");

  await editorOf(page).fill("SEED\n\tfog\n");
  await textbox(page, "Seed").fill("7");
  await button(page, "Odds").click();
  await button(page, "Results").click();
  expect(await textbox(page, "Seed").inputValue()).toBe("7");
});

test("a game is replayed event by event, tied to the lines of its log", async () => {
  const page = await playground("Game to replay");
  await textbox(page, "After line").fill("6");
  await shows(page.locator(".board"), "After line 6");
  await button(page, "Step forward").click();
  await shows(page.locator(".caption"), "line 8 Seat 0 (heron) puts a settlement");
  await shows(page.locator(".board"), "After line 8");
  expect((await page.locator(".spotlight").allTextContents()).join("")).toContain("0:05.704:all:SOCPutPiece");
  await textbox(page, "After line").fill("49");
  await button(page, "Play").click();
  await shows(page.locator(".board"), "After line 52");
  await page.getByRole("checkbox", { name: "Node ranks" }).check();
  await page.locator(".rank").first().hover();
  await shows(page.locator(".readout"), "rank 1,");
});

test("the scrubber follows the cursor in a log, but not a jump from the picture", async () => {
  const page = await playground("Game to replay");
  await shows(page.locator(".clock"), "34 of 34");
  await page.locator(".cm-line", { hasText: "0:05.704" }).click();
  await shows(page.locator(".caption"), "line 8 Seat 0");
  await shows(page.locator(".board"), "After line 8");
  await page.locator(".hex").first().press("Enter");
  await expect.poll(() => landingOf(page)).not.toBe("");
  expect(await textbox(page, "After line").inputValue()).toBe("8");
  await page.keyboard.press("Control+Home");
  await expect.poll(() => slider(page).inputValue()).toBe("0");
  await page.keyboard.press("Control+End");
  await shows(page.locator(".board"), "After line 52");
});

test("on a phone, pieces can be read without zooming, and the latest move stays in view", async () => {
  const page = await playground("Game to replay", PHONE);
  for (const line of ["52", "8"]) {
    await textbox(page, "After line").fill(line);
    await shows(page.locator(".board"), `After line ${line}`);
    expect(await page.locator(".board").evaluate((board) => board.getScreenCTM().a)).toBeGreaterThan(0.69);
    const [frame, move] = await Promise.all([".picture", ".latest"].map((it) => page.locator(it).boundingBox()));
    expect(move.x).toBeGreaterThanOrEqual(frame.x);
    expect(move.x + move.width).toBeLessThanOrEqual(frame.x + frame.width);
  }
});

test("a game opens with all of its land in the frame", async () => {
  const page = await playground("Game to replay", { viewport: { width: 1280, height: 740 } });
  await slider(page).waitFor();
  await shows(page.locator(".board"), "After line 52");
  const frame = await page.locator(".picture").boundingBox();
  const bottoms = await page.locator(".hex").evaluateAll((all) => all.map((it) => it.getBoundingClientRect().bottom));
  expect(Math.max(...bottoms)).toBeLessThanOrEqual(frame.y + frame.height);
});

test("by touch, a game is stepped through and zoomed", async () => {
  const page = await playground("Game to replay", PHONE);
  await button(page, "Step back").tap();
  await shows(page.locator(".clock"), "33 of 34");
  await slider(page).tap({ position: { x: 2, y: 8 } });
  await expect.poll(() => slider(page).inputValue()).toBe("0");
  const width = async () => (await page.locator(".board").boundingBox()).width;
  await expect.poll(() => page.locator("[aria-busy=true]").count()).toBe(0);
  const before = await width();
  await button(page, "Zoom in").tap();
  await expect.poll(width).toBeGreaterThan(1.4 * before);
});

test.each([
  ["a record", "Cave whose jobs compete", (page) => button(page, "Tree").tap(), ".node .jump"],
  ["a trace", "Sanctum set", (page) => panel(page).locator("summary").first().tap(), "details[open] .jump"],
  ["a hex", "Sea board", (page) => page.locator(".hex").first().tap(), ".readout .jump"],
])("on a phone, a jump from %s shows its line below the header", async (_, example, reveal, jump) => {
  const page = await playground(example, PHONE);
  await shows(panel(page), { Cave: "Read the Map", Sanctum: "Reroll", Sea: "Point at" }[example.split(" ")[0]]);
  await reveal(page);
  await page.locator(jump).last().tap();
  const header = await page.locator("header.header").boundingBox();
  const top = async () => (await page.locator(".landing").first().boundingBox()).y;
  await expect.poll(async () => (await top()) >= header.height && (await top()) < PHONE.viewport.height).toBe(true);
});

test("on a phone, the scrubber and the board fit the screen together, and a tap tells of a hex", async () => {
  const page = await playground("Game to replay", PHONE);
  await slider(page).waitFor();
  await page.locator(".picture").evaluate((frame) => frame.scrollIntoView({ block: "end", behavior: "instant" }));
  const [header, scrubber, board] = await Promise.all(
    ["header.header", ".scrubber", ".picture"].map((selector) => page.locator(selector).boundingBox()),
  );
  expect(scrubber.y).toBeGreaterThanOrEqual(header.height - 1);
  expect(board.y).toBeGreaterThanOrEqual(scrubber.y + scrubber.height - 1);
  await page.locator(".hex").first().tap();
  await shows(page.locator(".readout"), "0x303 (771): wood 5");
  expect(await editorOf(page).evaluate((editor) => editor === document.activeElement)).toBe(false);
});

test("a picture zooms in, and fits again", async () => {
  const page = await playground("Sea board");
  const width = async () => (await page.locator(".board").boundingBox()).width;
  const before = await width();
  for (let clicks = 0; clicks < 3; clicks++) await button(page, "Zoom in").click();
  await expect.poll(width).toBeGreaterThan(3 * before);
  await button(page, "Fit").click();
  await expect.poll(width).toBeLessThanOrEqual((await page.locator(".picture").boundingBox()).width);
});

test("Fit shows all of a tall picture", async () => {
  const page = await playground("Game to replay", { viewport: { width: 1280, height: 800 } });
  await slider(page).waitFor();
  await button(page, "Fit").click();
  const hidden = (frame) => [frame.scrollWidth - frame.clientWidth, frame.scrollHeight - frame.clientHeight];
  await expect.poll(() => page.locator(".picture").evaluate(hidden)).toEqual([0, 0]);
});

test("a hex in a save tells its terrain and dice number, and leads to the line of each", async () => {
  const hexes = Array(37).fill(6).with(18, 5);
  const numbers = Array(37).fill(-1).with(18, 3);
  const layout1 = { game: "dell", hexLayout: hexes, numberLayout: numbers, robberHex: 119 };
  const page = await playgroundWith(JSON.stringify({ modelVersion: 2400, boardInfo: { layout1 } }, null, 1));
  await page.locator(".hex").first().focus();
  await shows(page.locator(".readout"), "wood 5");
  await page.locator(".readout .jump").last().click();
  await expect.poll(() => landingOf(page)).toBe("3");
});

test("a deadlock is shown step by step", async () => {
  const page = await playground("Cave that can deadlock");
  await shows(panel(page), "Shoe the Pony");
  await button(page, "Deadlock").click();
  await shows(panel(page), "Now none of these jobs");
  await slider(page).fill("1");
  await shows(panel(page), "Hammer: 0 of 1 freeTongs: 1 of 1 free");
  expect(await panel(page).textContent()).not.toContain("Now none of these jobs");
});

test("a run among the open files is judged on a Gantt chart", async () => {
  const page = await playground("Cave with runs to judge");
  await shows(panel(page), "This run is wrong.");
  await shows(findings(page), "cave/run-overcommitted");
  await shows(page.locator(".gantt .fault[data-line]").first(), "takes more than is free");
  await picker(page, "Run").selectOption("camp-sound.csv");
  await shows(panel(page), "No error was found in this run.");
  await shows(page.locator(".gantt"), "camp-sound.csv");
});

test("a repair is shown before it is applied", async () => {
  const page = await playground();
  const before = await textOf(page);
  await button(page, "Repair").click();
  await shows(panel(page), "-a : 43 : Wand : 0 : Birch");
  expect(await textOf(page)).toBe(before);
  await button(page, "Apply these changes").click();
  await shows(panel(page), "There is nothing to repair.");
  expect(await textOf(page)).not.toContain("Wand : 0");
});

test("a generator has the odds of a typed result, static tables, and exports that can be saved", async () => {
  const page = await playgroundWith("SEED\n\t<SKY>\n\t\tSKY,true\n\t\t\tfog\n\tsun\n\tsun\nSKY\n\train\n", "Odds");
  await textbox(page, "Odds of").fill("sun");
  await shows(panel(page), "has a chance of 2/3");
  await textbox(page, "Odds of").fill("hail");
  await shows(panel(page), "cannot come up");
  await button(page, "Tables").click();
  await shows(panel(page), "replaces the rows of SKY");
  await page.getByRole("checkbox", { name: "Static" }).check();
  await expect.poll(() => panel(page).textContent()).toMatch(/^(?!.*replaces the rows).*fog/s);
  await button(page, "Export").click();
  await picker(page, "As").selectOption("tracery");
  const { name, text } = await saved(page, "Save");
  expect(name).toBe("mine-SEED.tracery.json");
  expect(JSON.parse(text)).toHaveProperty("origin");
});

test("each picture, a repair and a board in words are saved under their file's name", async () => {
  const page = await playground();
  const svg = /^<svg xmlns="http:\/\/www.w3.org\/2000\/svg"(?!.*playhead).*<\/svg>\s*$/s;
  for (const [example, view, sign, label, name, content] of [
    ["Cave with mistakes to fix", "Repair", "Wand : 0", "Save as a diff", "muddle-repair.diff", /^--- .*muddle/],
    ["Cave whose jobs compete", "Schedule", "Scout the Tunnel", "Save as SVG", "camp-schedule.svg", svg],
    ["Cave with runs to judge", undefined, "artifacts in use", "Save as SVG", "camp-race-run.svg", svg],
    ["Game to replay", "Picture", "After line 52", "Save as SVG", "harbour-board.svg", svg],
    ["Game to replay", "In words", "harbour", "Save", "harbour-in-words.txt", /harbour/],
  ]) {
    await picker(page, "Example").selectOption(example);
    if (view) await button(page, view).click();
    await shows(panel(page), sign);
    await expect.poll(() => page.locator("[aria-busy=true]").count()).toBe(0);
    expect(await saved(page, label)).toEqual({ name, text: expect.stringMatching(content) });
  }
});

test("Cancel stops its own run, and the one that waited behind it goes on", async () => {
  const page = await playground("Cave whose jobs compete");
  await button(page, "Tree").click();
  await page.getByRole("searchbox", { name: "Search" }).fill("wands");
  await shows(panel(page), "Wand");
  await expect.poll(() => page.locator("[aria-busy=true]").count()).toBe(0);
  await holdRuns(page, "cave tree", "Crew");
  await editorOf(page).fill(CREW);
  await button(page, "Cancel").waitFor();
  await page.getByRole("searchbox", { name: "Search" }).fill("unicorns");
  await expect.poll(() => button(page, "Cancel").count()).toBe(2);
  await button(page, "Cancel").first().click();
  await shows(panel(page), "No record matches");
  expect(await panel(page).getByRole("alert").allTextContents()).toEqual([expect.stringContaining("cancelled")]);
});

test.each([
  ["hangs", () => {}, "This was cancelled."],
  ["refuses the connection", (route) => route.abort("connectionrefused"), "could not be loaded"],
  ["rate-limits", (route) => route.fulfill({ status: 429, body: "<h1>Slow down</h1>" }), "could not be loaded"],
])("if the server %s when asked for the checker, that can be tried again", async (failure, answer, reason) => {
  const page = await open("/", { allowed: /Failed to load resource|Failed to fetch a worker script/ });
  await page.context().route("**/operations.worker*", answer);
  await page.goto(`${origin}/playground/`);
  if (failure === "hangs") await button(page, "Cancel").click();
  await shows(findings(page).getByRole("alert"), reason);
  await page.context().route("**/operations.worker*", (route) => route.continue());
  await button(page, "Try again").click();
  await shows(findings(page), "1 error");
});

test("a refusal past a limit gives advice that fits the page", async () => {
  const page = await playground();
  await openFile(page, "huge.txt", "x".repeat(11 * 2 ** 20));
  await shows(page.locator("#playground"), "10 MiB of input, after unzipping. Open fewer or smaller files, or install");
  await openFile(page, "long.txt", `SEED\n\t${"x".repeat(250_001)}\n`);
  await shows(findings(page), "Open fewer or smaller files, or install");
});

test("on a phone, none of these views has a serious axe finding or scrolls the page sideways", async () => {
  const page = await playground(undefined, { ...PHONE, colorScheme: "dark" });
  for (const [example, view, text] of [
    ["Cave with mistakes to fix", "Repair", "Wand : 0"],
    ["Sanctum set", "Tables", "Static"],
    ["Cave that can deadlock", "Deadlock", "Now none"],
    ["Game to replay", "Picture", "After line 52"],
    ["Cave with runs to judge", undefined, "artifacts in use"],
  ]) {
    await picker(page, "Example").selectOption(example);
    if (view) await button(page, view).click();
    await shows(panel(page), text);
    await expect.poll(() => page.locator("[aria-busy=true]").count()).toBe(0);
    expect(await seriousAxeFindings(page), example).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), example).toBeLessThanOrEqual(375);
  }
});
