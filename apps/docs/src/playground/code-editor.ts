import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import {
  type ChangeDesc,
  type ChangeSpec,
  Compartment,
  EditorState,
  type Extension,
  Prec,
  type Text,
  Transaction,
} from "@codemirror/state";
import { type Command, EditorView, highlightWhitespace, keymap, lineNumbers, type ViewUpdate } from "@codemirror/view";
import type { Diagnostic } from "@lorecheck/core";
import { h, render } from "preact";
import { INDENTING_KEYS } from "./indenting.js";
import { landing, spotlight, UNSEEN_CHARACTERS } from "./marks.js";
import type { OpenFile } from "./open-file.js";
import { Prose } from "./Prose.js";

const TYPING_PAUSE_MS = 300;
const TAB_RELEASE_MS = 5000;

/** A line, or a stretch that starts on it. */
export interface Place {
  readonly line: number;
  readonly column?: number;
  readonly endLine?: number;
  readonly endColumn?: number;
}

/** Each reading of a file has an undo history of its own, so undo never brings back the text of a wrong encoding. */
type HistoryKey = Pick<OpenFile, "name" | "original">;

/** What a format's files need to be read well. */
const LAYOUTS: Readonly<Record<string, Extension>> = { sanctum: highlightWhitespace(), board: EditorView.lineWrapping };

/** CodeMirror does this itself only when Escape has nothing else to do, such as dropping a selection. */
function releaseTab(view: EditorView): boolean {
  view.setTabFocusMode(TAB_RELEASE_MS);
  return false;
}

/** CodeMirror knows nothing of the page's fixed header. The browser does, from `scroll-padding`. */
function revealJump({ view, transactions }: ViewUpdate): void {
  if (transactions.some(isJump)) view.dom.scrollIntoView({ block: "nearest" });
}

/** Keys and the pointer name their events; findings, panels and references do not. */
function isJump(transaction: Transaction): boolean {
  const event = transaction.annotation(Transaction.userEvent);
  const isMove = transaction.selection !== undefined && transaction.scrollIntoView && !transaction.docChanged;
  return isMove && (event === undefined || event === "select.definition");
}

function isRetracing(transaction: Transaction): boolean {
  return transaction.isUserEvent("undo") || transaction.isUserEvent("redo");
}

function proseOf(text: string): HTMLElement {
  const element = document.createElement("span");
  render(h(Prose, { text }), element);
  return element;
}

/** `isRetraced` is set for an undo or a redo, which is told of at once. */
type OnEdit = (text: string, isRetraced: boolean) => void;

/** CodeMirror, spoken to in the checker's lines and columns. It tells of an edit only once typing pauses, so long files stay smooth. */
export class CodeEditor {
  private readonly view: EditorView;
  private readonly layout = new Compartment();
  private readonly cursorWatchers = new Set<(line: number) => void>();
  /** The files that were shown before, by name. */
  private readonly others = new Map<string, HistoryKey & { readonly state: EditorState }>();
  private key: HistoryKey | undefined;
  /** The text that the checker's places refer to, and the edits since. */
  private checked!: { readonly doc: Text; since: ChangeDesc };
  private readonly onEdit: OnEdit;
  private readonly onFix: (diagnostic: Diagnostic) => void;
  /** The text as the page last knew it. */
  private told: Text;
  private timer: number | undefined;

  constructor(parent: HTMLElement, onEdit: OnEdit, onFix: (diagnostic: Diagnostic) => void) {
    this.onEdit = onEdit;
    this.onFix = onFix;
    this.view = new EditorView({ parent, state: this.stateFor("", false, []) });
    this.told = this.view.state.doc;
    this.markChecked();
  }

  /** Whether nothing was typed since the page was last told. */
  get isSettled(): boolean {
    return this.view.state.doc === this.told;
  }

  /** Shows a file. A new text under a known key is one step in its history, and stays as editable as it was. */
  show({ name, original }: HistoryKey, text: string, readOnly: boolean, language: Extension): void {
    const { view } = this;
    if (name !== this.key?.name || original !== this.key.original) {
      if (this.key) this.others.set(this.key.name, { ...this.key, state: view.state });
      const known = this.others.get(name);
      view.setState(known && known.original === original ? known.state : this.stateFor(text, readOnly, language));
      view.dispatch({ effects: EditorView.scrollIntoView(view.state.selection.main.head, { y: "center" }) });
      this.key = { name, original };
    }
    if (text !== view.state.doc.toString())
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: text },
        annotations: isolateHistory.of("full"),
      });
    this.told = view.state.doc;
    this.markChecked();
  }

  /** For when other files open, which may have the same names. */
  forgetHistories(): void {
    this.others.clear();
    this.key = undefined;
  }

  /** Tells of any edit at once. */
  flush(isRetraced = false): void {
    clearTimeout(this.timer);
    if (this.isSettled) return;
    this.told = this.view.state.doc;
    this.onEdit(this.told.toString(), isRetraced);
  }

  setFormat(format: string | null | undefined): void {
    this.view.dispatch({ effects: this.layout.reconfigure(LAYOUTS[format ?? ""] ?? []) });
  }

  focus(): void {
    this.view.focus();
  }

  run(command: Command): void {
    this.focus();
    command(this.view);
  }

  underline(diagnostics: readonly Diagnostic[]): void {
    if (!this.isSettled) return;
    this.markChecked();
    const marks = diagnostics.map((diagnostic) => {
      const message = [diagnostic.message, diagnostic.help].filter(Boolean).join("\n");
      return {
        ...this.rangeOf(diagnostic),
        severity: diagnostic.severity,
        source: diagnostic.code,
        message,
        renderMessage: () => proseOf(message),
        actions: diagnostic.fix ? [{ name: diagnostic.fix.title, apply: () => this.onFix(diagnostic) }] : [],
      };
    });
    this.view.dispatch(setDiagnostics(this.view.state, marks));
  }

  apply(edits: readonly (Place & { readonly text: string })[]): void {
    this.change(() => edits.map((edit) => ({ ...this.rangeOf(edit), insert: edit.text })));
  }

  /** Makes an edit that is one step in the history. */
  change(changesTo: (doc: Text) => ChangeSpec): void {
    this.view.dispatch({ changes: changesTo(this.view.state.doc), annotations: isolateHistory.of("full") });
    this.view.focus();
    this.flush();
  }

  goTo(place: Place): void {
    const range = this.rangeOf(place);
    this.view.dispatch({
      selection: { anchor: range.from },
      scrollIntoView: true,
      effects: [landing.on([range], "landing"), EditorView.scrollIntoView(range.from, { y: "center" })],
    });
    this.view.focus();
  }

  /** Marks places without moving the cursor, and scrolls the editor, but not the page, to the first. */
  pointOut(places: readonly Place[]): void {
    const ranges = places.map((place) => this.rangeOf(place)).filter(({ from, to }) => to > from);
    this.view.dispatch({ effects: spotlight.on(ranges, "spotlight") });
    const { scrollDOM } = this.view;
    const block = ranges[0] && this.view.lineBlockAt(ranges[0].from);
    if (block && (block.bottom < scrollDOM.scrollTop || block.top > scrollDOM.scrollTop + scrollDOM.clientHeight))
      scrollDOM.scrollTop = block.top;
  }

  /** Tells of the line that a key or the pointer moves the cursor to, until the function that it returns is called. */
  watchCursor(onMove: (line: number) => void): () => void {
    this.cursorWatchers.add(onMove);
    return () => this.cursorWatchers.delete(onMove);
  }

  private tellOfCursor({ state, transactions }: ViewUpdate): void {
    if (!transactions.some((transaction) => transaction.isUserEvent("select"))) return;
    for (const onMove of this.cursorWatchers) onMove(state.doc.lineAt(state.selection.main.head).number);
  }

  private markChecked(): void {
    const { state } = this.view;
    this.checked = { doc: state.doc, since: state.changes([]).desc };
  }

  private rangeOf({ line, column = 1, endLine = line, endColumn = Number.POSITIVE_INFINITY }: Place): {
    from: number;
    to: number;
  } {
    const { doc, since } = this.checked;
    const offsetOf = (number: number, at: number): number => {
      const { from, to } = doc.line(Math.min(number, doc.lines));
      return Math.min(from + at - 1, to);
    };
    const from = since.mapPos(offsetOf(line, column), 1);
    return { from, to: Math.max(from, since.mapPos(offsetOf(endLine, endColumn), -1)) };
  }

  private stateFor(doc: string, readOnly: boolean, language: Extension): EditorState {
    const extensions = [
      lineNumbers(),
      lintGutter(),
      history(),
      UNSEEN_CHARACTERS,
      Prec.highest(keymap.of([{ key: "Escape", run: releaseTab }])),
      language,
      keymap.of([...INDENTING_KEYS, ...defaultKeymap, ...historyKeymap, ...lintKeymap]),
      this.layout.of([]),
      EditorState.readOnly.of(readOnly),
      // `readOnly` only advises commands, and some ignore it.
      EditorState.changeFilter.of(() => !readOnly),
      EditorView.updateListener.of(revealJump),
      EditorView.updateListener.of((update) => this.tellOfCursor(update)),
      spotlight.extension,
      landing.extension,
      EditorView.contentAttributes.of({ "aria-label": "File", "aria-describedby": "editor-keys", tabindex: "0" }),
      // The page opens a dropped file; the editor would paste it into this one.
      EditorView.domEventHandlers({
        drop: (event) => Boolean(event.dataTransfer?.files.length),
        blur: () => this.flush(),
      }),
      EditorView.updateListener.of(({ docChanged, changes, transactions }) => {
        if (!docChanged) return;
        this.checked.since = this.checked.since.composeDesc(changes.desc);
        clearTimeout(this.timer);
        if (transactions.some(isRetracing)) this.flush(true);
        else this.timer = window.setTimeout(() => this.flush(), TYPING_PAUSE_MS);
      }),
    ];
    return EditorState.create({ doc, extensions });
  }
}
