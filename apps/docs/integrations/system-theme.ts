// Starlight writes `data-theme="dark"` into each page, and has a script correct it. With JavaScript off, the pages
// would stay dark. So the attribute is left to the script, and without it the system's theme applies.

import { readdir, readFile, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import type { AstroIntegration } from "astro";
import type { Plugin } from "postcss";

const LIGHT = /\[data-theme=["']?light["']?\]/g;
/** As specific as what it replaces. */
const NO_THEME = ":where(:root):not([data-theme])";

/** Repeats each rule of the light theme for a page that has no theme, on a light system. */
const lightBySystem: Plugin = {
  postcssPlugin: "light-by-system",
  Once(root, { AtRule }) {
    root.walkRules((rule) => {
      const selectors = rule.selectors.filter((it) => it.match(LIGHT)).map((it) => it.replace(LIGHT, NO_THEME));
      if (selectors.length === 0) return;
      const media = new AtRule({ name: "media", params: "(prefers-color-scheme: light)" });
      rule.after(media.append(rule.clone({ selectors })));
    });
  },
};

async function removeTheme(site: string): Promise<void> {
  for (const page of (await readdir(site, { recursive: true })).filter((name) => name.endsWith(".html"))) {
    const html = await readFile(`${site}/${page}`, "utf8");
    await writeFile(`${site}/${page}`, html.replace(/(<html[^>]*) data-theme="dark"/, "$1"));
  }
}

export function systemTheme(): AstroIntegration {
  return {
    name: "system-theme",
    hooks: {
      "astro:config:setup": ({ updateConfig }) => {
        updateConfig({ vite: { css: { postcss: { plugins: [lightBySystem] } } } });
      },
      "astro:build:done": ({ dir }) => removeTheme(fileURLToPath(dir)),
    },
  };
}
