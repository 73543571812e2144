// The English sentences for clues, such as thermometers and arrows.
export const clues = {
  strategies: {},
};

export type ClueSentences = typeof clues;
