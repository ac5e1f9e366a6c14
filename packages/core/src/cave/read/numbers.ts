import type { Field } from "../model/layout.js";

const NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const PLAIN_INTEGER = /^[+-]?\d+$/;
const COMMA_DECIMAL = /^[+-]?\d+,\d+$/;
const COMMA_GROUPS = /^[+-]?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d*)?$/;
const JAVA_INT_BOUND = 2 ** 31;

/** Why a field cannot be read. */
export type NumberProblem = "not-a-number" | "ambiguous-comma" | "fraction" | "negative" | "too-large";

/** What is odd about a field that can be read. */
export type NumberOddity = "decimal-integer" | "decimal-comma" | "fractional" | "past-int" | "negative";

export type NumberReading =
  | { readonly problem: NumberProblem }
  | { readonly problem?: undefined; readonly value: number; readonly oddities: readonly NumberOddity[] };

export function looksNumeric(written: string): boolean {
  return NUMBER.test(written) || COMMA_DECIMAL.test(written);
}

export function fitsJavaInt(value: number): boolean {
  return value >= -JAVA_INT_BOUND && value < JAVA_INT_BOUND;
}

/** The careful reading of a numeric field, for all that the scanner does not settle. */
export function readNumber(written: string, { type, negative }: Field): NumberReading {
  if (COMMA_GROUPS.test(written)) return { problem: "ambiguous-comma" };
  const comma = type === "double" && COMMA_DECIMAL.test(written);
  if (!comma && !NUMBER.test(written)) return { problem: "not-a-number" };
  // Adding zero turns -0 into 0.
  const value = Number(comma ? written.replace(",", ".") : written) + 0;
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER) return { problem: "too-large" };
  if (type === "whole" && !Number.isInteger(value)) return { problem: "fraction" };
  if (value < 0 && negative === "invalid") return { problem: "negative" };

  const oddities: NumberOddity[] = comma ? ["decimal-comma"] : [];
  if (type !== "double" && !PLAIN_INTEGER.test(written)) {
    oddities.push(Number.isInteger(value) ? "decimal-integer" : "fractional");
  }
  if (value < 0 && negative === "suspect") oddities.push("negative");
  else if (type !== "double" && !fitsJavaInt(value)) oddities.push("past-int");
  return { value, oddities };
}
