import { fstatSync, writeFileSync } from "node:fs";
import { pipeline } from "node:stream/promises";
import { styleText } from "node:util";
import { batched, Refusal, type Rendered, type Role, type Style, visible } from "@lorecheck/core/host";
import { causeOf } from "./system-errors.js";

const COLOURS: Record<Role, Parameters<typeof styleText>[0]> = {
  error: ["bold", "red"],
  warning: ["bold", "yellow"],
  info: ["bold", "cyan"],
  good: "green",
  strong: "bold",
  faint: "dim",
};

export function terminalStyle(): Style {
  const { NO_COLOR, TERM } = process.env;
  const coloured = process.stdout.isTTY && !NO_COLOR && TERM !== "dumb";
  return { paint: (role, text) => (coloured ? styleText(COLOURS[role], text, { validateStream: false }) : text) };
}

export async function writeResult({ output, chunks }: Rendered, verbatim: boolean): Promise<void> {
  // Text for people is already safe. Other outputs keep users' bytes in files and pipes, but must not steer a terminal.
  const guarded = process.stdout.isTTY && (verbatim || output !== "text");
  function* safeChunks(): Iterable<string> {
    for (const batch of batched(chunks)) yield guarded ? batch.split(/\r*\n/).map(visible).join("\n") : batch;
  }
  try {
    // Node's own stream to a file takes a short write for a whole one, and so would miss a full disk.
    if (fstatSync(process.stdout.fd).isFile())
      for (const chunk of safeChunks()) writeFileSync(process.stdout.fd, chunk);
    else await pipeline(safeChunks(), process.stdout, { end: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EPIPE") return;
    throw new Refusal("invalid", `Cannot write the result: ${causeOf(error)}.`);
  }
}

export function note(text: string): void {
  console.error(`lorecheck: ${visible(text)}`);
}
