import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { island } from "../formats/board/rules/shared/samples.js";
import { boardDecode, check, WORKER_LIMITS } from "../index.js";

const packed = gzipSync(island());
const given = (content, name = "game.soclog.gz") => [{ name, content }];
const found = (name, content = packed) => ({ name, content, incidental: true });

test("a gzip stands for its content, whatever its name", () => {
  expect(boardDecode(given(packed, "input"))).toEqual(boardDecode(given(island())));
});

test("joined gzips give their contents joined, wherever the joint falls", () => {
  for (let padding = 4040; padding < 4100; padding++) {
    const first = gzipSync(`#${"x".repeat(padding)}\n`, { level: 0 });
    expect(boardDecode(given(Buffer.concat([first, packed, packed]))).boards).toHaveLength(2);
  }
});

test("one that was only found is opened if it is named like a data file, in a zip too", () => {
  const report = check([
    found("a.soclog.gz"),
    found("backup.tar.gz"),
    ...given(zipSync({ "b.txt.gz": packed }), "z.zip"),
  ]);
  expect(report.files.map(({ name, format }) => [name, format])).toEqual([
    ["a.soclog.gz", "board"],
    ["z.zip/b.txt.gz", "board"],
  ]);
});

test("a damaged one is refused, or among others is skipped and fails the run", () => {
  const flipped = gzipSync(island(), { level: 0 });
  flipped[21] ^= 1;
  expect(() => check(given(flipped))).toThrow("is a damaged gzip (it is cut short, or fails its checksum)");
  for (let length = 3; length < packed.length; length++) {
    expect(() => check(given(packed.subarray(0, length)))).toThrow("is a damaged gzip");
  }
  const { skipped, ok } = check([found("a.txt.gz", flipped), found("b.txt.gz")]);
  expect({ skipped, ok }).toEqual({ skipped: ["a.txt.gz"], ok: false });
});

test("the limit on size holds for the content", () => {
  const bomb = gzipSync(Buffer.alloc(WORKER_LIMITS.fileBytes + 1, "\n"));
  expect(() => check(given(bomb), {}, WORKER_LIMITS)).toThrow("10 MiB in one file");
});

test("padding after it does no harm", () => {
  for (const padding of [Buffer.alloc(512), Buffer.from("\r\n")]) {
    expect(boardDecode(given(Buffer.concat([packed, padding]))).boards).toHaveLength(1);
  }
});

test("another program's gzipped log is passed over, however large or damaged", () => {
  const other = gzipSync(Buffer.alloc(WORKER_LIMITS.fileBytes + 1, "GET /index.html 200\n"));
  const files = [found("a.txt.gz"), found("access.log.gz", other), found("old.log.gz", other.subarray(0, 500))];
  expect(check(files, {}, WORKER_LIMITS)).toMatchObject({ ok: true, skipped: ["access.log.gz", "old.log.gz"] });
});
