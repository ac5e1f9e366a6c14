import { fileURLToPath } from "node:url";
import type { AstroIntegration } from "astro";

const STARLIGHT_OPTIONS = "\0virtual:starlight/pagefind-config";
const SEARCH_TERM = fileURLToPath(new URL("../src/lib/search-term.ts", import.meta.url));

/** Sets Pagefind's `processTerm`. Starlight passes its options on as JSON, which cannot hold a function. */
export function searchTerms(): AstroIntegration {
  const addition = `
    import { searchTerm } from ${JSON.stringify(SEARCH_TERM)};
    pagefindUserConfig.processTerm = searchTerm;`;
  const plugin = {
    name: "search-terms",
    transform: (code: string, id: string) => (id === STARLIGHT_OPTIONS ? `${code};${addition}` : undefined),
  };
  return {
    name: "search-terms",
    hooks: { "astro:config:setup": ({ updateConfig }) => void updateConfig({ vite: { plugins: [plugin] } }) },
  };
}
