import { startRouter } from "./router.js";
import { keepForOffline } from "./ui/offline.js";
import { settingsButton } from "./ui/settings.js";
import { shortcutsButton } from "./ui/shortcuts.js";
import { themeButton } from "./ui/theme.js";
import { mountToasts } from "./ui/toast.js";
import { playView } from "./views/play/index.js";

document.querySelector(".masthead")?.append(shortcutsButton(), settingsButton(), themeButton());
mountToasts();
keepForOffline();

startRouter({
  play: playView,
  learn: async () => (await import("./views/learn/index.js")).learnView(),
  analyse: async () => (await import("./views/analyse/index.js")).analyseView(),
  edit: async () => (await import("./views/edit/index.js")).editView(),
  print: async () => (await import("./views/print/index.js")).printView(),
  api: async () => (await import("./views/api/index.js")).apiView(),
});
