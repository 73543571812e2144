// The commands that give steps.
import { cellName, type RatedStep, type Step, SudokuError } from "sudokuru-wasm";
import { drawBoard, drawGrid } from "../board.js";
import { libraryFor, wording } from "../library.js";
import { explained, isSingle, nameOf, ratedBoard, reasoning } from "../prose.js";
import { paint, wrap } from "../style.js";
import type { Game, Settings } from "../types.js";
import { WORDS } from "../words.js";
import { command, type Drawing, puzzleField, puzzleOf, solved, unplayed, withNotes } from "./command.js";
import { searchOptions } from "./judging.js";

const INDENT = 5;

/** The picture of a step's conclusion. */
export const stepDrawing = (game: Game, step: Step, settings: Settings): Drawing => [
  game,
  {
    stage: step.stages.at(-1),
    title: nameOf(step.strategy, settings),
    coordinates: true,
    legend: true,
  },
];

/** The game before each step. */
function gamesBefore(first: Game, steps: Step[]): Game[] {
  const games = [first];
  for (const step of steps.slice(0, -1)) games.push(libraryFor(first.rules).applyStep(games[games.length - 1], step));
  return games;
}

const pathDrawings = (first: Game, steps: Step[], settings: Settings): Drawing[] =>
  gamesBefore(first, steps).map((game, index) => stepDrawing(game, steps[index], settings));

/** Numbered steps. A single takes one line, unless it is the step that the player asked for. */
function tellPath(first: Game, steps: RatedStep[], settings: Settings): string {
  const games = settings.boards ? gamesBefore(withNotes(first), steps) : [];
  const told = steps.map((step, index) => {
    const name = paint(nameOf(step.strategy, settings), "strong", settings);
    const rating = paint(`(${step.rating.toFixed(1)})`, "faint", settings);
    const title = `${`${index + 1}.`.padStart(INDENT - 1)} ${name} ${rating}`;
    const isAskedFor = settings.command === "hint" && index === steps.length - 1;
    if (isSingle(step) && !isAskedFor) return `${title} ${step.action}`;
    const board = settings.boards ? [drawGrid(games[index], settings, step).replace(/^/gm, " ".repeat(INDENT))] : [];
    return [title, ...board, reasoning(step, settings, INDENT)].join("\n");
  });
  return told.join("\n");
}

function hintFor(game: Game, settings: Settings) {
  const size = game.rules?.size ?? 9;
  if (settings.cell?.some((index) => index >= size)) {
    throw new SudokuError(
      "INVALID_INPUT",
      `A grid of size ${size} has no cell ${cellName(settings.cell, settings.notation)}.`,
    );
  }
  const options = { notes: settings.notes, ...wording(settings), maxWork: settings.maxWork };
  const { nextStep, nextPlacement } = libraryFor(game.rules);
  return settings.next === "digit" ? nextPlacement(game, { ...options, cell: settings.cell }) : nextStep(game, options);
}

function stepsOf(result: ReturnType<typeof hintFor>): Step[] {
  if ("steps" in result) return result.steps;
  return result.status === "step" ? [result.step] : [];
}

/** The game as the steps see it, with notes if the player or the steps use any. */
function asHinted(game: Game, steps: Step[], { notes }: Settings): Game {
  const own = notes === "ignore" ? { ...game, notes: undefined } : game;
  return own.notes !== undefined || steps.some(({ removals }) => removals.length > 0) ? withNotes(own) : own;
}

export const hint = command({
  run: (game: Game, settings) => ({ ...puzzleOf(game), ...hintFor(game, settings) }),
  text(result, settings, game) {
    const steps = stepsOf(result);
    const words = WORDS[settings.language];
    const closing = wrap(result.status === "partial" ? words.partial : words.solved, settings.width);
    if (steps.length === 0) return `${drawBoard(game, settings)}\n${closing}`;
    const hinted = asHinted(game, steps, settings);
    if (!("steps" in result) || (steps.length === 1 && result.status !== "partial")) {
      return `${drawBoard(hinted, settings, steps[0])}\n${explained(steps[0], settings)}`;
    }
    const board = drawBoard(hinted, settings, settings.boards ? undefined : steps[0]);
    return [board, tellPath(hinted, result.steps, settings), ...(result.status === "partial" ? [closing] : [])].join(
      "\n",
    );
  },
  drawings(result, settings, game) {
    const steps = stepsOf(result);
    return steps.length === 0 ? [[game]] : pathDrawings(asHinted(game, steps, settings), steps, settings);
  },
  columns: ["puzzle", "status", "strategy", "action"],
  rows(result) {
    const told = stepsOf(result).map(({ strategy, action }) => [strategy, action]);
    return (told.length > 0 ? told : [["", ""]]).map((fields) => [puzzleField(result), result.status, ...fields]);
  },
});

export const explain = command({
  run(game: Game, settings) {
    const options = { path: settings.path, ...wording(settings), ...searchOptions(game, settings) };
    return { ...puzzleOf(game), ...libraryFor(game.rules).analyze(game.givens, options) };
  },
  text: (result, settings) =>
    [
      ratedBoard(unplayed(result), result, settings),
      tellPath(unplayed(result), result.steps, settings),
      drawGrid(solved(result), settings),
    ].join("\n\n"),
  drawings: (result, settings) =>
    result.steps.length === 0 ? [[solved(result)]] : pathDrawings(withNotes(unplayed(result)), result.steps, settings),
  columns: ["puzzle", "step", "strategy", "rating", "action"],
  rows: (result) =>
    result.steps.map((step, index) => [puzzleField(result), index + 1, step.strategy, step.rating, step.action]),
});
