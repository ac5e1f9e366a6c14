import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { type Drawing, Picture } from "./Picture.js";
import { keepInView } from "./scrolling.js";

interface GanttProps extends Drawing {
  readonly file: string;
  /** Where to draw a line across each pool. */
  readonly time?: number;
  /** Called with the line of a bar that is clicked. */
  onPick(line: number): void;
}

export function Gantt({ time, onPick, ...picture }: GanttProps): JSX.Element {
  const shownTime = useRef(time);

  function prepare(frame: HTMLElement, isNew: boolean): void {
    frame.onclick = ({ target }) => {
      const line = (target as Element).closest<SVGElement>("[data-line]")?.dataset.line;
      if (line) onPick(Number(line));
    };
    if (time === undefined) return;
    for (const plot of frame.querySelectorAll<SVGGElement>(".plot")) {
      if (isNew) plot.insertAdjacentHTML("beforeend", '<path class="playhead"/>');
      const { makespan, width, height } = plot.dataset;
      const x = Math.min(1, time / Number(makespan) || 0) * Number(width);
      plot.querySelector(".playhead")?.setAttribute("d", `M${x} -4V${height}`);
    }
    if (time !== shownTime.current) keepInView(frame, frame.querySelector(".playhead"), ["left"]);
    shownTime.current = time;
  }

  return <Picture label="Gantt chart" {...picture} onShown={prepare} />;
}
