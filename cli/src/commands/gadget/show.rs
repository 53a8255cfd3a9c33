//! `lonehand gadget show`

use super::stack::{Figure, stack};
use crate::console::Console;
use crate::output::{Kind, Output, make_folder};
use crate::rust::{Entry, Templates, with_default_checks};
use crate::source::Source;
use crate::text::printable;
use clap::{ArgGroup, Args};
use lonehand::gadget::AnyCheck;
use lonehand_codegen::gadget::Message;
use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};

/// Draw each check with its inputs, outputs and captures left
#[derive(Args)]
#[command(group = ArgGroup::new("format").required(true))]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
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
    /// Let a figure replace a file that Lonehand did not write, or that is edited or read-only
    #[arg(long, requires = "out")]
    force: bool,
}

/// A check to draw.
struct Subject {
    template: String,
    check: AnyCheck,
}

impl Show {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let Some(templates) = Templates::read(&self.file, with_default_checks, console)? else {
            return Ok(());
        };
        let mut subjects = Vec::new();
        for entry in templates.named(self.template.as_deref(), console)? {
            if entry.sheet.is_unfinished(&entry.name) {
                let text = "this template has a hole, which is drawn empty";
                templates.warn(entry.span, text, console);
            }
            match self.subjects_of(&entry) {
                Ok(found) => subjects.extend(found),
                Err(message) => templates.show(&message, console),
            }
        }
        if let Some(directory) = &self.out {
            let inputs = [&self.file].into_iter().chain(templates.modules());
            let output = Output::new(self.kind(), self.force, inputs);
            return self.write_files(directory, &subjects, &output, console);
        }
        let figures: Vec<Figure> = subjects.iter().map(|subject| self.draw(subject)).collect();
        if self.svg && figures.len() > 1 {
            return console.result(&stack(&figures));
        }
        for (index, figure) in figures.iter().enumerate() {
            // A blank line puts each `tikzpicture` in a paragraph of its own.
            let gap = if index > 0 { "\n" } else { "" };
            let text = self.kind().marked(&figure.text);
            console.continue_result(&format!("{gap}{text}"))?;
        }
        Ok(())
    }

    fn kind(&self) -> Kind {
        if self.svg {
            Kind::SvgFigure
        } else {
            Kind::TikzFigure
        }
    }

    fn subjects_of(&self, entry: &Entry) -> Result<Vec<Subject>, Message> {
        let mut samples = entry.sheet.samples(&entry.name)?;
        if !self.all {
            samples.dedup_by_key(|sample| sample.block);
        }
        let subjects = samples.into_iter().map(|sample| Subject {
            template: entry.name.clone(),
            check: sample.check,
        });
        Ok(subjects.collect())
    }

    fn draw(&self, Subject { check, .. }: &Subject) -> Figure {
        Figure {
            text: if self.svg {
                check.to_svg()
            } else {
                check.to_tikz()
            },
            caption: match check {
                AnyCheck::Chess(check) => check.title.clone(),
                AnyCheck::Cards(check) => check.title.clone(),
            },
        }
    }

    /// Writes nothing if any file is in the way.
    fn write_files(
        &self,
        directory: &Path,
        subjects: &[Subject],
        output: &Output,
        console: &mut Console,
    ) -> io::Result<()> {
        let paths = self.paths_in(directory, subjects);
        let mut is_refused = false;
        for path in &paths {
            if let Err(refusal) = output.check(path) {
                console.fail(None, refusal)?;
                is_refused = true;
            }
        }
        if is_refused {
            return Ok(());
        }
        for (subject, path) in subjects.iter().zip(&paths) {
            let text = self.kind().marked(&self.draw(subject).text);
            let name = printable(&path.to_string_lossy());
            let saved = make_folder(directory)
                .and_then(|()| output.save(path, |out| out.write_all(text.as_bytes())));
            if let Err(why) = saved {
                return console.fail(None, format!("cannot write {name}: {why}"));
            }
            console.continue_result(&name)?;
        }
        Ok(())
    }

    /// The figures of one name are `gate.svg`, `gate-2.svg`, and so on.
    fn paths_in(&self, directory: &Path, subjects: &[Subject]) -> Vec<PathBuf> {
        let extension = if self.svg { "svg" } else { "tex" };
        let mut counts = HashMap::new();
        let mut paths = Vec::new();
        for Subject { template, .. } in subjects {
            let count = counts.entry(template).or_insert(0);
            *count += 1;
            paths.push(directory.join(match count {
                1 => format!("{template}.{extension}"),
                _ => format!("{template}-{count}.{extension}"),
            }));
        }
        paths
    }
}
