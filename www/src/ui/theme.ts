import { recall, remember } from "../stored/storage.js";
import { button, relabel } from "./controls.js";

const KEY = "theme";

/** Applies the remembered theme, and makes the button that switches it. Choosing the system's theme follows it again. */
export function themeButton(): HTMLButtonElement {
  const system = matchMedia("(prefers-color-scheme: dark)");
  let choice = recall(KEY);
  const isDark = (): boolean => choice === "dark" || (choice !== "light" && system.matches);

  function apply(): void {
    document.documentElement.dataset.theme = isDark() ? "dark" : "light";
    relabel(element, isDark() ? "Light theme" : "Dark theme", isDark() ? "sun" : "moon");
  }

  function toggle(): void {
    choice = isDark() !== system.matches ? "system" : isDark() ? "light" : "dark";
    remember(KEY, choice);
    apply();
  }

  const element = button("Theme", toggle, { kind: "icon-only quiet" });
  system.addEventListener("change", apply);
  apply();
  return element;
}
