import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { saveFile } from "../lib/save-file.js";
import { shareLink } from "../lib/share-link.js";
import { zipOf } from "../lib/zip.js";
import { Button } from "./controls.js";
import { curlCommand, downloadName } from "./curl-command.js";
import { openChosen } from "./open-chosen.js";
import { whyItWaits } from "./open-file.js";
import { allChoices } from "./panels/use-choice.js";
import { SetPickers } from "./SetPickers.js";
import { discardSet } from "./sets.js";
import type { Desk } from "./use-workspace.js";
import { isOwn } from "./workspace.js";

/** Chat and mail programs cut longer links, and browsers refuse ones past two million characters. */
const LONG_LINK = 8000;
const LONGEST_LINK = 1_900_000;

export function Toolbar({ desk }: { desk: Desk }): JSX.Element {
  const { current, tell, shelf } = desk;
  const chooser = useRef<HTMLInputElement>(null);

  async function copy(text: string, done: string, otherwise: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      tell(done);
    } catch {
      tell(otherwise);
    }
  }

  async function share(): Promise<void> {
    const shared = current();
    const reason = whyItWaits("Share", shared.files);
    if (reason) return tell(reason);
    const link = location.origin + (await shareLink({ ...shared, choices: allChoices() }));
    if (link.length > LONGEST_LINK) return tell("These files are too large for a link. Download them instead.");
    if (current() === shared) history.replaceState(history.state, "", link);
    shelf.markExported(shared);
    const caution = link.length > LONG_LINK ? " It is long, and some programs may cut it." : "";
    await copy(
      link,
      `Link copied. The files and this view are in the link itself, and on no server.${caution}`,
      `The link is in the address bar.${caution}`,
    );
  }

  async function copyCurl(): Promise<void> {
    const { files } = current();
    const encoded = files.length > 1 && files.find(({ encoding }) => encoding);
    if (encoded) return tell(`One command reads all files in one encoding. Convert ${encoded.name} to UTF-8 first.`);
    const { command, isWhole } = curlCommand(files, location.origin);
    await copy(
      command,
      isWhole ? "Command copied." : "Command copied. Download the file first, and run it in that folder.",
      `The clipboard is closed. Run: ${command}`,
    );
  }

  function download(): void {
    const { files } = current();
    const [only] = files.length === 1 ? files : [];
    saveFile(downloadName(files), only ? new Blob([only.bytes ?? only.text]) : zipOf(files));
    shelf.markExported(current());
  }

  return (
    <div class="bar">
      <SetPickers desk={desk} />
      <Button onClick={() => chooser.current?.click()}>Open files</Button>
      <input
        ref={chooser}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget: input }) => {
          openChosen(desk, [...(input.files ?? [])]);
          input.value = "";
        }}
      />
      <Button onClick={download}>Download</Button>
      <Button onClick={copyCurl}>Copy as curl</Button>
      <Button onClick={share}>Share</Button>
      <Button disabled={!isOwn(desk.workspace)} onClick={() => discardSet(desk)}>
        Discard set
      </Button>
    </div>
  );
}
