// The address after `#` chooses the view, so the site works under any base path with no server rules.
import { parametersOf } from "./stored/address.js";
import { notice } from "./ui/controls.js";

/** One page of the site. It is made on its first visit, and keeps its state while another is shown. */
export interface View {
  title: string;
  element: HTMLElement;
  /** Called before the view comes on the screen, and again when the parameters after `?` or the settings change. */
  show?(parameters: URLSearchParams): void | Promise<void>;
  hide?(): void;
  /** Returns whether the view used the key. */
  onKey?(event: KeyboardEvent): boolean;
  /** Without this, pasted text goes to the editor. */
  onPaste?(text: string): void;
}

type Views = Record<string, () => Promise<View>>;

let views: Views;
const made = new Map<string, View>();
let current: View | undefined;
/** Views take time to load, so each change of address waits for the last. */
let routing: Promise<void> = Promise.resolve();

/** Shows the view that the address names, now and whenever it changes. An unknown name gets `play`. */
export function startRouter(makers: Views & Record<"play" | "edit", Views[string]>): void {
  views = makers;
  addEventListener("hashchange", showAgain);
  addEventListener("keydown", (event) => {
    if (!keepsItsKeys(event.target) && current?.onKey?.(event)) event.preventDefault();
  });
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (text && !keepsItsKeys(event.target)) (current?.onPaste ?? pasteInEditor)(text);
  });
  showAgain();
}

/** Shows what the address names. */
export function showAgain(): void {
  routing = routing.then(route).catch(showFailure);
}

/** Goes to the editor, and has it read some text. */
export function pasteInEditor(text: string): void {
  history.pushState(null, "", "#edit");
  showAgain();
  routing.then(() => current?.onPaste?.(text));
}

/** Notes a view's state in the address, so that a reload comes back to it. */
export function setAddress(hash: string): void {
  // The player may have asked for another view, which is still loading.
  if (viewIn(hash) !== viewIn(location.hash)) return;
  try {
    history.replaceState(null, "", hash);
  } catch {
    // Safari allows 100 changes in half a minute, which a drag over the chart can exceed.
  }
}

function viewIn(hash: string): string {
  const [wanted] = hash.slice(1).split(/\W/);
  return Object.hasOwn(views, wanted) ? wanted : "play";
}

async function route(): Promise<void> {
  const { hash } = location;
  const name = viewIn(hash);
  const view = made.get(name) ?? (await views[name]());
  made.set(name, view);
  if (hash !== location.hash) return;
  const previous = current;
  if (view !== previous) previous?.hide?.();
  current = view;
  await view.show?.(parametersOf(hash));
  if (view !== previous) mainElement().replaceChildren(view.element);
  if (previous && !document.querySelector("dialog")) mainElement().focus({ preventScroll: true });
  document.title = `${view.title} · Sudokuru`;
  for (const link of document.querySelectorAll<HTMLAnchorElement>("nav a")) {
    link.ariaCurrent = link.hash === `#${name}` ? "page" : null;
  }
  scrollTo(0, 0);
}

function showFailure(error: unknown): void {
  current?.hide?.();
  current = undefined;
  mainElement().replaceChildren(notice("bad", "This part of the page failed to load.", "Go online, and reload it."));
  reportError(error);
}

function mainElement(): HTMLElement {
  return document.querySelector("main") as HTMLElement;
}

function keepsItsKeys(target: EventTarget | null): boolean {
  const typedIn = "input:not([type=checkbox]), textarea, select, dialog, pre";
  return target instanceof Element && target.closest(typedIn) !== null;
}
