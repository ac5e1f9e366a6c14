import { describe, expect, test } from "vitest";
import { filesOf, render } from "../../../../test/helpers.js";
import { Random } from "../../../base/random.js";
import { caveAudit, caveSample, caveSchedule, check } from "../../../index.js";
import { EXAMPLE_CAVE, SOUND_RUN } from "../audit/rules/shared.js";

const audit = (log, cave = EXAMPLE_CAVE, options = {}) => caveAudit(filesOf({ log, cave }), options).files[0];
const found = (log, cave) => audit(log, cave).diagnostics.map(({ line, code }) => `${line} ${code.slice(9)}`);
const NAMES = { 51: "Scout", 52: "Dig", 53: "Cook" };
const SOUND = [
  [51, 0, 4],
  [52, 4, 10],
  [53, 4, 9],
];
const RACE = [
  [51, 0, 4],
  [52, 1, 7],
  [53, 4, 9],
];

const table = (head, row) => (jobs) => `${head}\n${jobs.map((job) => row(...job)).join("\n")}\n`;
const events = (line) => (jobs) =>
  `${[...jobs.map(([job, , end]) => [end, "end", job]), ...jobs.map(([job, start]) => [start, "start", job])]
    .sort((a, b) => a[0] - b[0])
    .map((event) => line(...event))
    .join("\n")}\n`;
const clock = (seconds) => new Date((86_397 + seconds) * 1000).toISOString();
const past = (verb) => (verb === "end" ? "finished" : "started");
const NOISE = "Thread 52 started\nJob 51 is 50% complete\nStarting 53 worker threads\nEnd: 78 s";

const FORMS = {
  "a title, semicolons and decimal commas": table(
    "My run;;\r\n\r\nEnd;JOB;Start\r",
    (j, s, e) => `${e},5;${j};${s},5\r\n;;\r`,
  ),
  "quoted cells": table('"name","index","start (s)","end (s)"', (j, s, e) => `"a, ""b""","${j}","${s},25","${e},25"`),
  "aligned columns": table("Job   Start   End\n---   ---   ---", (j, s, e) => `${j}   ${s}   ${e}`),
  "names in a table": table("job\tstart\tend", (j, s, e) => `${NAMES[j]}\t${s}\t${e}`),
  "grouped thousands": table(
    "job;start;end",
    (j, s, e) => `${j};${(s * 400).toLocaleString("de")},0;${(e * 400).toLocaleString("de")},0`,
  ),
  "clock times across midnight": table("job,start,end", (j, s, e) => [
    j,
    clock(s).slice(11, 23),
    clock(e).slice(11, 23),
  ]),
  "nanoseconds since the epoch": table(
    "job,start,end",
    (j, s, e) => `${j},17000000${10 + s}123456789,17000000${10 + e}123456789`,
  ),
  "no times": events((_, verb, job) => `${verb} ${job}`),
  "the job first": events((time, verb, job) => `${job} ${verb} ${time}`),
  "commas between the fields": events((time, verb, job) => `${time}.5,${verb.toUpperCase()},${job}`),
  "dates and threads": events(
    (time, verb, job) => `${clock(time)} [pool-1-thread-${job - 50}] Job ${job} ${past(verb)}`,
  ),
  "indices with names": events((time, verb, job) => `Job #${job} (${NAMES[job]}) has ${past(verb)} at ${time}`),
  "names alone": events((_, verb, job) => `Wren ${past(verb)} "${NAMES[job]}".`),
  "names after other words": events(
    (_, verb, job) => `Wren ${verb === "end" ? "is done with" : "started working on"} ${NAMES[job]}`,
  ),
  "names before other words": events((_, verb, job) => `Job "${NAMES[job]}" for Wren has been ${past(verb)}`),
  "indices after other words": events((_, verb, job) => `Wren ${past(verb)} working on the job ${job}`),
  "the job's record": events((_, verb, job) => `${past(verb)} j:${job}:${NAMES[job]}:21:8`),
  "colour codes": events((_, verb, job) => `\x1b[1;32m${past(verb)}\x1b[0m ${NAMES[job]}`),
  "other output": events(
    (time, verb, job) =>
      `${NOISE}\nJob ${job} is ${verb === "start" ? "waiting" : "about"} to ${verb}\n${time} ${verb} ${job}`,
  ),
  "a logger's line numbers": events(
    (time, verb, job) => `${clock(time)} INFO Job:${verb === "end" ? 97 : 88} - ${past(verb)} ${job}`,
  ),
  "line numbers that are jobs too": events((_, verb, job) => `Job ${verb === "end" ? 53 : 52} - ${verb} ${job}`),
  "a count of jobs": events((_, verb, job) => `Job ${54 - job} of 3: ${verb} ${job}`),
  "a time after a marked job": events((time, verb, job) => `Job ${job} ${past(verb)} ${time + 51}`),
  "creatures in lower case": events((_, verb, job) => `job ${job} ${job === 52 ? "borrin" : "wren"} ${past(verb)}`),
  "a coarse clock": events((time, verb, job) => `08:30:0${Number(time > 6)} ${verb} ${job}`),
  "a clock that hides one job": events((time, verb, job) => `08:30:0${Number(time > 4)} ${verb} ${job}`),
  "progress in other words": events(
    (_, verb, job) => `${verb} ${job}${verb === "start" ? `\nJob ${job} first stage done` : ""}`,
  ),
  "threads that are launched first": (jobs) =>
    `Starting job 51\nStarting job 52\n${events((_, verb, job) => `Job ${job} ${past(verb)}`)(jobs)}`,
  "a closing summary": (jobs) =>
    `${events((...event) => event.join(" "))(jobs)}Job 51: completed\nJob 52: completed\nJob 53: completed\n`,
  "a summary like its other lines": (jobs) =>
    `${events((_, verb, job) => `Job ${job} ${past(verb)}`)(jobs)}Job 51 done\nJob 52 done\nJob 53 done\n`,
  "lines out of order": (jobs) =>
    events((...event) => event.join(" "))(jobs)
      .split("\n")
      .reverse()
      .join("\n"),
  "an echo of the cave": (jobs) => EXAMPLE_CAVE + events((...event) => event.join(" "))(jobs),
  "a ruled line in each": events((time, verb, job) => `${time} ${"-".repeat(job - 44)} ${verb} ${job}`),
  "UTF-16": (jobs) => Buffer.from(`\ufeff${events((...event) => event.join(" "))(jobs)}`, "utf16le"),
};

describe.each(Object.entries(FORMS))("a log with %s", (_, write) => {
  test("gives the verdicts of a plain one", () => {
    expect(audit(write(SOUND))).toMatchObject({ diagnostics: [], summary: { started: 3, ended: 3 } });
    expect(audit(write(RACE)).codes).toEqual({ "cave/run-overcommitted": 1 });
  });
});

test.each([
  ["51,0,4\n52,4,10\n", /no headings.*job,start,end.*start 51/],
  ["Hello\n", /neither a table.*job,start,end.*start 51/],
  ["job,start,end\n51,0,00,4,00\n", /more cells.*line 2/],
  ["job;start;end\n51;900;1,200\n", /decimals or thousands/],
  ["job,start,end\n51,5,4\n", /ends before it starts/],
  ["job,start,end\n51,1.7E+12,1.7E+12\n52,1.7E+12,1.7E+12\n", /too coarse/],
  ["job,start,end\n51,08:30:00,08:30:00\n52,08:30:00,08:30:01\n53,08:30:00,08:30:00\n", /too coarse/],
  ["job,start,end\n51,7,7\n52,7,8\n53,7,8\n", /too coarse/],
  ["job,start,end\n51,7,7\n", /too coarse/],
  ["job,start,end\n51,0,0\n52,0,1\n53,0,1\n", /job 51.*never ran, or.*too coarse/],
  ["start 51\nend 51\nstart 52\nJob 52 first stage done\n", /may not be the end of job 52.*line 4/],
  ["51 start 52\n51 end 52\n52 start 51\n52 end 51\n", /either of two numbers/],
  [
    "Job 51 started\nJob 52 started\nJob 51 begins\nJob 51 done\nJob 52 begins\nJob 52 done\n",
    /two wordings say when job 52 starts/,
  ],
  [
    "Job 51 started\nJob 51 setup done\nFinished job 51\nJob 52 started\nJob 52 setup done\n",
    /two wordings say when job 51 ends/,
  ],
  ["job=51 start=0.0 end=4.0\n", /two starts or ends/],
  ["start 51 start 52\nend 51\n", /two starts or ends/],
])("%j is refused with its cause", (log, message) => {
  expect(() => audit(log)).toThrow(message);
});

test("lines that differ only in their digits each keep their own job and time", () => {
  const log = events((time, verb, job) => `Job ${54 - job} of 3 [${time + 10}.5]: ${verb} ${job}`)(SOUND);
  expect(audit(log)).toMatchObject({ diagnostics: [], summary: { orderedBy: "time", started: 3, length: 10 } });
});

test("lines whose shapes have one hash are each read for themselves", () => {
  // "tO" and "sn" hash alike, and only the first says that the job has not started yet.
  expect(found("tO start 51\nsn start 51\nsn end 51\n")).toEqual(["3 missing", "3 missing"]);
});

test("what one pool has in use does not count against the next", () => {
  const second =
    "p : 2 : Dusk Watch\nc : 23 : Elf : Ash : 2 : 1 : 1 : 9\na : 42 : Torch : 23\nj : 54 : Hunt : 23 : 6 : Torch : 1\n";
  expect(found(`${SOUND_RUN}54,4,10\n`, EXAMPLE_CAVE + second)).toEqual([]);
});

test("a hung run says what each job waits for, or that it could have started", () => {
  expect(audit("start 51\n").diagnostics.map(({ message }) => message)).toEqual([
    'job 51 "Scout" starts, takes 1 Torch, and never ends',
    'job 52 "Dig" never starts: it is left waiting for 1 Torch (the pool has 1, and job 51 holds 1)',
    'job 53 "Cook" never starts: it is left waiting for Wren (busy with job 51)',
  ]);
  expect(audit("start 51\nend 51\n").diagnostics[0].message).toContain("though it could have");
});

test.each([
  ["51,1700000001000,1700000005000\n52,0,0\n53,0,0", { started: 1, ended: 1, neverStarted: 2 }],
  ["51,0,4\n52,0.0,0.0\n53,4,9", { started: 2, ended: 2, neverStarted: 1 }],
  ["51,500,4500\n52,4500,0\n53,0,0", { started: 2, ended: 1, neverStarted: 1 }],
])("a 0 in %j is a moment that never came", (rows, summary) => {
  expect(audit(`job,start,end\n${rows}\n`).summary).toMatchObject(summary);
});

test.each([
  "Job 52 percent complete: 70",
  "Job 52: 2 of 6 seconds done",
  "Job 52 progress: 1/6 complete",
  "Job 52 done: false",
  "Job 52 complete: 70%",
  "Job 52 nearly done",
  "Job 52 completed 50%",
  "Job 52 finished step 1 of 5",
  "Job 52 finished waiting",
  "Job 52 expected end 8.0",
  "Jobs finished: 52",
])("%j is not the job's end", (line) => {
  const log = `start 51\nend 51\nstart 53\nend 53\nstart 52\n${line}\n`;
  expect(found(log)).toEqual(["5 unfinished"]);
  expect(found(`${log}end 52\n`)).toEqual([]);
});

test("a wording that is other output for one job ends no other job", () => {
  const log = "start 51\nJob 51 stage done\nend 51\nstart 53\nend 53\nstart 52\nJob 52 stage done\n";
  expect(found(log)).toEqual(["6 unfinished"]);
});

test("the last label of a chart's axis stays inside it", () => {
  const log = "job,start,end\n51,0,1600000\n52,1600000,4000000\n53,1600000,3600000\n";
  const { text } = render("cave audit", { log, cave: EXAMPLE_CAVE }, { output: "svg" });
  expect(text).toContain('x="612" y="-9" text-anchor="middle">4000000<');
});

test("a last line that breaks off is not taken for another job", () => {
  const file = audit("start 51\nend 51\nstart 52\nstart 53\nend 53\nend 5");
  expect(file).toMatchObject({ caveat: expect.stringContaining("line 6"), codes: { "cave/run-unfinished": 1 } });
  expect(file.counts.error).toBe(1);
});

test.each([
  ["end", 2, "start 51\nstop 51\nstart 52\nstop 52\n"],
  ["end", 3, "Scout started\nScout: 50% complete\nScout: 100% complete\n"],
  ["start", 2, "Loading\nlaunched 51\nend 51\n"],
])("a log whose %s is worded in an unknown way is not judged, and line %d is named", (verb, line, log) => {
  expect(() => audit(log)).toThrow(
    new RegExp(`seems to ${verb} a job.*line ${line}\\b|line ${line}\\b.*seems to ${verb}`),
  );
});

test("a run in which no job ends is judged, whatever else it says of them", () => {
  const log =
    "start 51\nJob 51 took a Torch\nJob 51 is 50% complete\nJob 51 has not finished\nProcess finished with exit code 51\n";
  expect(audit(log).codes).toHaveProperty("cave/run-unfinished");
});

test.each(["", "Scout started\nScout finished\n", "Loading done\n".repeat(300)])(
  "a job that runs by name alone in a log of indices is not taken to have never started (%#)",
  (noise) => {
    const log = `start 51\nend 51\nDig started\n${noise}start 53\nend 53\nDig finished\n`;
    expect(() => audit(log)).toThrow(/others by name alone.*line 3/);
  },
);

test.each([
  "worker: 0 start 51\nworker: 4 end 51\nworker: 1 start 52\nworker: 7 end 52\n",
  "21 start 51\n25 end 51\n22 start 52\n28 end 52\n",
])("the times in %j show its race", (log) => {
  expect(audit(log).codes).toHaveProperty("cave/run-overcommitted");
});

test.each([
  [
    "its length",
    (job, verb) => `Job ${job} ${past(verb)}, time: ${{ 51: 4, 52: 6, 53: 5 }[job]}${verb === "end" ? ".01" : ""}`,
  ],
  [
    "its length, and later milliseconds",
    (job, verb) => `${verb} ${job} ${{ 51: 4, 52: 6, 53: 5 }[job]}${verb === "end" ? "004" : ""}`,
  ],
])("a job's line that gives %s has no time", (_, line) => {
  const write = events((_, verb, job) => line(job, verb));
  expect(found(write(SOUND))).toEqual([]);
  expect(audit(write(RACE)).codes).toEqual({ "cave/run-overcommitted": 1 });
});

test.each([
  ["0.0 start 51\n4.0 end 51\n0.0 start 52\n6.0 end 52\n", /one clock.*line 3/],
  ["start 51 at 10:00:00\nend 51 time 00:00:04\nstart 52 at 10:00:04\nend 52 time 00:00:06\n", /one clock/],
  ["0.0 start 51\n4.0 end 51\n1.0 start 52\nend 52\n", /not in the order of their times.*line 3/],
  ["Job 51 started\nJob 51 finished\nJob 52 started\nJob 52 ends at 8.0\n", /may not be the end of job 52/],
  ["start 51\nend 51\nJob 52 done waiting, started\nend 52\n", /seems to start a job.*line 3/],
  ["start 51\nend 51\nstart 52\nDig finished\n", /seems to end a job.*line 4/],
  ["start 51 at 900\nend 51\nstart 52 at 900\nend 52\nstart 53 at 900\nend 53\n", /ends have no times.*line 3/],
  ["start 51\nstart 52\nJob 52 waiting for a Torch\nend 51\nend 52\n", /after its start,.*line 3/],
  ["start 51\nJob 51 waiting for a Torch\nstart 52\nend 52\nend 51\n", /after its start,.*line 2/],
  [
    "Starting job 51\nStarting job 52\nJob 52 running\nJob 52 done\nJob 51 running\nJob 51 done\n",
    /after its start,.*line 5/,
  ],
  ["start 51\nend 51\nstart 52\nJob 52 cancelled\n", /is cancelled.*line 4/],
  ["start 51\nend 51\nstart 52\nJob 52 killed by the user\n", /is cancelled.*line 4/],
  ["start 51\nend 51\nCancelled: j:52:Dig:22:6\n", /is cancelled.*line 3/],
  ["start 51\nend 51\nJob 52 cancelled\nend 52\n", /is cancelled.*line 3/],
  ["start 51\nJob 51 completed 1 of 2 steps\nJob 51 completed 2 of 2 steps\n", /seems to end a job.*line 3/],
  ["start 51\nstart 52\nJob 52: the Torch is busy\nend 51\nend 52\n", /after its start,.*line 3/],
  ["start 51\nstart 52\nJob 52 is not running yet\nend 51\nJob 52 running 0%\nend 52\n", /under way.*line 5/],
  ["Job 51 started running\nJob 52 started running\nend 51\nJob 52 acquired Torch\nend 52\n", /under way.*line 4/],
  ["start 51\nJob 51 released 1 Torch\nstart 52\nend 51\nend 52\n", /gives things back.*line 2/],
  ["start 51\nstart 52\nJob 52 SUSPENDED\nend 51\nend 52\n", /after its start,.*line 3/],
  ["Thread for job 51 started\nJob 51 running\nJob 51 finished\n", /seems to start a job.*line 2/],
  ["start 51\nend 51start 52\nend 52\n", /two starts or ends/],
])("%j is in doubt, and is not judged", (log, message) => {
  expect(() => audit(log)).toThrow(message);
});

test.each([
  "start 51\nJob 51 running\nstart 52\nJob 52 running\nend 51\nJob 52 running\nend 52\n",
  "start 51\nstart 52\nend 51\nJob 52 running, 80%\nend 52\n",
  "start 51\nstart 52\nend 51\nJob 52 running 25/100\nend 52\n",
  "start 51\nstart 52\nend 51\nJob 52 stopped running\nend 52\n",
  "start 51\nstart 52\nend 51\nJob 52 running for 3 s\nend 52\n",
  "start 51\nstart 52\nend 51\nJob 53 must wait, since job 52 is running\nend 52\n",
  "start 51\nstart 52\nJob 52 is not blocked\nend 51\nend 52\n",
  "start 51\nstart 52\nJob 51 released 1 Torch\nend 51\nend 52\n",
  "start 51\nstart 52\nend 51\nJob 52 is still running\nend 52\n",
])("other output does not excuse the clash in %j", (log) => {
  expect(audit(log).codes).toHaveProperty("cave/run-overcommitted");
});

test("what another party's job does excuses no clash", () => {
  const cave = `${EXAMPLE_CAVE}p : 2 : Owls\nc : 23 : Elf : Hob : 2 : 1 : 1 : 1\nj : 54 : Rest : 23 : 1\n`;
  const log = "start 54\nstart 51\nstart 52\nJob 54 waiting\nend 54\nJob 51 running\nJob 52 running\nend 51\nend 52\n";
  expect(audit(log, cave).codes).toHaveProperty("cave/run-overcommitted");
});

test.each(["3 of 5 steps", "3/5", "3 steps"])("a job that has completed %s has not ended", (progress) => {
  const log = `Job 51 started\nJob 51 completed ${progress}\nJob 51 completed\nJob 52 started\nJob 52 completed ${progress}\n`;
  expect(audit(log).codes).toEqual({ "cave/run-unfinished": 1, "cave/run-missing": 1 });
});

test("jobs that run one at a time pass when only their starts have times", () => {
  expect(found("start 51 at 900\nend 51\nstart 52 at 4903\nend 52\nstart 53 at 10905\nend 53\n")).toEqual([]);
});

test("a job that is started again runs twice", () => {
  const log = "Job 51 started\nJob 51 finished\nJob 51 started again\nJob 51 finished again\n";
  expect(audit(log).codes).toHaveProperty("cave/run-repeated");
});

test("a name that is only announced starts no job in a log of indices", () => {
  const log = "Scout starting\nDig starting\nCook starting\nstart 51\nend 51\nScout done\nstart 53\n";
  expect(audit(log).summary).toMatchObject({ started: 2, neverStarted: 1 });
});

test.each([
  ["creature", (job) => `Wren (${job === 52 ? 22 : 21})`],
  ["thread", (job) => `Thread ${job - 50}`],
])("the number of a %s is no time", (_, who) => {
  const line = (time, verb, job) =>
    verb === "start" ? `${who(job)} began job ${job}` : `job ${job} done at ${1000 * time}`;
  expect(found(events(line)(SOUND))).toEqual([]);
  expect(audit(events(line)(RACE)).codes).toEqual({ "cave/run-overcommitted": 1 });
});

test("words in a job's name are no event", () => {
  const cave = EXAMPLE_CAVE.replace("Scout", "Dead End").replace("Dig", "Start Fire");
  const names = { ...NAMES, 51: "Dead End", 52: "Start Fire" };
  expect(found(events((_, verb, job) => `Job ${job} ${names[job]} ${past(verb)}`)(SOUND), cave)).toEqual([]);
  expect(found(events((_, verb, job) => `${names[job]} ${past(verb)}`)(SOUND), cave)).toEqual([]);
});

test.each([
  ["a broken artifact", `${EXAMPLE_CAVE}a : 42 : Torch : 2x\n`, "51,0,4\n52,0,6\n53,4,9"],
  ["a broken job", EXAMPLE_CAVE.replace("22 : 6", "22 : six"), "51,0,4\n52,0,6\n53,4,9"],
  ["a mistyped index", EXAMPLE_CAVE.replace("52", "5z"), "51,0,4\n52,0,6\n53,4,9"],
  ["a repeated index", EXAMPLE_CAVE.replace("53", "52"), "51,0,4\n52,4,10\n52,4,9"],
])("%s in the cave leads to no blame, and is mentioned", (_, cave, rows) => {
  expect(audit(`job,start,end\n${rows}\n`, cave)).toMatchObject({ diagnostics: [], caveat: expect.any(String) });
});

test("Lorecheck's own schedules pass, in both orders", () => {
  for (let seed = 0; seed < 10; seed++) {
    const cave = caveSample({ seed, parties: 3 });
    for (const order of ["file-order", "shortest"]) {
      for (const output of ["csv", "text"]) {
        expect(found(caveSchedule(filesOf(cave), { order, effort: 2000, output }), cave)).toEqual([]);
      }
    }
  }
});

test("on random runs, the clashes are those of a direct count", () => {
  const random = new Random(7);
  const seen = new Set();
  for (let round = 0; round < 300; round++) {
    const jobs = Array.from({ length: 6 }, (_, at) => {
      const [start, time] = [random.below(14), random.below(4)];
      return { at, start, time, end: start + time, creature: random.between(1, 4), need: random.below(4) };
    });
    const cave = [
      "p : 1 : Crew",
      ...[1, 2, 3, 4].flatMap((n) => [`c : ${n} : Elf : Hand : 1 : 1 : 1 : 1`, `a : ${n} : Wand : 1`]),
      ...jobs.map((job) => `j : ${job.at + 1} : Task : ${job.creature} : ${job.time} : Wands : ${job.need}`),
    ].join("\n");
    const expected = jobs.flatMap((job) => {
      const isEarlier = (other) =>
        other.start < job.start || (other.start === job.start && job.time > 0 && other.at < job.at);
      const running = jobs.filter((other) => isEarlier(other) && other.end > job.start);
      const wands = running.reduce((sum, { need }) => sum + need, job.need);
      return [
        ...(job.need > 0 && wands > 4 ? [`${job.at + 2} overcommitted`] : []),
        ...(running.some(({ creature }) => creature === job.creature) ? [`${job.at + 2} overlap`] : []),
      ];
    });
    const log = table("job,start,end", (...cells) => cells)(jobs.map(({ at, start, end }) => [at + 1, start, end]));
    expect(found(log, cave)).toEqual(expected);
    seen.add(expected.length);
  }
  expect([...seen]).toEqual(expect.arrayContaining([0, 1, 2]));
});

describe("a folder", () => {
  const race = table("job,start,end", (...cells) => cells)(RACE);
  const folder = (files) => filesOf(files).map((file) => ({ ...file, incidental: true }));
  const marked = { "cave.txt": EXAMPLE_CAVE, "a/cave.txt": EXAMPLE_CAVE, "a/out.txt": SOUND_RUN, "b.csv": race };

  test("gives a verdict for each log, and an unreadable one does not stop the rest", () => {
    const report = caveAudit(folder({ ...marked, "c.log": "oops\n", "notes.txt": "Due Friday\n" }));
    const verdicts = report.files.map(({ name, counts, unchecked }) => [name, unchecked ? "unread" : counts.error]);
    expect(verdicts).toEqual([
      ["a/out.txt", 0],
      ["b.csv", 1],
      ["c.log", "unread"],
    ]);
    expect(report.skipped).toEqual(["notes.txt"]);
  });

  test.each([
    ["c/out.txt", "Loading\n"],
    ["c/out.txt", ""],
    ["dee_Out2.txt", "Loading\n"],
    ["c/console.txt", "Job 51 waiting for Torch\n"],
    ["c/console.txt", 'Exception in thread "main" java.lang.NullPointerException\n\tat Cave.main(Cave.java:9)\n'],
  ])("does not pass %s, where no job starts in %j", (name, log) => {
    const files = folder({ "cave.txt": EXAMPLE_CAVE, "a/out.txt": SOUND_RUN, [name]: log });
    expect(caveAudit(files).files[1]).toMatchObject({ name, unchecked: expect.any(String) });
    expect(caveAudit(files, { output: "csv" })).toContain(name);
  });

  test("needs one cave and a log", () => {
    expect(() => caveAudit(folder({ "b.csv": race }))).toThrow("There is no Sorcerer's Cave file");
    expect(() => caveAudit(folder({ ...marked, "other.txt": caveSample() }))).toThrow("one cave");
    expect(() => caveAudit(folder({ "cave.txt": EXAMPLE_CAVE }))).toThrow("Give the log");
  });

  test("has one configuration for `check` and the audit", () => {
    const rules = { "cave/run-overcommitted": "warning", sanctum: "off" };
    const files = folder({ ...marked, "lorecheck.json": JSON.stringify({ rules }) });
    expect(caveAudit(files).counts).toEqual({ error: 0, warning: 1, info: 0 });
    expect(caveAudit(files, { ignore: ["run-overcommitted"] }).counts.warning).toBe(0);
    expect(check(files).skipped).toEqual(["a/out.txt", "b.csv"]);
  });

  test("is drawn with its faults marked", () => {
    const { text, failed } = render("cave audit", marked, { output: "svg" });
    expect(failed).toBe(true);
    expect(text.match(/class="job fault" data-line="\d+"/g)).toEqual(['class="job fault" data-line="3"']);
    expect(text).toContain("2 in use, of 1");
  });
});
