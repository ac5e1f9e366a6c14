// The editor counts lines as the checker does only if each line end is one character. A file keeps its own all the same.

export const BYTE_ORDER_MARK = "\ufeff";
/** The bound keeps the search linear in a long run of CRs. */
const LINE_END = /\r{0,8}\n|\r/g;

function withoutMark(saved: string): string {
  return saved.startsWith(BYTE_ORDER_MARK) ? saved.slice(1) : saved;
}

export function editorText(saved: string): string {
  return withoutMark(saved).replace(LINE_END, "\n");
}

/** An edited text with its file's byte order mark and line ends. Lines above and below the edit keep the very ones they had. */
export function savedText(edited: string, before: string): string {
  const mark = before.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
  if (!before.includes("\r")) return mark + edited;
  const ends = before.match(LINE_END)!;
  const [old, lines] = [withoutMark(before).split(LINE_END), edited.split("\n")];
  const added = lines.length - old.length;
  let same = 0;
  while (same < old.length && old[same] === lines[same]) same++;
  const endOf = (line: number): string => ends[line < same ? line : Math.max(same, line - added)] ?? ends.at(-1)!;
  // A lone CR before an empty line's LF would read as one line end.
  const safeEndOf = (line: number): string =>
    endOf(line) === "\r" && lines[line + 1] === "" && endOf(line + 1) !== "\r" ? "\n" : endOf(line);
  return mark + lines.map((text, line) => (line < lines.length - 1 ? text + safeEndOf(line) : text)).join("");
}
