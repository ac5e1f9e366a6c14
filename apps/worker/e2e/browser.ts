import axe from "axe-core";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, expect, inject, onTestFinished } from "vitest";
import { findBrowser } from "./find-browser.js";

export const origin = inject("origin");

let browser: Browser;

beforeAll(async () => {
  const executablePath = findBrowser("CHROMIUM", ["chromium"]);
  const args = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];
  browser = await chromium.launch({ executablePath, args });
});

afterAll(() => browser?.close());

/** Opens a page. The test fails if the page logs an error that `allowed` does not match, or asks another host for anything. */
export async function open(path, { allowed, ...options } = {}) {
  const context = await browser.newContext(options);
  const page = await context.newPage();
  const url = new URL(path, origin);
  const problems = [];
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.message));
  page.on(
    "request",
    (request) =>
      new URL(request.url()).origin !== url.origin && /^http/.test(request.url()) && problems.push(request.url()),
  );
  onTestFinished(async () => {
    await context.close();
    expect(problems.filter((problem) => !allowed?.test(problem))).toEqual([]);
  });
  await page.goto(url.href);
  return page;
}

export async function seriousAxeFindings(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run()");
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes.slice(0, 3).map(({ html }) => html.slice(0, 120))}`);
}
