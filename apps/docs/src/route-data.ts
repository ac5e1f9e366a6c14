import type {} from "@astrojs/starlight";
import { defineRouteMiddleware } from "@astrojs/starlight/route-data";

/** On a phone the sidebar is the only menu, so every page has one. `theme.css` hides it beside the wide pages. */
export const onRequest = defineRouteMiddleware(({ locals }) => {
  locals.starlightRoute.hasSidebar = true;
});
