/** What was typed, without full-width forms, invisible characters, capitals or spaces at its ends. */
export const plainText = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .toLowerCase()
    .trim()
