import starlight from "@astrojs/starlight";
import { defineConfig } from "astro/config";
import { searchTerms } from "./integrations/search-terms.ts";
import { securityHeaders } from "./integrations/security-headers.ts";
import { systemTheme } from "./integrations/system-theme.ts";

const pages = (folder, names) => names.map((name) => `${folder}/${name}`);

export default defineConfig({
  integrations: [
    starlight({
      title: "Lorecheck",
      logo: { src: "./public/favicon.svg" },
      customCss: ["./src/styles/theme.css", "./src/styles/example.css"],
      components: {
        SocialIcons: "./src/components/HeaderLinks.astro",
        MobileMenuToggle: "./src/components/MenuToggle.astro",
      },
      routeMiddleware: "./src/route-data.ts",
      expressiveCode: { defaultProps: { wrap: true } },
      sidebar: [
        {
          label: "Start",
          items: [
            "guides/start",
            { label: "Playground", link: "/playground/" },
            "guides/playground",
            "guides/files",
            "guides/configuration",
          ],
        },
        {
          label: "Sorcerer's Cave",
          items: pages("cave", ["records", "linking", "repair", "scheduling", "deadlock", "audit", "tools"]),
        },
        {
          label: "Seventh Sanctum",
          items: pages("sanctum", ["vocabulary", "seed", "configuration", "running", "odds", "static", "export"]),
        },
        {
          label: "JSettlers boards",
          items: pages("board", [
            "messages",
            "parts",
            "coordinates",
            "replay",
            "pictures",
            "places",
            "maps",
            "samples",
          ]),
        },
        { label: "Put it to work", items: pages("guides", ["editors", "ci", "library", "deploy"]) },
        {
          label: "Reference",
          items: [
            { label: "Rules", link: "/rules/" },
            { label: "HTTP API", link: "/reference/api/" },
            { label: "Command line", link: "/reference/cli/" },
            ...pages("reference", ["report", "limits", "performance"]),
          ],
        },
      ],
    }),
    searchTerms(),
    systemTheme(),
    securityHeaders(),
  ],
  // Scripts go in files, so that the content security policy has few to name.
  vite: { build: { assetsInlineLimit: 0 } },
});
