import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { embedded, isNarrow, presenting } from "../../state/settings.ts";
import { explaining } from "../../state/view.ts";
import { addPage } from "../../ui/pages.ts";
import { cave } from "./state.ts";
import { words } from "./words/index.ts";
import "./cave.css";
import { Stage, TreeToggle } from "../../ui/Stage.tsx";
import { Timeline } from "../../ui/Timeline.tsx";
import { Answers } from "./Answers.tsx";
import { CaveAnnouncer, CaveExplain } from "./CaveExplain.tsx";
import { commentary, Remarks } from "./Commentary.tsx";
import { Debug } from "./debug/Debug.tsx";
import { facts as debugFacts, shownLog } from "./debug/state.ts";
import { Verdict } from "./debug/Verdict.tsx";
import { EditTools } from "./EditTools.tsx";
import { Input } from "./Input.tsx";
import { RandomCave } from "./RandomCave.tsx";
import { OwnRuleFields } from "./rules/Rules.tsx";
import { Scenarios } from "./Scenarios.tsx";
import { CaveChoices, SearchOptions } from "./SearchOptions.tsx";
import { caveTool } from "./tool.ts";

/** Presentation mode hides the side panel, so what a lesson needs from it moves here. */
function Tools(): JSX.Element {
  return (
    <>
      <TreeToggle />
      <EditTools />
      {presenting.value && <CaveChoices bare />}
    </>
  );
}

function CaveStage(): JSX.Element {
  const remarks = (
    <>
      <Remarks />
      {isNarrow.value && debugFacts.value?.report && <Verdict />}
    </>
  );
  return <Stage tool={caveTool} commentary={commentary} tools={<Tools />} remarks={remarks} />;
}

function CaveTimeline(): JSX.Element {
  const plots = useComputed(() => cave.scene.value?.runs.map((run) => run.sizes) ?? []);
  return <Timeline playback={cave.playback} plots={plots.value} faults={shownLog.value} />;
}

function CaveView(): JSX.Element {
  return (
    <>
      {!embedded.value && <Answers />}
      {!embedded.value && (
        <section class="panel problem" aria-label={words.value.stage.problem}>
          <OwnRuleFields />
          <Input />
          <Scenarios />
          <Debug />
          <SearchOptions />
          <RandomCave />
        </section>
      )}
      <CaveStage />
      <CaveTimeline />
      {explaining.value && !embedded.value && <CaveExplain />}
      <CaveAnnouncer />
    </>
  );
}

addPage({ view: cave, title: () => words.value.cave.name, commentary, Content: CaveView });
