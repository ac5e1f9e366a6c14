// Apart from the catalogue, so that the command need not load every format's operations to check a file.

import { COMMON_OPERATIONS, FORMATS } from "./catalogue.js";
import { BOARD_OPERATIONS } from "./formats/board/operations/index.js";
import { defineAudit } from "./formats/cave/operations/audit.js";
import { CAVE_OPERATIONS } from "./formats/cave/operations/index.js";
import { SANCTUM_OPERATIONS } from "./formats/sanctum/operations/index.js";
import type { Operation } from "./operations/operation.js";

export const auditOperation = defineAudit(FORMATS);

export const OPERATIONS: readonly Operation[] = [
  ...COMMON_OPERATIONS,
  ...BOARD_OPERATIONS,
  ...SANCTUM_OPERATIONS,
  ...CAVE_OPERATIONS,
  auditOperation,
];
