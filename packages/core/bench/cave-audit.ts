import { caveAudit, caveSchedule } from "../src/index.js";
import { courseLikeCave } from "./caves.js";
import { interleaved, show } from "./measure.js";
import { wholeCheck } from "./probes.js";

/** The cave's own schedule, in both forms of log, against a check of the cave alone. */
export function benchCaveAudit(): void {
  const cave = { name: "cave", content: Buffer.from(courseLikeCave(10e6)) };
  const jobs = caveSchedule([cave]).pools.flatMap((pool) => pool.jobs);
  const table = ["job,start,end", ...jobs.map(({ index, start, end }) => [index, start.toFixed(2), end.toFixed(2)])];
  const events = jobs
    .flatMap(({ index, start, end }) => [
      { time: start, text: `start ${index}` },
      { time: end, text: `end ${index}` },
    ])
    .sort((a, b) => a.time - b.time)
    .map(({ time, text }) => `${time.toFixed(2)} ${text}`);
  const auditOf = (lines: readonly unknown[]): (() => void) => {
    const log = { name: "run", content: Buffer.from(`${lines.join("\n")}\n`) };
    return () => {
      const report = caveAudit([cave, log], { output: "text" });
      if (!report.includes("No problems found")) throw new Error(`A schedule fails its audit:\n${report}`);
    };
  };
  // In turns, the check would often pay for an audit's garbage.
  const [checked] = interleaved(() => wholeCheck(cave.content));
  const [ofTable] = interleaved(auditOf(table));
  const [ofEvents] = interleaved(auditOf(events));
  show("check of the 10 MB cave", checked, "ms");
  show(`audit of its ${jobs.length} jobs as a table / check`, ofTable / checked, "times", { most: 3 });
  show("audit of the same as start and end lines / check", ofEvents / checked, "times", { most: 3 });
}
