import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { openFiles } from "../../state/opening.ts";
import { embedded, presenting } from "../../state/settings.ts";
import { explaining } from "../../state/view.ts";
import { Button, FileButton, Toggle } from "../../ui/controls/buttons.tsx";
import { Section } from "../../ui/controls/containers.tsx";
import { addPage } from "../../ui/pages.ts";
import { backToUkraine, board, showTrains, tour } from "./state.ts";
import { words } from "./words/index.ts";
import "./tour.css";
import "./costs.css";
import "./play.css";
import { Stage } from "../../ui/Stage.tsx";
import { Timeline } from "../../ui/Timeline.tsx";
import { AllHands } from "./AllHands.tsx";
import { CostTable } from "./CostTable.tsx";
import { ByRegion, Hand } from "./Hand.tsx";
import { Itinerary } from "./Itinerary.tsx";
import { Legend } from "./Legend.tsx";
import { isUnderWay } from "./moves.ts";
import { NextMove } from "./NextMove.tsx";
import { Players } from "./Players.tsx";
import { Result } from "./Result.tsx";
import { Terms } from "./Terms.tsx";
import { TourAnnouncer, TourExplain } from "./TourExplain.tsx";
import { tourTool } from "./tool.ts";

function BoardFile(): JSX.Element {
  const [t, isOwn] = [words.value.tour, tour.problem.value.board !== undefined];
  return (
    <Section title={t.board}>
      {isOwn && board.value && (
        <p>{[board.value.name, t.cities(board.value.cities.length)].filter(Boolean).join(": ")}</p>
      )}
      <div class="row">
        <FileButton label={words.value.common.openFile} onFiles={openFiles} />
        {isOwn && <Button label={t.ukraine} onClick={backToUkraine} />}
      </div>
      <p class="note">{isOwn ? t.ownBoard : `${t.ownBoard} ${t.credits}`}</p>
    </Section>
  );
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
  const headline = (
    <>
      <b>{t.tour.headline}</b> {!isUnderWay.value && <span>{t.tour.invitation}</span>}
    </>
  );
  const tools = (
    <>
      <Toggle label={t.stage.trains} icon="train" state={showTrains} />
      <span class="replay-toggle">
        <Button kind="tool" icon="timeline" label={t.tour.timeline} pressed={!isFolded} onClick={toggleTimeline} />
      </span>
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
      <Stage tool={tourTool} headline={headline} tools={tools} legend={<Legend />}>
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

addPage({ view: tour, title: () => words.value.tour.name, Content: TourView });
