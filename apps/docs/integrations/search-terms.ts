import { fileURLToPath } from "node:url";
import type { AstroIntegration } from "astro";

const STARLIGHT_OPTIONS = "\0virtual:starlight/pagefind-config";
const SEARCH_TERM = fileURLToPath(new URL("../src/lib/search-term.ts", import.meta.url));

/**
 * Sets Pagefind's `processTerm`. Starlight has no setting for it, since it passes its options on as JSON. So this adds
 * to the private module that holds them, and stops the build if Starlight no longer has that.
 */
export function searchTerms(): AstroIntegration {
  const addition = `
    import { searchTerm } from ${JSON.stringify(SEARCH_TERM)};
    pagefindUserConfig.processTerm = searchTerm;`;
  let isAdded = false;
  const plugin = {
    name: "search-terms",
    transform(code: string, id: string): string | undefined {
      if (id !== STARLIGHT_OPTIONS || !code.includes("export const pagefindUserConfig ")) return undefined;
      isAdded = true;
      return `${code};${addition}`;
    },
  };
  return {
    name: "search-terms",
    hooks: {
      "astro:config:setup": ({ updateConfig }) => void updateConfig({ vite: { plugins: [plugin] } }),
      "astro:build:done": () => {
        if (!isAdded) throw new Error("Starlight has moved Pagefind's options: update integrations/search-terms.ts.");
      },
    },
  };
}
