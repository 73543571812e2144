// Checks of users' step texts: the tables when they are given, and what their functions return.

import type { Group, StageText, StepText, StepTexts } from "../explain/evidence.js";
import { checkLanguage, checkTable, isStrategyId, type WholeLanguage } from "../languages/chosen.js";
import { checkInteger, checkKnownOptions, checkObject, invalid } from "../runtime/arguments.js";

/** The table in a call's `texts`, which is a whole language or that table alone. */
export function stepTableOf(texts: object, name: string): StepTexts {
  const { step } = checkObject(texts as WholeLanguage, name);
  if (step === undefined) return copyStepTexts(texts, name);
  checkLanguage(texts, name);
  return copyStepTexts(step, `${name}.step`);
}

/** A checked copy. It keeps entries for unknown strategies, so that a table can serve several releases. */
export function copyStepTexts(texts: object, name: string): StepTexts {
  const copy: Record<string, Partial<StepText>> = Object.create(null);
  for (const [id, entry] of Object.entries(checkTable(texts as StepTexts, name))) {
    if (!isStrategyId(id))
      throw invalid(`Each key of ${name}`, "the id of a strategy, unless it is a whole language", id);
    if (entry === undefined) continue;
    const { info, action, stages } = checkKnownOptions(entry, ["info", "action", "stages"], `${name}.${id}`);
    if (info !== undefined && typeof info !== "function") checkText(info, `${name}.${id}.info`);
    if (action !== undefined && typeof action !== "function") checkText(action, `${name}.${id}.action`);
    const isList = stages !== undefined && typeof stages !== "function";
    copy[id] = { info, action, stages: isList ? copyStages(stages, `${name}.${id}.stages`, 65_536) : stages };
  }
  return copy;
}

export function checkText(text: unknown, name: string): string {
  if (typeof text !== "string") throw invalid(name, "a string", text);
  return text;
}

/** A checked copy of the stages for a step with `partCount` parts. */
export function copyStages(stages: unknown, name: string, partCount: number): StageText[] {
  const copy = copyList(stages, name, (stage, name) => {
    if (typeof stage === "string") return stage;
    const { text, parts, focus, depth } = checkObject(stage, name) as Record<string, unknown>;
    const toPart = (part: unknown, name: string) => checkInteger(part, name, 0, partCount - 1);
    return {
      text: checkText(text, `${name}.text`),
      parts: parts === undefined ? parts : copyList(parts, `${name}.parts`, toPart),
      focus: focus === undefined ? focus : copyList(focus, `${name}.focus`, copyGroup),
      // Not refused: a table from before there was such a field may have its own of that name.
      depth: typeof depth === "number" ? depth : undefined,
    };
  });
  if (copy.length === 0) throw invalid(name, "at least one stage", stages);
  return copy;
}

function copyGroup(group: unknown, name: string): Group {
  if (!Array.isArray(group) || group.length !== 2) throw invalid(name, "[kind, index]", group);
  return [checkInteger(group[0], `${name}[0]`, 0, 7), checkInteger(group[1], `${name}[1]`, 0, 255)] as Group;
}

function copyList<T>(list: unknown, name: string, copyItem: (item: unknown, name: string) => T): T[] {
  if (!Array.isArray(list)) throw invalid(name, "an array", list);
  return Array.from(list, (item, index) => copyItem(item, `${name}[${index}]`));
}
