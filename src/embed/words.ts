/** The package's build writes this type out in full, with each key and its English text. */
export type LanguageWords = object;
