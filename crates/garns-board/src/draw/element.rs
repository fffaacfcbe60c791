//! The few figures of which every drawing is made. The SVG writer and the PDF book both show them.

/// A place as x and y, which count from the top left.
pub type Coordinates = (f32, f32);
/// A colour as `0xRRGGBB`.
pub type Rgb = u32;

/// The colour of lines and digits.
pub const BLACK: Rgb = 0x000000;
/// The colour of the paper.
pub const WHITE: Rgb = 0xffffff;

/// A figure, and how it is painted.
#[derive(Clone, Debug)]
pub struct Element {
    /// The CSS class by which a web page can restyle the element. It may be empty.
    pub class: &'static str,
    pub figure: Figure,
    pub fill: Option<Rgb>,
    pub stroke: Option<Stroke>,
}

/// The shape of an [`Element`].
#[derive(Clone, Debug)]
pub enum Figure {
    /// Its top left corner, its width and its height.
    Rectangle(Coordinates, f32, f32),
    /// Its middle and its radius.
    Circle(Coordinates, f32),
    /// Polylines, each given by its points.
    Lines(Vec<Vec<Coordinates>>),
    /// Closed polylines, each given by its points.
    Loops(Vec<Vec<Coordinates>>),
    /// The middle of its baseline, its font size, its style and its characters.
    Text(Coordinates, f32, TextStyle, String),
    /// An origin, and elements whose coordinates are relative to it.
    Group(Coordinates, Vec<Element>),
    /// The same, with all their lengths multiplied by a factor. SVG keeps two decimals of it.
    Scaled(Coordinates, f32, Vec<Element>),
}

/// How a text differs from the usual, which is upright and centred.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextStyle {
    Plain,
    Bold,
    Italic,
    /// Left-aligned: the text starts at its coordinates instead of being centred on them.
    FromLeft,
    BoldFromLeft,
    /// Right-aligned: the text ends at its coordinates.
    ToRight,
}

/// The line along a figure.
#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    pub colour: Rgb,
    pub width: f32,
    /// The length of a dash, and that of a gap.
    pub dashes: Option<[f32; 2]>,
    /// Whether its ends and corners are round.
    pub is_round: bool,
    /// Whether what lies under it shows through.
    pub is_translucent: bool,
}

impl Stroke {
    /// An unbroken line.
    pub const fn new(colour: Rgb, width: f32) -> Self {
        Stroke {
            colour,
            width,
            dashes: None,
            is_round: false,
            is_translucent: false,
        }
    }
}

impl Figure {
    /// The figure filled with a colour.
    pub fn filled(self, class: &'static str, colour: Rgb) -> Element {
        Element {
            class,
            figure: self,
            fill: Some(colour),
            stroke: None,
        }
    }

    /// The figure as a line alone.
    pub fn stroked(self, class: &'static str, stroke: Stroke) -> Element {
        Element {
            class,
            figure: self,
            fill: None,
            stroke: Some(stroke),
        }
    }

    /// Plain text whose digits have their middle at this place.
    pub fn centred_text((x, y): Coordinates, size: f32, text: String) -> Figure {
        Figure::Text((x, y + size * 3.0 / 8.0), size, TextStyle::Plain, text)
    }
}
