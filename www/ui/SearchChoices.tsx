// The choice of a search, of another to race it, and of the weight on A*'s estimate.
import type { ComponentChildren, JSX } from "preact";
import type { Algorithm } from "../engine/protocol.ts";
import { words } from "../i18n/index.ts";
import { Amount, Select } from "./controls/fields.tsx";

interface Props<Offered> {
  offered: readonly Offered[];
  chosen: readonly (Offered | undefined)[];
  /** What runs while the user has chosen no first search. */
  usual?: Offered;
  /** Whether there can be no second search. */
  isAlone?: boolean;
  /** The lists have no labels, and fit a presentation's toolbar. */
  bare?: boolean;
  onChoose(first: Offered | undefined, second: Offered | undefined): void;
  /** The view's own choices. */
  children?: ComponentChildren;
}

export function SearchChoices<Offered extends Algorithm>(props: Props<Offered>): JSX.Element {
  const { offered, chosen, usual = offered[0], isAlone, bare, onChoose, children } = props;
  const [{ search: t, algorithms }, [first, second]] = [words.value, chosen];
  const options = offered.map((id): [Offered, string] => [id, algorithms[id]]);
  return (
    <div class={bare ? "lesson" : "choices"}>
      <Select
        {...{ bare, options }}
        label={t.algorithm}
        value={first ?? usual}
        onChange={(id) => onChoose(id, second)}
      />
      {!isAlone && (
        <Select<Offered | "none">
          bare={bare}
          label={t.versus}
          value={second ?? "none"}
          options={[["none", t.alone], ...options]}
          onChange={(id) => onChoose(first, id === "none" ? undefined : id)}
        />
      )}
      {children}
    </div>
  );
}

export function EstimateWeight({
  weight = 1,
  onChange,
}: {
  weight?: number;
  onChange(weight?: number): void;
}): JSX.Element {
  return (
    <Amount label={words.value.search.weight} value={weight} least={0} most={1000} step="any" onChange={onChange} />
  );
}
