//! `lonehand gadget show`

use crate::console::Console;
use crate::output::{Kind, Output, make_folder};
use crate::picture::PictureFormat;
use crate::rust::{Entry, Templates, with_default_checks};
use crate::search::Search;
use crate::source::Source;
use crate::status::Status;
use crate::text::printable;
use clap::Args;
use lonehand::chess::Move;
use lonehand::gadget::{AnyCheck, Prover};
use lonehand::{Picture, Stop};
use lonehand_codegen::gadget::{Level, Message};
use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};

/// Draw each check with its inputs, outputs and captures left
#[derive(Args)]
#[command(mut_group("picture", |group| group.required(true)))]
pub struct Show {
    /// Rust source with `gadget!` calls; `-` is the standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    file: Source,
    #[command(flatten)]
    format: PictureFormat,
    /// Only the template of this name
    #[arg(long, value_name = "NAME")]
    template: Option<String>,
    /// Draw each check at every sample of its arguments, not only the first
    #[arg(long)]
    all: bool,
    /// Add arrows for moves that clear a tile, or that reach the last goal of a chess check
    #[arg(long)]
    moves: bool,
    /// Write each figure to a file in this directory, named after its template
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    out: Option<PathBuf>,
    /// Let a figure replace a file that Lonehand did not write, or that is edited or read-only
    #[arg(long, requires = "out")]
    force: bool,
    #[command(flatten)]
    search: Search,
}

/// While a figure is drawn: a piece, with the five files and ranks that it may add, and their labels.
const BYTES_TO_DRAW_AN_ITEM: usize = 10 << 10;
/// A figure that is kept for the output takes this many times the bytes of its text.
const COPIES_OF_A_FIGURE: usize = 3;

/// A check to draw.
struct Subject<'a> {
    entry: &'a Entry<'a>,
    check: AnyCheck,
    moves: Vec<Move>,
}

impl Subject<'_> {
    fn stopped(&self, stop: Stop) -> Message {
        let text = format!("cannot draw {}: {stop}", self.check.title());
        self.entry.message(Level::Stopped(stop), text)
    }
}

impl Show {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let prover = &mut Prover::new(&self.search.limits(console));
        let Some(templates) = Templates::read(&self.file, with_default_checks, prover, console)?
        else {
            return Ok(());
        };
        let entries = templates.named(self.template.as_deref(), console)?;
        let mut subjects = Vec::new();
        for entry in &entries {
            if entry.sheet.is_unfinished(&entry.name) {
                let text = "this template has a hole, which is drawn empty";
                templates.warn(entry.span, text, console);
            }
            match self.subjects_of(entry, prover) {
                Ok(found) => subjects.extend(found),
                Err(message) => {
                    templates.show(&message, console);
                    if matches!(message.level, Level::Stopped(_)) {
                        return Ok(());
                    }
                }
            }
        }
        if subjects.is_empty() && console.status() == Status::Done {
            return console.fail(None, "there is nothing to draw");
        }
        match &self.out {
            Some(directory) => self.write_files(directory, &subjects, &templates, prover, console),
            None => self.print(&subjects, &templates, prover, console),
        }
    }

    fn kind(&self) -> Kind {
        if self.format.svg {
            Kind::SvgFigure
        } else {
            Kind::TikzFigure
        }
    }

    fn subjects_of<'a>(
        &self,
        entry: &'a Entry,
        prover: &mut Prover,
    ) -> Result<Vec<Subject<'a>>, Message> {
        let mut subjects = Vec::new();
        for block in entry.sheet.blocks(&entry.name) {
            if block.is_turned() {
                continue;
            }
            let mut samples = block.arguments(prover)?;
            if !self.all {
                samples.truncate(1);
            }
            for arguments in samples {
                if let Some(check) = block.at(&arguments, prover)? {
                    let moves = match &check {
                        AnyCheck::Chess(check) if self.moves => prover
                            .example(check)
                            .map_err(|error| entry.failure(&error))?,
                        _ => Vec::new(),
                    };
                    let subject = Subject {
                        entry,
                        check,
                        moves,
                    };
                    prover
                        .reserve(subject.check.bytes())
                        .map_err(|stop| subject.stopped(stop))?;
                    subjects.push(subject);
                }
            }
        }
        Ok(subjects)
    }

    fn draw(Subject { check, moves, .. }: &Subject, prover: &mut Prover) -> Result<Picture, Stop> {
        prover.spend(check.size() as u64)?;
        if check.size().saturating_mul(BYTES_TO_DRAW_AN_ITEM) > prover.memory() {
            return Err(Stop::Memory);
        }
        Ok(match check {
            AnyCheck::Chess(check) => check.picture_with(moves),
            AnyCheck::Cards(check) => check.picture(),
        })
    }

    /// Prints nothing if a limit is reached.
    fn print(
        &self,
        subjects: &[Subject],
        templates: &Templates,
        prover: &mut Prover,
        console: &mut Console,
    ) -> io::Result<()> {
        let mut figures = Vec::new();
        for subject in subjects {
            let kept = Self::draw(subject, prover).and_then(|figure| {
                prover.reserve(COPIES_OF_A_FIGURE * self.format.write(&figure).len())?;
                Ok(figure)
            });
            match kept {
                Ok(figure) => figures.push(figure),
                Err(stop) => return templates.report(None, &subject.stopped(stop), console),
            }
        }
        if self.format.svg && figures.len() > 1 {
            return console.result(&Picture::stack(figures).to_svg());
        }
        for (index, figure) in figures.iter().enumerate() {
            // A blank line puts each `tikzpicture` in a paragraph of its own.
            let gap = if index > 0 { "\n" } else { "" };
            let text = self.kind().marked(&self.format.write(figure));
            console.continue_result(&format!("{gap}{text}"))?;
        }
        Ok(())
    }

    /// Writes nothing if any file is in the way.
    fn write_files(
        &self,
        directory: &Path,
        subjects: &[Subject],
        templates: &Templates,
        prover: &mut Prover,
        console: &mut Console,
    ) -> io::Result<()> {
        let inputs = [&self.file].into_iter().chain(templates.modules());
        let output = Output::new(self.kind(), self.force, inputs);
        let paths = self.paths_in(directory, subjects);
        let mut is_refused = false;
        for path in &paths {
            if let Err(error) = output.check(path) {
                console.fail(None, error)?;
                is_refused = true;
            }
        }
        if is_refused {
            return Ok(());
        }
        for (subject, path) in subjects.iter().zip(&paths) {
            let text = match Self::draw(subject, prover) {
                Ok(figure) => self.kind().marked(&self.format.write(&figure)),
                Err(stop) => return templates.report(None, &subject.stopped(stop), console),
            };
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
        let extension = if self.format.svg { "svg" } else { "tex" };
        let mut counts = HashMap::new();
        let mut paths = Vec::new();
        for subject in subjects {
            let template = &subject.entry.name;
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
