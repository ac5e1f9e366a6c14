import type { JSX } from "preact";
import { Button } from "./controls.js";
import type { Desk } from "./use-workspace.js";
import { isOwn } from "./workspace.js";

const WELCOME = "Type below, or drop files or a zip on this page. They are checked here, and never leave your browser.";

/** What has just happened, and whether the open set is stored. */
export function NoticeLine({ desk: { notice, shelf, workspace } }: { desk: Desk }): JSX.Element {
  const notYet = shelf.isAtRisk && !shelf.problem ? "Saving…" : "Not saved";
  const state = shelf.isSaved(workspace) ? "Saved in this browser" : notYet;
  return (
    <>
      <div class="notice-line">
        <p role="status" class="notice">
          {notice ? <span>{notice.text}</span> : <span class="tone-faint">{WELCOME}</span>}{" "}
          {Object.entries(notice?.actions ?? {}).map(([label, run]) => (
            <Button key={label} onClick={run}>
              {label}
            </Button>
          ))}
        </p>
        <a class="saved" href="/guides/playground/#what-is-saved" target="_blank" rel="noreferrer">
          {isOwn(workspace) ? state : "What is saved?"}
        </a>
      </div>
      {shelf.problem && (
        <p role="alert" class="problem unsaved">
          {shelf.problem} {shelf.isAtRisk && <Button onClick={() => shelf.retry()}>Save again</Button>}
        </p>
      )}
    </>
  );
}
