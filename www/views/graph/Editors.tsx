// What can be done with the node or the edge that was tapped.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { PickedEdge } from "../../engine/protocol.ts";
import { panes } from "../../state/stage.ts";
import { Button } from "../../ui/controls/buttons.tsx";
import { Form } from "../../ui/controls/fields.tsx";
import { ask, facts, graph, isPractising, pickedEdge } from "./state.ts";
import { edit, isDrawing } from "./tool.ts";
import { words } from "./words/index.ts";

function deselect(): void {
  graph.selected.value = undefined;
}

/** Written as maps take it, whatever the language. */
function Degrees({ node }: { node: string }): JSX.Element | null {
  const [degrees, setDegrees] = useState<number[]>();
  useEffect(() => void ask({ kind: "find", node }).then((reply) => setDegrees(reply.node?.degrees)), [node]);
  const [lon, lat] = degrees?.map((degree) => degree.toFixed(5)) ?? [];
  return degrees ? <small class="note degrees" title={words.value.edit.degrees}>{`${lat}, ${lon}`}</small> : null;
}

function NodeBar({ node }: { node: string }): JSX.Element {
  const [t, scene] = [words.value.edit, graph.scene.value];
  const site = scene?.sites?.find(({ name }) => name === node);
  const then = (act: () => void) => (): void => {
    deselect();
    act();
  };
  const estimate = ({ currentTarget: field }: { currentTarget: HTMLInputElement }): unknown =>
    edit({ kind: "set-estimate", node, estimate: field.value ? field.valueAsNumber : undefined });
  return (
    <div class="editor bar" data-testid="node-editor">
      <b>
        {node}
        <Degrees node={node} />
      </b>
      <Button label={words.value.search.startHere} onClick={then(() => graph.commit({ start: node }, "play"))} />
      <Button label={words.value.search.goalHere} onClick={then(() => graph.commit({ goal: node }, "play"))} />
      {site && scene?.estimates && (
        <input
          key={node}
          type="number"
          min={0}
          step="any"
          placeholder="h"
          aria-label={t.estimate}
          defaultValue={site.estimate}
          onChange={estimate}
        />
      )}
      {site && <Button label={t.remove} onClick={then(() => edit({ kind: "remove-node", node }))} />}
      <Button kind="icon" icon="close" label={words.value.common.close} onClick={deselect} />
    </div>
  );
}

function WeightField({ index, edge, at: [across, down] }: PickedEdge): JSX.Element | null {
  const [t, pane, field] = [words.value, panes.value[graph.pane.value], useRef<HTMLInputElement>(null)];
  useEffect(() => {
    field.current?.focus({ preventScroll: true });
    field.current?.select();
  }, []);
  if (!pane) return null;
  const [x, y] = [pane.x + pane.left + across * pane.scale, pane.y + pane.top + down * pane.scale];
  return (
    <div class="editor" style={{ left: `clamp(7rem, ${x}px, 100% - 7rem)`, top: `${y}px` }}>
      <Form onSubmit={(value) => edit({ kind: "set-weight", edge: index, weight: Number(value("weight")) })}>
        <input
          ref={field}
          name="weight"
          type="number"
          step="any"
          required
          aria-label={t.edit.weight(edge.from, edge.to)}
          defaultValue={edge.weight}
          onKeyDown={({ key }) => {
            if (key === "Escape") pickedEdge.value = undefined;
          }}
        />
        <Button kind="icon primary" icon="check" label={t.edit.apply} />
        <Button label={t.edit.remove} onClick={() => edit({ kind: "remove-edge", edge: index })} />
      </Form>
    </div>
  );
}

export function Editors(): JSX.Element | null {
  const [node] = facts.value?.searches[0]?.inspections ?? [];
  if (isPractising.value) return null;
  return (
    <>
      {node && <NodeBar node={node.place} />}
      {pickedEdge.value && <WeightField key={pickedEdge.value.index} {...pickedEdge.value} />}
      {isDrawing.value && graph.scene.value?.sites && <p class="note drawing">{words.value.edit.hint}</p>}
    </>
  );
}
