import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, inject, onTestFinished, test } from "vitest";
import { mutant, seedTexts } from "../../../packages/core/test/fuzz/mutate.js";

const origin = inject("origin");
const fromRoot = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
const TEXTS = seedTexts(fromRoot("examples"));
const REQUESTS = 5000;
const CONNECTIONS = 16;

async function post(path, body) {
  const response = await fetch(origin + path, { method: "POST", body, duplex: "half" });
  return { status: response.status, text: await response.text() };
}

function lorecheck(args, options) {
  return spawnSync(process.execPath, [fromRoot("dist/cli.js"), ...args], {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    ...options,
  });
}

test("the worker and the command agree on mutated examples", async () => {
  const cwd = mkdtempSync(join(tmpdir(), "lorecheck-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const inputs = Array.from({ length: 400 }, (_, number) => ({
    name: `mutant-${number}`,
    bytes: Buffer.from(mutant(TEXTS, number)),
  }));
  for (const { name, bytes } of inputs) writeFileSync(join(cwd, name), bytes);
  const { files } = JSON.parse(
    lorecheck(["check", "--output", "json", ...inputs.map(({ name }) => name)], { cwd }).stdout,
  );
  const form = new FormData();
  for (const { name, bytes } of inputs) form.append("file", new File([bytes], name));
  expect(JSON.parse((await post("/?output=json", form)).text).files).toEqual(files);

  const runs = {
    cave: ["fix", "cave jobs", "cave tree", "cave schedule --order=shortest"],
    sanctum: ["sanctum generate --seed=7 --count=20", "sanctum odds", "sanctum export"],
    board: ["board decode", "board draw"],
  };
  for (const [format, lines] of Object.entries(runs)) {
    for (const [at, { bytes }] of inputs
      .filter((_, number) => files[number].format === format)
      .slice(0, 16)
      .entries()) {
      const words = lines[at % lines.length].split(" ");
      const query = words.filter((word) => word.startsWith("--")).map((word) => word.slice(2));
      const { status, text } = await post(
        `/v1/${words.slice(0, words.length - query.length).join("/")}?${query.join("&")}`,
        bytes,
      );
      const { stdout, stderr } = lorecheck([...words, "-"], { input: bytes });
      expect(text, words.join(" ")).toBe(status === 200 ? stdout : stderr.replace("lorecheck: ", ""));
    }
  }
});

/** Requests of every sort, each with the status that it should get, and with its own tag in its answer. */
const MIX = [
  (tag) => [200, "/", `p : 1 : ${tag}\np : 1 : B\n`],
  (tag) => [422, "/?fail-on=error&output=json", `SEED\n\t<${tag}>\n`],
  (tag) => [200, "/v1/sanctum/generate", `SEED\n\t${tag}\n`],
  (tag) => [200, "/v1/board/draw", `1084|${tag},3,LH,[3,771,5,5\n`],
  (tag) => [200, "/v1/cave/schedule?order=shortest", `c:1:A:B:0:1:1:1\nj:2:${tag}:1:3\n`],
  (tag, number) => [200, `/?filename=${tag}`, Buffer.from(mutant(TEXTS, number))],
  (tag) => [200, `/?filename=${tag}`, Uint8Array.of(0, 255, 0, 1)],
  (tag) => [400, `/?${tag}=1`, "p : 1 : A\n"],
  (tag) => [400, `/v1/board/encode?filename=${tag}`, "{"],
  (tag) => [413, `/v1/sanctum/generate?filename=${tag}`, "SEED\n\t<SEED>\n"],
  (tag, number) => [
    200,
    "/v1/cave/tree",
    new Blob([`p : 1 : ${tag}\n`, "\n".repeat(number % 20 === 0 ? 1e6 : 10)]).stream(),
  ],
];

test("mixed good and bad requests over many connections each get their own answer, and none a 5xx", async () => {
  let sent = 0;
  async function client() {
    while (sent < REQUESTS) {
      const number = sent++;
      const tag = `TAG${number}X`;
      const [status, path, body] = MIX[number % MIX.length](tag, number);
      const answer = await post(path, body);
      expect([answer.status, [...new Set(answer.text.match(/TAG\d+X/g))]], path).toEqual([status, [tag]]);
    }
  }
  await Promise.all(Array.from({ length: CONNECTIONS }, client));
}, 600_000);

test.each([
  [10 * 2 ** 20, 200],
  [10 * 2 ** 20 + 1, 413],
  [60 * 2 ** 20, 413],
])("a chunked upload of %i bytes gets %i", async (size, status) => {
  expect((await post("/", new Blob(["p : 1 : A\n".padEnd(size, "\n")]).stream())).status).toBe(status);
});
