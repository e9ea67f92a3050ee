//! The members of a run that are the same for a grid and for a graph.

/// A macro, since an exported class cannot be generic. The caller imports what it uses.
macro_rules! shared_run_members {
    ($type:ident, $class:ident) => {
        #[wasm_bindgen(js_class = $class)]
        impl $type {
            /// Whether there is a path, and it is proved cheapest.
            #[wasm_bindgen(getter, js_name = isCheapest)]
            pub fn is_cheapest(&self) -> bool {
                self.0.is_cheapest()
            }

            /// The least cost of any path. Unless the run is exact, the first read makes a search of its own.
            #[wasm_bindgen(getter, js_name = bestCost)]
            pub fn best_cost(&self) -> Option<f64> {
                self.0.best_cost()
            }

            /// Whether the algorithm was sure to find a cheapest path.
            #[wasm_bindgen(getter, js_name = isExact)]
            pub fn is_exact(&self) -> bool {
                self.0.is_exact()
            }

            /// The cost of the path that was found; `undefined` if there is none.
            #[wasm_bindgen(getter)]
            pub fn cost(&self) -> Option<f64> {
                self.0.cost()
            }

            /// The number of steps.
            #[wasm_bindgen(getter)]
            pub fn length(&self) -> usize {
                self.0.len()
            }

            /// Pairs of a step count and the frontier's size then, from start to end.
            #[wasm_bindgen(js_name = frontierSizes, unchecked_return_type = "[number, number][]")]
            pub fn frontier_sizes(&self) -> JsValue {
                crate::wasm::pairs_to_js(self.0.frontier_sizes())
            }

            /// How many steps it takes to settle a node at this distance or beyond.
            #[wasm_bindgen(js_name = stepsToDistance)]
            pub fn steps_to_distance(&self, distance: f64) -> JsResult<Option<usize>> {
                Ok(self.0.steps_to_distance(number("distance", distance)?))
            }

            /// The run as a Posthoc trace, or its path or distances as CSV.
            pub fn export(&self, kind: Ts<Export>) -> JsResult<String> {
                Ok(self.0.export(value("kind", kind)?).collect())
            }

            /// The picture after `taken` steps; `undefined` past 40 cells a side, or 100 nodes.
            #[wasm_bindgen(js_name = toSvg)]
            pub fn to_svg(&self, taken: f64) -> JsResult<Option<String>> {
                Ok(self.0.to_svg(amount("taken", taken)?))
            }

            /// The number of pieces in which `exportChunk` gives the same text.
            #[wasm_bindgen(js_name = exportChunks)]
            pub fn export_chunks(&self, kind: Ts<Export>) -> JsResult<usize> {
                Ok(self.0.trace().export_chunks(value("kind", kind)?))
            }

            #[wasm_bindgen(js_name = exportChunk)]
            pub fn export_chunk(&self, kind: Ts<Export>, chunk: f64) -> JsResult<String> {
                let (kind, chunk) = (value("kind", kind)?, whole("chunk", chunk)? as usize);
                Ok(if chunk < self.0.trace().export_chunks(kind) {
                    self.0.trace().export_chunk(kind, chunk)
                } else {
                    String::new()
                })
            }
        }
    };
}

pub(in crate::wasm) use shared_run_members;
