import { defaultKeymap, history, historyKeymap, indentLess, insertTab } from "@codemirror/commands";
import { indentUnit } from "@codemirror/language";
import { lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState, StateEffect, StateField, type Text } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import type { Diagnostic } from "@lorecheck/core";
import { COLOURS, LANGUAGES } from "./languages.js";

const TYPING_PAUSE_MS = 300;

/** A line, or a stretch that starts on it. */
export interface Place {
  readonly line: number;
  readonly column?: number;
  readonly endLine?: number;
  readonly endColumn?: number;
}

const spotlight = StateEffect.define<DecorationSet>();
const spotlights = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, docChanged }) =>
    effects.find((effect) => effect.is(spotlight))?.value ?? (docChanged ? Decoration.none : marks),
  provide: (field) => EditorView.decorations.from(field),
});

/** CodeMirror, spoken to in the checker's lines and columns. It tells of an edit only once typing pauses, so long files stay smooth. */
export class CodeEditor {
  private readonly view: EditorView;
  private readonly language = new Compartment();
  private readonly onEdit: (text: string) => void;
  private readonly onFix: (diagnostic: Diagnostic) => void;
  /** The text as the page last knew it. */
  private told: Text;
  private timer: number | undefined;

  constructor(parent: HTMLElement, onEdit: (text: string) => void, onFix: (diagnostic: Diagnostic) => void) {
    this.onEdit = onEdit;
    this.onFix = onFix;
    this.view = new EditorView({ parent, state: this.stateFor("") });
    this.told = this.view.state.doc;
  }

  /** Whether nothing was typed since the page was last told. Places from the checker hold only then. */
  get isSettled(): boolean {
    return this.view.state.doc === this.told;
  }

  /** Shows another file, with an undo history of its own. */
  open(text: string): void {
    this.view.setState(this.stateFor(text));
    this.told = this.view.state.doc;
  }

  /** Shows a new text for the same file, as a step that can be undone. */
  replace(text: string): void {
    if (text !== this.told.toString())
      this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: text } });
    this.told = this.view.state.doc;
  }

  /** Tells of any edit at once. */
  flush(): void {
    clearTimeout(this.timer);
    if (this.isSettled) return;
    this.told = this.view.state.doc;
    this.onEdit(this.told.toString());
  }

  setLanguage(name: string | undefined): void {
    this.view.dispatch({ effects: this.language.reconfigure(LANGUAGES[name ?? ""] ?? []) });
  }

  underline(diagnostics: readonly Diagnostic[]): void {
    if (!this.isSettled) return;
    const marks = diagnostics.map((diagnostic) => ({
      ...this.rangeOf(diagnostic),
      severity: diagnostic.severity,
      source: diagnostic.code,
      message: diagnostic.help ? `${diagnostic.message}\n${diagnostic.help}` : diagnostic.message,
      actions: diagnostic.fix ? [{ name: diagnostic.fix.title, apply: () => this.onFix(diagnostic) }] : [],
    }));
    this.view.dispatch(setDiagnostics(this.view.state, marks));
  }

  apply(edits: readonly (Place & { readonly text: string })[]): void {
    this.view.dispatch({ changes: edits.map((edit) => ({ ...this.rangeOf(edit), insert: edit.text })) });
    this.view.focus();
    this.flush();
  }

  goTo(place: Place): void {
    const { from, to } = this.rangeOf(place);
    this.view.dispatch({
      selection: { anchor: from, head: to },
      effects: EditorView.scrollIntoView(from, { y: "center" }),
    });
    this.view.focus();
  }

  /** Marks places without moving the cursor, and scrolls the editor, but not the page, to the first. */
  pointOut(places: readonly Place[]): void {
    const ranges = (this.isSettled ? places : [])
      .map((place) => this.rangeOf(place))
      .filter(({ from, to }) => to > from);
    const marks = ranges.map(({ from, to }) => Decoration.mark({ class: "spotlight" }).range(from, to));
    this.view.dispatch({ effects: spotlight.of(Decoration.set(marks, true)) });
    const { scrollDOM } = this.view;
    const block = ranges[0] && this.view.lineBlockAt(ranges[0].from);
    if (block && (block.bottom < scrollDOM.scrollTop || block.top > scrollDOM.scrollTop + scrollDOM.clientHeight))
      scrollDOM.scrollTop = block.top;
  }

  private rangeOf({ line, column = 1, endLine = line, endColumn = Number.POSITIVE_INFINITY }: Place): {
    from: number;
    to: number;
  } {
    const { doc } = this.view.state;
    const offsetOf = (number: number, at: number): number => {
      const { from, to } = doc.line(Math.min(number, doc.lines));
      return Math.min(from + at - 1, to);
    };
    return { from: offsetOf(line, column), to: offsetOf(endLine, endColumn) };
  }

  private stateFor(doc: string): EditorState {
    const extensions = [
      lineNumbers(),
      lintGutter(),
      history(),
      highlightSpecialChars({ addSpecialChars: /\u00a0/ }),
      indentUnit.of("\t"),
      keymap.of([{ key: "Tab", run: insertTab, shift: indentLess }, ...defaultKeymap, ...historyKeymap, ...lintKeymap]),
      this.language.of([]),
      COLOURS,
      spotlights,
      EditorView.contentAttributes.of({ "aria-label": "File", "aria-describedby": "editor-keys", tabindex: "0" }),
      // The page opens a dropped file; the editor would paste it into this one.
      EditorView.domEventHandlers({
        drop: (event) => Boolean(event.dataTransfer?.files.length),
        blur: () => this.flush(),
      }),
      EditorView.updateListener.of(({ docChanged }) => {
        if (!docChanged) return;
        clearTimeout(this.timer);
        this.timer = window.setTimeout(() => this.flush(), TYPING_PAUSE_MS);
      }),
    ];
    return EditorState.create({ doc, extensions });
  }
}
