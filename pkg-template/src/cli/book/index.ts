// `sudokuru book`: puzzles and their solutions as a PDF.
import { Failure, UsageError } from "../errors.js";
import type { Output } from "../output.js";
import type { BookOrder, Settings } from "../types.js";
import { makeEntries, readEntries } from "./entries.js";
import { checkTarget, writeBook } from "./file.js";
import { checkWords, layOut } from "./pages.js";
import { Pdf } from "./pdf.js";

/** All that can be checked is checked before the puzzles are made, and the file is touched only once they are. */
export async function makeBook(order: BookOrder, settings: Settings, jobs: number, output: Output): Promise<void> {
  const { output: path, inputs } = order;
  if (path !== undefined) checkTarget(path, inputs);
  const pdf = await Pdf.create(order, settings);
  checkWords(pdf, settings);

  const entries =
    inputs.length > 0 ? await readEntries(inputs, settings, output) : await makeEntries(order, settings, jobs, output);
  if (entries.length === 0) throw new Failure("there is no puzzle to print.");
  output.progress.stop();
  const bytes = await layOut(pdf, entries, order, settings)
    .then(() => pdf.save())
    .catch((error: unknown) => {
      // A font's letters are decoded only as they are used.
      if (order.font === undefined || error instanceof UsageError || error instanceof Failure) throw error;
      throw new Failure(`can't use ${order.font}: it is damaged or cut short (${(error as Error).message}).`);
    });
  if (path === undefined) await output.write(bytes);
  else writeBook(path, inputs, bytes);
}
