//! Netpbm's PGM: a header of four words, and then numbers (`P2`) or bytes (`P5`).

use super::Image;
use crate::error::Result;
use crate::grid::{Cells, RuleCause};

/// Cuts off the next word, passing over `#` comments.
fn word<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let cut = |rest: &mut &'a [u8], is_end: fn(&u8) -> bool| {
        rest.split_off(..rest.iter().position(is_end).unwrap_or(rest.len()))
    };
    *rest = rest.trim_ascii_start();
    while rest.starts_with(b"#") {
        cut(rest, |byte| matches!(byte, b'\n' | b'\r'));
        *rest = rest.trim_ascii_start();
    }
    cut(rest, |byte| byte.is_ascii_whitespace() || *byte == b'#').filter(|word| !word.is_empty())
}

fn number(word: &[u8]) -> Option<u32> {
    str::from_utf8(word).ok()?.parse().ok()
}

impl Image {
    /// Reads a PGM file, plain or raw, of 8 or 16 bits.
    ///
    /// ```
    /// # use pathscope::Image;
    /// assert_eq!(Image::from_pgm(b"P2 2 1 1\n0 1\n")?, Image::from_pixels(&[0, 255], 2, 1)?);
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn from_pgm(bytes: &[u8]) -> Result<Self> {
        let mut rest = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let kind = word(&mut rest);
        let header = [(); 3].map(|()| word(&mut rest).and_then(number));
        let (Some(b"P2" | b"P5"), [Some(width), Some(height), Some(most @ 1..=0xffff)]) =
            (kind, header)
        else {
            return Err(RuleCause::BadGreymap.into());
        };
        Cells::check_size(width.into(), height.into())?;
        let expected = (width * height) as usize;
        let scale: Vec<u8> =
            (0..=most).map(|value| ((value * 255 + most / 2) / most) as u8).collect();
        let shade = |(index, value): (usize, Option<u32>)| {
            let shade = value.and_then(|value| scale.get(value as usize));
            shade.copied().ok_or(RuleCause::BadPixel { index, most })
        };
        let shades: std::result::Result<Vec<u8>, _> = if kind == Some(b"P2") {
            std::iter::from_fn(|| word(&mut rest)).map(number).enumerate().map(shade).collect()
        } else {
            let size = if most > 255 { 2 } else { 1 };
            let value =
                |bytes: &[u8]| bytes.iter().fold(0, |high, &low| high << 8 | u32::from(low));
            raster(rest, expected * size)
                .chunks_exact(size)
                .map(value)
                .map(Some)
                .enumerate()
                .map(shade)
                .collect()
        };
        match shades? {
            shades if shades.len() == expected => Ok(Self { width, height, shades }),
            shades => Err(RuleCause::PixelCount { found: shades.len(), expected }.into()),
        }
    }

    /// The image as a raw PGM file.
    pub fn to_pgm(&self) -> Vec<u8> {
        [format!("P5\n{} {}\n255\n", self.width, self.height).as_bytes(), &self.shades].concat()
    }
}

/// What follows the header's line end, without a line end after its `length` bytes.
fn raster(rest: &[u8], length: usize) -> &[u8] {
    let after_crlf = rest.strip_prefix(b"\r\n").filter(|raster| raster.len() >= length);
    let raster = after_crlf.or(rest.get(1..)).unwrap_or_default();
    raster
        .split_at_checked(length)
        .filter(|(_, end)| end.trim_ascii().is_empty())
        .map_or(raster, |(pixels, _)| pixels)
}
