// The table that courses ask for. It grows with the timeline.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { TableCell, TableFormat } from "../../engine/protocol.ts";
import { CopyButton } from "../../ui/controls/buttons.tsx";
import { useRevealed } from "../../ui/scrolling.ts";
import { exact } from "./numbers.ts";
import { ask, facts, graph } from "./state.ts";
import { words } from "./words/index.ts";

const FORMATS: [TableFormat, string][] = [
  ["markdown", "Markdown"],
  ["csv", "CSV"],
  ["latex", "LaTeX"],
];

/** The text is fetched beforehand, since Safari copies only in the very moment of a click. */
function Copy({ format, name, taken }: { format: TableFormat; name: string; taken: number }): JSX.Element {
  const [text, { headings }] = [useSignal<string | undefined>(undefined), words.value.table];
  const [session, pane] = [graph.solved.value?.id, graph.pane.value];
  useEffect(() => {
    ask({ kind: "table", pane, taken, format, headings }).then((reply) => (text.value = reply.text));
  }, [session, pane, taken, headings]);
  return <CopyButton labelled label={name} text={text.value} />;
}

const toneOf = ({ isTaken, isNew, isClosed, distance }: TableCell): string | undefined =>
  isTaken ? "taken" : isNew ? "new" : isClosed || distance === undefined ? "faint" : undefined;

export function StepTable(): JSX.Element {
  const [t, table, scroller] = [words.value.table, facts.value?.table, useRef<HTMLElement>(null)];
  useRevealed(scroller);
  const taken = (table?.rows.length ?? 1) - 1;
  useEffect(() => scroller.current?.scrollTo({ top: taken * 1000 }), [taken]);
  return (
    <div class="step-table" data-testid="step-table">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls by keyboard */}
      <section ref={scroller} tabIndex={0} aria-label={t.name}>
        {table ? (
          <table>
            <thead>
              <tr>
                {[...t.headings, ...table.columns].map((name) => (
                  <th scope="col">{name}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {table.rows.map(({ node, cells }, step) => (
                <tr>
                  <th scope="row">{step}</th>
                  <td>{node}</td>
                  {cells.map((cell) => (
                    <td class={toneOf(cell)}>
                      {cell.distance === undefined ? "∞" : exact(cell.distance)}
                      {cell.parent !== undefined && <small> ({cell.parent})</small>}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        ) : (
          facts.value && graph.playback.step.value > 500 && <p>{t.tooLong}</p>
        )}
      </section>
      <fieldset aria-label={t.copyAs}>
        {FORMATS.map(([format, name]) => (
          <Copy key={format} {...{ format, name, taken }} />
        ))}
      </fieldset>
    </div>
  );
}
