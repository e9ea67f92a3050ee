// The tour's entries in the gallery.
import { addExamples } from "../../state/examples.ts";
import { tour } from "./state.ts";
import { words } from "./words/index.ts";

const FAR_CORNERS = ["Drohobych", "Kovel", "Poltava", "Balta", "Cherkasy", "Simferopol", "Donetsk"];

const PROBLEMS = {
  hand: {},
  round: { cards: FAR_CORNERS, roundTrip: true },
};

addExamples(
  tour,
  (["hand", "round"] as const).map((id) => ({
    id,
    title: () => words.value.tourExamples[id][0],
    note: () => words.value.tourExamples[id][1],
    problem: PROBLEMS[id],
    pictureAt: 1,
  })),
);
