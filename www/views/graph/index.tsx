import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { embedded, presenting } from "../../state/settings.ts";
import { explaining } from "../../state/view.ts";
import { Button, Toggle } from "../../ui/controls/buttons.tsx";
import { addPage } from "../../ui/pages.ts";
import { Stage, TreeToggle } from "../../ui/Stage.tsx";
import { Timeline } from "../../ui/Timeline.tsx";
import { Answer } from "./Answer.tsx";
import { commentary, Remarks } from "./Commentary.tsx";
import { Debug } from "./Debug.tsx";
import { Editors } from "./Editors.tsx";
import { Estimates } from "./Estimates.tsx";
import { GraphAnnouncer, GraphExplain } from "./GraphExplain.tsx";
import { Input } from "./Input.tsx";
import { Practice } from "./Practice.tsx";
import { practise } from "./practice.ts";
import { GraphChoices, SearchOptions } from "./SearchOptions.tsx";
import { graph, isPractising, showTable } from "./state.ts";
import { graphTool, isDrawing } from "./tool.ts";
import { words } from "./words/index.ts";
import "./graph.css";

function Tools(): JSX.Element {
  const [t, scene, isOn] = [words.value, graph.scene.value, isPractising.value];
  return (
    <>
      <TreeToggle />
      {scene?.sites && !isOn && <Toggle label={t.edit.name} icon="edit" state={isDrawing} />}
      {scene?.isForClass && (
        <>
          <Toggle label={t.table.name} icon="table" state={showTable} />
          <Button kind="tool" icon="check" label={t.practice.name} pressed={isOn} onClick={() => practise(!isOn)} />
        </>
      )}
      {presenting.value && <GraphChoices bare />}
    </>
  );
}

function GraphTimeline(): JSX.Element {
  const plots = useComputed(() => graph.scene.value?.runs.map((run) => run.sizes) ?? []);
  return <Timeline playback={graph.playback} plots={plots.value} />;
}

function GraphView(): JSX.Element {
  const isWhole = !embedded.value;
  return (
    <>
      {isWhole && <Answer />}
      {isWhole && (
        <section class="panel problem" aria-label={words.value.stage.problem}>
          <Input />
          <Estimates />
          <SearchOptions />
          <Debug />
        </section>
      )}
      <Stage tool={graphTool} commentary={commentary} tools={<Tools />} remarks={<Remarks />}>
        {isWhole && <Editors />}
      </Stage>
      {isPractising.value && isWhole ? <Practice /> : <GraphTimeline />}
      {explaining.value && isWhole && !isPractising.value && <GraphExplain />}
      <GraphAnnouncer />
    </>
  );
}

addPage({ view: graph, title: () => words.value.graph.name, commentary, Content: GraphView });
