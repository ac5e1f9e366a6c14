import { readFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import { expect, test } from "vitest";
import { open } from "./browser.js";
import {
  button,
  downloadedSet,
  editorOf,
  notice,
  openAndShow,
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
} from "./playground-page.js";

// Links as each version made them, which must open in every later release.
const VERSION_1_LINK =
  "/playground/#v1.q1ZKy8xJLVayiq5WykvMTVWyUspNzSvVK6koUdJRKkmtKFGyUnq_e39wdmVMUUxeTEmwq6sLhBVTUpxdCVII4irV6sANgAoj9IP15MWUJBXll2bm5CQWpSgcXlmQmFms8GH-hE6Q5lgdpcTkksyyVCUrw1oA";
/** It also holds a choice of the wrong type, and one that is not known. */
const VERSION_2_LINK =
  "/playground/#v2.dc_BbsIwDAbgV7F8jiaxgRA-bqvEaReOtIcoddeONEGJ04JQ3x2xdVPQxCEX57P9-4JNZzki7S_odM9IGA_nJzkJKhQ-CRLuiuK9dKU0_rN0OKk_aQKP9_QIBAsgeAs8ls4AwTMQFLYBglc_f_6-Tem-gOAFCLapn-3yp7gEgg99nIur295KoTbSDYy0UGha35k5-IHPSPs8jtEDo8Kh4xErhYO26RZ4Z1quk-XvI_53-VBzyH1sfRCO8sBL13PGN5mK2hlJPSqMzHU-c_1gWGQdTJvJVeaslrtkEhJP1XQF";

const field = (page, name) => page.getByRole("textbox", { name, exact: true });

async function openSharedFrom(page) {
  await button(page, "Share").click();
  await shows(notice(page), "Link copied");
  return open(await page.evaluate(() => navigator.clipboard.readText()));
}

async function results(page) {
  const shown = panel(page).locator("[aria-busy=false] summary");
  await expect.poll(() => shown.count()).toBe(8);
  return shown.allTextContents();
}

test("a version 1 link opens whole, also with a sentence's full stop, and one that is cut or newer says so", async () => {
  const page = await open(`${VERSION_1_LINK}).`);
  await shows(panel(page), "brouillard épais 🐉");
  await shows(shownFile(page), "sky.txt");
  expect(await downloadedSet(page)).toEqual({
    "menu.txt": "\ufeffSky\r\n\tSEED\r\n\t\tsky.txt\r\n",
    "sky.txt": "SEED\n\tbrouillard épais 🐉\n",
  });
  await shows(notice(await open(VERSION_1_LINK.slice(0, -9))), "damaged");
  await shows(notice(await open(VERSION_1_LINK.replace("#v1", "#v3"))), "newer Lorecheck");
});

test("a version 2 link opens with its view, and a later choice outlasts a reload", async () => {
  const page = await open(VERSION_2_LINK);
  await shows(page.locator(".clock"), "9 of 9 s");
  expect(await picker(page, "Order").inputValue()).toBe("shortest");
  await button(page, "Tree").click();
  expect(await page.getByRole("searchbox", { name: "Search" }).inputValue()).toBe("");
  await showFile(page, "sky.txt");
  expect(await field(page, "Seed").inputValue()).toBe("7");
  await page.reload();
  await shows(shownFile(page), "sky.txt");
});

test("a link gives the same results, also from a seed that nobody chose", async () => {
  const page = await playground("Sanctum set", PERMISSIONS);
  await picker(page, "Entry").selectOption({ label: "Omens (menu.txt)" });
  await expect.poll(() => page.locator("[aria-busy=true]").count()).toBe(0);
  const other = await openSharedFrom(page);
  expect(other.url()).toContain("#v2.");
  expect(await results(other)).toEqual(await results(page));
  await shows(picker(other, "Entry").locator("option:checked"), "Omens");
});

test("a link keeps a log's line and the coordinates", async () => {
  const page = await playground("Game to replay", PERMISSIONS);
  await field(page, "After line").fill("30");
  await picker(page, "Coordinates").selectOption("node");
  const other = await openSharedFrom(page);
  await shows(panel(other), "Node, in hexadecimal");
  expect(await field(other, "After line").inputValue()).toBe("30");
});

test("a link opens beside the user's work, which Back returns to, and is stored once it is edited", async () => {
  const page = await playground();
  await openAndShow(page, "mine.txt", "p : 1 : Mine\n");
  await editorOf(page).fill("p : 1 : Just typed\n");
  await page.goto(new URL(VERSION_1_LINK, page.url()).href);
  await shows(editorOf(page), "brouillard");
  await page.goBack();
  await shows(editorOf(page), "Just typed");
  await page.goForward();
  await shows(editorOf(page), "brouillard");
  await editorOf(page).fill("SEED\n\thail\n");
  await saved(page);
  expect(page.url()).not.toContain("#");
  await page.reload();
  await expect.poll(() => textOf(page)).toBe("SEED\n\thail\n");
  expect(await setTitles(page)).toEqual(["menu.txt and 1 more", "mine.txt"]);
  await pickSet(page, "mine.txt");
  await shows(editorOf(page), "Just typed");
});

const linkTo = (files, choices = []) =>
  `/playground/#v2.${deflateRawSync(JSON.stringify({ files, active: 0, choices })).toString("base64url")}`;

test("a link's sorts cannot set other options", async () => {
  const choices = [
    { key: ["a.txt", "cave", "view"], value: "Tree" },
    { key: ["a.txt", "sorts"], value: { output: "text" } },
  ];
  await shows(panel(await open(linkTo([{ name: "a.txt", text: "p : 1 : Larks\n" }], choices))), "Larks");
});

test("a link that names a board far past the last is refused, and the game can be chosen again", async () => {
  const text = readFileSync(new URL("../../../examples/board/meadow.soclog", import.meta.url), "utf8");
  const page = await open(
    linkTo([{ name: "a.soclog", text }], [{ key: ["a.soclog", "message"], value: "9000000000" }]),
  );
  await panel(page).getByRole("alert").waitFor();
  await picker(page, "Board").selectOption("");
  await page.locator(".hex").first().waitFor();
});

test("a link's names cannot lead out of the downloaded folder, or hide a file in it", async () => {
  const files = ["../../up.txt", "..\\up.txt", "folder/", ""].map((name, at) => ({
    name,
    text: `p : ${at} : Larks\n`,
  }));
  const page = await open(linkTo(files));
  expect(Object.keys(await downloadedSet(page))).toEqual(["up.txt", "up (2).txt", "folder", "untitled.txt"]);
});
