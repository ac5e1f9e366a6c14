import type { ReplayResult } from "@lorecheck/core";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Answered, Jump, Picker } from "../controls.js";
import { useAnswer } from "../use-answer.js";
import { BoardPicture } from "./BoardPicture.js";
import { Excerpt } from "./Excerpt.js";
import { Field, Switch } from "./fields.js";
import { type PanelProps, withoutNotes } from "./panel.js";
import { nameAfter, Save } from "./Save.js";
import { Scrubber } from "./Scrubber.js";
import { useChoice } from "./use-choice.js";
import { Views } from "./Views.js";

const MOST_BOARDS_OFFERED = 200;
const RANKS_SHOWN = 10;
const LABELS = [
  ["", "none"],
  ["hex", "hexes"],
  ["node", "nodes"],
  ["edge", "edges"],
  ["hex,node,edge", "all"],
] as const;

export function BoardPanel(props: PanelProps): JSX.Element {
  const { name, summary } = props.checked;
  if (summary.boards === 0) return <p class="view tone-faint">There is no board that can be read yet.</p>;
  return <Views owner={[name, "board"]} views={{ Picture: <Game {...props} />, "In words": <InWords {...props} /> }} />;
}

function Game(props: PanelProps): JSX.Element {
  const { files, checked, goTo, pointOut, watchCursor } = props;
  const [labels, setLabels] = useChoice([checked.name, "labels"], "");
  const [hasRanks, showRanks] = useChoice([checked.name, "ranks"], false);
  const [message, pickMessage] = useChoice([checked.name, "message"], "");
  const [line, setLine] = useChoice([checked.name, "line"], "");
  const picture = useAnswer<string>("board draw", files, {
    output: "svg",
    labels,
    ranks: hasRanks ? RANKS_SHOWN : undefined,
    ...(message ? { message } : { line }),
  });
  const replay = useAnswer<ReplayResult>("board replay", files, { events: true });
  const events = message || replay.error ? [] : (replay.result?.events ?? []);
  const at = events.findLastIndex((event) => line === "" || event.line <= Number(line));
  const event = events[at];
  // Damaged boards are counted, so that each board keeps its number while another is being edited.
  const inFile = Number(checked.summary.boards) + Number(checked.summary.unreadableMessages);
  const count = Math.min(MOST_BOARDS_OFFERED, inFile);
  const numbers = new Set(Array.from({ length: count }, (_, before) => String(before + 1)));
  if (message) numbers.add(message);
  const subject = message ? `board-${message}` : line ? `line-${line}` : "board";

  function move(to: number): void {
    const next = events[to];
    if (!next) return;
    setLine(String(next.line));
    pointOut([{ line: next.line }]);
  }

  function followCursor(cursorLine: number): void {
    if (events.length < 2) return;
    const reached = events.findLast((it) => it.line <= cursorLine) ?? events[0];
    // At the end, the picture goes on to show the moves that are typed there.
    setLine(reached === events.at(-1) ? "" : String(reached?.line));
    pointOut([]);
  }
  useLayoutEffect(() => watchCursor(followCursor));

  return (
    <>
      <div class="bar">
        <Picker label="Coordinates" value={labels} choices={LABELS} onPick={setLabels} />
        <Switch label="Node ranks" isOn={hasRanks} onSwitch={showRanks} />
        {(count > 1 || message) && (
          <Picker label="Board" value={message} choices={[["", "the game"], ...numbers]} onPick={pickMessage} />
        )}
        {!message && (events.length > 1 || line) && (
          <Field label="After line" inputMode="numeric" size={5} placeholder="last" value={line} onType={setLine} />
        )}
      </div>
      {events.length > 1 && (
        <Scrubber
          label="Event"
          count={events.length}
          at={at}
          reading={`${at + 1} of ${events.length}`}
          isWaiting={picture.busy}
          onMove={move}
        >
          <p class="caption">
            {event && (
              <Jump onClick={() => goTo({ line: event.line })}>
                <b>line {event.line}</b> {event.text}
              </Jump>
            )}
          </p>
        </Scrubber>
      )}
      {/* After a refusal, the picture before it would pass for the board or the line that is now chosen. */}
      <Answered answer={picture.error ? { ...withoutNotes(picture), result: undefined } : picture}>
        {(svg) => <BoardPicture {...props} svg={svg} subject={subject} />}
      </Answered>
    </>
  );
}

function InWords({ files, checked }: PanelProps): JSX.Element {
  const answer = useAnswer<string>("board decode", files, { output: "text" });
  return (
    <>
      <div class="bar">
        <Save name={nameAfter(checked.name, "in-words", "txt")} text={answer.current ? answer.result : undefined} />
      </div>
      <Answered answer={answer}>{(text) => <Excerpt text={text} />}</Answered>
    </>
  );
}
