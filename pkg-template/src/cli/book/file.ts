// The file that a book goes to. Only a PDF is ever replaced, and only by a whole one.
import { randomUUID } from "node:crypto";
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  openSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { Failure } from "../errors.js";

const PDF_SIGNATURE = "%PDF-";

function onFile<T>(path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw new Failure(`can't write ${path}: ${(error as Error).message}.`);
  }
}

function isPdf(path: string): boolean {
  const [file, head] = [openSync(path, "r"), Buffer.alloc(PDF_SIGNATURE.length)];
  readSync(file, head);
  closeSync(file);
  return head.toString("latin1") === PDF_SIGNATURE;
}

/** Throws unless a book may go to `path`. Returns whether that is a pipe or a device, which holds nothing to lose. */
export function checkTarget(path: string, inputs: string[]): boolean {
  return onFile(path, () => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory() || /(^|[\\/])$/.test(path)) throw new Error("it is a folder");
    if (stats && !stats.isFile()) return true;
    if (!existsSync(dirname(path))) throw new Error("there is no such folder");
    const real = stats ? realpathSync(path) : path;
    // The new file is written beside the old one.
    accessSync(dirname(real), constants.W_OK);
    if (!stats) return false;
    if (inputs.some((input) => existsSync(input) && realpathSync(input) === real)) throw new Error("it is an input");
    if (stats.size > 0 && !isPdf(path)) throw new Error("it is there already, and is no PDF");
    accessSync(path, constants.W_OK);
    return false;
  });
}

/** The write-file-atomic package would do, but it takes a short write to a full disk for a whole one. */
function replaceWhole(path: string, bytes: Uint8Array): void {
  const old = statSync(path, { throwIfNoEntry: false });
  const real = old ? realpathSync(path) : path;
  const draft = join(dirname(real), `.${randomUUID()}.tmp`);
  try {
    writeFileSync(draft, bytes, { flag: "wx", mode: old?.mode, flush: true });
    renameSync(draft, real);
  } finally {
    rmSync(draft, { force: true });
  }
}

export function writeBook(path: string, inputs: string[], bytes: Uint8Array): void {
  // Making the puzzles took time, in which the file may have changed.
  const write = checkTarget(path, inputs) ? writeFileSync : replaceWhole;
  onFile(path, () => write(path, bytes));
}
