//! Web pages that draw an artifact with no network.

use julu_luau::{Throw, natives};

/// A JavaScript library, and what it draws.
pub struct Viewer {
    pub mime: &'static str,
    /// What a page that does not hold the library expects to find beside it.
    pub file_name: &'static str,
    code: fn() -> Vec<u8>,
    licence: &'static str,
    /// Defines `draw(element, artifact)`.
    script: &'static str,
}

pub const VIEWERS: [Viewer; 2] = [
    Viewer {
        mime: "application/vnd.plotly+json",
        file_name: "plotly.js",
        code: || asset!("plotly.min.js"),
        licence: include_str!("../assets/plotly.LICENSE"),
        script: include_str!("draw_plotly.js"),
    },
    Viewer {
        mime: "application/vnd.jsxgraph+json",
        file_name: "jsxgraph.js",
        code: || asset!("jsxgraphcore.js"),
        licence: include_str!("../assets/jsxgraph.LICENSE"),
        script: include_str!("draw_jsxgraph.js"),
    },
];

impl Viewer {
    pub fn of(mime: &str) -> Option<&'static Viewer> {
        VIEWERS.iter().find(|viewer| viewer.mime == mime)
    }

    pub fn library(&self) -> String {
        format!("/*\n{}*/\n{}", self.licence, String::from_utf8_lossy(&(self.code)()))
    }

    pub fn self_contained_page(&self, artifact: &str) -> String {
        self.page(&format!("<script>{}</script>", self.library()), artifact)
    }

    /// A small page, which loads the library from [`Viewer::file_name`].
    pub fn linked_page(&self, artifact: &str) -> String {
        self.page(&format!("<script src=\"{}\"></script>", self.file_name), artifact)
    }

    fn page(&self, library: &str, artifact: &str) -> String {
        // JSON has `<` only in strings, where the escape means the same and cannot end the element.
        let artifact = artifact.replace('<', "\\u003c");
        let script = self.script;
        format!(
            r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Julu</title>
<link rel="icon" href="data:,">
{library}
</head>
<body>
<div id="figure" style="width: fit-content; margin: auto"></div>
<script id="artifact" type="application/json">{artifact}</script>
<script>
{script}
draw(document.getElementById("figure"), JSON.parse(document.getElementById("artifact").textContent));
</script>
</body>
</html>
"#
        )
    }
}

natives! {
    fn graphics_page(mime: &str, artifact: &str) -> Result<String, Throw> {
        let viewer = Viewer::of(mime).ok_or_else(|| Throw::argument(format!("no page draws {mime}")))?;
        Ok(viewer.self_contained_page(artifact))
    }
}

#[cfg(test)]
mod tests {
    use super::VIEWERS;

    #[test]
    fn only_the_page_ends_its_scripts() {
        for viewer in &VIEWERS {
            let page = viewer.self_contained_page(r#"{"title":"</script><!--"}"#);
            assert_eq!((page.matches("</script").count(), page.matches("<!--").count()), (3, 0));
        }
    }
}
