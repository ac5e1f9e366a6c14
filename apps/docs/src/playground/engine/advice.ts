import { adviseWith } from "@lorecheck/core/ways-out";

const OPEN_FILES = 'with "Open files"';
/** The limits whose own advice names options that the page does not have. */
const LISTING_LIMITS = ["findingsPerCode", "findingsListed"];

/** Has the core advise in the page's terms. The page and each of its Web Workers has a core of its own to tell. */
export function adviseForThisPage(): void {
  adviseWith({
    check: "look at the findings",
    addMissingFile: `add it ${OPEN_FILES}`,
    addListedFiles: `add them ${OPEN_FILES}`,
    restoreLineEnds: "put its line ends back, or open the original",
    giveFileItself: `open the file itself ${OPEN_FILES}`,
    nameFormat: () => "compare it with an example",
    nameEncoding: "choose its encoding above the editor",
    nameUtf16: "choose that encoding above the editor",
    dropEncoding: "choose UTF-8 above the editor",
    nameGame: "choose a line of yours",
    stayWithin: (limit, advice) => (advice && !LISTING_LIMITS.includes(limit) ? advice : "Open fewer or smaller files"),
    useCommand: "install Lorecheck's command, which allows more than this page",
  });
}

/** The page has fields where the core has options. */
export function inPageTerms(refusal: string): string {
  return refusal.replace(/^Option `([\w-]+)`/, "The $1");
}
