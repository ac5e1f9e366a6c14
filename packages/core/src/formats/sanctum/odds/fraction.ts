export { type Fraction, fraction, largerFirst, plus, ZERO } from "../../../base/fraction.js";
