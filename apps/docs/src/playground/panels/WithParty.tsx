import type { FindResult } from "@lorecheck/core";
import type { JSX } from "preact";
import { Answered, Picker } from "../controls.js";
import { useAnswer } from "../use-answer.js";
import { type PanelProps, withoutNotes } from "./panel.js";
import { useChoice } from "./use-choice.js";

/** A larger cave starts with its first party alone. */
const MOST_PARTIES_AT_ONCE = 12;

export interface PartyProps extends PanelProps {
  /** Its index, or "" for the whole cave. */
  readonly party: string;
  readonly partyPicker: JSX.Element;
}

/** Shows a view of one party, or of all. Every such view of a file has the same party. */
export function WithParty({ View, ...props }: PanelProps & { View(props: PartyProps): JSX.Element }): JSX.Element {
  const answer = useAnswer<FindResult>("cave find", props.files, { kind: "party" });
  const [picked, pick] = useChoice<string | undefined>([props.checked.name, "party"], undefined);
  const parties = (answer.result?.matches ?? [])
    .filter((match) => match.kind === "party")
    .map(({ index, name }) => [String(index), `${name ?? "Party"} (${index})`] as const);
  const choices = [["", "All"] as const, ...parties];
  const usual = parties.length > MOST_PARTIES_AT_ONCE ? parties[0] : undefined;
  const [party = ""] = choices.find(([value]) => value === picked) ?? usual ?? [];
  const picker = <Picker label="Party" value={party} choices={choices} onPick={pick} />;
  return (
    <Answered answer={withoutNotes(answer)}>
      {() => <View {...props} files={answer.files} party={party} partyPicker={picker} />}
    </Answered>
  );
}

/** What to call a party, or a creature that has none. */
export function poolName(pool: { name: string | null; party: number | null; creature: number | null }): string {
  return pool.name || (pool.party === null ? `Creature ${pool.creature}` : `Party ${pool.party}`);
}
