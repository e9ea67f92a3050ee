import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { embedded, presenting } from "../../state/settings.ts";
import { explaining } from "../../state/view.ts";
import { addPage } from "../../ui/pages.ts";
import { cave } from "./state.ts";
import { words } from "./words/index.ts";
import "./cave.css";
import { Stage } from "../../ui/Stage.tsx";
import { Timeline } from "../../ui/Timeline.tsx";
import { Answers } from "./Answers.tsx";
import { CaveAnnouncer, CaveExplain } from "./CaveExplain.tsx";
import { EditTools } from "./EditTools.tsx";
import { Examples, Input } from "./Input.tsx";
import { Legend, PaneCaptions } from "./Legend.tsx";
import { RandomCave } from "./RandomCave.tsx";
import { Scenarios } from "./Scenarios.tsx";
import { SearchChoices, SearchOptions } from "./SearchOptions.tsx";
import { caveTool } from "./tool.ts";

/** Presentation mode hides the side panel, so what a lesson needs from it moves here. */
function Tools(): JSX.Element {
  return (
    <>
      <EditTools />
      {presenting.value && (
        <div class="lesson">
          <Examples />
          <SearchChoices bare />
        </div>
      )}
    </>
  );
}

function CaveTimeline(): JSX.Element {
  const plots = useComputed(() => cave.scene.value?.runs.map((run) => run.sizes) ?? []);
  return <Timeline playback={cave.playback} plots={plots.value} />;
}

function CaveView(): JSX.Element {
  return (
    <>
      {!embedded.value && <Answers />}
      {!embedded.value && (
        <section class="panel problem" aria-label={words.value.stage.problem}>
          <Input />
          <Scenarios />
          <SearchOptions />
          <RandomCave />
        </section>
      )}
      <Stage tool={caveTool} tools={<Tools />} legend={<Legend />}>
        <PaneCaptions />
      </Stage>
      <CaveTimeline />
      {explaining.value && !embedded.value && <CaveExplain />}
      <CaveAnnouncer />
    </>
  );
}

addPage({ view: cave, title: () => words.value.cave.name, Content: CaveView });
