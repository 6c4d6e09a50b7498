// A crossword solver writes a dash for a letter that is not known.

/** A pattern with ? for each dash, except in a set such as [a-e]. */
export const withoutDashes = (typed) => typed.replace(/(\[[^\]]*\])|-/g, (_, set) => set ?? "?");
