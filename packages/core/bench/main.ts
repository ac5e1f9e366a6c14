// `npm run bench` runs every benchmark, and `npm run bench -- NAME...` only those named.

import { benchBoard } from "./board.js";
import { benchCaveAudit } from "./cave-audit.js";
import { benchCaveCheck } from "./cave-check.js";
import { benchCaveSchedule } from "./cave-schedule.js";
import { benchEditor } from "./editor.js";
import { benchFirstCall } from "./first-call.js";
import { benchLimits } from "./limits.js";
import { benchOperations } from "./operations.js";
import { runProbe } from "./probes.js";
import { benchSanctum } from "./sanctum.js";
import { benchStartUp } from "./start-up.js";

const BENCHMARKS: Record<string, () => void> = {
  "start-up": benchStartUp,
  operations: benchOperations,
  "cave-check": benchCaveCheck,
  "cave-schedule": benchCaveSchedule,
  "cave-audit": benchCaveAudit,
  sanctum: benchSanctum,
  board: benchBoard,
  editor: benchEditor,
  "first-call": benchFirstCall,
  limits: benchLimits,
};

const args = process.argv.slice(2);
if (args[0] === "--probe") {
  runProbe(args[1]!, Number(args[2]), args[3]!);
} else {
  const unknown = args.find((name) => !Object.hasOwn(BENCHMARKS, name));
  if (unknown) throw new Error(`No benchmark is named ${unknown}. They are: ${Object.keys(BENCHMARKS).join(", ")}.`);
  for (const name of args.length > 0 ? args : Object.keys(BENCHMARKS)) {
    console.log(name);
    BENCHMARKS[name]!();
  }
}
