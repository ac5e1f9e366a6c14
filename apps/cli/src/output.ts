import { fstatSync, writeSync } from "node:fs";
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

const STANDARD_OUTPUT = 1;

/** Node takes a tenth of a small check to make `process.stdout`, so it is left unmade for files and pipes. */
function isTerminal(): boolean {
  return fstatSync(STANDARD_OUTPUT).isCharacterDevice() && process.stdout.isTTY;
}

export function terminalStyle(): Style {
  const { NO_COLOR, TERM } = process.env;
  const coloured = isTerminal() && !NO_COLOR && TERM !== "dumb";
  return { paint: (role, text) => (coloured ? styleText(COLOURS[role], text, { validateStream: false }) : text) };
}

export async function writeResult({ output, chunks }: Rendered, verbatim: boolean): Promise<void> {
  const toTerminal = isTerminal();
  const write = toTerminal ? writeToTerminal : writeToFile;
  // Text for people is already safe. Other outputs keep users' bytes in files and pipes, but must not steer a terminal.
  const guarded = toTerminal && (verbatim || output !== "text");
  try {
    for (const batch of batched(chunks)) await write(guarded ? batch.split(/\r*\n/).map(visible).join("\n") : batch);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EPIPE") return;
    throw new Refusal("invalid", `Cannot write the result: ${causeOf(error)}.`);
  }
}

function writeToTerminal(text: string): Promise<void> {
  return new Promise((written) => process.stdout.write(text, () => written()));
}

/** Node's own stream to a file takes a short write for a whole one, and so would miss a full disk. */
async function writeToFile(text: string): Promise<void> {
  const bytes = Buffer.from(text);
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(STANDARD_OUTPUT, bytes, written);
    } catch (error) {
      // A pipe that another process has made non-blocking is full for now.
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
      await new Promise((resume) => setTimeout(resume, 1));
    }
  }
}

export function note(text: string): void {
  console.error(`lorecheck: ${visible(text)}`);
}
