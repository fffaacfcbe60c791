//! A drawing as SVG. It has no style sheet, so that any editor opens it.

use std::fmt::{self, Display, Formatter};

use quick_xml::escape::escape;

use crate::draw::{BLACK, Coordinates, Drawing, Element, Figure, Stroke, TextStyle};

impl Drawing {
    /// The SVG file. It is empty if no board was added.
    pub fn svg(&self) -> String {
        self.svg_around(Tags(&self.elements))
    }

    /// The same, but `tags_of` writes the elements of each board.
    pub fn svg_with(&self, mut tags_of: impl FnMut(&[Element]) -> String) -> String {
        let tags = self.elements.iter().map(|element| match &element.figure {
            &Figure::Group((x, y), ref elements) => {
                format!(
                    "<g transform=\"translate({} {})\">{}</g>",
                    Length(x),
                    Length(y),
                    tags_of(elements)
                )
            }
            _ => Drawing::tags(std::slice::from_ref(element)),
        });
        self.svg_around(tags.collect::<String>())
    }

    /// Some elements as SVG, with a tag on each line.
    pub fn tags(elements: &[Element]) -> String {
        Tags(elements).to_string()
    }

    fn svg_around(&self, body: impl Display) -> String {
        if self.elements.is_empty() {
            return String::new();
        }
        let (width, height) = (Length(self.width), Length(self.height));
        let title = escape(self.title.as_deref().unwrap_or("Sudoku"));
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" font-family=\"Helvetica, Arial, sans-serif\" \
             text-anchor=\"middle\" role=\"img\">\n<title>{title}</title>\n\
             <rect class=\"paper\" width=\"{width}\" height=\"{height}\" fill=\"white\"/>\n{body}</svg>\n"
        )
    }
}

/// A length, shown to two decimal places at most. It is printed as whole hundredths, which keeps
/// the code for formatting floats out of the web page's download.
struct Length(f32);

impl Display for Length {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let hundredths = (f64::from(self.0.abs()) * 100.0).round() as u64;
        let sign = if self.0 < 0.0 { "-" } else { "" };
        write!(f, "{sign}{}", hundredths / 100)?;
        match hundredths % 100 {
            0 => Ok(()),
            fraction if fraction % 10 == 0 => write!(f, ".{}", fraction / 10),
            fraction => write!(f, ".{fraction:02}"),
        }
    }
}

/// Elements, shown with a tag on each line.
struct Tags<'a>(&'a [Element]);

impl Display for Tags<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|element| write_tag(element, f))
    }
}

fn write_tag(element: &Element, f: &mut Formatter<'_>) -> fmt::Result {
    match &element.figure {
        &Figure::Rectangle((x, y), width, height) => {
            let lengths = [("x", x), ("y", y), ("width", width), ("height", height)];
            open_tag("rect", element, &lengths, f)?;
            writeln!(f, "/>")
        }
        &Figure::Circle((x, y), radius) => {
            open_tag("circle", element, &[("cx", x), ("cy", y), ("r", radius)], f)?;
            writeln!(f, "/>")
        }
        Figure::Lines(lines) => write_path(element, lines, "", f),
        Figure::Loops(lines) => write_path(element, lines, "Z", f),
        &Figure::Text((x, y), size, style, ref text) => {
            let lengths = [("x", x), ("y", y), ("font-size", size)];
            open_tag("text", element, &lengths, f)?;
            f.write_str(match style {
                TextStyle::Plain => "",
                TextStyle::Bold => r#" font-weight="bold""#,
                TextStyle::Italic => r#" font-style="italic""#,
                TextStyle::FromLeft => r#" text-anchor="start""#,
                TextStyle::BoldFromLeft => r#" text-anchor="start" font-weight="bold""#,
                TextStyle::ToRight => r#" text-anchor="end""#,
            })?;
            writeln!(f, ">{}</text>", escape(text))
        }
        &Figure::Group((x, y), ref elements) => {
            open_tag("g", element, &[], f)?;
            writeln!(f, r#" transform="translate({} {})">"#, Length(x), Length(y))?;
            writeln!(f, "{}</g>", Tags(elements))
        }
        &Figure::Scaled((x, y), scale, ref elements) => {
            let [x, y, scale] = [x, y, scale].map(Length);
            writeln!(f, r#"<g transform="translate({x} {y}) scale({scale})">"#)?;
            writeln!(f, "{}</g>", Tags(elements))
        }
    }
}

fn write_path(
    element: &Element,
    lines: &[Vec<Coordinates>],
    ending: &str,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    open_tag("path", element, &[], f)?;
    f.write_str(r#" d=""#)?;
    for line in lines {
        for (nth, &(x, y)) in line.iter().enumerate() {
            let command = if nth == 0 { 'M' } else { 'L' };
            write!(f, "{command}{} {}", Length(x), Length(y))?;
        }
        f.write_str(ending)?;
    }
    writeln!(f, r#""/>"#)
}

/// Starts a tag, with the element's class, the given lengths, and the element's paint.
fn open_tag(
    name: &str,
    element: &Element,
    lengths: &[(&str, f32)],
    f: &mut Formatter<'_>,
) -> fmt::Result {
    write!(f, "<{name}")?;
    if !element.class.is_empty() {
        write!(f, r#" class="{}""#, element.class)?;
    }
    for &(name, length) in lengths {
        write!(f, r#" {name}="{}""#, Length(length))?;
    }
    match element.fill {
        None => f.write_str(r#" fill="none""#)?,
        // Black is SVG's own default.
        Some(BLACK) => {}
        Some(colour) => write!(f, r##" fill="#{colour:06x}""##)?,
    }
    match element.stroke {
        Some(stroke) => write_stroke(stroke, f),
        None => Ok(()),
    }
}

fn write_stroke(stroke: Stroke, f: &mut Formatter<'_>) -> fmt::Result {
    let (colour, width) = (stroke.colour, Length(stroke.width));
    write!(f, r##" stroke="#{colour:06x}" stroke-width="{width}""##)?;
    if let Some([dash, gap]) = stroke.dashes {
        write!(f, r#" stroke-dasharray="{} {}""#, Length(dash), Length(gap))?;
    }
    if stroke.is_round {
        f.write_str(r#" stroke-linecap="round" stroke-linejoin="round""#)?;
    }
    if stroke.is_translucent {
        f.write_str(r#" opacity="0.6""#)?;
    }
    Ok(())
}
