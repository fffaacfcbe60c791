//! Prints one line of JSON for each board in the files that are named. The trainer uses the corners.

use garns_scan::Document;
use serde_json::json;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for file in std::env::args().skip(1) {
        let document = Document::open(std::fs::read(&file)?)?;
        for page in 0..document.page_count() {
            for scan in document.scan_page(page)? {
                let line = json!({
                    "file": file,
                    "page": page + 1,
                    "size": scan.board().size(),
                    "corners": scan.corners(),
                    "status": scan.status().name(),
                    "board": garns::json::board(scan.board()),
                });
                println!("{line}");
            }
        }
    }
    Ok(())
}
