import starlight from "@astrojs/starlight";
import { defineConfig } from "astro/config";

export default defineConfig({
  integrations: [starlight({ title: "Lorecheck", sidebar: [{ label: "Rules", link: "/rules/" }] })],
});
