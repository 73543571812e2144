import { h } from "../../ui/dom.js";
import { families } from "./families.js";

/** The list of all strategies. */
export function catalogue(): HTMLElement {
  const cards = families().map(({ name, summary, lessons }) => {
    const links = lessons.map(({ id, name, description }) =>
      h(
        "a",
        { class: "option", href: `#learn?strategy=${id}` },
        h("strong", {}, name),
        " ",
        h("small", {}, description),
      ),
    );
    return h("section", {}, h("header", {}, h("h2", {}, name), h("p", {}, summary)), h("div", {}, ...links));
  });
  return h(
    "div",
    { class: "page" },
    h("h1", {}, "Learn a strategy"),
    h("p", { class: "lede" }, "Read how it works, then find it yourself. Every drill is a fresh position."),
    h("div", { class: "catalogue" }, ...cards),
  );
}
