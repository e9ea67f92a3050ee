// The Order phase: the costs between the cards, and what this step chooses from them.
import type { JSX } from "preact";
import type { Choice, CostsFrom, Leg } from "../../engine/protocol.ts";
import { legStyle } from "./regions.ts";
import { cityName, tour } from "./state.ts";
import { words } from "./words/index.ts";

/** A number of tickets, as the map's tags draw it. */
export function Tickets({ count }: { count: number }): JSX.Element {
  return (
    <span class="ticket" role="img" aria-label={words.value.tickets(count)}>
      <span>{count}</span>
    </span>
  );
}

interface CellProps {
  /** For each number of tickets. */
  costs: (number | undefined)[];
  /** The leg that the step weighs here, if any, and its place in the route, from 1, if it is in that. */
  leg?: Leg;
  place: number;
}

/** A step changes few cells. The others keep their props, and so are not drawn again. */
function Cell({ costs, leg, place }: CellProps): JSX.Element {
  const { n, tour: t } = words.value;
  const figure = (cost: number | undefined): string => (cost === undefined ? "—" : n(cost));
  // Worded only when it is pointed at: a table of 16 cards has over a thousand costs.
  function describe({ currentTarget: cell }: { currentTarget: HTMLElement }): void {
    cell.title = costs.map((cost, tickets) => t.bar(tickets, figure(cost))).join("\n");
  }
  return (
    <td
      class={place > 0 ? "leg" : leg && "option"}
      style={place > 0 ? legStyle(place) : undefined}
      onPointerEnter={describe}
    >
      {figure(leg ? leg.cost : costs[0])}
      {!!leg?.tickets && <Tickets count={leg.tickets} />}
    </td>
  );
}

function Row({ from, cards, choice }: { from: CostsFrom; cards: number[]; choice: Choice }): JSX.Element {
  const { n } = words.value;
  const arrival = choice.arrivals.find(({ leg }) => leg.from === from.city);
  const placeOf = (to: number): number => 1 + choice.legs.findIndex((leg) => leg.from === from.city && leg.to === to);
  const isIn = choice.seen.includes(from.city) || !cards.includes(from.city);

  function cell(to: number, column: number): JSX.Element {
    if (to === from.city) return <td key={to} class="self" />;
    const [place, option] = [placeOf(to), to === choice.last ? arrival?.leg : undefined];
    return <Cell key={to} costs={from.costs[column]} leg={choice.legs[place - 1] ?? option} place={place} />;
  }

  return (
    <tr class={isIn ? undefined : "outside"}>
      <th scope="row" class={isIn ? "within" : ""}>
        {cityName(from.city)}
      </th>
      {cards.map(cell)}
      <td class={`sum ${placeOf(choice.last) > 0 ? "least" : ""}`}>
        {arrival && `${n(arrival.before)} + ${n(arrival.leg.cost)} = ${n(arrival.before + arrival.leg.cost)}`}
      </td>
    </tr>
  );
}

export function CostTable(): JSX.Element | null {
  const [t, { facts, session } = {}, solved] = [words.value.order, tour.shown.value, tour.solved.value];
  const [choice, solution] = [facts?.choice, solved?.scene.solution];
  if (!choice || !solution || session !== solved?.id) return null;
  const { cards, costs } = solution;
  const { objective } = tour.problem.value;
  const size = { "--columns": cards.length, "--rows": costs.length };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a large table scrolls, and must by keyboard too
    <section class={`costs ${objective}`} style={size} tabIndex={0} aria-label={t.name}>
      <table data-testid="costs">
        <caption>
          {t.key[objective]} <Tickets count={2} /> {t.keyTickets}
        </caption>
        {/* Whole columns are lit and whole rows put out, which marks the step's cards without touching a cell. */}
        <colgroup>
          <col />
          {cards.map((city) => (
            <col class={choice.seen.includes(city) ? "within" : undefined} />
          ))}
          <col />
        </colgroup>
        <thead>
          <tr>
            <td>{t.corner}</td>
            {cards.map((city) => (
              <th scope="col" class={city === choice.last ? "last" : choice.seen.includes(city) ? "within" : ""}>
                <abbr title={cityName(city)}>{[...cityName(city)].slice(0, 3).join("")}</abbr>
              </th>
            ))}
            <th scope="col" class="sum">
              {t.sum}
            </th>
          </tr>
        </thead>
        <tbody>
          {costs.map((from) => (
            <Row key={from.city} from={from} cards={cards} choice={choice} />
          ))}
        </tbody>
      </table>
    </section>
  );
}
