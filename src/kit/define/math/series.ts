// Taylor series, each cut off where its next term is below a double's last bit in the stated range.

const factorial = (n: number): number => (n < 2 ? 1 : n * factorial(n - 1));

function polynomial(terms: number, coefficient: (power: number) => number) {
  const highestFirst = Array.from({ length: terms }, (_, index) => coefficient(terms - 1 - index));
  return (x: number): number => {
    let sum = 0;
    for (const next of highestFirst) sum = sum * x + next;
    return sum;
  };
}

/** sin x = x - x³ · sineTail(-x²), for x within ±π/4. */
export const sineTail = /* @__PURE__ */ polynomial(8, (n) => 1 / factorial(2 * n + 3));

/** cos x = 1 - x² · cosineTail(-x²), for x within ±π/4. */
export const cosineTail = /* @__PURE__ */ polynomial(8, (n) => 1 / factorial(2 * n + 2));

/** exp x = 1 + x + x² · expTail(x), for x within ±0.35. */
export const expTail = /* @__PURE__ */ polynomial(13, (n) => 1 / factorial(n + 2));

/** atan x = x - x³ · arctangentTail(-x²), for x within ±0.42. */
export const arctangentTail = /* @__PURE__ */ polynomial(20, (n) => 1 / (2 * n + 3));

/** atanh x = x + x³/3 + x⁵ · logTail(x²), for x within ±0.18. */
export const logTail = /* @__PURE__ */ polynomial(11, (n) => 1 / (2 * n + 5));
