// The puzzles beside Chiton, from text to both answers with every step recorded, in yardsticks.
import init, { Grid } from "pathscope";
import { ms, race, row, table } from "./support.mjs";
import { yardstick } from "./yardstick.mjs";

await init();

const cave = Grid.random(100, 100, 21).tile(5).toText().replaceAll("\n", "");
const cells = Buffer.from(cave).map((digit) => digit - 48);

table("Both parts of a puzzle", "Puzzle", "Size", "Yardstick", "Pathscope", "Yardsticks", "Target");
for (const [puzzle, size, target] of [
  ["crucible", 141, 0.98],
  ["reindeer", 141, ""],
  ["hill-climb", 100, ""],
]) {
  const text = Grid.example(puzzle, size, 1).toText();
  const solve = () => {
    const grid = Grid.parse(text);
    const answers = grid.answers(puzzle);
    grid.free();
    return Number(answers.every((answer) => answer > 0));
  };
  const [unit, ours] = race(() => Number(yardstick(cells, 500, 500) > 0), solve);
  row(puzzle, size, ms(unit), ms(ours), (ours / unit).toFixed(2), target);
}
