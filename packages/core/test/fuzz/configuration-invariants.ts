import { check, fix, WORKER_LIMITS } from "../../src/index.js";
import { ensure, unlessRefused } from "./ensure.js";
import { mutant } from "./mutate.js";

const CONFIGURATIONS = [
  { rules: { "cave/uppercase-flag": "error", sanctum: "off" } },
  { $schema: "lorecheck.schema.json", exclude: ["old/**", "!old/keep.txt", "*.bak", "/dra?t[0-9].txt"] },
  {
    rules: { overloaded: "warning" },
    overrides: [
      { files: ["old/"], encoding: "windows-1252", format: "cave" },
      { files: ["**/*.txt", "!camp.txt"], rules: { cave: "info", "text/unused-ignore": "off" } },
    ],
  },
].flatMap((it) => [JSON.stringify(it), `// For the course\n${JSON.stringify(it, null, 2)}\n`]);

const DATA = [
  { name: "camp.txt", content: "P : 1 : Owls\nc : 2 : Elf : Wren : 1 : 1 : 1 : 1\n" },
  { name: "old/keep.txt", content: Buffer.from("p : 1 : Larks\n") },
];

export const configurationMutant = (number) => mutant(CONFIGURATIONS, number);

/** Any text as lorecheck.json is obeyed, or refused by its name. */
export function configurationHolds(content, number) {
  const run = number % 2 === 0 ? check : fix;
  const result = unlessRefused(
    () => run([{ name: "lorecheck.json", content }, ...DATA], {}, WORKER_LIMITS),
    ({ message }) => {
      ensure(message.includes("lorecheck.json"), `a refusal does not name the configuration: ${message}`);
      ensure(content.includes("NaN") || !/NaN|undefined|\[object/.test(message), `a refusal is garbled: ${message}`);
    },
  );
  ensure(!result?.files.some(({ name }) => name === "lorecheck.json"), "a configuration is taken for data");
}
