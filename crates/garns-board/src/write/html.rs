//! What all of Garns's HTML pages share.

use garns_base::Lang;
use garns_base::phrase::Say;
use quick_xml::escape::escape;

use crate::draw::printable;

/// Each section of a page has a picture, and words beside it.
const STYLE: &str = "body{font:16px/1.5 system-ui,sans-serif;max-width:68rem;margin:auto;padding:1rem;\
color:#1b1b1b;background:#fff;overflow-wrap:anywhere}\
section{display:flex;flex-wrap:wrap;gap:1rem;padding:1rem 0;border-top:1px solid #ccc;break-inside:avoid}\
section>div{flex:1 1 16rem}svg{max-width:100%;height:auto}h3{margin:0}";

/// The last line of a page.
pub const END: &str = "</html>\n";

/// The start of a page, up to its heading. `style` is its own CSS.
pub fn start(title: impl Say, style: &str, lang: Lang) -> String {
    let (code, title) = (lang.name(), text(title, lang));
    format!(
        "<!doctype html>\n<html lang=\"{code}\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width\">\n<title>{title}</title>\n\
         <style>{STYLE}{style}</style>\n<h1>{title}</h1>\n"
    )
}

/// Words as HTML. Nothing in them is ever markup.
pub fn text(words: impl Say, lang: Lang) -> String {
    escape(printable(&words.in_lang(lang).to_string())).into_owned()
}
