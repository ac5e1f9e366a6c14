import type { Operation } from "../contract/operation.js";
import { FORMATS } from "../formats.js";
import { checkOperation } from "./check.js";
import { fixOperation } from "./fix.js";
import { explainOperation, rulesOperation } from "./rules.js";

export const OPERATIONS: readonly Operation[] = [
  checkOperation,
  fixOperation,
  explainOperation,
  rulesOperation,
  ...FORMATS.flatMap((format) => format.operations),
];
