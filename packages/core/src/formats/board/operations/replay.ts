import { visible } from "../../../base/terminal.js";
import { defineOperation, type ResultOf } from "../../../operations/define.js";
import { toggle } from "../../../operations/option.js";
import type { Style } from "../../../report/style.js";
import { boardFormat } from "../format.js";
import { eventsIn } from "../replay/events.js";
import type { Moment } from "../replay/moment.js";
import type { GameEvent, ReplayResult } from "../results.js";
import { openBoards, statusOf } from "./open-boards.js";
import { openMoment, whenOptions } from "./open-moment.js";
import { stateOf } from "./replay-state.js";
import { stateAsText } from "./replay-text.js";

interface Replayed {
  readonly moment: Moment;
  readonly state: ReplayResult;
  readonly events?: Iterable<GameEvent>;
}

export const replayOperation = defineOperation({
  name: "board replay",
  summary: "Show a game as it stands after any line of a log, or in a save.",
  reads: "file",
  formats: [boardFormat],
  examples: ["board replay board/harbour.soclog", "board replay board/harbour.soclog --line 20 --output json"],
  options: {
    ...whenOptions,
    events: toggle().describe("Also list each line up to there that moved a game on, with what it did."),
  },
  run(workspace, { events, ...when }, budget): Replayed {
    const file = openBoards(workspace, budget);
    const moment = openMoment(file, when);
    const state = stateOf(moment, moment.errors, moment.omitted);
    return { moment, state, ...(events && { events: eventsIn(file, when) }) };
  },
  result: ({ state, events }): ResultOf<ReplayResult> => ({ ...state, ...(events && { events }) }),
  outputs: { text: replayAsText, json: "result" },
  status: ({ state }) => statusOf(state.omitted, state.errors),
});

function* replayAsText({ moment, state, events = [] }: Replayed, style: Style): Iterable<string> {
  for (const { line, text } of events) yield `${style.paint("faint", `line ${line}:`)} ${visible(text)}\n`;
  yield* stateAsText(moment, state, style);
}
