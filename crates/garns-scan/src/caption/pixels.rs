//! Finds the lines of print around a grid, and reads their digits. Any letter becomes an `x`, and any
//! small mark a full stop, so `No. 17` is read as `xx. 17`. `training/captions.py` cuts the same crops.

use itertools::Itertools;

use super::lines::{Bounds, Line, REACH, Side, lines_of};
use crate::crop::sample;
use crate::geometry::{Point, Quad};
use crate::gray::Gray;
use crate::grid::LocatedGrid;
use crate::network::{CAPTIONS, chances};
use crate::patches::patches;
use crate::rank::ranked;

/// The margins of a grid are straightened with about this many pixels to a cell.
const FEWEST_PIXELS: f32 = 32.0;
const MOST_PIXELS: f32 = 72.0;
/// A pixel is ink if it differs by this much from the mean of the pixels within `SURROUNDINGS` of it.
const INK_MARGIN: u8 = 14;
const SURROUNDINGS: usize = 7;
/// A glyph has at least this many pixels of ink, and a digit is at least `LOWEST_DIGIT` pixels high.
const FEWEST_INKED: usize = 4;
const LOWEST_DIGIT: f32 = 6.5;
/// A patch that is this many times as wide as high is a rule or a frame.
const LONGEST_WORD: f32 = 7.0;
/// A banner or a badge is dark if it has less than this share of the paper's brightness.
const DARK: f32 = 0.72;
/// Print is darker than its paper by at least this share. What shows through the page is not.
const LEAST_CONTRAST: f32 = 0.25;
/// The side of a crop, in heights of its glyph.
const GLYPH_WINDOW: f32 = 1.9;
/// The width of a digit, as a share of its height.
const NARROW_DIGIT: f32 = 0.42;
const USUAL_DIGIT: f32 = 0.62;
const WIDE_DIGIT: f32 = 1.05;
/// A gap of this share of a line's height is a space.
const SPACE: f32 = 0.38;
const NARROW_SPACE: f32 = 0.22;
/// A glyph that is lower than this share of its line is a full stop or the like.
const SMALL_MARK: f32 = 0.42;
/// A glyph is a digit if it is one with this probability. Next to such a digit, `POSSIBLE_DIGIT` is
/// enough, if their heights differ by less than the share `SAME_HEIGHT`.
const SURE_DIGIT: f32 = 0.7;
const SURE_LONE_DIGIT: f32 = 0.9;
const POSSIBLE_DIGIT: f32 = 0.03;
const SAME_HEIGHT: f32 = 0.14;
const NO_DIGIT: usize = 10;

/// `squares` are all the grids of the page, whose digits are no captions.
pub(super) fn lines_near(page: &Gray, grid: &LocatedGrid, squares: &[Quad]) -> Vec<Line> {
    let (picture, scale) = page.reduced(grid.cell_pixels(), 2.0 * MOST_PIXELS);
    let reader = Reader {
        picture: &picture,
        scale,
        grid,
    };
    let mut lines = Vec::new();
    for side in Side::ALL {
        let strip = reader.strip(side);
        for is_light in [false, true] {
            let mut glyphs = strip.glyphs(is_light);
            glyphs.retain(|glyph| {
                let centre = grid.at(glyph.centre().x, glyph.centre().y);
                page.contains(centre) && !squares.iter().any(|square| square.contains(centre))
            });
            let read = |word: &[usize], height: f32| {
                reader.word(
                    &word.iter().map(|&nth| glyphs[nth]).collect_vec(),
                    height,
                    is_light,
                )
            };
            lines.extend(
                lines_of(&glyphs, grid, is_space, read)
                    .into_iter()
                    .filter(|line| line.side == side),
            );
        }
    }
    // Two numbers with only a gap or a mark between them are a time or a date.
    let is_digit = |mark: char| mark.is_ascii_digit();
    lines.retain(|line| {
        let words = line.text.split([' ', '.']).filter(|word| !word.is_empty());
        !words
            .tuple_windows()
            .any(|(a, b)| a.ends_with(is_digit) && b.starts_with(is_digit) && b.len() != 3)
    });
    lines
}

/// Whether the gap between two glyphs is a space. A narrow glyph counts as being as wide as a usual
/// digit, since a 1 is printed with empty room on both sides.
fn is_space(before: &Bounds, after: &Bounds, height: f32) -> bool {
    let room = |glyph: &Bounds| (USUAL_DIGIT * glyph.height() - glyph.width()).max(0.0) / 2.0;
    after.left - before.right - room(before) - room(after) > SPACE * height
}

/// The digits that a patch of ink most likely is, if it is digits at all.
#[derive(Default)]
struct Digits {
    text: String,
    /// The probability that the patch is digits at all. `clearness` is the probability that they
    /// are then the ones in `text`.
    chance: f32,
    clearness: f32,
}

struct Reader<'a> {
    picture: &'a Gray,
    /// The size of a pixel of the page in those of `picture`.
    scale: f32,
    grid: &'a LocatedGrid,
}

impl Reader<'_> {
    fn at(&self, col: f32, row: f32) -> Point {
        self.grid.at(col, row) * self.scale
    }

    /// The margin on one side of the grid, straightened.
    fn strip(&self, side: Side) -> Strip {
        let (width, height) = self.grid.extent();
        let (left, top, cols, rows) = match side {
            Side::Above => (-1.0, -REACH, width + 2.0, REACH),
            Side::Below => (-1.0, height, width + 2.0, REACH),
            Side::Left => (-REACH, -1.0, REACH, height + 2.0),
            Side::Right => (width, -1.0, REACH, height + 2.0),
        };
        let cell = self
            .grid
            .cell_pixels()
            .clamp(FEWEST_PIXELS, MOST_PIXELS)
            .round();
        let (width, height) = ((cols * cell) as usize, (rows * cell) as usize);
        let (mut samples, mut pixels) = (vec![0.0; width], Vec::with_capacity(width * height));
        for y in 0..height {
            let row = top + (y as f32 + 0.5) / cell;
            // Within one cell the page is taken to be flat.
            for (part, col) in samples.chunks_mut(cell as usize).zip(0..) {
                let [start, end] =
                    [col, col + 1].map(|col| self.at(left + col as f32 + 0.5 / cell, row));
                self.picture
                    .along(start, (end - start) * (1.0 / cell), part);
            }
            pixels.extend(samples.iter().map(|&sample| sample as u8));
        }
        let gray = Gray {
            width,
            height,
            pixels,
        };
        Strip {
            means: gray.blurred::<SURROUNDINGS>(),
            gray,
            origin: Point::new(left, top),
            cell,
        }
    }

    /// The text of a word in a line of this height. A 0 may look just like an O, and a 1 like an l. They
    /// count as digits if they stand by a sure digit of the same height.
    fn word(&self, glyphs: &[Bounds], height: f32, is_light: bool) -> String {
        let is_mark = |glyph: &Bounds| {
            glyph.height() < SMALL_MARK * height
                || glyph.height() * self.grid.cell_pixels() < LOWEST_DIGIT
        };
        let read = glyphs.iter().map(|glyph| {
            if is_mark(glyph) {
                Digits::default()
            } else {
                self.digits(glyph, is_light)
            }
        });
        let read = read.collect_vec();
        // A word with nothing but possible digits needs less evidence, and a lone digit needs more.
        let is_all_digits =
            glyphs.len() > 1 && read.iter().all(|digits| digits.chance >= POSSIBLE_DIGIT);
        let possible = read.iter().filter(|digits| digits.chance >= POSSIBLE_DIGIT);
        let sure = match possible.map(|digits| digits.text.len()).sum() {
            1 => SURE_LONE_DIGIT,
            _ if is_all_digits => SURE_DIGIT / 3.0,
            _ => SURE_DIGIT,
        };
        let mut text = String::new();
        for (nth, (glyph, digits)) in glyphs.iter().zip(&read).enumerate() {
            let mut near = (nth.saturating_sub(2)..glyphs.len().min(nth + 3))
                .filter(|&other| read[other].chance > sure);
            let has_company = near
                .any(|other| (glyphs[other].height() / glyph.height() - 1.0).abs() < SAME_HEIGHT);
            let is_digit = has_company && digits.chance >= POSSIBLE_DIGIT;
            // Between a letter and a digit, a narrower gap is a space too.
            if nth > 0
                && is_digit != text.ends_with(|last: char| last.is_ascii_digit())
                && glyph.left - glyphs[nth - 1].right > NARROW_SPACE * height
                && !is_mark(glyph)
                && !text.ends_with('.')
            {
                text.push(' ');
            }
            if !is_digit {
                text.push(if is_mark(glyph) { '.' } else { 'x' });
            } else if digits.clearness > SURE_DIGIT {
                text += &digits.text;
            } else {
                // One digit is unclear, so the whole word is given up: a wrong number is worse than
                // none.
                return "x".to_owned();
            }
        }
        text
    }

    /// Reads a patch of ink as one digit, or as several that touch.
    fn digits(&self, glyph: &Bounds, is_light: bool) -> Digits {
        let (width, height) = (glyph.width(), glyph.height());
        let fewest = (width / height / WIDE_DIGIT).ceil().max(1.0) as usize;
        let most = ((width / height / NARROW_DIGIT) as usize).max(fewest);
        let mut best = Digits::default();
        for count in fewest..=most {
            let mut digits = Digits {
                text: String::new(),
                chance: 1.0,
                clearness: 1.0,
            };
            for nth in 0..count {
                let x = glyph.left + width * (nth as f32 + 0.5) / count as f32;
                let chances = self.chances_at(Point::new(x, glyph.centre().y), height, is_light);
                let digit = (0..NO_DIGIT)
                    .max_by(|&a, &b| chances[a].total_cmp(&chances[b]))
                    .unwrap_or(0);
                let any_digit: f32 = chances[..NO_DIGIT].iter().sum();
                digits.text += &digit.to_string();
                digits.chance = digits.chance.min(any_digit);
                digits.clearness = digits
                    .clearness
                    .min(chances[digit] / any_digit.max(f32::MIN_POSITIVE));
                if digits.chance < POSSIBLE_DIGIT {
                    break;
                }
            }
            if digits.chance > best.chance {
                best = digits;
            }
        }
        best
    }

    /// The probability of each digit, and then of no digit, for a glyph with this centre and height.
    fn chances_at(&self, centre: Point, height: f32, is_light: bool) -> Vec<f32> {
        let half = GLYPH_WINDOW * height / 2.0;
        let corners = [(-half, -half), (half, -half), (-half, half)];
        let crop = sample(
            self.picture,
            corners.map(|(x, y)| self.at(centre.x + x, centre.y + y)),
        );
        let (darkest, lightest) = crop.iter().fold((f32::MAX, 0.0f32), |(low, high), &light| {
            (low.min(light), high.max(light))
        });
        let range = lightest - darkest;
        if range <= LEAST_CONTRAST * lightest {
            return (0..=NO_DIGIT)
                .map(|class| f32::from(class == NO_DIGIT))
                .collect();
        }
        let ink = crop.map(|light| if is_light { light - darkest } else { lightest - light } / range);
        chances(&CAPTIONS.scores(&ink))
    }
}

struct Strip {
    gray: Gray,
    means: Gray,
    /// The place of its top left corner, in cells, and the pixels of one cell.
    origin: Point,
    cell: f32,
}

impl Strip {
    /// The patches of dark ink that may be glyphs or, with `is_light`, the light ones on a dark ground.
    fn glyphs(&self, is_light: bool) -> Vec<Bounds> {
        const UP_RIGHT_DOWN_LEFT: [(i32, i32); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];
        let (width, height) = (self.gray.width as i32, self.gray.height as i32);
        let pixels = self.gray.pixels.iter().zip(&self.means.pixels);
        let mask = if is_light {
            pixels
                .map(|(pixel, mean)| u8::from(pixel.saturating_sub(INK_MARGIN) > *mean))
                .collect_vec()
        } else {
            pixels
                .map(|(pixel, mean)| u8::from(pixel.saturating_add(INK_MARGIN) < *mean))
                .collect_vec()
        };
        let mut glyphs = Vec::new();
        for patch in patches(&mask, self.gray.width, UP_RIGHT_DOWN_LEFT) {
            let [(_, top), (right, _), (_, bottom), (left, _)] = patch.extremes;
            let is_cut = left == 0 || top == 0 || right == width - 1 || bottom == height - 1;
            let [from, to] =
                [(left, top), (right + 1, bottom + 1)].map(|(x, y)| Point::new(x as f32, y as f32));
            let size = to - from;
            let is_glyph = !is_cut
                && patch.area >= FEWEST_INKED
                && size.x < LONGEST_WORD * size.y
                && size.y < 2.0 * self.cell;
            if is_glyph && (!is_light || self.is_on_dark_ground(from, to)) {
                let [from, to] = [from, to].map(|point| self.origin + point * (1.0 / self.cell));
                glyphs.push(Bounds {
                    left: from.x,
                    top: from.y,
                    right: to.x,
                    bottom: to.y,
                });
            }
        }
        glyphs
    }

    /// Whether it is dark just above and below a light patch. Between dark letters it is not.
    fn is_on_dark_ground(&self, from: Point, to: Point) -> bool {
        let size = to - from;
        let across = |y: f32| {
            (0..5).map(move |nth| {
                self.gray
                    .at(Point::new(from.x + size.x * nth as f32 / 4.0, y))
            })
        };
        let gap = (0.12 * size.y).max(2.0);
        let ground = across(from.y - gap).chain(across(to.y + gap)).collect();
        let inside = (1..5).flat_map(|nth| across(from.y + size.y * nth as f32 / 5.0));
        size.y >= LOWEST_DIGIT && ranked(ground, 0.9) < DARK * inside.fold(0.0, f32::max)
    }
}
