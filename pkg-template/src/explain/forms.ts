import { FORMS } from "../generated/strategies.js";
import type { Deduction } from "./evidence.js";

type Forms = typeof FORMS;

/** The name of any strategy's form. */
export type Form = { [Id in keyof Forms]: Forms[Id][keyof Forms[Id]] }[keyof Forms];

/** The name of a step's `variant`, for a strategy that has several forms. */
export const formOf = ({ strategy, variant }: Deduction): Form =>
  (FORMS as Record<string, Record<number, Form>>)[strategy][variant];
