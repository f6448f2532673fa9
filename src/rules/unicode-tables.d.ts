declare module 'regenerate-unicode-properties/*' {
  export const characters: {
    /** As a character class of a regular expression. */
    toString(options: { hasUnicodeFlag: boolean }): string;
  };
}
