// What the operations give as JSON. They import only the types, so that the schemas are built for OpenAPI alone.

import * as z from "zod";
import { SEVERITIES } from "../contract/rule.js";
import { SkippedFiles } from "../report/report.js";

const Change = z.object({ line: z.int().describe("In the file as it was given"), code: z.string(), title: z.string() });

export const FixResult = z.object({
  version: z.literal(1),
  files: z.array(
    z.object({
      name: z.string(),
      text: z.string(),
      changed: z.boolean(),
      fixed: z.int().describe("How many findings were fixed"),
      changes: z.array(Change).describe("Each suggestion that `unsafe` applied"),
      errorsLeft: z.int().describe("How many errors the fixed file still has"),
      caveat: z.string().optional().describe("What still holds against the fixed file, as in a report"),
    }),
  ),
  skippedFiles: SkippedFiles,
});
export type FixResult = z.infer<typeof FixResult>;

const example = z.union([z.string(), z.record(z.string(), z.string())]).describe("One file, or several by name");

const RuleInfo = z.object({
  code: z.string(),
  severity: z.enum(SEVERITIES),
  losesData: z.boolean().describe("What it points at is left out of what the file means, whatever the severity"),
  summary: z.string(),
  explanation: z.string().describe("Markdown"),
  fix: z.string().nullable().describe("What `fix` changes, or null if it changes nothing"),
  suggestion: z.string().nullable().describe("What `fix` with `unsafe` also changes, or null"),
  examples: z.object({
    bad: example,
    good: example,
    encoding: z.string().optional().describe("The `encoding` option to check them with"),
    operation: z.string().optional().describe("The operation that reports it, where that is not `check`"),
  }),
});
export type RuleInfo = z.infer<typeof RuleInfo>;

export const RulesResult = z.object({ version: z.literal(1), rules: z.array(RuleInfo) });
export type RulesResult = z.infer<typeof RulesResult>;

export const ExplainResult = RuleInfo.extend({ version: z.literal(1) });
export type ExplainResult = z.infer<typeof ExplainResult>;
