import { readFileSync } from "node:fs";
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
