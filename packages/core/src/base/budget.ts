import { Refusal } from "./refusal.js";
import { waysOut } from "./ways-out.js";
import { formatCount } from "./words.js";

export const MIB: number = 1024 * 1024;
export const UNLIMITED: number = Number.POSITIVE_INFINITY;

/** An amount past which a request is refused. */
export interface Limit {
  readonly name: string;
  /** What it counts, to follow a number: `files in a set`. */
  readonly counts: string;
  readonly worker: number;
  /** In the command and the library. */
  readonly local: number;
  /** What to do about it, where "Ask for less at a time" would not help. */
  readonly advice?: string;
}

/** An amount at which a search stops or a list is cut short. Nothing is refused, and it is the same everywhere. */
export interface Cutoff {
  readonly value: number;
  /** What it counts, to follow the number: `jobs in a pool that gets an exact search`. */
  readonly counts: string;
}

/** The value of each limit in one run, by name. */
export type LimitValues<Name extends string = string> = Readonly<Record<Name, number>>;

export function defineLimits<Name extends string>(limits: Record<Name, Omit<Limit, "name">>): Record<Name, Limit> {
  const entries = Object.entries<Omit<Limit, "name">>(limits).map(([name, limit]) => [name, { name, ...limit }]);
  return Object.fromEntries(entries);
}

export function limitValues<Name extends string>(
  limits: Record<Name, Limit>,
  place: "worker" | "local",
): LimitValues<Name> {
  const entries = Object.values<Limit>(limits).map((limit) => [limit.name, limit[place]]);
  return Object.fromEntries(entries);
}

/** Formats a limit's value as people say it: `10 MiB`, `300,000`. */
export function formatLimit(value: number): string {
  if (value === UNLIMITED) return "none";
  return value % MIB === 0 && value > 0 ? `${value / MIB} MiB` : formatCount(value);
}

/** The refusal for passing a limit. One that `values` does not name has its local value. */
export function overLimit({ name, counts, local, advice }: Limit, values: LimitValues): Refusal {
  const value = values[name] ?? local;
  const limit = `${formatLimit(value)} ${counts}`.replace("MiB bytes", "MiB");
  const ownMachine = value < local ? `, or ${waysOut.useCommand}` : "";
  return new Refusal("too-large", `Over the limit of ${limit}. ${waysOut.stayWithin(name, advice)}${ownMachine}.`);
}

/** What a budget has used of one limit. */
interface Account {
  spent: number;
  readonly most: number;
  /** The account that this one draws on, if it is a loan's. */
  readonly lender: Account | undefined;
}

/** What one request has used of its limits. Work is counted, never timed, so results repeat. */
export class Budget {
  readonly limits: LimitValues;
  private readonly parent: Budget | undefined;
  private readonly accounts = new Map<Limit, Account>();

  constructor(limits: LimitValues = {}, parent?: Budget) {
    this.limits = limits;
    this.parent = parent;
  }

  /** A budget that draws on this one, and can give back what it took. */
  loan(): Budget {
    return new Budget(this.limits, this);
  }

  repay(): void {
    for (const [limit, { spent }] of this.accounts) this.spend(limit, -spent);
  }

  most(limit: Limit): number {
    return this.limits[limit.name] ?? limit.local;
  }

  /** How much may still be spent. Hot loops count against this and call `spend` once. */
  left(limit: Limit): number {
    return this.parent?.left(limit) ?? this.most(limit) - this.accountOf(limit).spent;
  }

  spend(limit: Limit, amount = 1): void {
    if (!charge(this.accountOf(limit), amount)) throw overLimit(limit, this.limits);
  }

  /** Refuses a single amount that is past its limit. */
  allow(limit: Limit, amount: number): void {
    if (amount > this.most(limit)) throw overLimit(limit, this.limits);
  }

  private accountOf(limit: Limit): Account {
    const known = this.accounts.get(limit);
    if (known) return known;
    const account = { spent: 0, most: this.most(limit), lender: this.parent?.accountOf(limit) };
    this.accounts.set(limit, account);
    return account;
  }
}

/** Adds to an account and to all that it draws on, or to none if that would pass the limit. */
function charge(account: Account, amount: number): boolean {
  const isRefused = account.lender ? !charge(account.lender, amount) : account.spent + amount > account.most;
  if (!isRefused) account.spent += amount;
  return !isRefused;
}
