import { expect, onTestFinished, test } from "vitest";
import { check, WORKER_LIMITS } from "../index.js";
import { adviseWith, inputAdvice, waysOut } from "./ways-out.js";

test("a host's own advice takes the place of the usual in findings and refusals", () => {
  const menu = [{ name: "menu.txt", content: "Sky\n\tSEED\n\t\tsky.txt\n" }];
  const help = () => check(menu).files[0].diagnostics[0].help;
  const pastLimit = () => check(menu, {}, { ...WORKER_LIMITS, fileBytes: 5 });
  expect(help()).toContain("curl -F");
  expect(pastLimit).toThrow("Ask for less at a time, or use the `lorecheck` command");

  const usual = { ...waysOut, ...inputAdvice };
  onTestFinished(() => adviseWith(usual));
  adviseWith({ ...usual, addListedFiles: "drop them here", stayWithin: () => "Trim it", useCommand: "ask us" });
  expect(help()).toBe("drop them here");
  expect(pastLimit).toThrow("Trim it, or ask us.");
});
