/** The parameters after an address's `?`, without the punctuation that a sentence may have added to its end. */
export function parametersOf(address: string): URLSearchParams {
  const parameters = [...new URLSearchParams(address.split("?")[1])];
  const last = parameters.at(-1);
  if (last) for (const place of [0, 1]) last[place] = /^.*[a-z\d-]/is.exec(last[place])?.[0] ?? "";
  return new URLSearchParams(parameters);
}
