import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../test/command.js";
import { DiskHost } from "./disk-host.js";

test.each([
  ["inn.txt", "project", ["inn.txt", "tables/beasts.txt"]],
  ["package.json", "folder", ["package.json"]],
])("with %s open and a reach of %s, the files read are %j", (name, reach, expected) => {
  const folder = folderWith({ "tables/beasts.txt": "BEAST\n\tFox\n", "tables/Inn.java": "class Inn {}\n" });
  const { files } = new DiskHost().read([{ path: join(folder, name), text: "", reach }], false, [folder]);
  expect(files.map((file) => file.name)).toEqual(expected);
});
