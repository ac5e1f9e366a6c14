import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const SITE = fileURLToPath(new URL("../../docs/dist", import.meta.url));

/** The path of each page of the built site. */
export const PAGES = readdirSync(SITE, { recursive: true })
  .filter((name) => name.endsWith("index.html"))
  .map((name) => `/${name.replace("index.html", "")}`);

export const htmlOf = (path) => readFileSync(`${SITE}${path}index.html`, "utf8");
