/** In lowest terms, with a positive denominator. */
export interface Fraction {
  readonly numerator: bigint;
  readonly denominator: bigint;
}

export const ZERO: Fraction = { numerator: 0n, denominator: 1n };
export const ONE: Fraction = { numerator: 1n, denominator: 1n };

export function gcd(a: bigint, b: bigint): bigint {
  while (b !== 0n) [a, b] = [b, a % b];
  return a;
}

export function fraction(numerator: bigint | number, denominator: bigint | number): Fraction {
  const divisor = gcd(BigInt(denominator), BigInt(numerator));
  return { numerator: BigInt(numerator) / divisor, denominator: BigInt(denominator) / divisor };
}

export function plus(a: Fraction, b: Fraction): Fraction {
  if (a === ZERO) return b;
  return fraction(a.numerator * b.denominator + b.numerator * a.denominator, a.denominator * b.denominator);
}

export function times(a: Fraction, b: Fraction): Fraction {
  if (a === ONE || b === ONE) return a === ONE ? b : a;
  return fraction(a.numerator * b.numerator, a.denominator * b.denominator);
}

type Options = readonly { readonly chance: Fraction }[];

function commonDenominator(options: Options): bigint {
  return options.reduce((common, { chance }) => common * (chance.denominator / gcd(common, chance.denominator)), 1n);
}

export function totalChance(options: Options): Fraction {
  if (options.length === 1 && options[0]) return options[0].chance;
  const common = commonDenominator(options);
  const sum = options.reduce((sum, { chance }) => sum + chance.numerator * (common / chance.denominator), 0n);
  return fraction(sum, common);
}

/** Gives the smallest whole weight for each of these chances that keeps their proportions. */
export function weigher(options: Options): (chance: Fraction) => bigint {
  const common = commonDenominator(options);
  const divisor = options.reduce((divisor, { chance }) => gcd(chance.numerator, divisor), 0n);
  return ({ numerator, denominator }) => (numerator / divisor) * (common / denominator);
}

/** For sorting. */
export function largerFirst(a: Fraction, b: Fraction): number {
  return Math.sign(Number(b.numerator * a.denominator - a.numerator * b.denominator));
}

export function formatFraction({ numerator, denominator }: Fraction): string {
  return numerator === 0n ? "0" : `${numerator}/${denominator}`;
}

/** A probability as a number, which is 0 only if the probability is. */
export function toNumber({ numerator, denominator }: Fraction): number {
  if (denominator <= Number.MAX_SAFE_INTEGER) return Number(numerator) / Number(denominator);
  const zeros = 4 * (denominator.toString(16).length - numerator.toString(16).length);
  const scaled = Number((numerator << BigInt(zeros + 128)) / denominator) / 2 ** 128;
  return Math.max(scaled * 2 ** -zeros, Number.MIN_VALUE);
}

/** A probability to three digits, however small it is: `33.3%`, `1.25e-400%`. */
export function formatPercent({ numerator, denominator }: Fraction): string {
  const zeros = String(denominator).length - String(numerator).length;
  const scaled = toNumber({ numerator: numerator * 10n ** BigInt(zeros), denominator });
  const [digits, exponent] = scaled.toExponential(2).split("e");
  const written = `${Number(digits)}e${Number(exponent) + 2 - zeros}`;
  return `${numerator === 0n ? 0 : Number(written) > 1e-300 ? Number(written) : written}%`;
}
