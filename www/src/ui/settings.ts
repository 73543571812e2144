import { LANGUAGES, type LanguageCode, loadLanguage } from "../library/language.js";
import { showAgain } from "../router.js";
import { changeSettings, chosenLanguage, settings } from "../stored/settings.js";
import { button, checkbox, field, select } from "./controls.js";
import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { installer } from "./offline.js";
import { toast } from "./toast.js";

/** The button that opens the settings. */
export function settingsButton(): HTMLButtonElement {
  return button("Settings", openSettings, { icon: "settings", kind: "icon-only quiet" });
}

function openSettings(): void {
  const names = Object.entries(LANGUAGES).map(([code, [name]]) => [code, name] as const);
  const languages = select(names, chosenLanguage());
  languages.addEventListener("change", async () => {
    try {
      await loadLanguage(languages.value as LanguageCode);
      changeSettings({ language: languages.value });
      showAgain();
    } catch {
      languages.value = chosenLanguage();
      toast("That language could not be loaded. Go online, and reload the page.");
    }
  });

  const [notes, isFixed] = checkbox("Keep each centre note in its digit's place", settings().fixedNotes === true);
  isFixed.addEventListener("change", () => {
    changeSettings({ fixedNotes: isFixed.checked });
    showAgain();
  });

  const install = installer();
  const offline = "After one visit the page works offline, on every grid.";
  const dialog = openDialog(
    "Settings",
    field("Language of the hints", languages),
    notes,
    h("p", { class: "aside" }, offline, !install && " Your browser's menu can add it to your home screen."),
    install &&
      button("Install this page", () => {
        dialog.close();
        install();
      }),
  );
}
