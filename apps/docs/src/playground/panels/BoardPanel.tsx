import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Place } from "../code-editor.js";
import { Answered, Picker, Views } from "../controls.js";
import { useAnswer } from "../use-answer.js";
import type { PanelProps } from "./panel.js";

const MOST_BOARDS_OFFERED = 200;

export function BoardPanel(props: PanelProps): JSX.Element {
  if (props.checked.summary.boards === 0) return <p class="view tone-faint">There is no board that can be read yet.</p>;
  return <Views views={{ Picture: () => <Picture {...props} />, "In words": () => <InWords {...props} /> }} />;
}

function Picture({ files, checked, goTo, pointOut }: PanelProps): JSX.Element {
  const count = Math.min(MOST_BOARDS_OFFERED, checked.summary.boards as number);
  const [labels, setLabels] = useState("");
  const [picked, pick] = useState("");
  const board = Number(picked) <= count ? picked : "";
  const [line, setLine] = useState("");
  const answer = useAnswer<string>("board draw", files, { output: "svg", labels, board, line: board ? "" : line });
  return (
    <>
      <div class="bar">
        <Picker
          label="Coordinates"
          value={labels}
          choices={[
            ["", "none"],
            ["hex", "hexes"],
            ["node", "nodes"],
            ["edge", "edges"],
            ["hex,node,edge", "all"],
          ]}
          onPick={setLabels}
        />
        {count > 1 && (
          <Picker
            label="Board"
            value={board}
            choices={[["", "the game"], ...Array.from({ length: count }, (_, at) => String(at + 1))]}
            onPick={pick}
          />
        )}
        {!board && (
          <label class="field">
            <span>After line</span>
            <input
              class="control line-number"
              type="number"
              min={1}
              placeholder="last"
              value={line}
              onInput={(event) => setLine(event.currentTarget.value)}
            />
          </label>
        )}
        <span class="tone-faint">Point at a piece to see its numbers.</span>
      </div>
      <Answered answer={answer}>{(svg) => <Pieces svg={svg} goTo={goTo} pointOut={pointOut} />}</Answered>
    </>
  );
}

/** The worker's picture, in which each piece says where its numbers stand in the file. */
function Pieces({ svg, goTo, pointOut }: { svg: string } & Pick<PanelProps, "goTo" | "pointOut">): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = frame.current!;
    element.innerHTML = svg;
    element.firstElementChild!.setAttribute("role", "group");
    for (const piece of element.querySelectorAll<SVGElement>("[data-at]")) {
      const places = placesOf(piece.dataset.at!);
      piece.setAttribute("role", "button");
      piece.tabIndex = 0;
      for (const type of ["pointerenter", "focus"]) piece.addEventListener(type, () => pointOut(places));
      for (const type of ["pointerleave", "blur"]) piece.addEventListener(type, () => pointOut([]));
      piece.addEventListener("click", () => goTo(places[0]!));
      piece.addEventListener("keydown", (event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        goTo(places[0]!);
      });
    }
  }, [svg]);
  return <div ref={frame} class="picture" />;
}

function placesOf(attribute: string): Place[] {
  return [...new Set(attribute.split(" "))].map((place) => {
    const [line, column, length] = place.split(":").map(Number) as [number, number, number];
    return { line, column, endColumn: column + length };
  });
}

function InWords({ files }: PanelProps): JSX.Element {
  const answer = useAnswer<string>("board decode", files, { output: "text" });
  return <Answered answer={answer}>{(text) => <pre>{text.slice(0, 100_000)}</pre>}</Answered>;
}
