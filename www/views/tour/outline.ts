// The outline of Ukraine and of its regions, for the engine to draw under a board.
import { merge, mesh } from "topojson-client";
import type { GeometryCollection, Polygon, Topology } from "topojson-specification";
import { builtInSource } from "../../state/files.ts";
import ukraine from "./ukraine.topo.json";

export const outline = builtInSource("ukraine-outline", () => {
  const topology = ukraine as unknown as Topology<{ oblasts: GeometryCollection }>;
  const { oblasts } = topology.objects;
  const land = merge(topology, oblasts.geometries as Polygon[]).coordinates.flat();
  return JSON.stringify({ land, borders: mesh(topology, oblasts, (one, other) => one !== other).coordinates });
});
