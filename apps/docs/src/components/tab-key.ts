/** Puts a tab in place of the selection, as if it had been typed. */
export function insertTab(editor: HTMLTextAreaElement): void {
  editor.setRangeText("\t", editor.selectionStart, editor.selectionEnd, "end");
  editor.dispatchEvent(new Event("input"));
  editor.focus();
}

/**
 * Lets the Tab key type the first tab of a line, once the reader has clicked or pressed a key in the editor. Anywhere
 * else it moves on through the page, so a second press always leaves.
 */
export function indentWithTabKey(editor: HTMLTextAreaElement): void {
  let isEditing = false;
  editor.addEventListener("pointerdown", () => {
    isEditing = true;
  });
  editor.addEventListener("blur", () => {
    isEditing = false;
  });
  editor.addEventListener("keydown", (event) => {
    if (event.key !== "Tab") isEditing = event.key !== "Escape";
    else if (isEditing && !event.shiftKey && isInIndentOfSpaces(editor)) {
      event.preventDefault();
      insertTab(editor);
    }
  });
}

function isInIndentOfSpaces({ value, selectionStart, selectionEnd }: HTMLTextAreaElement): boolean {
  const lineStart = value.slice(0, selectionStart).lastIndexOf("\n") + 1;
  return /^ *$/.test(value.slice(lineStart, selectionEnd));
}
