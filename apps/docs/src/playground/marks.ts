// What the editor draws over its text.

import { forEachDiagnostic } from "@codemirror/lint";
import { type Extension, Prec, type Range, StateEffect, StateField, type Transaction } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, highlightSpecialChars } from "@codemirror/view";

const ENDS_UNSEEN = /[\p{Cc}\p{Cf}\u00a0\u2028\u2029]/u;

/** Marks that an effect sets, and that go at the first transaction that outdates them. */
function passingMarks(isOutdatedBy: (transaction: Transaction) => boolean): {
  readonly extension: Extension;
  on(ranges: readonly { from: number; to: number }[], className: string): StateEffect<DecorationSet>;
} {
  const set = StateEffect.define<DecorationSet>();
  return {
    extension: StateField.define<DecorationSet>({
      create: () => Decoration.none,
      update: (marks, transaction) =>
        transaction.effects.find((effect) => effect.is(set))?.value ??
        (isOutdatedBy(transaction) ? Decoration.none : marks),
      provide: (field) => EditorView.outerDecorations.from(field),
    }),
    on(ranges, className) {
      const mark = Decoration.mark({ class: className });
      const marks = ranges.filter(({ from, to }) => to > from).map(({ from, to }) => mark.range(from, to));
      return set.of(Decoration.set(marks, true));
    },
  };
}

/** What a panel points at. */
export const spotlight = passingMarks(({ docChanged }) => docChanged);
/** Where a jump led. It is not selected, since the next key would then replace it. */
export const landing = passingMarks(({ docChanged, newSelection, startState }) => {
  return docChanged || !newSelection.eq(startState.selection);
});

/** An unseen character is drawn as a sign, which the underline of a finding that ends on it would leave out. */
export const UNSEEN_CHARACTERS: Extension = [
  highlightSpecialChars({ addSpecialChars: /\u00a0/ }),
  Prec.lowest(
    EditorView.decorations.of(({ state }) => {
      const marks: Range<Decoration>[] = [];
      forEachDiagnostic(state, ({ severity }, from, to) => {
        if (to === from || !ENDS_UNSEEN.test(state.sliceDoc(to - 1, to))) return;
        const underline = Decoration.mark({ class: `cm-lintRange cm-lintRange-${severity}`, inclusive: true });
        marks.push(underline.range(to - 1, to));
      });
      return Decoration.set(marks, true);
    }),
  ),
];
