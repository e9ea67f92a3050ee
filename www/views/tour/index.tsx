import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { embedded, presenting } from "../../state/settings.ts";
import { explaining } from "../../state/view.ts";
import { Button, Toggle } from "../../ui/controls/buttons.tsx";
import { addPage } from "../../ui/pages.ts";
import { showTrains, tour } from "./state.ts";
import { words } from "./words/index.ts";
import "./tour.css";
import "./costs.css";
import "./play.css";
import { Stage, TreeToggle } from "../../ui/Stage.tsx";
import { Timeline } from "../../ui/Timeline.tsx";
import { AllHands } from "./AllHands.tsx";
import { BoardFile } from "./BoardFile.tsx";
import { ByRegion } from "./ByRegion.tsx";
import { commentary, Remarks, tourFacts } from "./Commentary.tsx";
import { CostTable } from "./CostTable.tsx";
import { Hand } from "./Hand.tsx";
import { Itinerary } from "./Itinerary.tsx";
import { NextMove } from "./NextMove.tsx";
import { Players } from "./Players.tsx";
import { Result } from "./Result.tsx";
import { Terms } from "./Terms.tsx";
import { TourAnnouncer, TourExplain } from "./TourExplain.tsx";
import { tourTool } from "./tool.ts";

/** Only the first phase has a tree. The switch stands last, so that no other moves when it goes. */
function SearchTree(): JSX.Element | null {
  return useComputed(() => !!tourFacts().search).value ? <TreeToggle /> : null;
}

function TourTimeline(): JSX.Element {
  const plots = useComputed(() => (tour.scene.value?.solution ? [tour.scene.value.solution.sizes] : []));
  return <Timeline playback={tour.playback} plots={plots.value} phaseNames={words.value.tour.phases} />;
}

function TourView(): JSX.Element {
  const [t, { playback }] = [words.value, tour];
  // A phone folds the timeline away, unless the picture is of some earlier step.
  const isUnfolded = useSignal(false);
  useSignalEffect(() => {
    if (playback.step.value < playback.length.value) isUnfolded.value = true;
  });
  function toggleTimeline(): void {
    playback.seek(playback.length.value);
    isUnfolded.value = !isUnfolded.value;
  }
  const isFolded = !(isUnfolded.value || explaining.value || presenting.value || embedded.value);
  const tools = (
    <>
      <Toggle label={t.stage.trains} icon="train" state={showTrains} />
      <span class="replay-toggle">
        <Button kind="tool" icon="timeline" label={t.tour.timeline} pressed={!isFolded} onClick={toggleTimeline} />
      </span>
      <SearchTree />
    </>
  );
  return (
    <>
      {!embedded.value && <Result />}
      {!embedded.value && (
        <section class="panel problem" aria-label={t.stage.problem}>
          <NextMove />
          <Hand />
          <Itinerary />
          <Players />
          <Terms />
          <ByRegion />
          <AllHands />
          <BoardFile />
        </section>
      )}
      <Stage tool={tourTool} commentary={commentary} tools={tools} remarks={<Remarks />}>
        <CostTable />
      </Stage>
      <div class={`replay ${isFolded ? "folded" : ""}`}>
        <TourTimeline />
      </div>
      {explaining.value && !embedded.value && <TourExplain />}
      <TourAnnouncer />
    </>
  );
}

addPage({ view: tour, title: () => words.value.tour.name, commentary, Content: TourView });
