import { encodingOption, type GivenOptions, parseOptions } from "../contract/options.js";
import { FORMATS } from "../formats.js";
import { admit } from "../intake/admit.js";
import { LOCAL_LIMITS } from "../limits.js";
import { type InputFile, Source } from "../text/source.js";

/** The bare names of the files that a file lists, for a door that can fetch them from its folder. */
export function filesListedBy(file: InputFile, options: GivenOptions): string[] {
  const { encoding } = parseOptions({ encoding: encodingOption }, { encoding: options.encoding });
  const source = new Source(file, encoding);
  return admit(source, FORMATS).format?.filesListedIn?.(source, LOCAL_LIMITS) ?? [];
}
