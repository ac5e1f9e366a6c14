import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../controls.js";

/** A play takes about this long, unless its steps would be too quick or too slow to follow. */
const PLAY_MS = 30_000;
const STEP_MS = { least: 100, most: 900 };

interface ScrubberProps {
  readonly label: string;
  /** How many stops there are, and which one is shown, from 0. */
  readonly count: number;
  readonly at: number;
  /** The stop in a few words, such as "8 of 14 s". */
  readonly reading: string;
  /** Playing waits while what the stop shows is still on its way. */
  readonly isWaiting?: boolean;
  readonly children?: ComponentChildren;
  onMove(at: number): void;
}

/** Plays, steps and slides through a list of events. It stays on screen above what it controls. */
export function Scrubber({ label, count, at, reading, isWaiting, children, onMove }: ScrubberProps): JSX.Element {
  const [isPlaying, setPlaying] = useState(false);
  const isAtEnd = at >= count - 1;
  useEffect(() => {
    if (!isPlaying || isWaiting) return;
    if (isAtEnd) return setPlaying(false);
    const timer = setTimeout(() => onMove(at + 1), Math.min(STEP_MS.most, Math.max(STEP_MS.least, PLAY_MS / count)));
    return () => clearTimeout(timer);
  }, [isPlaying, isWaiting, at, count]);

  function seek(to: number): void {
    setPlaying(false);
    onMove(Math.max(0, Math.min(count - 1, to)));
  }

  function toggle(): void {
    if (!isPlaying && isAtEnd) onMove(0);
    setPlaying(!isPlaying);
  }

  return (
    <div class="scrubber">
      <div class="bar">
        <Button disabled={count < 2} onClick={toggle}>
          {isPlaying ? "Pause" : "Play"}
        </Button>
        <Button aria-label="Step back" onClick={() => seek(at - 1)}>
          ‹
        </Button>
        <Button aria-label="Step forward" onClick={() => seek(at + 1)}>
          ›
        </Button>
        <input
          type="range"
          aria-label={label}
          aria-valuetext={reading}
          min={0}
          max={count - 1}
          value={at}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
        <span class="clock">{reading}</span>
      </div>
      {children}
    </div>
  );
}
