//! Pixels and PGM files as grids.

use crate::support::*;
use pathscope::{Cause, FileKind, Grid, Image, ImageOptions, RuleCause, classify};

/// A speck of open ground, and then a room with an unknown cell in it.
const MAP: [u8; 12] = [254, 0, 254, 254, 205, 0, 205, 254, 0, 254, 254, 254];

fn text(image: &Image, options: ImageOptions) -> String {
    image.to_grid(&options).unwrap().to_text()
}

#[test]
fn dark_and_unknown_block_and_the_ends_are_joined() {
    let (map, usual) = (Image::from_pixels(&MAP, 4, 3).unwrap(), ImageOptions::default());
    assert_eq!(text(&map, usual), ".#S.\n###.\n#..E\n");
    assert_eq!(text(&map, ImageOptions { threshold: Some(205), ..usual }), ".#S.\n.#..\n#..E\n");
    let negative = Image::from_pixels(&MAP.map(|shade| !shade), 4, 3).unwrap();
    assert_eq!(text(&negative, ImageOptions { invert: true, ..usual }), text(&map, usual));
    let dim = Image::from_pixels(&MAP.map(|shade| shade / 2), 4, 3).unwrap();
    assert_eq!(text(&dim, usual), text(&map, usual));
    assert_eq!(cost(&Image::from_pixels(&[0; 4], 2, 2).unwrap().to_grid(&usual).unwrap()), None);
}

#[test]
fn shades_can_be_costs() {
    let (image, costs) = (
        Image::from_pixels(&[255, 0, 100], 3, 1).unwrap(),
        ImageOptions { costs: true, ..Default::default() },
    );
    assert_eq!(rows_of(&image.to_grid(&costs).unwrap()), [[Some(1), Some(256), Some(156)]]);
    assert!(image.to_grid(&ImageOptions { threshold: Some(9), ..costs }).is_err());
}

#[test]
fn every_form_gives_the_same_image() {
    let map = Image::from_pixels(&MAP, 4, 3).unwrap();
    let plain = MAP.map(|shade| shade.to_string()).join(" ");
    let deep = MAP.map(|shade| [shade; 2]).concat();
    for file in [
        map.to_pgm(),
        [b"P5\n# CREATOR: map_saver.cpp 0.050 m/pix\n4 3\n255\n", &MAP[..], b"\n"].concat(),
        [b"P5\r\n4 3\r\n255\r\n", &MAP[..]].concat(),
        [b"P5 4 3 65535\n", &deep[..]].concat(),
        format!("\u{feff}P2\r\n4 3 # size\r\n255\r\n{plain}\r\n").into_bytes(),
    ] {
        assert_eq!(Image::from_pgm(&file).unwrap(), map);
        assert_eq!(classify(&String::from_utf8_lossy(&file)), FileKind::Image);
    }
    assert_eq!(Image::from_pixels(&MAP.map(|shade| [shade; 3]).concat(), 4, 3).unwrap(), map);
    assert_eq!(
        Image::from_pixels(&MAP.map(|shade| [0, 0, 0, !shade]).concat(), 4, 3).unwrap(),
        map
    );
}

#[test]
fn a_faulty_image_is_refused() {
    for (file, cause) in [
        (&b"P6 1 1 255\nabc"[..], RuleCause::BadGreymap),
        (b"P5 2 2", RuleCause::BadGreymap),
        (b"P5 2 2 255\nabc", RuleCause::PixelCount { found: 3, expected: 4 }),
        (b"P2 1 1 9\n1 2", RuleCause::PixelCount { found: 2, expected: 1 }),
        (b"P2 2 1 9\n1 10", RuleCause::BadPixel { index: 1, most: 9 }),
    ] {
        assert_eq!(Image::from_pgm(file).unwrap_err().cause, Cause::Rule(cause));
    }
    assert!(matches!(
        Image::from_pgm(b"P5 99999 99999 255\n").unwrap_err().cause,
        Cause::TooLarge { .. }
    ));
    assert!(Image::from_pixels(&MAP, 5, 1).is_err());
    let png = String::from_utf8_lossy(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR");
    assert_eq!(Grid::parse(&png).unwrap_err().cause, Cause::Rule(RuleCause::ImageFile));
}
