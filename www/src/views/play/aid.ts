import type { Scene } from "../../board/scene.js";
import type { Guide } from "../../game/pencil.js";
import type { Session } from "../../game/session.js";

/** Help that is open beside the board: a hint, a check or a trial. */
export interface Aid extends Guide {
  element: HTMLElement;
  /** What to draw in place of the plain position. */
  scene?(): Partial<Scene>;
  /** Called after a move. Returns whether to stay open, which an aid without it does not. */
  follow?(): boolean;
  /** Scrolls to its words, where the screen has no room for all of it. */
  reveal?(): void;
  /** What the hint key does while it is open. */
  more?(): void;
  /** Gets keys before the game does, and returns whether it used one. */
  onKey?(event: KeyboardEvent): boolean;
  onSelect?(): void;
  dispose?(): void;
}

/** What an aid may ask of the play view. */
export interface AidHost {
  session: Session;
  redraw(): void;
  close(): void;
  /** Has the tutor look at the position afresh. */
  askAgain(): void;
}
