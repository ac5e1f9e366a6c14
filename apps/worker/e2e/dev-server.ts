import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

/** Starts `wrangler dev` on a free loopback port. */
export async function startDevServer() {
  const child = spawn("npx", ["wrangler", "dev", "--port", "0", "--inspector-port", "0"], {
    cwd: fileURLToPath(new URL("..", import.meta.url)),
    detached: true,
    stdio: ["ignore", "pipe", "inherit"],
    env: { ...process.env, NO_COLOR: "1" },
  });
  const exited = once(child, "exit");
  const origin = await new Promise<string>((resolve, reject) => {
    child.stdout.on("data", (data) => {
      const ready = /Ready on (http:\/\/[\d.:]+)/.exec(String(data));
      if (ready) resolve(ready[1]);
    });
    exited.then(() => reject(new Error("wrangler dev stopped before it was ready")));
  });
  async function stop() {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid);
    await exited;
  }
  return { origin, stop };
}
