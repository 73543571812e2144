// Overlaps that the standard grid doesn't have.
import type { AllSentences } from "../../languages/areas.js";
import type { Part } from "../evidence.js";
import { isSameCell } from "../narrator.js";
import { ascending, distinct, type Explanation } from "./shared.js";

export const crossover: Explanation<[places: Part, losers: Part], AllSentences> = (step, tell) => {
  const [places, losers] = step.parts;
  const note = tell.note(places);
  const leaps = tell.leaps(losers.cells, places.cells);
  return [
    tell.nudgeToPart(places, tell.say.intersections.nudge),
    { text: tell.say.wings.onlyIn(note, tell.unitOf(places)), parts: [0] },
    tell.conclude(
      step,
      leaps,
      tell.say.overlaps.seesPlaces(tell.cells(losers.cells), leaps ? [] : tell.units(losers.groups), note),
    ),
  ];
};

/** `held` is a filled cell of one side, if the step places its digit on the other. */
type LeftoverParts = [lines: Part, regions: Part, innies: Part, outies: Part, held: Part];

export const lawOfLeftovers: Explanation<LeftoverParts, AllSentences> = (step, tell) => {
  const say = tell.say.overlaps;
  const [lines, regions, innies, outies, held] = step.parts;
  const [lineUnits, regionUnits] = [tell.units(lines.groups), tell.units(regions.groups)];
  const losses = (side: Part, other: Part): string | false => {
    const removals = step.removals.filter((removal) => side.cells.some((cell) => isSameCell(cell, removal)));
    const digits = ascending(distinct(removals.flatMap(([, , ...lost]) => lost)));
    return digits.length > 0 && say.neitherSide(tell.cells(other.cells), digits, tell.cells(side.cells));
  };
  const [placement] = step.placements;
  return [
    { text: say.leftoversNudge(lineUnits), focus: lines.groups },
    { text: say.sameDigits(lineUnits, regionUnits), parts: [0, 1] },
    {
      text: say.leftovers(tell.cells(innies.cells), lineUnits, tell.cells(outies.cells), regionUnits),
      parts: [0, 2, 3],
    },
    placement
      ? tell.conclude(step, say.otherSide(tell.note(held), tell.cell(placement)))
      : tell.conclude(step, losses(innies, outies), losses(outies, innies)),
  ];
};
