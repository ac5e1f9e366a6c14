/** A rule's code as a report prints it: `error[cave/impossible-job]`. */
const CODE_IN_REPORT = /\[([a-z]+\/[a-z\d-]+)\]/;

/** What to look up for what was typed or pasted into the search box. */
export function searchTerm(typed: string): string {
  // Pagefind leaves symbols such as `<` out of its index, but not out of a query.
  return CODE_IN_REPORT.exec(typed)?.[1] ?? typed.replace(/\p{Symbol}/gu, " ");
}
