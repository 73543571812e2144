import { type Child, fill, h } from "./dom.js";
import { type IconName, icon } from "./icons.js";

interface ButtonOptions {
  icon?: IconName;
  /** Class names from controls.css. With `icon-only` the label is left to screen readers and the tooltip. */
  kind?: string;
  /** The keyboard shortcut, for the tooltip. */
  key?: string;
}

/** A button that ignores clicks while {@link setEnabled} has turned it off. */
export function button(label: string, action: () => void, options: ButtonOptions = {}): HTMLButtonElement {
  const { kind = "", key } = options;
  const title = key ? `${label} (${key})` : kind.includes("icon-only") && label;
  const element = h("button", { type: "button", class: `button ${kind}`, title });
  element.addEventListener("click", () => element.ariaDisabled === "true" || action());
  return relabel(element, label, options.icon);
}

/** Changes what a {@link button} says. */
export function relabel(element: HTMLButtonElement, label: string, name?: IconName): HTMLButtonElement {
  if (element.title === element.textContent && element.title) element.title = label;
  return fill(element, name && icon(name), h("span", {}, label));
}

/** Unlike `disabled`, this lets a button keep the focus when its own click turns it off. */
export function setEnabled(element: HTMLButtonElement, enabled: boolean): void {
  element.ariaDisabled = enabled ? null : "true";
}

type Choices = (readonly [value: string, label: string])[];

/** A drop-down list. */
export function select(choices: Choices, chosen: string): HTMLSelectElement {
  return offer(h("select"), choices, chosen);
}

/** Gives a {@link select} other choices. */
export function offer(element: HTMLSelectElement, choices: Choices, chosen: string): HTMLSelectElement {
  return fill(element, ...choices.map(([value, label]) => h("option", { value, selected: value === chosen }, label)));
}

/** A control under its label. */
export function field(label: string, control: HTMLElement): HTMLLabelElement {
  return h("label", { class: "field" }, h("span", { class: "label" }, label), control);
}

/** A checkbox before its label. */
export function checkbox(label: string, checked: boolean): [element: HTMLLabelElement, input: HTMLInputElement] {
  const input = h("input", { type: "checkbox", checked });
  return [h("label", { class: "checkbox" }, input, label), input];
}

/** Buttons of which one is pressed. `press` shows which, and calls nobody. */
export function switcher<Value extends string>(
  label: string,
  choices: Record<Value, string>,
  onChoose: (value: Value) => void,
): { element: HTMLElement; press(value: Value): void } {
  const values = Object.keys(choices) as Value[];
  const buttons = values.map((value) => button(choices[value], () => onChoose(value), { kind: "quiet" }));
  return {
    element: h("div", { class: "aids modes", role: "group", "aria-label": label }, ...buttons),
    press(chosen) {
      for (const [place, value] of values.entries()) buttons[place].ariaPressed = String(value === chosen);
    },
  };
}

/** A wide button with a picture, a name and a line of detail. */
export function option(picture: Element, name: string, detail: string, action: () => void): HTMLButtonElement {
  const words = h("span", {}, h("strong", {}, name), " ", h("small", {}, detail));
  const element = h("button", { type: "button", class: "option" }, picture, words);
  element.addEventListener("click", action);
  return element;
}

/** A button that lets the player choose a file. */
export function fileButton(label: string, onFile: (file: File) => void): HTMLElement {
  const picker = h("input", { type: "file", hidden: true });
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    picker.value = "";
    if (file) onFile(file);
  });
  return h(
    "span",
    {},
    button(label, () => picker.click(), { icon: "file" }),
    picker,
  );
}

/** A slider over whole numbers from 1. */
export function slider(label: string, onInput: (value: number) => void): HTMLInputElement {
  const element = h("input", { type: "range", min: 1, "aria-label": label });
  element.addEventListener("input", () => onInput(element.valueAsNumber));
  return element;
}

/** Figures side by side, each with its name. One without a value is left out. */
export function facts(...entries: [name: string, value: Child][]): HTMLElement {
  return h(
    "dl",
    { class: "facts" },
    ...entries.map(([name, value]) => value && h("div", {}, h("dt", {}, name), h("dd", {}, value))),
  );
}

const TONE_ICONS = { good: "tick", bad: "alert", plain: "info" } as const;

/** Whether a {@link notice} brings good news, bad news or neither. */
export type Tone = keyof typeof TONE_ICONS;

/** A verdict, with an icon so that its colour is not the only sign. */
export function notice(tone: Tone, headline: string, detail?: string): HTMLElement {
  const words = h("p", {}, h("strong", {}, headline), detail && ` ${detail}`);
  return h("div", { class: "notice", "data-tone": tone }, icon(TONE_ICONS[tone]), words);
}

/** A card with a heading and a button that closes it. */
export function panel(heading: HTMLElement, onClose: () => void, children: Child[], closeLabel = "Close"): HTMLElement {
  const close = button(closeLabel, onClose, { icon: "close", kind: "icon-only quiet", key: "Esc" });
  return h("section", { class: "card panel" }, h("header", {}, heading, close), ...children);
}
