/** What was typed, without full-width forms, invisible characters, capitals or spaces at its ends. */
export const plainText = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .toLowerCase()
    .trim()

/** Reads `50` or `1,000`. Anything else is NaN, which no schema of numbers accepts. */
export function wholeNumberIn(text: string): number {
  const plain = plainText(text)
  return /^(\d+|\d{1,3}(,\d{3})+)$/.test(plain) ? Number(plain.replaceAll(',', '')) : NaN
}
