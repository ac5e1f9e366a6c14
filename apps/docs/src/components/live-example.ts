import { ask, type Failure, type Options, type Outcome, type TextFile } from "../lib/api.js";
import { type ResultLine, resultLines } from "../lib/result-lines.js";
import { shareLink } from "../lib/share-link.js";
import { indentWithTabKey, insertTab } from "./tab-key.js";

const TYPING_PAUSE_MS = 250;

/** Brings an `Example` to life: each edit is sent to the worker, and only the latest answer is shown. */
class LiveExample extends HTMLElement {
  private readonly editors = [...this.querySelectorAll("textarea")];
  private readonly operation = this.dataset.run ?? "check";
  private readonly options: Options = JSON.parse(this.dataset.options ?? "{}");
  private latest: AbortController | undefined;

  connectedCallback(): void {
    for (const editor of this.editors) {
      editor.readOnly = false;
      editor.addEventListener("input", () => this.update());
    }
    const reset = this.find('[data-action="reset"]');
    reset.hidden = false;
    reset.addEventListener("click", () => {
      for (const editor of this.editors) editor.value = editor.defaultValue;
      this.update();
    });
    this.find('[data-action="retry"]').addEventListener("click", () => {
      // The button is about to go, and would take the focus with it.
      this.find(".result").focus({ preventScroll: true });
      this.update();
    });
    const tabButton = this.querySelector<HTMLElement>('[data-action="tab"]');
    if (tabButton) this.offerTabs(tabButton);
  }

  private find<Part extends HTMLElement>(selector: string): Part {
    const part = this.querySelector<Part>(selector);
    if (!part) throw new Error(`The example has no ${selector}.`);
    return part;
  }

  private offerTabs(button: HTMLElement): void {
    let lastUsed = this.find<HTMLTextAreaElement>("textarea");
    for (const editor of this.editors) {
      indentWithTabKey(editor);
      editor.addEventListener("focus", () => {
        lastUsed = editor;
      });
    }
    button.hidden = false;
    button.addEventListener("click", () => insertTab(lastUsed));
  }

  private async update(): Promise<void> {
    this.latest?.abort();
    this.latest = new AbortController();
    const { signal } = this.latest;
    this.find(".stale").hidden = false;
    this.showFailure(undefined);
    await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
    if (signal.aborted) return;
    const files: TextFile[] = this.editors.map(({ name, value }) => ({ name, text: value }));
    // The link comes first, so that it holds the edit even while the worker does not answer.
    const link = await shareLink({ files, active: 0, choices: [] });
    if (signal.aborted) return;
    this.find<HTMLAnchorElement>("header a").href = link;
    const answer = await ask(this.operation, files, this.options, signal);
    if (signal.aborted) return;
    if ("reason" in answer) this.showFailure(answer);
    else this.show(answer);
  }

  private showFailure(failure: Failure | undefined): void {
    this.find('[role="status"]').textContent = failure?.reason ?? "";
    this.find('[data-action="retry"]').hidden = !failure?.canRetry;
  }

  private show({ result, notes }: Outcome): void {
    const pane = this.find(".result");
    // The kind of output decides, never the text: `fix` gives back whatever was typed.
    if (this.operation === "board draw" || this.options.output === "svg") pane.innerHTML = result;
    else pane.replaceChildren(...resultLines(result).map(spanOf));
    this.find(".notes").replaceChildren(
      ...notes.map((note) => Object.assign(document.createElement("li"), { textContent: note })),
    );
    this.find(".stale").hidden = true;
  }
}

function spanOf({ text, className, style = "" }: ResultLine): HTMLElement {
  return Object.assign(document.createElement("span"), { textContent: text, className, style });
}

customElements.define("live-example", LiveExample);
