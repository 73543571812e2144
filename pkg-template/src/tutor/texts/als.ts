// Almost locked sets. src/strategies/als lays out the parts.
import type { Deduction, Part, StageText } from "../types.js";
import { settledLinks } from "./chains.js";
import { aDigit, cellsOf, inRuns, losersSee, nudge, range, type Telling, unitOf } from "./nodes.js";
import { cellName, effectSentence, joined } from "./phrases.js";

/** The parts for one set: the set itself, the digit that it loses, and the digit that it then holds. */
const PARTS_A_SET = 3;

const letter = (index: number): string => String.fromCharCode(65 + index);

/** "Set A is r1c2 and r1c5 in row 1, with the notes 1, 2 and 3." */
const introduce = (set: Part, index: number): string =>
  `Set ${letter(index)} is ${cellsOf(set)}${set.groups.length ? ` in ${unitOf(set)}` : ""}, with the notes ${joined(set.digits)}.`;

/** What follows for a set that has lost the digit of `off`. */
function locks(set: Part, off: Part, on: Part, name: string): string {
  if (set.cells.length === 1) return `${name} must be ${on.digits[0]}`;
  const rest = set.digits.filter((digit) => digit !== off.digits[0]);
  return `${name} must hold ${rest.length > 2 ? "all of" : "both"} ${joined(rest)}, with the ${on.digits[0]} in ${cellsOf(on, "or")}`;
}

/** The stages that name the sets, a few at a time, and draw them with the parts in `also`. */
function introduceAll(parts: Part[], also: number[] = []): Telling[] {
  const places = range(0, parts.length).filter((index) => parts[index].role === "set");
  const cells = places.flatMap((index) => parts[index].cells.map(cellName));
  const stages = inRuns(places.length, 4, (start, end) => ({
    text: range(start, end)
      .map((index) => introduce(parts[places[index]], index))
      .join(" "),
    parts: [...also, ...places.slice(0, end)],
  }));
  const sharing = new Set(cells).size < cells.length ? " Sets may share cells." : "";
  stages[stages.length - 1].text +=
    `${sharing} Each set has one digit more than it has cells, so if it loses one it must hold all the rest.`;
  return stages;
}

/** The cells of some parts, each named once. */
const placesIn = (parts: Part[]): string =>
  joined(
    parts.flatMap((part) => part.cells.map(cellName)).filter((name, index, names) => names.indexOf(name) === index),
    "or",
  );

export function alsChain(step: Deduction): StageText[] {
  const { parts } = step;
  const sets = parts.filter((part) => part.role === "set");
  const [first, last] = [parts[1], parts[parts.length - 1]];
  const digit = first.digits[0];
  const hop = (index: number): string => {
    const [set, off, on] = parts.slice(PARTS_A_SET * index);
    const result = locks(set, off, on, letter(index));
    if (index === 0) return `Suppose A has no ${digit}. Then ${result}.`;
    return `In ${unitOf(off)}, that takes ${off.digits[0]} from ${cellsOf(off)}, so ${letter(index)} has no ${off.digits[0]}. Then ${result}.`;
  };
  const stages: StageText[] = [
    nudge(sets[0], (place) => `Start in ${place}, and look for cells with just one digit too many between them.`),
    ...introduceAll(parts),
    ...inRuns(sets.length, 2, (start, end) => ({
      text: range(start, end).map(hop).join(" "),
      parts: range(0, PARTS_A_SET * end),
    })),
  ];
  if (step.variant === 0) {
    stages.push(
      `So A or ${letter(sets.length - 1)} holds ${aDigit(digit)}, in ${placesIn([first, last])}. ${losersSee(step.removals)} every one of those cells and can't be ${digit}. ${effectSentence(step)}`,
    );
    return stages;
  }
  const kept = sets.flatMap((set, index) => {
    const linking = [1, 2].map((offset) => parts[PARTS_A_SET * index + offset].digits[0]);
    const isUseful = (own: number): boolean =>
      !linking.includes(own) && step.removals.some((removal) => removal.includes(own, 2));
    const digits = set.digits.filter(isUseful);
    return digits.length ? [`${letter(index)} keeps its ${joined(digits)}`] : [];
  });
  stages.push(
    `In ${unitOf(first)}, that takes ${digit} from A, which is where we began: the sets form a loop. Each loses one of the two digits that link it to the others, and holds all the rest.`,
    `Either way, ${[...settledLinks(step), ...kept].join("; ")}. A note that sees all the places for one of these digits is false. ${effectSentence(step)}`,
  );
  return stages;
}

export function deathBlossom(step: Deduction): StageText[] {
  const { parts } = step;
  const [stem, digit] = [cellsOf(parts[0]), step.removals[0][2]];
  // After the stem, each petal is the stem's digit and then a set's parts.
  const petals = range(0, (parts.length - 1) / (PARTS_A_SET + 1)).map((index) => 1 + (PARTS_A_SET + 1) * index);
  const ends = petals.map((at) => parts[at + PARTS_A_SET]);
  if (parts[0].digits.length > petals.length) ends.unshift(parts[0]);
  return [
    nudge(parts[0], (box) => `In ${box}, look for a cell whose every note would lock a set of cells that it sees.`),
    {
      text: `${stem} must be ${joined(parts[0].digits, "or")}. Follow what each would do to a set of cells nearby.`,
      parts: [0],
    },
    ...introduceAll(parts, [0]),
    ...petals.map((at, index) => {
      const [, set, off, on] = parts.slice(at);
      return {
        text: `If ${stem} is ${off.digits[0]}, that takes ${off.digits[0]} from ${cellsOf(off)}. Then ${locks(set, off, on, letter(index))}.`,
        parts: [0, ...range(at, at + PARTS_A_SET + 1)],
      };
    }),
    `${ends.length > petals.length ? `Or else ${stem} is ${digit} itself. ` : ""}Whatever ${stem} is, there is ${aDigit(digit)} in ${placesIn(ends)}. ${losersSee(step.removals)} every one of those cells and can't be ${digit}. ${effectSentence(step)}`,
  ];
}
