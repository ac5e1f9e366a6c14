import { replace } from "../../../base/span.js";
import { inputAdvice } from "../../../base/ways-out.js";
import { clipped, counted, listed, quoted } from "../../../base/words.js";
import type { FindingDetails, Fix } from "../../../contract/rule.js";
import { SANCTUM_CUTOFFS } from "../limits.js";
import type { FileSet } from "../model/file-set.js";
import type { SanctumModel } from "../model/link.js";
import { addTo } from "../model/lists.js";
import { isListedFileName } from "../syntax/names.js";
import type { Entry, Name } from "../syntax/records.js";
import { type EntryRule, entryFaultsOf } from "./shared/entry-faults.js";
import { menu, WEATHER_SET } from "./shared/samples.js";
import { isOneSlipFrom } from "./shared/slips.js";

export const missingFile: EntryRule<"missing-file"> = {
  code: "sanctum/missing-file",
  severity: "error",
  summary: "A configuration lists a file that was not found.",
  explanation: `
    Lorecheck looks beside the configuration, then among all the files that it was given, in any letter case. Only the
    entries that list the file are affected.

    Over HTTP a raw body is one file, so send a configuration together with its files, as a zip or with
    \`curl -F file=@menu.txt -F file=@weather.txt\`.`,
  suggestion: "Corrects a name that is one letter away from that of just one file, which no entry lists yet.",
  examples: { bad: { ...WEATHER_SET, "menu.txt": menu("SEED", "wether.txt") }, good: WEATHER_SET },
  describe({ file }, _entry, set) {
    if (set.members.length === 1) return describeLoneConfiguration(set);
    const meant = set.fileNameMeantBy(file.name);
    return {
      message: `${quoted(file.name)} was not found, or is not a Sanctum file, so the entries that list it cannot run`,
      help: meant ? `did you mean ${quoted(meant)}?` : inputAdvice.addMissingFile,
    };
  },
  check(model, report) {
    const { set } = model;
    // One missing file is one finding, however many entries list it; and so is a configuration that was sent alone.
    const listings = new Map<string, Listing[]>();
    for (const [{ file }, entry] of entryFaultsOf(model, "missing-file")) {
      addTo(listings, set.members.length === 1 ? "" : `${entry.source.name}\n${file.name}`, { file, entry });
    }
    for (const ofOneFile of listings.values()) {
      for (const { file, entry } of ofOneFile.slice(0, 1)) {
        report(file, () => ({
          ...missingFile.describe({ type: "missing-file", file }, entry, set),
          suggestions: suggestionsFor(file, ofOneFile, model),
        }));
      }
    }
  },
};

interface Listing {
  readonly file: Name;
  readonly entry: Entry;
}

function describeLoneConfiguration(set: FileSet): FindingDetails {
  const needed = set.listedNames();
  const shown = needed.slice(0, SANCTUM_CUTOFFS.neededFilesNamed.value).map((name) => clipped(name));
  const names = `${listed(shown)}${needed.length > shown.length ? ", and more" : ""}`;
  return {
    message: `this configuration needs ${counted(needed.length, "file")} that did not come with it: ${names}`,
    help: inputAdvice.addListedFiles,
  };
}

function suggestionsFor({ name, source }: Name, listings: readonly Listing[], model: SanctumModel): Fix[] {
  const meant = model.set.fileNameMeantBy(name);
  if (meant === undefined || !isListedFileName(meant) || !isOneSlipFrom(stemOf(name), stemOf(meant))) return [];
  const [member] = model.set.resolve({ name: meant, source });
  // A file that an entry already lists is more likely a sibling of the missing one.
  if (member === undefined || member.syntax.kind === "configuration" || model.set.isListed(member)) return [];
  // Seed files that are joined may call one another in a loop.
  if (member.syntax.kind === "seed" && listings.some(({ entry }) => entry.files.length > 1)) return [];
  const title = `change ${quoted(name)} to ${quoted(meant)} in ${counted(listings.length, "entry", "entries")}`;
  return [{ title, edits: listings.map((listing) => replace(listing.file, meant)) }];
}

function stemOf(fileName: string): string {
  return fileName.replace(/\.txt$/i, "");
}
