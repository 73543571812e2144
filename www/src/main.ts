import { chooseLanguage } from "./library/language.js";
import { startRouter } from "./router.js";
import { settings } from "./stored/settings.js";
import { keepForOffline } from "./ui/offline.js";
import { settingsButton } from "./ui/settings.js";
import { shortcutsButton } from "./ui/shortcuts.js";
import { themeButton } from "./ui/theme.js";
import { mountToasts, toast } from "./ui/toast.js";
import { playView } from "./views/play/index.js";

document.querySelector(".masthead")?.append(shortcutsButton(), settingsButton(), themeButton());
mountToasts();
keepForOffline();

chooseLanguage(settings().language ?? "en")
  .catch(() => toast("The hints' language could not be loaded, so they are in English."))
  .then(() =>
    startRouter({
      play: playView,
      learn: async () => (await import("./views/learn/index.js")).learnView(),
      analyse: async () => (await import("./views/analyse/index.js")).analyseView(),
      edit: async () => (await import("./views/edit/index.js")).editView(),
      print: async () => (await import("./views/print/index.js")).printView(),
      api: async () => (await import("./views/api/index.js")).apiView(),
    }),
  );
