//! The formats in which a picture is printed.

use clap::Args;
use lonehand::Picture;

#[derive(Args)]
#[group(id = "picture", multiple = false, conflicts_with = "json")]
pub struct PictureFormat {
    /// Draw a picture as SVG
    #[arg(long)]
    pub svg: bool,
    /// Draw a picture as a `tikzpicture` for LaTeX
    #[arg(long)]
    tikz: bool,
}

impl PictureFormat {
    pub fn is_chosen(&self) -> bool {
        self.svg || self.tikz
    }

    pub fn write(&self, picture: &Picture) -> String {
        if self.svg {
            picture.to_svg()
        } else {
            picture.to_tikz()
        }
    }
}
