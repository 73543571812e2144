import type { Session } from "../../game/session.js";
import { gridOf } from "../../grid/choice.js";
import { levelsOn, nearestLevel } from "../../library/levels.js";
import { button, facts } from "../../ui/controls.js";
import { fill, h, motionIsWelcome } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { strategyName } from "../../ui/strategy.js";
import { clockTime, typicalSeconds, typicalTime } from "../../ui/words.js";
import { startNewGame } from "./order.js";

const CONFETTI_PIECES = 70;

/** The result of a solved game, and what to do next. */
export function finishCard(session: Session): HTMLElement {
  const { seconds, hints, trials } = session.game;
  const { rating } = session;
  const offers = h("div", { class: "stack" });
  offerGames(session, offers);
  return h(
    "section",
    { class: "card finish" },
    h("div", { class: "medal" }, icon("trophy")),
    h("h2", { tabindex: -1 }, "Solved!"),
    h("p", {}, praise(session)),
    facts(
      ["Your time", clockTime(seconds)],
      ["Typical", typicalTime(rating)],
      ["Hints", String(hints)],
      ["Trials", trials > 0 && String(trials)],
    ),
    offers,
    h("a", { href: "#analyse" }, "See how the tutor solves it"),
  );
}

/** Another puzzle on the same grid, and a harder one, where the grid has them. */
async function offerGames(session: Session, slot: HTMLElement): Promise<void> {
  const grid = gridOf(session.work.rules);
  const { all } = await levelsOn(grid);
  const level = nearestLevel(all, session.game.level ?? "easy");
  const harder = level && all.at(all.indexOf(level) + 1);
  fill(
    slot,
    level && button("Play another", () => startNewGame(session, level, grid), { kind: "primary" }),
    harder && button(`Step up to ${harder}`, () => startNewGame(session, harder, grid)),
  );
}

function praise({ game, rating }: Session): string {
  if (!rating) return "";
  const isUnaided = game.hints + game.trials === 0 && !game.hasHeadStart;
  if (!isUnaided) return `The hardest step it needs: ${strategyName(rating.hardest)}.`;
  const isQuick = game.seconds < (typicalSeconds(rating) ?? 0);
  return isQuick ? "No hints, and quicker than a typical player." : "And without a single hint.";
}

/** Throws confetti up from the middle of an element. */
export function throwConfetti(over: HTMLElement): void {
  if (!motionIsWelcome()) return;
  const layer = h("div", { class: "confetti", "aria-hidden": "true" });
  over.append(layer);
  const flights = Array.from({ length: CONFETTI_PIECES }, () => {
    const piece = layer.appendChild(h("i"));
    piece.style.background = `hsl(${Math.random() * 360} 90% 58%)`;
    const [across, up, spin] = [Math.random() * 100 - 50, Math.random() * 45 + 10, Math.random() * 1440 - 720];
    const keyframes = [
      { translate: "0 0", rotate: "0deg", easing: "cubic-bezier(0.1, 0.7, 0.4, 1)" },
      { translate: `${across * 0.8}cqw ${-up}cqw`, opacity: 1, offset: 0.3, easing: "ease-in" },
      { translate: `${across}cqw 45cqw`, rotate: `${spin}deg`, opacity: 0 },
    ];
    return piece.animate(keyframes, { duration: 1800 + Math.random() * 1000, fill: "forwards" }).finished;
  });
  Promise.allSettled(flights).then(() => layer.remove());
}
