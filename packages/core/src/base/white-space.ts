const SPACE = 0x20;
const TILDE = 0x7e;

/** Whether `\s` matches a character. */
export function isWhiteSpace(code: number): boolean {
  return code >= SPACE && code <= TILDE ? code === SPACE : /\s/.test(String.fromCharCode(code));
}
