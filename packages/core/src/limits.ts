import { Refusal } from "./refusal.js";
import { formatCount } from "./text/words.js";

const MIB = 1024 * 1024;
const NONE = Number.POSITIVE_INFINITY;

/** Every limit: what it counts, and its value in the worker and on one's own machine. */
export const LIMITS = {
  fileBytes: { counts: "bytes in one file", worker: 10 * MIB, local: 256 * MIB },
  inputBytes: { counts: "bytes of input, after unzipping", worker: 10 * MIB, local: NONE },
  files: { counts: "files in a set", worker: 1_000, local: NONE },
  records: { counts: "records, rows or words", worker: 300_000, local: 10_000_000 },
  lineLength: { counts: "characters in one record or row", worker: 250_000, local: NONE },
  requirements: { counts: "job requirements", worker: 500_000, local: 20_000_000 },
  artifactTypes: { counts: "distinct artifact types", worker: 100_000, local: 1_000_000 },
  findingsPerCode: { counts: "listed findings of one code (`limit`)", worker: 1_000, local: NONE },
  findingsListed: { counts: "listed findings in all", worker: 10_000, local: NONE },
  searchNodes: { counts: "search nodes (`effort`)", worker: 10_000_000, local: NONE },
  dispatchSteps: { counts: "steps to run jobs in file order", worker: 200_000_000, local: NONE },
  setParts: { counts: "parts in a Sanctum set", worker: 400_000, local: 20_000_000 },
  linkSteps: { counts: "steps to link a set", worker: 40_000_000, local: NONE },
  generatedResults: { counts: "generated results (`count`)", worker: 10_000, local: NONE },
  tableCalls: { counts: "table calls in all", worker: 10_000_000, local: NONE },
  resultLength: { counts: "characters in one generated result", worker: 65_536, local: 65_536 },
  nesting: { counts: "nested table calls", worker: 200, local: 200 },
  callsPerResult: { counts: "table calls for one result", worker: 100_000, local: 100_000 },
  resultBytes: { counts: "bytes in the result", worker: 8 * MIB, local: NONE },
} as const;

export type LimitName = keyof typeof LIMITS;
export type Limits = Readonly<Record<LimitName, number>>;

function limitsOf(place: "worker" | "local"): Limits {
  return Object.fromEntries(Object.entries(LIMITS).map(([name, limit]) => [name, limit[place]])) as Limits;
}

export const WORKER_LIMITS: Limits = limitsOf("worker");
export const LOCAL_LIMITS: Limits = limitsOf("local");

/** Formats a limit's value as people say it: `10 MiB`, `300,000`. */
export function formatLimit(value: number): string {
  if (value === NONE) return "none";
  return value % MIB === 0 && value > 0 ? `${value / MIB} MiB` : formatCount(value);
}

/** The refusal for passing a limit. */
export function overLimit(name: LimitName, limits: Limits): Refusal {
  const { counts, local } = LIMITS[name];
  const limit = `${formatLimit(limits[name])} ${counts}`.replace("MiB bytes", "MiB");
  const ownMachine = limits[name] < local ? ", or use the `lorecheck` command, which allows more" : "";
  const wayOut = name.startsWith("findings") ? "Lower `limit` or `ignore` some codes" : "Ask for less at a time";
  return new Refusal("too-large", `Over the limit of ${limit}. ${wayOut}${ownMachine}.`);
}

/** What one request has used of its limits. Work is counted, never timed, so results repeat. */
export class Budget {
  readonly limits: Limits;
  private readonly spent = new Map<LimitName, number>();

  constructor(limits: Limits) {
    this.limits = limits;
  }

  /** How much may still be spent. Hot loops count against this and call `spend` once. */
  left(name: LimitName): number {
    return this.limits[name] - (this.spent.get(name) ?? 0);
  }

  spend(name: LimitName, amount = 1): void {
    const total = (this.spent.get(name) ?? 0) + amount;
    this.allow(name, total);
    this.spent.set(name, total);
  }

  /** Refuses a single amount that is past its limit. */
  allow(name: LimitName, amount: number): void {
    if (amount > this.limits[name]) throw overLimit(name, this.limits);
  }
}
