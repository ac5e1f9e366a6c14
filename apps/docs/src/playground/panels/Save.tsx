import type { JSX } from "preact";
import { saveFile } from "../../lib/save-file.js";
import { Button, useIsCurrent } from "../controls.js";

interface SaveProps {
  /** For screen readers, where "Save" does not say enough. */
  readonly label?: string;
  readonly name: string;
  /** Absent while there is nothing to save, or only what is out of date. */
  readonly text: string | undefined;
}

export function Save({ label, name, text }: SaveProps): JSX.Element {
  const isCurrent = useIsCurrent();
  return (
    <Button
      aria-label={label}
      disabled={text === undefined || !isCurrent}
      onClick={() => saveFile(name, new Blob([text ?? ""]))}
    >
      Save
    </Button>
  );
}

/** A name for what is made from a file: `camp-schedule.svg` for the schedule of `caves/camp.txt`. */
export function nameAfter(file: string, subject: string | undefined, ending: string): string {
  const stem = file.replace(/^.*\/|\.\w+$/g, "");
  const words = subject?.match(/[\p{L}\p{N}]+/gu) ?? [];
  return `${[stem, ...words].join("-")}.${ending}`;
}
