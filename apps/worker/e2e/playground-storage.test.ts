import { expect, test } from "vitest";
import {
  button,
  downloaded,
  downloadedSet,
  editorOf,
  findings,
  notice,
  openAndShow,
  openFile,
  PERMISSIONS,
  panel,
  picker,
  pickSet,
  playground,
  saved,
  setTitles,
  showFile,
  shownFile,
  shows,
  textOf,
  zipOf,
} from "./playground-page.js";

const warning = (page) => page.locator(".unsaved");

async function secondTab(page) {
  const other = await page.context().newPage();
  await other.goto(new URL("/playground/", page.url()).href);
  return other;
}

async function withOwnFile(text = "p : 1 : Larks\n") {
  const page = await playground();
  await openAndShow(page, "mine.txt", text);
  await saved(page);
  return page;
}

/** Stores records as they are, and gives all that are then stored. */
const records = (page, added = {}) =>
  page.evaluate(async (added) => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await done(indexedDB.open("lorecheck"));
    const store = database.transaction("playground", "readwrite").objectStore("playground");
    for (const [key, value] of Object.entries(added)) store.put(value, key);
    const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    await new Promise((resolve) => store.transaction.addEventListener("complete", resolve));
    return Object.fromEntries(keys.map((key, position) => [key, values[position]]));
  }, added);

test("bytes, encodings, line ends and edits outlast a reload, Back and a second tab", async () => {
  const page = await playground();
  const files = {
    "chosen.txt": "p : 1 : Forêt\r\n",
    "edited.txt": "p : 2 : Larks\r\n",
    "locked.txt": "p : 3 : Café\r",
  };
  const inLatin1 = Object.entries(files).map(([name, text]) => [name, Buffer.from(text, "latin1")]);
  await openFile(page, "set.zip", zipOf(Object.fromEntries(inLatin1)));
  await picker(page, "Read as").selectOption("windows-1252");
  await shows(editorOf(page), "Forêt");
  await showFile(page, "edited.txt");
  await editorOf(page).press("Control+End");
  await page.keyboard.type("// mine\n");
  await saved(page);

  async function expectWhole(tab) {
    await shows(shownFile(tab), "edited.txt");
    expect(await downloadedSet(tab, "latin1")).toEqual({ ...files, "edited.txt": "p : 2 : Larks\r\n// mine\r\n" });
  }
  await page.reload();
  await expectWhole(page);
  await page.goto(new URL("/guides/playground/", page.url()).href);
  await page.goBack();
  await expectWhole(page);
  const other = await secondTab(page);
  await expectWhole(other);
  await showFile(other, "chosen.txt");
  await shows(editorOf(other), "Forêt");
  await showFile(other, "locked.txt");
  await shows(other.getByRole("region", { name: "Encoding" }), "wait until you choose");
  expect(Object.keys(await records(page)).filter((key) => key.startsWith("v1/files/"))).toHaveLength(1);
});

test("what is typed just before a reload is kept", async () => {
  const page = await playground();
  await editorOf(page).fill("p : 1 : At the last moment\n");
  await page.reload();
  await shows(editorOf(page), "At the last moment");
});

test("a tab, search, sort and fold outlast a reload and another example", async () => {
  const page = await playground("Cave whose jobs compete");
  await button(page, "Tree").click();
  await picker(page, "Sort creatures").selectOption("age");
  await page.getByRole("searchbox", { name: "Search" }).fill("o");
  await shows(panel(page), "Borrin");
  await panel(page).locator(".fold").first().click();
  await expect.poll(() => page.locator("[aria-busy=true]").count()).toBe(0);
  const tree = await panel(page).textContent();
  expect(tree).not.toContain("Borrin");
  await picker(page, "Example").selectOption("Sea board");
  await page.reload();
  await page.locator(".hex").first().waitFor();
  await picker(page, "Example").selectOption("Cave whose jobs compete");
  await expect.poll(() => panel(page).textContent()).toBe(tree);
  expect(await picker(page, "Sort creatures").inputValue()).toBe("age");
  expect(await page.getByRole("searchbox", { name: "Search" }).inputValue()).toBe("o");
});

test("an example leaves the user's set within reach, until it is discarded", async () => {
  const page = await withOwnFile();
  await editorOf(page).fill("p : 1 : Just typed\n");
  await picker(page, "Example").selectOption("Sea board");
  await shows(notice(page), "under “Your sets”");
  await page.reload();
  await pickSet(page, "mine.txt");
  await shows(editorOf(page), "Just typed");
  await button(page, "Discard set").click();
  await expect.poll(async () => JSON.stringify(await records(page))).not.toContain("Just typed");
  await button(page, "Undo").click();
  await saved(page);
  await shows(editorOf(await secondTab(page)), "Just typed");
});

test("a tab shows another's changes when it gets the focus", async () => {
  const page = await withOwnFile();
  const other = await secondTab(page);
  await editorOf(other).fill("p : 1 : From the second\n");
  await saved(other);
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await shows(editorOf(page), "From the second");
  await editorOf(page).fill("p : 1 : From the first\n");
  await saved(page);
  expect(await setTitles(page)).toEqual(["mine.txt"]);
});

test("two tabs that change one set at once each keep their version", async () => {
  const page = await withOwnFile();
  const other = await secondTab(page);
  await shows(editorOf(other), "Larks");
  await other.evaluate(() => addEventListener("focus", (event) => event.stopImmediatePropagation(), true));
  await editorOf(page).fill("p : 1 : First\n");
  await saved(page);
  await editorOf(other).fill("p : 1 : Second\n");
  await shows(notice(other), "Another tab has changed these files too");
  await saved(other);
  for (const [tab, text] of [
    [page, "First"],
    [other, "Second"],
  ]) {
    await tab.reload();
    await shows(editorOf(tab), text);
    expect(await setTitles(tab)).toEqual(["mine.txt", "mine.txt"]);
  }
});

test("version 1 records open, and damaged or later ones are reported and left as they are", async () => {
  const page = await playground();
  const unreadable = {
    "v2/files/next": { text: "from a later release" },
    "v1/summary/torn/1": "not a summary",
    "v1/summary/bad/1": { id: "bad", revision: "1", title: "bad.txt", savedAt: 1 },
    "v1/files/bad/1": [{ name: 5 }],
  };
  await records(page, {
    ...unreadable,
    "v1/summary/old/1": { id: "old", revision: "1", title: "sky.txt", savedAt: 2 },
    "v1/files/old/1": [{ name: "sky.txt", text: "SEED\r\n\tfog\r\n" }],
    "v1/view/old": { active: 0, choices: [{ key: ["sanctum", "seed"], value: "7" }] },
    "v1/latest": { id: "old" },
  });
  const other = await secondTab(page);
  await shows(notice(other), "damaged, or were saved by a newer Lorecheck");
  expect(await other.getByRole("textbox", { name: "Seed" }).inputValue()).toBe("7");
  expect(await downloaded(other)).toBe("SEED\r\n\tfog\r\n");
  await pickSet(other, "bad.txt");
  await shows(notice(other), "bad.txt cannot be read");
  await editorOf(other).fill("SEED\n\thail\n");
  await saved(other);
  await button(other, "Discard set").click();
  expect(await records(other)).toMatchObject(unreadable);
});

test("a full store is reported and keeps the save before, and saving goes on once there is room", async () => {
  const page = await playground();
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      if (window.isFull) throw new DOMException("No room", "QuotaExceededError");
      return put.apply(this, args);
    };
  });
  await openAndShow(page, "mine.txt", "p : 1 : Larks\n");
  await saved(page);
  await page.evaluate("isFull = true");
  await editorOf(page).fill("p : 1 : No room\n");
  await shows(warning(page), "storage is full");
  await shows(page.locator(".saved"), "Not saved");
  await shows(editorOf(await secondTab(page)), "Larks");
  await page.evaluate("isFull = false");
  await button(page, "Save again").click();
  await warning(page).waitFor({ state: "detached" });
  await page.reload();
  await shows(editorOf(page), "No room");
  expect(await setTitles(page)).toEqual(["mine.txt"]);
});

test("a blocked store is reported, sets last while the page is open, and leaving asks first", async () => {
  const page = await playground();
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Denied", "SecurityError");
    };
  });
  await page.reload();
  await shows(warning(page), "does not let the page store anything");
  await editorOf(page).fill("p : 1 : Only here\n");
  await shows(findings(page), "No problems");
  await picker(page, "Example").selectOption("Sea board");
  await pickSet(page, "muddle.txt");
  await expect.poll(() => textOf(page)).toBe("p : 1 : Only here\n");
  const asked = [];
  page.on("dialog", (dialog) => asked.push(dialog.type()) && dialog.accept());
  await page.reload();
  expect(asked).toEqual(["beforeunload"]);
});

test("a choice in a panel does not store the files again", async () => {
  const page = await withOwnFile();
  const before = Object.keys(await records(page));
  await button(page, "Tree").click();
  await expect.poll(async () => JSON.stringify(await records(page))).toContain("Tree");
  expect(Object.keys(await records(page))).toEqual(before);
});

test("a set that another tab discards is still reported as at risk here, and can be saved again", async () => {
  const page = await withOwnFile();
  const other = await secondTab(page);
  await button(other, "Discard set").click();
  await expect.poll(async () => JSON.stringify(await records(other))).not.toContain("mine.txt");
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await shows(warning(page), "no longer in this browser's storage");
  await picker(page, "Example").selectOption("Sea board");
  await pickSet(page, "mine.txt");
  await button(page, "Save again").click();
  await warning(page).waitFor({ state: "detached" });
  await page.reload();
  await shows(editorOf(page), "Larks");
});

test("a link that is only looked at leaves nothing in the store", async () => {
  const page = await playground(undefined, PERMISSIONS);
  await button(page, "Share").click();
  await shows(notice(page), "Link copied");
  const before = Object.keys(await records(page));
  const other = await page.context().newPage();
  await other.goto(page.url());
  await button(other, "Tree").click();
  await shows(panel(other), "Dawn Watch");
  expect(Object.keys(await records(other))).toEqual(before);
});

test("sets keep their names and can be told apart, and a discarded one can be restored later", async () => {
  const page = await withOwnFile();
  await openAndShow(page, "other.txt", "p : 2 : Owls\n");
  await expect.poll(() => setTitles(page)).toEqual(["mine.txt and 1 more"]);
  await button(page, "Discard set").click();
  await shows(findings(page), "Type or paste");
  for (const text of ["p : 1 : One\n", "p : 1 : Two\n"]) {
    await picker(page, "Example").selectOption("Sea board");
    await openAndShow(page, "twin.txt", text);
  }
  const labels = await picker(page, "Your sets").locator("option").allTextContents();
  expect(new Set(labels).size).toBe(3);
  await pickSet(page, "Discarded: mine.txt and 1 more");
  await saved(page);
  await page.reload();
  await shows(editorOf(page), "Owls");
});

test("the page opens though the store does not answer, and never holds up another tab's upgrade", async () => {
  const page = await withOwnFile();
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open("lorecheck", 2).onupgradeneeded = ({ target }) => {
          // An upgrade lasts while it has a request, and every other tab waits for it.
          const records = target.transaction.objectStore("playground");
          const hold = () => window.isReleased || records.count().addEventListener("success", hold);
          hold();
          resolve();
        };
      }),
  );
  const other = await secondTab(page);
  await shows(warning(other), "does not answer");
  await shows(findings(other), "1 error");
  await page.evaluate("isReleased = true");
  await warning(other).waitFor({ state: "detached" });
  await pickSet(other, "mine.txt");
  await shows(editorOf(other), "Larks");
});
