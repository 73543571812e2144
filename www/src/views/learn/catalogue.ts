import { type GridChoice, gridCode } from "../../grid/choice.js";
import { language } from "../../library/language.js";
import { type Child, h } from "../../ui/dom.js";
import { families } from "./families.js";

/** The address of the catalogue for a kind of grid, or of a lesson on it. */
export function learnAddress(grid: GridChoice | undefined, strategy?: string, isExample = false): string {
  const parts = [strategy && `strategy=${strategy}`, grid && `grid=${gridCode(grid)}`, isExample && "example"];
  return ["#learn", parts.filter(Boolean).join("&")].filter(Boolean).join("?");
}

/** A section for each family of the strategies on a kind of grid. */
export async function catalogue(grid: GridChoice | undefined): Promise<Child[]> {
  return (await families(grid)).map(([family, lessons]) => {
    const links = lessons.map(({ id }) => {
      const { name, description } = language().texts.strategies[id];
      const words = [h("strong", {}, name), " ", h("small", {}, description)];
      return h("a", { class: "option", href: learnAddress(grid, id) }, ...words);
    });
    const { name, description } = language().texts.families[family];
    const header = h("header", {}, h("h2", {}, name), h("p", {}, description));
    return h("section", { lang: language().code }, header, h("div", {}, ...links));
  });
}
