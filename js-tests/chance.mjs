/**
 * Makes the package's fresh seeds the same in every run, though each still differs from the last. It needs nothing
 * outside itself, so that its source can go to a page or a worker.
 * @param {string} [stream] Another one gives other seeds.
 */
export function fixChance(stream = "") {
  const { getRandomValues } = Object.getPrototypeOf(crypto);
  let draws = 0;
  crypto.getRandomValues = (array) => {
    if (array.length !== 16) return getRandomValues.call(crypto, array);
    array.set([...`${draws++} ${stream}`.padEnd(16).slice(0, 16)].map((letter) => letter.charCodeAt(0)));
    return array;
  };
}
