// Small pieces of English.

/** `number` may be a string of digits, of any size. */
export function counted(number, noun) {
  const exact = BigInt(number);
  return `${exact.toLocaleString("en")} ${noun}${exact === 1n ? "" : "s"}`;
}
