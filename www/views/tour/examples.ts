// The tour's entries in the gallery.
import { addExamples } from "../../state/examples.ts";
import { FAR_CORNERS } from "./problem.ts";
import { tour } from "./state.ts";
import { words } from "./words/index.ts";

const PROBLEMS = {
  hand: {},
  round: { cards: FAR_CORNERS, roundTrip: true },
};

addExamples(
  tour,
  (["hand", "round"] as const).map((id) => ({
    id,
    wording: () => words.value.tourExamples[id],
    problem: PROBLEMS[id],
    pictureAt: 1,
  })),
);
