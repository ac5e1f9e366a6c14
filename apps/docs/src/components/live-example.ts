import { call, type TextFile } from "../lib/api.js";
import { resultLines } from "../lib/result-lines.js";
import { shareLink } from "../lib/share-link.js";

const TYPING_PAUSE_MS = 250;

/** Brings an `Example` to life: each edit is sent to the worker, and only the latest answer is shown. */
class LiveExample extends HTMLElement {
  private readonly editors = [...this.querySelectorAll("textarea")];
  private latest: AbortController | undefined;

  connectedCallback(): void {
    let lastUsed = this.editors[0]!;
    for (const editor of this.editors) {
      editor.readOnly = false;
      editor.addEventListener("focus", () => {
        lastUsed = editor;
      });
      editor.addEventListener("input", () => this.update());
    }
    this.onAction("reset", () => {
      for (const editor of this.editors) editor.value = editor.defaultValue;
    });
    // The Tab key must stay free for moving on through the page.
    this.onAction("tab", () => {
      lastUsed.setRangeText("\t", lastUsed.selectionStart, lastUsed.selectionEnd, "end");
      lastUsed.focus();
    });
  }

  private onAction(name: string, act: () => void): void {
    const button = this.querySelector<HTMLButtonElement>(`[data-action="${name}"]`);
    button?.removeAttribute("hidden");
    button?.addEventListener("click", () => {
      act();
      this.update();
    });
  }

  private async update(): Promise<void> {
    this.latest?.abort();
    this.latest = new AbortController();
    const { signal } = this.latest;
    await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
    if (signal.aborted) return;
    const files: TextFile[] = this.editors.map(({ name, value }) => ({ name, text: value }));
    const [link, answer] = await Promise.all([
      shareLink({ files, active: 0 }),
      call(this.dataset.run!, files, JSON.parse(this.dataset.options!), signal).catch((error: Error) => error),
    ]);
    if (signal.aborted) return;
    this.querySelector("a")!.href = link;
    this.querySelector('[role="status"]')!.textContent = answer instanceof Error ? answer.message : "";
    this.show(answer instanceof Error ? "" : answer);
  }

  private show(result: string): void {
    const pane = this.querySelector(".result")!;
    // The kind of output decides, never the text: `fix` gives back whatever was typed.
    if (this.dataset.run === "board draw" || JSON.parse(this.dataset.options!).output === "svg") {
      pane.innerHTML = result;
      return;
    }
    pane.replaceChildren(
      ...resultLines(result).map(({ text, className }) =>
        Object.assign(document.createElement("span"), { textContent: text, className }),
      ),
    );
  }
}

customElements.define("live-example", LiveExample);
