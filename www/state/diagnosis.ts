// "My program says 2800": finds which common mistake gives that number, and draws its path.
import { signal } from "@preact/signals";
import { ask, work } from "../engine/client.ts";
import { type CaveProblem, type Finding, type FindingId, otherPart, type Part } from "../engine/protocol.ts";
import { FIT } from "./camera.ts";
import { cave, showPart } from "./cave.ts";
import { repaints } from "./stage.ts";

export interface Report {
  /** The report stands only while this problem does. */
  problem: CaveProblem;
  part: Part;
  answer: number;
  findings: Finding[];
  drawn?: FindingId;
}

export const report = signal<Report | "not-a-number" | undefined>(undefined);

export const isMistake = ({ id }: Finding): boolean => id !== "correct" && id !== "other-part";

export async function draw(made: Report, mistake: FindingId | undefined): Promise<void> {
  if (mistake) await ask((engine) => engine.showMistake(mistake));
  else await ask((engine) => engine.showPath([]));
  report.value = { ...made, drawn: mistake };
  repaints.value++;
  if (!mistake) return;
  cave.camera.value = FIT;
  cave.playback.seek(cave.playback.length.value);
}

export async function diagnose(typed: string): Promise<void> {
  // A label and digit groups are dropped, and any other comma is a decimal mark.
  const digits = typed
    .replace(/.*[:=]/, "")
    .replace(/\s/g, "")
    .replace(/,(?=\d{3}(\D|$))/g, "")
    .replace(",", ".");
  const [scene, problem] = [cave.scene.value, cave.problem.value];
  report.value = /^-?\d+(\.\d+)?$/.test(digits) ? undefined : "not-a-number";
  if (report.value || !scene) return;
  const answer = Number(digits);

  // The number may be meant for the part that is not on show.
  const parts: Part[] = scene.answers[1].refusal ? [1] : [scene.part, otherPart(scene.part)];
  let made: Report = { problem, answer, findings: [], part: scene.part };
  for (const part of parts) {
    const findings = await work("diagnose", (engine) => engine.diagnose(answer, part));
    if (findings.length === 0) continue;
    made = { ...made, part, findings };
    break;
  }
  const mistake = made.findings.find(isMistake)?.id;
  if (mistake && made.part !== scene.part) made.problem = await showPart(made.part);
  await draw(made, mistake);
}
