/** With separators. A string holds a whole number of any size. */
export function numeral(count: number | string): string {
  return BigInt(count).toLocaleString("en");
}

export function plural(count: number | string, one: string, many = `${one}s`): string {
  return `${numeral(count)} ${String(count) === "1" ? one : many}`;
}
