import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../test/command.js";
import { DiskHost } from "./disk-host.js";

test.each([
  ["inn.txt", ["inn.txt", "tables/beasts.txt"]],
  ["package.json", ["package.json"]],
])("with %s open, the files read are %j", (name, expected) => {
  const folder = folderWith({ "tables/beasts.txt": "BEAST\n\tFox\n", "tables/Inn.java": "class Inn {}\n" });
  const { files } = new DiskHost().read([{ path: join(folder, name), text: "" }], [folder]);
  expect(files.map((file) => file.name)).toEqual(expected);
});
