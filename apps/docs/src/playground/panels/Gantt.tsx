import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Picture } from "./Picture.js";

interface GanttProps {
  readonly file: string;
  readonly svg: string;
  /** Where to draw a line across each pool. */
  readonly time?: number;
  /** Called with the line of a bar that is clicked. */
  onPick(line: number): void;
}

export function Gantt({ file, svg, time, onPick }: GanttProps): JSX.Element {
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
    if (time !== shownTime.current) followPlayhead(frame);
    shownTime.current = time;
  }

  return <Picture label="Gantt chart" file={file} svg={svg} onShown={prepare} />;
}

/** Scrolls the frame, but not the page. */
function followPlayhead(frame: HTMLElement): void {
  const playhead = frame.querySelector(".playhead")?.getBoundingClientRect();
  const { left, right, width } = frame.getBoundingClientRect();
  if (playhead && (playhead.left < left || playhead.right > right))
    frame.scrollLeft += playhead.left - left - width / 2;
}
