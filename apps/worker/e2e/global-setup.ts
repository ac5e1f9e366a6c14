import { startDevServer } from "./dev-server.js";

export default async function setup({ provide }) {
  const { origin, stop } = await startDevServer();
  provide("origin", origin);
  return stop;
}
