import { h, svg } from "../ui/dom.js";
import { type Drawing, lookOf, markAttributes } from "./roles.js";

/** List items that explain the kinds of note and link in a drawing. */
export function legend({ notes = [], links = [] }: Drawing): HTMLElement[] {
  // Of two marks on one note, only the later shows.
  const shown = new Map(notes.map((note) => [`${note.cell} ${note.digit}`, note]));
  const samples = new Map([...shown.values()].map(({ role, digit }) => [role, digit]));
  const marks = [...samples].map(([role, digit]) => {
    const sample = h("span", { class: "note", "aria-hidden": "true", ...markAttributes(role) }, String(digit));
    return h("li", {}, sample, lookOf(role).name);
  });
  const lines = [...new Set(links.map(({ strong }) => strong))].map((strong) => {
    const line = svg("path", { class: strong ? "link" : "link weak", d: "M2 10H62" });
    const sample = svg("svg", { viewBox: "0 0 64 20", "aria-hidden": "true" }, line);
    return h("li", {}, sample, strong ? "Strong link" : "Weak link");
  });
  return [...marks, ...lines];
}
