//! Finds the pages that a damaged PDF lists but does not contain.
//!
//! The pages are the leaves of a tree, and each branch states how many it has. The parser passes over
//! a page or a branch that is missing, which would give the later pages the wrong numbers too.

use std::collections::HashSet;
use std::iter::repeat_n;

use hayro::hayro_syntax::Pdf;
use hayro::hayro_syntax::object::{Array, Dict, MaybeRef, Name, ObjectIdentifier};
use hayro::hayro_syntax::xref::XRef;

use crate::document::limits::MOST_PAGES;

/// A tree that is deeper than this is not followed further, so that the stack cannot run out.
const MOST_DEPTH: usize = 200;

/// For each page, its position among those that the parser found, or `None` if it is lost.
pub(super) fn pages_of(pdf: &Pdf) -> Vec<Option<usize>> {
    let xref = pdf.xref();
    let mut walk = Walk {
        xref,
        seen: HashSet::new(),
        pages: Vec::new(),
        found: 0,
    };
    let catalogue = xref.get::<Dict>(xref.root_id());
    let root = catalogue.and_then(|catalogue| catalogue.get::<Dict>("Pages"));
    if let Some(root) = &root {
        walk.seen.extend(root.obj_id());
        walk.branch(root, 0);
    }
    let found = pdf.pages().len();
    if walk.found == found {
        return walk.pages;
    }
    // The tree is broken, so the parser has searched the file for pages. Any others come last.
    let lost = root.map_or(0, |root| stated_count(&root).saturating_sub(found));
    (0..found).map(Some).chain(repeat_n(None, lost)).collect()
}

/// The number of pages that a branch claims to have, or 0 if that is missing or above the limit.
fn stated_count(branch: &Dict) -> usize {
    let count = branch.get::<usize>("Count");
    count.filter(|&count| count <= MOST_PAGES).unwrap_or(0)
}

struct Walk<'a> {
    xref: &'a XRef,
    seen: HashSet<ObjectIdentifier>,
    pages: Vec<Option<usize>>,
    /// How many entries of `pages` the parser has found too.
    found: usize,
}

impl<'a> Walk<'a> {
    fn branch(&mut self, branch: &Dict<'a>, depth: usize) {
        let (start, mut first_gap) = (self.pages.len(), None);
        let kids = branch.get::<Array>("Kids").filter(|_| depth < MOST_DEPTH);
        for kid in kids.iter().flat_map(Array::raw_iter) {
            if self.pages.len() > MOST_PAGES {
                return;
            }
            let kid = match kid {
                MaybeRef::Ref(id) if !self.seen.insert(id.into()) => None,
                MaybeRef::Ref(id) => self.xref.get::<Dict>(id.into()),
                MaybeRef::NotRef(object) => object.into_dict(),
            };
            let Some(kid) = kid else {
                first_gap.get_or_insert(self.pages.len());
                self.pages.push(None);
                continue;
            };
            match kid.get::<Name>("Type").as_deref() {
                Some(b"Pages") => self.branch(&kid, depth + 1),
                // The parser counts any other object as a page, even one that has overwritten a
                // page.
                kind => {
                    let is_page = kind == Some(b"Page") || kid.contains_key("Contents");
                    self.pages.push(is_page.then_some(self.found));
                    self.found += 1;
                }
            }
        }
        // What is missing may have been a whole branch, with several pages.
        let lost = stated_count(branch).saturating_sub(self.pages.len() - start);
        let gap = first_gap.unwrap_or(self.pages.len());
        self.pages.splice(gap..gap, repeat_n(None, lost));
    }
}
