// The puzzle's rules, and a field for those that have no tool.

import type { CellName } from "gavotte";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Fault } from "../common/status";
import { type Draft, isObject } from "./draft";
import { focusGrid } from "./grid";
import { edit, refusalAt } from "./history";
import { spotlight } from "./pen";
import { cellsIn, describe, listOf, type Rule, withoutRule, withRules } from "./rules";

const ROWS_AT_FIRST = 200;

/** Handlers that light up cells while an element is pointed at, or has the focus within it. */
export function spotlighting(
  cells: CellName[],
): Record<"onPointerEnter" | "onPointerLeave" | "onFocusIn" | "onFocusOut", () => void> {
  const on = (): void => void (spotlight.value = cells);
  const off = (): void => void (spotlight.value = []);
  return { onPointerEnter: on, onPointerLeave: off, onFocusIn: on, onFocusOut: off };
}

export function RuleRows({ rules, origin }: { rules: Rule[]; origin: string }): JSX.Element {
  const [most, setMost] = useState(ROWS_AT_FIRST);
  const remove = async (rule: Rule, button: HTMLElement): Promise<void> => {
    await edit(origin, ({ draft }) => withoutRule(draft, rule));
    requestAnimationFrame(() => button.isConnected || focusGrid());
  };
  return (
    <ul class="pz-rules">
      {rules.slice(0, most).map((rule, i) => {
        const { name, detail } = describe(rule);
        return (
          <li key={i} {...spotlighting(cellsIn(rule.value))}>
            <b>{name}</b>
            <span class="muted" title={detail}>
              {detail}
            </span>
            <button aria-label={`Remove ${name} ${detail}`} onClick={(event) => void remove(rule, event.currentTarget)}>
              ×
            </button>
          </li>
        );
      })}
      {rules.length > most && (
        <li>
          <button onClick={() => setMost(most + ROWS_AT_FIRST)}>{rules.length - most} more</button>
        </li>
      )}
    </ul>
  );
}

function Typed(): JSX.Element {
  const [text, setText] = useState("");
  const add = async (): Promise<void> => {
    const isDone = await edit("json", ({ draft }) => {
      const rules: unknown = JSON.parse(text);
      if (!isObject(rules)) throw new Error('Rules are an object, such as {"anti_king": true}.');
      return withRules(draft, rules);
    });
    if (isDone) setText((now) => (now === text ? "" : now));
  };
  const fault = refusalAt("json");
  return (
    <details>
      <summary>Any other rule, as JSON</summary>
      <textarea
        aria-label="Rules as JSON"
        aria-invalid={fault !== undefined}
        rows={3}
        spellcheck={false}
        autocapitalize="off"
        placeholder={'{"sum_lines": [{"sum": 10, "cells": ["r4c1", "r4c2", "r4c3"]}]}'}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <Fault message={fault} />
      <button disabled={text.trim() === ""} onClick={() => void add()}>
        Add these rules
      </button>
    </details>
  );
}

export function RuleList({ draft }: { draft: Draft }): JSX.Element {
  const rules = listOf(draft.rules);
  return (
    <section class="card pz-rule-list" aria-label="Rules">
      <h2>Rules</h2>
      {rules.length > 0 ? <RuleRows rules={rules} origin="rules" /> : <p class="muted">Just the classic rules.</p>}
      <Fault message={refusalAt("rules")} />
      <Typed />
    </section>
  );
}
