// A draft's rules as a flat list, whatever their keys.

import type { CellName, Json, Rules } from "gavotte";
import { isCellName } from "./board";
import { type Draft, isObject, without } from "./draft";
import { SWITCHES, type Tool, TOOLS } from "./tools";

/** One entry of a key's list, or the whole value of any other key. */
export interface Rule {
  key: string;
  value: Json;
}

/** These lists are part of the board, and only make sense whole. */
const WHOLE = new Set(["grids", "extra_cells", "regions"]);

export const idOf = ({ key, value }: Rule): string => `${key} ${JSON.stringify(value)}`;

export function listOf(rules: Rules | undefined): Rule[] {
  return Object.entries(rules ?? {}).flatMap(([key, all]) =>
    (Array.isArray(all) && !WHOLE.has(key) ? all : [all]).map((value) => ({ key, value })),
  );
}

export function cellsIn(value: Json): CellName[] {
  if (typeof value === "string") return isCellName(value) ? [value] : [];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(cellsIn) : [];
}

export function isMadeBy(tool: Tool, { key, value }: Rule): boolean {
  const has = ([member, fixed]: [string, Json]): boolean => isObject(value) && value[member] === fixed;
  return tool.key === key && Object.entries(tool.fixed ?? {}).every(has);
}

/** A key or a field's name, as a person would write it. */
export const inWords = (key: string): string => key.charAt(0).toUpperCase() + key.slice(1).replaceAll("_", " ");

/** Such as "Killer cage" and "sum 10 · r1c1 r1c2". */
export function describe(rule: Rule): { name: string; detail: string } {
  const { key, value } = rule;
  const tool = TOOLS.find((one) => isMadeBy(one, rule));
  const show = (part: Json): string => (typeof part === "string" ? part : JSON.stringify(part));
  const members = isObject(value) ? Object.entries(value) : [["", value] as const];
  const details = members
    .filter(([member, part]) => part !== true && cellsIn(part).length === 0 && tool?.fixed?.[member] === undefined)
    .map(([member, part]) => `${member} ${show(part)}`.trim());
  return {
    name: tool?.name ?? SWITCHES[key] ?? inWords(key),
    detail: [...details, cellsIn(value).join(" ")].filter(Boolean).join(" · "),
  };
}

/** Lists grow, and other values are replaced. */
export function withRules(draft: Draft, more: Rules): Draft {
  const merged = Object.entries(more).map(([key, value]): [string, Json] => {
    const old = draft.rules?.[key];
    if (!Array.isArray(old) || !Array.isArray(value) || WHOLE.has(key)) return [key, value];
    // One list of alternatives may stand alone, but not beside others.
    return [key, [...old, ...(key === "any_of" && isObject(value[0]) ? [value] : value)]];
  });
  return { ...draft, rules: { ...draft.rules, ...Object.fromEntries(merged) } };
}

export function withoutRule(draft: Draft, { key, value }: Rule): Draft {
  const all = listOf({ [key]: draft.rules?.[key] ?? [] });
  const at = all.findIndex((rule) => idOf(rule) === idOf({ key, value }));
  if (at < 0) return draft;
  const rest = all.toSpliced(at, 1).map((rule) => rule.value);
  return { ...draft, rules: rest.length > 0 ? { ...draft.rules, [key]: rest } : without(draft.rules, key) };
}
