// Small pieces of English.

/**
 * A whole number with a comma after its thousands. It may be a string of digits, of any size.
 * toLocaleString would do, but its first call loads the locale's data, and the board would wait.
 */
export const withCommas = (number) => String(number).replace(/\B(?=(\d{3})+$)/g, ",");

export const counted = (number, noun) => `${withCommas(number)} ${noun}${String(number) === "1" ? "" : "s"}`;
