//! `lonehand gadget show`

use super::stack::{Figure, stack};
use crate::console::Console;
use crate::rust::{Entry, Templates, with_default_checks};
use crate::source::Source;
use crate::text::printable;
use clap::{ArgGroup, Args};
use lonehand::gadget::AnyCheck;
use lonehand_codegen::gadget::Message;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// Draw each check with its inputs, outputs and captures left
#[derive(Args)]
#[command(group = ArgGroup::new("format").required(true))]
pub struct Show {
    /// Rust source with `gadget!` calls; `-` is the standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    file: Source,
    /// Draw as SVG
    #[arg(long, group = "format", conflicts_with = "json")]
    svg: bool,
    /// Draw as a `tikzpicture` for LaTeX
    #[arg(long, group = "format", conflicts_with = "json")]
    tikz: bool,
    /// Only the template of this name
    #[arg(long, value_name = "NAME")]
    template: Option<String>,
    /// Draw each check at every sample of its arguments, not only the first
    #[arg(long)]
    all: bool,
    /// Write each figure to a file in this directory, named after its template
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    out: Option<PathBuf>,
}

impl Show {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let Some(templates) = Templates::read(&self.file, with_default_checks, console)? else {
            return Ok(());
        };
        let mut figures = Vec::new();
        for entry in templates.named(self.template.as_deref(), console)? {
            if entry.sheet.is_unfinished(&entry.name) {
                let text = "this template has a hole, which is drawn empty";
                templates.warn(entry.span, text, console);
            }
            match self.draw(&entry) {
                Ok(drawn) => figures.extend(drawn),
                Err(message) => templates.show(&message, console),
            }
        }
        if let Some(directory) = &self.out {
            return self.write_files(directory, &figures, console);
        }
        if self.svg && figures.len() > 1 {
            return console.result(&stack(&figures));
        }
        for (index, figure) in figures.iter().enumerate() {
            // A blank line puts each `tikzpicture` in a paragraph of its own.
            let gap = if index > 0 { "\n" } else { "" };
            console.continue_result(&format!("{gap}{}", figure.text))?;
        }
        Ok(())
    }

    fn draw(&self, entry: &Entry) -> Result<Vec<Figure>, Message> {
        let mut samples = entry.sheet.samples(&entry.name)?;
        if !self.all {
            samples.dedup_by_key(|sample| sample.block);
        }
        let mut figures = Vec::new();
        for sample in samples {
            let check = sample.check;
            figures.push(Figure {
                template: entry.name.clone(),
                text: if self.svg {
                    check.to_svg()
                } else {
                    check.to_tikz()
                },
                caption: match check {
                    AnyCheck::Chess(check) => check.title,
                    AnyCheck::Cards(check) => check.title,
                },
            });
        }
        Ok(figures)
    }

    /// The figures of one name are `gate.svg`, `gate-2.svg`, and so on.
    fn write_files(
        &self,
        directory: &Path,
        figures: &[Figure],
        console: &mut Console,
    ) -> io::Result<()> {
        let extension = if self.svg { "svg" } else { "tex" };
        let mut counts = HashMap::new();
        for Figure { template, text, .. } in figures {
            let count = counts.entry(template).or_insert(0);
            *count += 1;
            let path = directory.join(match count {
                1 => format!("{template}.{extension}"),
                _ => format!("{template}-{count}.{extension}"),
            });
            let name = printable(&path.to_string_lossy());
            if let Err(why) = fs::create_dir_all(directory).and_then(|()| fs::write(&path, text)) {
                return console.fail(None, format!("cannot write {name}: {why}"));
            }
            console.continue_result(&name)?;
        }
        Ok(())
    }
}
