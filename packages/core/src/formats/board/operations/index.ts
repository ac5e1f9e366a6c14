import type { Operation } from "../../../operations/operation.js";
import { decodeOperation } from "./decode.js";
import { drawOperation } from "./draw.js";
import { encodeOperation } from "./encode.js";
import { placesOperation } from "./places.js";
import { replayOperation } from "./replay.js";
import { sampleOperation } from "./sample.js";

export const BOARD_OPERATIONS: readonly Operation[] = [
  decodeOperation,
  encodeOperation,
  drawOperation,
  replayOperation,
  placesOperation,
  sampleOperation,
];
