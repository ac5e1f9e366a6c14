import { defineOperation } from "../../../operations/define.js";
import { boardFormat } from "../format.js";
import type { Moment } from "../replay/moment.js";
import { openBoards, statusOf } from "./open-boards.js";
import { openMoment, whenOptions } from "./open-moment.js";
import { ReplayResult, stateOf } from "./replay-state.js";
import { stateAsText } from "./replay-text.js";

export const replayOperation = defineOperation({
  name: "board replay",
  summary: "Show a game as it stands after any line of a log, or in a save.",
  reads: "file",
  formats: [boardFormat],
  examples: ["board replay board/harbour.soclog", "board replay board/harbour.soclog --line 20 --output json"],
  options: whenOptions,
  run(workspace, when, budget): { moment: Moment; state: ReplayResult } {
    const moment = openMoment(openBoards(workspace, budget), when);
    return { moment, state: stateOf(moment, moment.errors, moment.omitted) };
  },
  result: { schema: ReplayResult, of: ({ state }) => state },
  outputs: { text: ({ moment, state }, style) => stateAsText(moment, state, style), json: "result" },
  status: ({ state }) => statusOf(state.omitted, state.errors),
});
