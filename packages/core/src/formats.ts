import { boardFormat } from "./board/format.js";
import { caveFormat } from "./cave/format.js";
import type { Format } from "./contract/format.js";
import { sanctumFormat } from "./sanctum/format.js";

/** Every format, in the order in which they are tried on a file. */
export const FORMATS: readonly Format[] = [boardFormat, sanctumFormat, caveFormat];
