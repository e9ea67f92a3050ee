import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { openFiles } from "../../state/opening.ts";
import { embedded } from "../../state/settings.ts";
import { explaining } from "../../state/view.ts";
import { Button, FileButton, Toggle } from "../../ui/controls/buttons.tsx";
import { Section } from "../../ui/controls/containers.tsx";
import { addPage } from "../../ui/pages.ts";
import { backToUkraine, board, showTrains, tour } from "./state.ts";
import { words } from "./words/index.ts";
import "./tour.css";
import { Stage } from "../../ui/Stage.tsx";
import { Timeline } from "../../ui/Timeline.tsx";
import { AllHands } from "./AllHands.tsx";
import { ByRegion, Hand } from "./Hand.tsx";
import { Itinerary } from "./Itinerary.tsx";
import { Legend } from "./Legend.tsx";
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
  const t = words.value;
  return (
    <>
      {!embedded.value && <Result />}
      {!embedded.value && (
        <section class="panel problem" aria-label={t.stage.problem}>
          <Hand />
          <Terms />
          <ByRegion />
          <Itinerary />
          <AllHands />
          <BoardFile />
        </section>
      )}
      <Stage
        tool={tourTool}
        tools={<Toggle label={t.stage.trains} icon="train" state={showTrains} />}
        legend={<Legend />}
      />
      <TourTimeline />
      {explaining.value && !embedded.value && <TourExplain />}
      <TourAnnouncer />
    </>
  );
}

addPage({ view: tour, title: () => words.value.tour.name, Content: TourView });
