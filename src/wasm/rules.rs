//! The methods of `Grid` for puzzles, lists of ends and images.

use super::arguments::{self, type_error, value, whole};
use super::{JsGrid, JsResult, points_to_js, to_js};
use crate::{Grid, Image, ImageOptions, Options, Point, Puzzle, Straight};
use js_sys::{Array, ArrayBuffer, Object, Reflect, Uint8Array, Uint8ClampedArray};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
/** `ImageData` is one. `data` has 1, 3 or 4 bytes for each pixel: grey, RGB or RGBA. */
export interface Pixels {
    width: number;
    height: number;
    data: Uint8Array | Uint8ClampedArray;
}";

/// Reads the options of a search. A list of starts or goals becomes the grid's own.
pub(super) fn search_options(
    grid: &Grid,
    given: Option<impl Into<JsValue>>,
    others: &[&str],
) -> JsResult<(Grid, Options)> {
    let given = given.map(Into::into);
    // Lists are rare, so they are looked for only if the options do not read without them.
    match plain_options(given.clone(), others) {
        Ok(options) => Ok((grid.clone(), options)),
        Err(_) => options_with_lists(grid.clone(), given, others),
    }
}

fn options_with_lists(
    mut grid: Grid,
    mut given: Option<JsValue>,
    others: &[&str],
) -> JsResult<(Grid, Options)> {
    for (name, with) in
        [("start", Grid::with_starts as fn(&Grid, &[Point]) -> _), ("goal", Grid::with_goals)]
    {
        let Some(options) = given.as_ref().and_then(JsValue::dyn_ref::<Object>) else { break };
        let key = JsValue::from(name);
        let ends = Reflect::get(options, &key)?;
        if Array::is_array(&ends) {
            grid = with(&grid, &value::<Vec<Point>>(&format!("options.{name}"), ends)?)?;
            let rest = Object::assign(&Object::new(), options);
            Reflect::delete_property(&rest, &key)?;
            given = Some(rest.into());
        }
    }
    Ok((grid, plain_options(given, others)?))
}

fn plain_options(given: Option<JsValue>, others: &[&str]) -> JsResult<Options> {
    let options: Options = arguments::options(given.clone(), others)?;
    if let Some(given) = given.filter(|_| options.straight.is_some()) {
        // A misspelt limit would otherwise be no limit.
        arguments::options::<Straight>(Some(Reflect::get(&given, &"straight".into())?), &[])?;
    }
    Ok(options)
}

fn bytes(list: &JsValue) -> Option<Vec<u8>> {
    let are_bytes = list.is_instance_of::<Uint8Array>()
        || list.is_instance_of::<Uint8ClampedArray>()
        || list.is_instance_of::<ArrayBuffer>();
    are_bytes.then(|| Uint8Array::new(list).to_vec())
}

fn image_of(image: &JsValue) -> JsResult<Image> {
    if let Some(file) = bytes(image) {
        return Ok(Image::from_pgm(&file)?);
    }
    let field = |name: &str| Reflect::get(image, &name.into()).unwrap_or_default();
    let side = |name| whole(name, field(name).as_f64().unwrap_or(f64::NAN));
    let refusal =
        || type_error("Pass the bytes of a PGM file, or pixels as { width, height, data }.");
    Ok(Image::from_pixels(
        &bytes(&field("data")).ok_or_else(refusal)?,
        side("width")?,
        side("height")?,
    )?)
}

#[wasm_bindgen(js_class = Grid)]
impl JsGrid {
    /// A grid of decoded pixels, or of the bytes of a PGM file. Dark is wall, unless `costs` is set.
    #[wasm_bindgen(js_name = fromImage)]
    pub fn from_image(
        #[wasm_bindgen(unchecked_param_type = "Pixels | Uint8Array | ArrayBuffer")] image: JsValue,
        options: Option<Ts<ImageOptions>>,
    ) -> JsResult<JsGrid> {
        Ok(Self(image_of(&image)?.to_grid(&arguments::options(options, &[])?)?))
    }

    /// A made-up input for a puzzle, about `size` cells across.
    pub fn example(puzzle: Ts<Puzzle>, size: f64, seed: f64) -> JsResult<JsGrid> {
        let puzzle: Puzzle = value("puzzle", puzzle)?;
        Ok(Self(puzzle.example(whole("size", size)?, whole("seed", seed)?)?))
    }

    /// The answers to both parts of a puzzle, each `undefined` if there is no path.
    #[wasm_bindgen(unchecked_return_type = "[number | undefined, number | undefined]")]
    pub fn answers(&self, puzzle: Ts<Puzzle>) -> JsResult<JsValue> {
        Ok(to_js(&self.0.answers(value("puzzle", puzzle)?)?))
    }

    /// The cells that lie on any cheapest path, in reading order.
    #[wasm_bindgen(js_name = cheapestCells, unchecked_return_type = "Point[]")]
    pub fn cheapest_cells(&self, options: Option<Ts<Options>>) -> JsResult<JsValue> {
        let (grid, options) = search_options(&self.0, options, &[])?;
        Ok(points_to_js(&grid.cheapest_cells(&options)?))
    }

    /// The default starts, of which `start` is the first.
    #[wasm_bindgen(getter, unchecked_return_type = "Point[]")]
    pub fn starts(&self) -> JsValue {
        points_to_js(self.0.starts())
    }

    /// The default goals, of which `goal` is the first.
    #[wasm_bindgen(getter, unchecked_return_type = "Point[]")]
    pub fn goals(&self) -> JsValue {
        points_to_js(self.0.goals())
    }
}

/// Decoded pixels as a PGM file, which is how the page keeps an image. The package does not export it.
#[wasm_bindgen(js_name = toPgm)]
pub fn to_pgm(
    #[wasm_bindgen(unchecked_param_type = "Pixels")] pixels: JsValue,
) -> JsResult<Vec<u8>> {
    Ok(image_of(&pixels)?.to_pgm())
}
