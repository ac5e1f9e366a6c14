import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../controls.js";
import { nameAfter, Save } from "./Save.js";
import { useChoice } from "./use-choice.js";

const ZOOM_STEP = 1.5;
/** The width that stands for the whole picture in its frame. */
const FIT = "100%";
const WIDTH = { least: 200, most: 20_000 };

export interface Drawing {
  /** Drawn by the core, which escapes all that comes from a file. */
  readonly svg: string;
  /** What of its file it shows, for the name that it is saved under. */
  readonly subject: string;
}

interface PictureProps extends Drawing {
  readonly label: string;
  /** The name of the file that it shows, by which its zoom is remembered. */
  readonly file: string;
  /** Shown beside the buttons that zoom. */
  readonly children?: ComponentChildren;
  /** Called with the frame after each render, and told whether the drawing in it is new. */
  onShown(frame: HTMLElement, isNew: boolean): void;
}

function draw(frame: HTMLElement, svg: string): void {
  frame.innerHTML = svg;
  const root = frame.querySelector("svg");
  root?.style.setProperty("--ratio", String(root.width.baseVal.value / root.height.baseVal.value));
}

/** A drawing in a frame that scrolls and zooms. It is saved as the core drew it. */
export function Picture({ label, file, svg, subject, children, onShown }: PictureProps): JSX.Element {
  const frame = useRef<HTMLElement>(null);
  const drawn = useRef("");
  const [width, setWidth] = useChoice<string | undefined>([file, label, "width"], undefined);
  useLayoutEffect(() => {
    if (!frame.current) return;
    const isNew = drawn.current !== svg;
    if (isNew) draw(frame.current, svg);
    drawn.current = svg;
    onShown(frame.current, isNew);
  });

  /** Keeps the middle of the frame on the same spot. */
  function zoom(factor: number): void {
    const element = frame.current;
    const before = element?.firstElementChild?.getBoundingClientRect().width;
    if (!element || !before) return;
    const after = Math.min(WIDTH.most, Math.max(Math.min(WIDTH.least, before), before * factor));
    const scaled = (offset: number, size: number): number => ((offset + size / 2) * after) / before - size / 2;
    const left = scaled(element.scrollLeft, element.clientWidth);
    const top = scaled(element.scrollTop, element.clientHeight);
    setWidth(`${after}px`);
    requestAnimationFrame(() => element.scrollTo(left, top));
  }

  return (
    <>
      <section
        ref={frame}
        class={width ? `picture zoomed${width === FIT ? " fitted" : ""}` : "picture"}
        style={{ "--width": width }}
        aria-label={label}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        tabIndex={0}
      />
      <div class="bar zoom">
        {children}
        <Button aria-label="Zoom out" onClick={() => zoom(1 / ZOOM_STEP)}>
          −
        </Button>
        <Button aria-label="Zoom in" onClick={() => zoom(ZOOM_STEP)}>
          +
        </Button>
        <Button onClick={() => setWidth(FIT)}>Fit</Button>
        <Save label="Save as SVG" name={nameAfter(file, subject, "svg")} text={svg} />
      </div>
    </>
  );
}
