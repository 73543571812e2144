import { Session } from "./game/session.js";
import { startRouter } from "./router.js";
import { shortcutsButton } from "./ui/shortcuts.js";
import { themeButton } from "./ui/theme.js";
import { mountToasts } from "./ui/toast.js";
import { analyseView } from "./views/analyse/index.js";
import { apiView } from "./views/api/index.js";
import { editView } from "./views/edit/index.js";
import { learnView } from "./views/learn/index.js";
import { playView } from "./views/play/index.js";
import { printView } from "./views/print/index.js";

document.querySelector(".masthead")?.append(shortcutsButton(), themeButton());
mountToasts();

const session = new Session();
const editor = editView(session);
startRouter({
  play: playView(session, editor.paste),
  learn: learnView(),
  analyse: analyseView(session),
  edit: editor,
  print: printView(),
  api: apiView(session),
});
