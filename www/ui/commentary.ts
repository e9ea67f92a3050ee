// What a view says of its picture. The stage and a slide both show it.

/** An entry of the legend. */
export interface Key {
  /** Names its swatch in the style sheet. */
  mark?: string;
  /** Custom properties of that swatch. */
  style?: Record<string, string>;
  label: string;
  value?: number;
}

/** Each part is a function of its own, so that a step redraws only those that follow it. */
export interface Commentary {
  /** What is on show, and what to do with it. */
  headline(): [statement: string, advice?: string] | undefined;
  /** A name and some counts for each search of a race. */
  panes?(): [name: string, counts: string][];
  /** The step in one line. */
  sentence?(): string;
  keys(): (Key | false | undefined)[];
  /** What the view's legend and panels conclude, for a slide, which has no panels. */
  conclusions(): string[];
}
