import { expect, test } from "vitest";
import { open } from "./browser.js";

test("editing the home page's example gets a new report from the worker", async () => {
  const page = await open("/");
  await page.getByRole("textbox", { name: "Example file" }).fill("p : 1 : Owls\np : 1 : Larks\n");
  await expect.poll(() => page.locator("live-check pre").textContent()).toContain("error[cave/ambiguous-index]");
});
