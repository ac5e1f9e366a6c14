// The core advises those who use curl or the command. These are the same ways out, for someone on this page.

const OPEN_FILES = 'with "Open files"';

const REWORDINGS: readonly (readonly [written: RegExp, onThisPage: string])[] = [
  [/run `lorecheck check`(?: on (?:it|them))?(?= to )/gi, "look at the findings"],
  [/run `lorecheck check` on it/gi, "look at its findings"],
  [/`lorecheck check` lists/gi, "the findings list"],
  [/pass every file that it lists/gi, "open every file that it lists"],
  [/put it beside the configuration, or send it along with `curl -F` or in the zip/gi, `add it ${OPEN_FILES}`],
  [/send them together, with `curl -F.*symbolic links/gi, `add them ${OPEN_FILES}`],
  [/`curl -d` strips line ends; send the file with `curl[^`]*`/gi, "put its line ends back, or open the original"],
  [/to make curl send the file itself, put @ before the name/gi, `open the file itself ${OPEN_FILES}`],
  [/if it is one, set the `format` option to .* wrong with it/gi, "if it is one, compare it with an example"],
  [/ With curl, send the g?zip with `--data-binary`\./gi, ""],
  [/ `lorecheck cave find --kind party` lists them\./gi, ""],
  [/ A higher `--effort` searches for longer\./gi, ""],
];

export function forThisPage(advice: string): string {
  return REWORDINGS.reduce(
    (text, [written, onThisPage]) => text.replace(written, (found) => startingLike(found, onThisPage)),
    advice,
  );
}

/** The same advice may open a sentence or stand inside one. */
function startingLike(model: string, text: string): string {
  return /^[A-Z]/.test(model) ? text.charAt(0).toUpperCase() + text.slice(1) : text;
}
