import { readFileSync } from "node:fs";
import { unzipSync, zipSync } from "fflate";
import { expect } from "vitest";
import { open } from "./browser.js";

export const PERMISSIONS = { permissions: ["clipboard-read", "clipboard-write"] };

/** Playwright's own `fill` selects behind CodeMirror's back, and loses that selection if colours arrive just then. */
export function editorOf(page) {
  const editor = page.getByRole("textbox", { name: "File", exact: true });
  async function fill(text) {
    await editor.press("ControlOrMeta+a");
    await page.keyboard.insertText(text);
  }
  return Object.assign(editor, { fill });
}

export const textOf = async (page) => (await page.locator(".cm-line").allTextContents()).join("\n");
export const selectionOf = (page) => page.evaluate(() => getSelection().toString());
/** The text that the latest jump led to. */
export const landingOf = async (page) => (await page.locator(".landing").allTextContents()).join("");
export const findings = (page) => page.getByRole("region", { name: "Findings" });
export const panel = (page) => page.getByRole("region", { name: "What the file does" });
export const shows = (locator, text) => expect.poll(() => locator.textContent()).toContain(text);
export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });

export async function playground(example, options = {}) {
  const page = await open("/playground/", options);
  await shows(findings(page), "1 error");
  if (example) await page.getByRole("combobox", { name: "Example" }).selectOption(example);
  return page;
}

export const openFile = (page, name, content) =>
  page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

export async function downloaded(page, encoding = "utf8") {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  return readFileSync(await download.path(), encoding);
}

/** Makes each run of an operation endless, if its first file holds `text`: it never reaches its Web Worker. */
export const holdRuns = (page, operation, text) =>
  page.evaluate(
    ([operation, text]) => {
      const { postMessage } = Worker.prototype;
      window.heldRuns = 0;
      window.stopHolding = () => Object.assign(Worker.prototype, { postMessage });
      Worker.prototype.postMessage = function (message) {
        if (message.operation === operation && message.files[0].text.includes(text)) window.heldRuns++;
        else postMessage.call(this, message);
      };
    },
    [operation, text],
  );

export const notice = (page) => page.locator(".notice");
export const picker = (page, name) => page.getByRole("combobox", { name, exact: true });
export const fileList = (page) => page.getByRole("navigation", { name: "Files" });
export const shownFile = (page) => fileList(page).locator("[aria-current=true] .name");
export const showFile = (page, name) => fileList(page).getByTitle(name, { exact: true }).click();

/** Opens a file, and waits until it is the one in the editor. */
export async function openAndShow(page, name, content) {
  await openFile(page, name, content);
  await shows(shownFile(page), name);
}

export const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, Buffer.from(content)])));

/** The texts in the zip that Download gives. */
export async function downloadedSet(page, encoding = "utf8") {
  const members = Object.entries(unzipSync(await downloaded(page, null)));
  return Object.fromEntries(
    members.map(([path, bytes]) => [path.replace("files/", ""), Buffer.from(bytes).toString(encoding)]),
  );
}

/** The titles of the user's sets, the newest first. */
export async function setTitles(page) {
  const labels = await picker(page, "Your sets").locator("option:not([value=''])").allTextContents();
  return labels.map((label) => label.split(", ")[0]);
}

export async function pickSet(page, title, position = 0) {
  const option = picker(page, "Your sets")
    .locator("option", { hasText: `${title}, ` })
    .nth(position);
  await picker(page, "Your sets").selectOption(await option.getAttribute("value"));
}

/** Waits until all that was typed is stored. */
export async function saved(page) {
  await editorOf(page).blur();
  await shows(page.locator(".saved"), "Saved in this browser");
}
