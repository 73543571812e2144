import type { Scene } from "../../board/board.js";
import type { Session } from "../../game/session.js";

/** Help that is open beside the board: a hint, a check or a trial. A move closes it. */
export interface Aid {
  element: HTMLElement;
  /** What to draw in place of the plain position. */
  scene(): Partial<Scene>;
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
}
