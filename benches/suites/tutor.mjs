// Hints on the positions of generated puzzles, as an app asks for them.
import { duration, eachCall, perCall } from "../measure.mjs";

const PUZZLES = 100;

/** @param {{ api: any }} context */
export default function ({ api }) {
  /** @type {{ position: object, step: { strategy: string } }[]} */
  const turns = [];
  for (let seed = 0; seed < PUZZLES; seed++) {
    let position = { values: api.makePuzzle(api.makeSolution({ seed }), 25, undefined, { seed, symmetry: "none" }) };
    for (let { step } = api.nextStep(position); step; { step } = api.nextStep(position)) {
      turns.push({ position, step });
      position = api.applyStep(position, step);
    }
  }
  const singles = turns.filter(({ step }) => step.strategy.endsWith("_SINGLE"));
  const harder = turns.filter(({ step }) => !step.strategy.endsWith("_SINGLE"));
  const hint = (/** @type {{ position: object }} */ { position }) => api.nextStep(position);
  return [
    { work: "nextStep, a single", figure: duration(perCall(singles, hint)) },
    { work: "nextStep, anything harder", figure: duration(perCall(harder, hint)) },
    { work: `nextStep, the slowest in ${PUZZLES} puzzles`, figure: duration(Math.max(...eachCall(harder, hint))) },
    { work: "applyStep", figure: duration(perCall(turns, ({ position, step }) => api.applyStep(position, step))) },
  ];
}
