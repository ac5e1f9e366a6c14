import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Place } from "../code-editor.js";
import { Jump } from "../controls.js";
import { type Drawing, Picture } from "./Picture.js";
import type { PanelProps } from "./panel.js";
import { centreOn, keepInView } from "./scrolling.js";

/** The sea and the land. The caption and the legend are in `svg` elements too, but have no `viewBox`. */
const MAP = "svg[viewBox]";

interface Thing {
  readonly title: string;
  /** Where its numbers stand in the file. */
  readonly places: readonly Place[];
}

/** The core's picture, in which each thing says what it is, and leads to its numbers. */
export function BoardPicture({ svg, subject, checked, goTo, pointOut }: PanelProps & Drawing): JSX.Element {
  const [pointed, setPointed] = useState<Thing & { svg: string }>();
  const isCentred = useRef(false);

  function prepare(frame: HTMLElement, isNew: boolean): void {
    if (!isNew) return;
    const board = frame.querySelector("svg");
    if (!board) return;
    board.setAttribute("role", "group");
    for (const side of ["width", "height"]) board.style.setProperty(`--full-${side}`, `${board.getAttribute(side)}px`);
    if (!isCentred.current) centreOn(frame, board.querySelector(MAP));
    isCentred.current = true;
    keepInView(frame, board.querySelector(".latest"));
    for (const element of frame.querySelectorAll<SVGElement>("[data-at], .rank")) {
      const thing = thingOf(element);
      const point = (): void => {
        setPointed({ ...thing, svg });
        pointOut(thing.places);
      };
      for (const type of ["pointerenter", "focus"]) element.addEventListener(type, point);
      for (const type of ["pointerleave", "blur"]) element.addEventListener(type, () => pointOut([]));
      const [first] = thing.places;
      if (first) makeButton(element, () => goTo(first));
    }
  }

  // The editor can scroll to only one of a thing's numbers, and in a save they lie far apart.
  const thing = pointed?.svg === svg ? pointed : undefined;
  const places = thing?.places.filter(({ line }, at, all) => all.findIndex((it) => it.line === line) === at) ?? [];
  return (
    <Picture label="Board picture" file={checked.name} svg={svg} subject={subject} onShown={prepare}>
      <p class="readout">
        {thing ? <b>{thing.title}</b> : <span class="tone-faint">Point at a hex or a piece.</span>}
        {places.map((place) => (
          <Jump key={place.line} onClick={() => goTo(place)}>
            line {place.line}
          </Jump>
        ))}
      </p>
    </Picture>
  );
}

function thingOf(element: SVGElement): Thing {
  const places = [...new Set(element.dataset.at?.split(" "))].map((place) => {
    const [line, column, length] = place.split(":").map(Number) as [number, number, number];
    return { line, column, endColumn: column + length };
  });
  return { title: element.querySelector("title")?.textContent ?? "", places };
}

function makeButton(element: SVGElement, press: () => void): void {
  element.setAttribute("role", "button");
  element.tabIndex = 0;
  // A tap is the only way to point on a touch screen, so it must not take the page away to the editor.
  let isTouch = false;
  element.addEventListener("pointerdown", ({ pointerType }) => {
    isTouch = pointerType === "touch";
  });
  element.addEventListener("click", () => isTouch || press());
  element.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    press();
  });
}
