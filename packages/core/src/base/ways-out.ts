// Advice that depends on where it is read. Like a language, it is chosen once for a whole program. Each piece is a
// clause with no capital and no full stop, unless it says otherwise.

export interface WaysOut {
  /** Comes before a purpose, such as "to see why". */
  readonly check: string;
  /** A sentence, without its full stop. `advice` is the limit's own, if it has any. */
  stayWithin(limit: string, advice: string | undefined): string;
  readonly useCommand: string;
}

/** How to hand files over and say what they are. It stands apart so that `lorecheck/sanctum` does not bundle it. */
export interface InputAdvice {
  readonly addMissingFile: string;
  readonly addListedFiles: string;
  readonly restoreLineEnds: string;
  /** For a text that is only a file's name. */
  readonly giveFileItself: string;
  /** `formats` are the formats' names, as a phrase. */
  nameFormat(formats: string): string;
  readonly nameEncoding: string;
  readonly nameUtf16: string;
  readonly dropEncoding: string;
  readonly nameGame: string;
}

export let waysOut: WaysOut = {
  check: "run `lorecheck check`",
  stayWithin: (_limit, advice) => advice ?? "Ask for less at a time",
  useCommand: "use the `lorecheck` command, which allows more",
};

export let inputAdvice: InputAdvice = {
  addMissingFile: "put it beside the configuration, or send it along with `curl -F` or in the zip",
  addListedFiles:
    "send them together, with `curl -F file=@ONE -F file=@ANOTHER` or as a zip; " +
    "the command looks in the configuration's folder, but does not follow symbolic links",
  restoreLineEnds: "`curl -d` strips line ends; send the file with `curl --data-binary @FILE`",
  giveFileItself: "to make curl send the file itself, put @ before the name",
  nameFormat: (formats) => `set the \`format\` option to ${formats} to learn what is wrong with it`,
  nameEncoding: "name its encoding with the `encoding` option",
  nameUtf16: "set the `encoding` option to utf-16le",
  dropEncoding: "leave the `encoding` option out for this file",
  nameGame: "name yours with `game`",
};

/** For a host whose users type no command and set no option. It calls this before anything else. */
export function adviseWith(own: WaysOut & InputAdvice): void {
  waysOut = own;
  inputAdvice = own;
}
