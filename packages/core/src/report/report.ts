import * as z from "zod";
import { SEVERITIES } from "../contract/rule.js";

const range = {
  line: z.int().describe("From 1"),
  column: z.int().describe("From 1, in UTF-16 code units; a tab is one"),
  endLine: z.int(),
  endColumn: z.int().describe("Exclusive"),
};

export type Range = z.infer<z.ZodObject<typeof range>>;

const ListedFix = z.object({
  title: z.string(),
  edits: z.array(z.object({ ...range, text: z.string() })),
  tooManyEdits: z.literal(true).optional().describe("There are too many, or they are too long, so none is listed"),
});
export type ListedFix = z.infer<typeof ListedFix>;

const counts = z.record(z.enum(SEVERITIES), z.int());

export const Diagnostic = z.object({
  code: z.string(),
  severity: z.enum(SEVERITIES),
  message: z.string(),
  ...range,
  related: z.array(z.object({ message: z.string(), file: z.string(), ...range })),
  help: z.string().optional(),
  fix: ListedFix.optional().describe("The edits that `fix` makes, which cannot change what the file means"),
  suggestions: z
    .array(ListedFix)
    .optional()
    .describe("Edits that take a guess or change the meaning, best first. `fix` with `unsafe` makes the first"),
});
export type Diagnostic = z.infer<typeof Diagnostic>;

export const FileReport = z.object({
  name: z.string(),
  format: z.string().nullable().describe("Null when the file is of no known format"),
  counts,
  codes: z.record(z.string(), z.int()).describe("The exact total of each code"),
  diagnostics: z.array(Diagnostic).describe("The first `limit` of each code, by position"),
  summary: z.record(z.string(), z.unknown()).describe("What the file holds; the fields depend on its format"),
  unchecked: z.string().optional().describe("Why the file could not be checked, when it could not"),
  caveat: z.string().optional().describe("A problem with the file that is reported even when its code is ignored"),
});
export type FileReport = z.infer<typeof FileReport>;

export const SkippedFiles = z
  .array(
    z.object({
      name: z.string(),
      reason: z.string(),
      needed: z.boolean().describe("It may hold game data, so skipping it fails the run"),
    }),
  )
  .describe("Each file that was skipped, and why");

export const Report = z.object({
  version: z.literal(1),
  ok: z.boolean().describe("A file was checked, no error was found, and no needed file was skipped"),
  failed: z.boolean().optional().describe("Only with `fail-on`: whether the run fails at that severity"),
  counts,
  files: z.array(FileReport),
  skipped: z.array(z.string()).describe("The names in `skippedFiles`"),
  skippedFiles: SkippedFiles,
});
export type Report = z.infer<typeof Report>;

/** A field of most other results. */
export const omittedField: z.ZodInt = z
  .int()
  .describe("How many lines were left out because they, or lines they depend on, are broken");
