import fc from "fast-check";
import { expect } from "vitest";
import { Budget } from "../src/base/budget.js";
import { Random } from "../src/base/random.js";
import { rewrite } from "../src/base/rewrite.js";
import { sanctumFormat } from "../src/formats/sanctum/format.js";
import { createRoller } from "../src/formats/sanctum/run/create-roller.js";
import { check, sanctumList } from "../src/index.js";
import { Collector } from "../src/report/collector.js";
import { lint } from "../src/workspace/lint.js";
import { openWorkspace } from "../src/workspace/open-workspace.js";
import { unlessRefused } from "./fuzz/ensure.js";
import { filesOf } from "./helpers.js";
import { generatorsOf } from "./static-tables.js";

/** Each file, linked for itself alone, must have the findings and the summary that it has in the whole set. */
export function expectSameAlone(texts, options = { format: "sanctum" }) {
  const { workspace } = openWorkspace(filesOf(texts), [sanctumFormat], options, new Budget(), {});
  const sinkFor = ({ source }) => new Collector(source, 1000, new Budget());
  const said = ({ sink, analysis }) => JSON.stringify([sink.findings(), analysis], withoutTexts);
  for (const whole of [...lint(workspace, { sinkFor })]) {
    const alone = [...lint(workspace, { sinkFor, alone: true, only: (it) => it === whole.document })];
    expect(alone.map(said), whole.document.source.name).toEqual([said(whole)]);
  }
}

function withoutTexts(key, value) {
  if (key === "source" || key === "syntax") return value?.name;
  return key === "edits" ? [...value] : value;
}

/** The texts after some edits. */
export function edited(texts, edits) {
  const editsOf = (name) => edits.filter(({ source }) => source.name === name).sort((a, b) => a.start - b.start);
  return Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, rewrite(text, editsOf(name)).text]));
}

/** What a rename must leave as it is: where the findings are, and the seeded results of every generator. */
export function meaningOf(texts) {
  const files = filesOf(texts).map((file) => ({ ...file, incidental: true }));
  const findings = check(files, { limit: 1000 }).files.map(({ diagnostics }) =>
    diagnostics.map(({ line, code }) => `${line} ${code}`).sort(),
  );
  const open = generatorsOf(files);
  const results = sanctumList(files).generators.map(({ file, entry }) =>
    unlessRefused(
      () => resultsOf(open({ generator: file, entry: entry ?? undefined })),
      () => "refused",
    ),
  );
  return { findings, results };
}

function resultsOf(generator) {
  const [roller, random] = [createRoller(generator, [], new Budget()), new Random(3)];
  return Array.from({ length: 10 }, () => roller.roll(random));
}

export const NAMES = ["SEED", "OWL", "HERON", "HERONS", "NEWT", "SEEDFROG"];

const name = fc.constantFrom(...NAMES);
const some = (line, maxLength, minLength = 1) => fc.array(line, { minLength, maxLength }).map((all) => all.join(""));
const filled = (parts, ...arbitraries) =>
  fc.tuple(...arbitraries).map((values) => String.raw({ raw: parts }, ...values));
const call = filled`<${fc.constantFrom("", "", "*", " ")}${name}>`;
const text = some(fc.oneof(call, fc.constantFrom("a ", "eel ", "OWL ", "🦉", "pike ")), 3);
const directive = filled`\t\t${name},${fc.boolean()}\n\t\t\t${text}\n`;
const row = filled`\t${text}\n${fc.oneof(fc.constant(""), fc.constant(""), directive)}`;
const seed = some(filled`${name}\n${some(row, 2)}`, 3);

const mask = fc.constantFrom(1, 2, 3, 4);
const category = fc.constantFrom("", "--CATEGORY\nWet\nMARSH\n", "--CATEGORY\nFar\nMARCH\n");
const template = filled`--ORGANIZATION\n${mask},${mask}\nA , ,\n`;
const word = filled`${fc.constantFrom("owl", "Reed")},${mask}${fc.constantFrom("", ":marsh", ":march")}\n`;
const vocabulary = filled`${category}${some(template, 2, 0)}--VOCABULARY\n${some(word, 4, 0)}`;

const listed = (...names) => some(filled`\t\t${fc.constantFrom(...names)}.txt\n`, 2);
const files = fc.oneof(listed("a", "b", "c"), listed("a", "b", "c"), listed("reeds", "weeds"), listed("a", "reed"));
const configuration = fc
  .uniqueArray(fc.tuple(name, files), { minLength: 1, maxLength: 3, selector: ([key]) => key })
  .map((entries) => entries.map(([key, names]) => `An entry\n\t${key}\n${names}`).join(""));

/** Small sets whose files are shared, joined, missing and unlisted in many ways. */
export const sanctumSets = fc.record(
  {
    "a.txt": seed,
    "b.txt": seed,
    "c.txt": seed,
    "reeds.txt": vocabulary,
    "weeds.txt": vocabulary,
    "menu.txt": configuration,
    "other.txt": configuration,
  },
  { requiredKeys: ["a.txt", "b.txt", "c.txt", "reeds.txt", "weeds.txt", "menu.txt"] },
);
