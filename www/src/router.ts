// The address after `#` chooses the view, so the site works under any base path with no server rules.

/** One page of the site. It is made once, and keeps its state while another is shown. */
export interface View {
  title: string;
  element: HTMLElement;
  /** Called on arrival, and again when the parameters after `?` change. */
  show?(parameters: URLSearchParams): void;
  hide?(): void;
  /** Returns whether the view used the key. */
  onKey?(event: KeyboardEvent): boolean;
  onPaste?(text: string): void;
}

/** Shows the view that the address names, now and whenever it changes. An unknown name gets `play`. */
export function startRouter(views: Record<string, View> & { play: View }): void {
  const main = document.querySelector("main") as HTMLElement;
  let current: View | undefined;

  function route(): void {
    const [wanted, query] = location.hash.slice(1).split("?");
    const name = Object.hasOwn(views, wanted) ? wanted : "play";
    const view = views[name];
    if (view !== current) {
      current?.hide?.();
      main.replaceChildren(view.element);
    }
    if (current) main.focus({ preventScroll: true });
    current = view;
    document.title = `${view.title} · Sudokuru`;
    for (const link of document.querySelectorAll<HTMLAnchorElement>("nav a")) {
      link.ariaCurrent = link.hash === `#${name}` ? "page" : null;
    }
    scrollTo(0, 0);
    view.show?.(new URLSearchParams(query));
  }

  addEventListener("hashchange", route);
  addEventListener("keydown", (event) => {
    if (!keepsItsKeys(event.target) && current?.onKey?.(event)) event.preventDefault();
  });
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (text && !keepsItsKeys(event.target)) current?.onPaste?.(text);
  });
  route();
}

function keepsItsKeys(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest("input, textarea, select, dialog, pre") !== null;
}
