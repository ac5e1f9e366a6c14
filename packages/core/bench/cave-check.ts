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
  show("check / baseline", whole / split, "times", { most: 0.7 });
  show("10 MB / 1 MB", whole / tenth, "times", { most: 15 });

  const memory = (content: string, request?: string): number =>
    inFreshProcess<{ megabytes: number }>("request", Buffer.from(content), request).megabytes;
  show("memory for 10 MB", memory(text), "MB", { most: 64 });
  show("memory for 10 MB with a Greek letter", memory(text.replace("Wren", "Ωren")), "MB", { most: 64 });
  const faulty = {
    "every line broken": text.replace(/^(. : \d+)\d/gm, "$1x"),
    "every line with a wrong separator": text.replaceAll(":", ";"),
    "every index repeated": text.replace(/^(. : )\d+/gm, "$11"),
  };
  for (const [fault, content] of Object.entries(faulty)) {
    show(`memory for 10 MB, ${fault}`, memory(content), "MB", { most: 96 });
    show("  the same, to fix", memory(content, "fix"), "MB", { most: 96 });
    show("  the same, to fix with suggestions", memory(content, "fix?unsafe"), "MB", { most: 96 });
  }
}
