// The sample files, for readers who have no clone of the project.

import type { APIRoute, GetStaticPaths } from "astro";
import { EXAMPLE_PATHS, exampleFiles } from "../../lib/examples.js";

export const getStaticPaths: GetStaticPaths = () =>
  EXAMPLE_PATHS.map((path) => ({ params: { path }, props: { ...exampleFiles(path)[0] } }));

export const GET: APIRoute = ({ props }) => new Response(props.text);
