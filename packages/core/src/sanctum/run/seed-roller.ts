import type { Budget } from "../../limits.js";
import { clipped } from "../../text/words.js";
import { lineOf, NONE, type Row } from "../model/files.js";
import { type Grammar, isEmptyToken } from "../model/grammar.js";
import { type Chooser, type Observer, Roller, Runaway } from "./roller.js";

/** Copying this many rows, as a directive appends, is reckoned as one call. */
const ROWS_PER_CALL = 32;

/** A name as a result sees it. */
interface Slot {
  readonly name: string;
  /** Its static rows, and its rows now. Nothing when it has neither a table nor, so far, a directive. */
  readonly initial: readonly Choice[] | undefined;
  current: readonly Choice[] | undefined;
}

/** A row, split at its calls the first time that it is picked. */
interface Choice {
  readonly row: Row;
  lead: string | undefined;
  steps: readonly { readonly slot: Slot; readonly silent: boolean; tail: string }[];
  changes: readonly { readonly slot: Slot; readonly replaces: boolean; readonly choices: readonly Choice[] }[];
}

export class SeedRoller extends Roller {
  private readonly grammar: Grammar;
  private readonly slots = new Map<string, Slot>();
  private readonly entry: Slot;
  /** What directives have changed in this result. */
  private readonly changed: Slot[] = [];
  private chooser!: Chooser;
  private observer: Observer | undefined;
  private lastCall = 0;

  constructor(grammar: Grammar, entry: string, budget: Budget) {
    super(budget);
    this.grammar = grammar;
    this.entry = this.slotFor(entry);
  }

  roll(chooser: Chooser, observer?: Observer): string {
    for (let slot = this.changed.pop(); slot; slot = this.changed.pop()) slot.current = slot.initial;
    const before = this.calls;
    this.chooser = chooser;
    this.observer = observer;
    this.lastCall = before + this.limits.callsPerResult;
    try {
      return this.expand(this.entry, false, 0, undefined);
    } finally {
      this.settle(before);
    }
  }

  private expand(slot: Slot, silent: boolean, depth: number, caller: Row | undefined): string {
    const { limits, observer } = this;
    if (++this.calls > this.lastCall) throw new Runaway("callsPerResult", limits, slot.name, caller);
    if (depth > limits.nesting) throw new Runaway("nesting", limits, slot.name, caller);
    const choices = slot.current;
    if (choices === undefined) this.noteMissing(slot.name, caller!);
    if (choices === undefined || choices.length === 0) return "";

    const choice = choices[this.chooser.below(choices.length)]!;
    let text = choice.lead ?? this.prepare(choice);
    observer?.enter(slot.name, choice.row, silent);
    if (choice.changes.length > 0) this.apply(choice.changes);
    for (const step of choice.steps) {
      const inserted = this.expand(step.slot, silent || step.silent, depth + 1, choice.row);
      text = step.silent ? text + step.tail : text + inserted + step.tail;
      if (text.length > limits.resultLength) break;
    }
    if (text.length > limits.resultLength) throw new Runaway("resultLength", limits, slot.name, choice.row);
    observer?.leave(text);
    return text;
  }

  private apply(changes: Choice["changes"]): void {
    for (const { slot, replaces, choices } of changes) {
      if (slot.current === slot.initial) this.changed.push(slot);
      slot.current = replaces || slot.current === undefined ? choices : slot.current.concat(choices);
      if (!replaces) this.calls += Math.floor(slot.current.length / ROWS_PER_CALL);
    }
    this.calls += Math.floor(changes.length / ROWS_PER_CALL);
  }

  private prepare(choice: Choice): string {
    const { source, start, end, calls, directives } = choice.row;
    const steps: Choice["steps"][number][] = [];
    let lead = source.text.slice(start, calls[0]?.start ?? end);
    for (const [at, call] of calls.entries()) {
      const tail = source.text.slice(call.end, calls[at + 1]?.start ?? end);
      if (!isEmptyToken(call)) steps.push({ slot: this.slotFor(call.name), silent: call.silent, tail });
      else if (steps.length > 0) steps.at(-1)!.tail += tail;
      else lead += tail;
    }
    choice.lead = lead;
    choice.steps = steps.slice();
    choice.changes = directives.map(({ name, replaces, rows }) => ({
      slot: this.slotFor(name),
      replaces,
      choices: rows.map(choiceOf),
    }));
    return lead;
  }

  private slotFor(name: string): Slot {
    if (!this.slots.has(name)) {
      const initial = this.grammar.tables.get(name)?.rows.map(choiceOf);
      this.slots.set(name, { name, initial, current: initial });
    }
    return this.slots.get(name)!;
  }

  private noteMissing(name: string, caller: Row): void {
    if (this.mishaps.has(name)) return;
    const fails = !this.grammar.defines(name);
    const what = fails ? "is not defined" : "had not been set";
    this.mishaps.set(name, {
      fails,
      message: `${clipped(name) || "<>"}, called at ${clipped(caller.source.name)}:${lineOf(caller)}, ${what}, so nothing was inserted`,
    });
  }
}

function choiceOf(row: Row): Choice {
  return { row, lead: undefined, steps: NONE, changes: NONE };
}
