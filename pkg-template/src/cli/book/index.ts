// `sudokuru book`: puzzles and their solutions as a PDF.
import { accessSync, constants, existsSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { Failure } from "../errors.js";
import type { Output } from "../output.js";
import type { BookOrder, Settings } from "../types.js";
import { makeEntries, readEntries } from "./entries.js";
import { checkWords, layOut } from "./pages.js";
import { Pdf } from "./pdf.js";

function onFile(path: string, action: () => void): void {
  try {
    action();
  } catch (error) {
    throw new Failure(`can't write ${path}: ${(error as Error).message}.`);
  }
}

function checkWritable(path: string): void {
  const exists = existsSync(path);
  if (exists && statSync(path).isDirectory()) throw new Error("it is a folder");
  if (!existsSync(dirname(path))) throw new Error("there is no such folder");
  accessSync(exists ? path : dirname(path), constants.W_OK);
}

/** All that can be checked is checked before the puzzles are made, and the file is touched only once they are. */
export async function makeBook(order: BookOrder, settings: Settings, jobs: number, output: Output): Promise<void> {
  const path = order.output;
  if (path !== undefined) onFile(path, () => checkWritable(path));
  const pdf = await Pdf.create(order, settings);
  checkWords(pdf, settings);

  const entries =
    order.inputs.length > 0
      ? await readEntries(order.inputs, settings, output)
      : await makeEntries(order, settings, jobs, output);
  if (entries.length === 0) throw new Failure("there is no puzzle to print.");
  output.progress.stop();
  await layOut(pdf, entries, order, settings);
  const bytes = await pdf.save();
  if (path === undefined) await output.write(bytes);
  else onFile(path, () => writeFileSync(path, bytes));
}
