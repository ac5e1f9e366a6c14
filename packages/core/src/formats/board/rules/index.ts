import { arrayBraces } from "./array-braces.js";
import { arrayCount } from "./array-count.js";
import { arraySpacing } from "./array-spacing.js";
import { brokenRoute } from "./broken-route.js";
import { cityWithoutSettlement } from "./city-without-settlement.js";
import { classicLayout } from "./classic-layout.js";
import { classicMap } from "./classic-map.js";
import { crowdedCity } from "./crowded-city.js";
import { cutShort } from "./cut-short.js";
import { duplicateHex } from "./duplicate-hex.js";
import { duplicateKey } from "./duplicate-key.js";
import { emptyGameName } from "./empty-game-name.js";
import { farHex } from "./far-hex.js";
import { fieldOrder } from "./field-order.js";
import { gameName } from "./game-name.js";
import { ignoredText } from "./ignored-text.js";
import { invalidCoordinate } from "./invalid-coordinate.js";
import { invalidDice } from "./invalid-dice.js";
import { invalidField } from "./invalid-field.js";
import { invalidInteger } from "./invalid-integer.js";
import { invalidJson } from "./invalid-json.js";
import { invalidPart } from "./invalid-part.js";
import { invalidPort } from "./invalid-port.js";
import { invalidSave } from "./invalid-save.js";
import { invalidTerrain } from "./invalid-terrain.js";
import { lenientJson } from "./lenient-json.js";
import { lostEdit } from "./lost-edit.js";
import { messageTooLong } from "./message-too-long.js";
import { misplacedEdge } from "./misplaced-edge.js";
import { misplacedNode } from "./misplaced-node.js";
import { misplacedNumber } from "./misplaced-number.js";
import { misplacedPirate } from "./misplaced-pirate.js";
import { misplacedPort } from "./misplaced-port.js";
import { misplacedRobber } from "./misplaced-robber.js";
import { missingList } from "./missing-list.js";
import { missingPart } from "./missing-part.js";
import { noBoards } from "./no-boards.js";
import { noBreakSpace } from "./no-break-space.js";
import { noSuchPiece } from "./no-such-piece.js";
import { numberedDesert } from "./numbered-desert.js";
import { occupiedPlace } from "./occupied-place.js";
import { partLength } from "./part-length.js";
import { partShape } from "./part-shape.js";
import { pieceOffBoard } from "./piece-off-board.js";
import { pirateOffWater } from "./pirate-off-water.js";
import { roadOnWater } from "./road-on-water.js";
import { robberOffLand } from "./robber-off-land.js";
import type { BoardRule, MoveRule, SyntaxRule } from "./shared/kinds.js";
import { shipOnLand } from "./ship-on-land.js";
import { straySpace } from "./stray-space.js";
import { tooClose } from "./too-close.js";
import { tooManyPieces } from "./too-many-pieces.js";
import { touchingRedNumbers } from "./touching-red-numbers.js";
import { unexpectedPart } from "./unexpected-part.js";
import { unknownEncoding } from "./unknown-encoding.js";
import { unknownField } from "./unknown-field.js";
import { unknownKey } from "./unknown-key.js";
import { untidyWire } from "./untidy-wire.js";
import { unusualCounts } from "./unusual-counts.js";
import { wrappedMessage } from "./wrapped-message.js";

// In each list, a cause comes before what may follow from it.

export const SYNTAX_RULES: readonly SyntaxRule[] = [
  cutShort,
  wrappedMessage,
  fieldOrder,
  arrayBraces,
  arraySpacing,
  noBreakSpace,
  invalidInteger,
  arrayCount,
  emptyGameName,
  straySpace,
  ignoredText,
  messageTooLong,
  invalidSave,
  lenientJson,
  invalidJson,
  unknownField,
  invalidField,
  classicMap,
  lostEdit,
  noBoards,
];

/** A rule that asks whether the board has errors must come after all those that find them. */
export const BOARD_RULES: readonly BoardRule[] = [
  unknownKey,
  unknownEncoding,
  duplicateKey,
  partShape,
  partLength,
  missingPart,
  unexpectedPart,
  missingList,
  invalidPart,
  gameName,
  classicLayout,
  invalidTerrain,
  invalidCoordinate,
  farHex,
  duplicateHex,
  invalidDice,
  misplacedNumber,
  invalidPort,
  misplacedRobber,
  misplacedPirate,
  brokenRoute,
  misplacedPort,
  misplacedNode,
  misplacedEdge,
  unusualCounts,
  numberedDesert,
  touchingRedNumbers,
  untidyWire,
];

export const MOVE_RULES: readonly MoveRule[] = [
  pieceOffBoard,
  noSuchPiece,
  roadOnWater,
  shipOnLand,
  occupiedPlace,
  tooClose,
  crowdedCity,
  cityWithoutSettlement,
  tooManyPieces,
  robberOffLand,
  pirateOffWater,
];
