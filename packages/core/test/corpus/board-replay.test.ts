import { readdirSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { boardReplay } from "../../src/index.js";
import { asWire } from "../board-logs.js";
import { checkOne, filesOf } from "../helpers.js";
import { CORPUS, corpusFile, corpusLines, describeCorpus } from "./corpus.js";

const logOf = (name) => gunzipSync(corpusFile(`board/games/${name}`)).toString();
const namesIn = (folder, ending) => readdirSync(join(CORPUS, folder)).filter((name) => name.endsWith(ending));

describeCorpus("board replay", () => {
  test("matches the server's own state at every checkpoint", () => {
    const checkpoints = corpusLines("board/games/checkpoints.jsonl");
    expect(checkpoints).toHaveLength(241);
    for (const { file, ...expected } of checkpoints) {
      const state = boardReplay(filesOf(logOf(file)), { line: expected.line });
      expect(state, `${file}:${expected.line}`).toMatchObject({ ...expected, errors: 0, omitted: 0 });
      if (file.includes("midgame")) continue;
      const received = boardReplay(filesOf(`${asWire(logOf(file))}\n`), { line: expected.line });
      expect(received, `${file}:${expected.line} on the wire`).toMatchObject({ ...expected, errors: 0, omitted: 0 });
    }
  }, 120_000);

  test("matches every save as JSettlers loads it", () => {
    for (const { file, ...expected } of corpusLines("board/saves.jsonl")) {
      expect(boardReplay(filesOf(corpusFile(`board/real/${file}`))), file).toMatchObject(expected);
    }
  });

  test("finds in server-made games only the few warnings that they deserve", () => {
    const files = [
      ...namesIn("board/games", ".gz").map((name) => [name, logOf(name)]),
      ...namesIn("board/real", "").map((name) => [name, corpusFile(`board/real/${name}`)]),
    ];
    const onLayouts = ["board/numbered-desert", "board/touching-red-numbers", "board/unusual-counts"];
    const found = files.flatMap(([name, content]) =>
      Object.keys(checkOne(content).codes).flatMap((code) => (onLayouts.includes(code) ? [] : `${name} ${code}`)),
    );
    expect(found).toEqual([
      "cloth.soclog.gz board/city-without-settlement",
      "scripted-debug.soclog.gz board/too-many-pieces",
      "all-basic-actions.soclog board/robber-off-land",
    ]);
  });
});
