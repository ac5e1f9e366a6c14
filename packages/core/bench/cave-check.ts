import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { check } from "../src/index.js";
import { courseLikeCave } from "./caves.js";
import { inFreshProcess, interleaved, show } from "./measure.js";
import { wholeCheck } from "./probes.js";

/** Splits and trims, and checks nothing. */
function baseline(bytes: Uint8Array): number {
  let n = 0;
  for (const l of legacyHookDecode(bytes).split("\n")) for (const f of l.split(":")) n += f.trim().length;
  return n;
}

export function benchCaveCheck(): void {
  const text = courseLikeCave(10e6);
  const large = Buffer.from(text);
  const small = Buffer.from(courseLikeCave(1e6));
  console.log(
    `  ${large.length} bytes: ${JSON.stringify(check([{ name: "cave", content: large }]).files[0]!.summary.records)}`,
  );

  const [split, whole, tenth] = interleaved(
    () => baseline(large),
    () => wholeCheck(large),
    () => wholeCheck(small),
  );
  show("baseline: split and trim 10 MB", split, "ms");
  show("whole check of 10 MB, bytes to text report", whole, "ms");
  show("check / baseline", whole / split, "times", { most: 1.2 });
  show("10 MB / 1 MB", whole / tenth, "times", { most: 15 });

  const memory = (content: string): number =>
    inFreshProcess<{ megabytes: number }>("request", Buffer.from(content)).megabytes;
  show("memory for 10 MB", memory(text), "MB", { most: 64 });
  show("memory for 10 MB with a Greek letter", memory(text.replace("Wren", "Ωren")), "MB", { most: 64 });
  show("memory for 10 MB, every line broken", memory(text.replace(/^(. : \d+)\d/gm, "$1x")), "MB", { most: 96 });
  show("memory for 10 MB, every line with a wrong separator", memory(text.replaceAll(":", ";")), "MB", { most: 96 });
  show("memory for 10 MB, every index repeated", memory(text.replace(/^(. : )\d+/gm, "$11")), "MB", { most: 96 });
}
