import type { Rule } from "../../report/rule.js";
import type { BoardRule } from "../model/findings.js";
import { farHex, numberedDesert, touchingRedNumbers, unusualCounts } from "./balance.js";
import {
  duplicateKey,
  gameName,
  invalidPart,
  missingList,
  missingPart,
  partLength,
  partShape,
  unexpectedPart,
  unknownEncoding,
  unknownKey,
} from "./parts.js";
import {
  brokenRoute,
  misplacedEdge,
  misplacedNode,
  misplacedPirate,
  misplacedPort,
  misplacedRobber,
} from "./placement.js";
import {
  arrayCount,
  cutShort,
  emptyGameName,
  ignoredText,
  invalidInteger,
  invalidSave,
  messageTooLong,
  noBoards,
  straySpace,
  untidyWire,
} from "./syntax.js";
import {
  classicLayout,
  duplicateHex,
  invalidCoordinate,
  invalidDice,
  invalidPort,
  invalidTerrain,
  misplacedNumber,
} from "./values.js";

/** Reported as a message is read and its numbers are given meaning. */
export const SCAN_RULES: readonly Rule[] = [
  cutShort,
  invalidInteger,
  arrayCount,
  emptyGameName,
  straySpace,
  messageTooLong,
  invalidSave,
  noBoards,
  unknownEncoding,
  duplicateKey,
  partShape,
  partLength,
  missingPart,
  unexpectedPart,
  missingList,
  invalidPart,
  invalidTerrain,
  invalidDice,
  misplacedNumber,
  classicLayout,
  invalidCoordinate,
  duplicateHex,
  invalidPort,
  ignoredText,
  gameName,
  unknownKey,
  untidyWire,
];

/** Run on a decoded board, errors first. */
export const MODEL_RULES: readonly BoardRule[] = [
  misplacedRobber,
  misplacedPirate,
  brokenRoute,
  misplacedPort,
  misplacedNode,
  misplacedEdge,
  unusualCounts,
  numberedDesert,
  farHex,
  touchingRedNumbers,
];
