//! What a part is made of: pieces, piles, calls, grids and holes.

use super::names::{cell, unknown_among, unknown_piece};
use super::values::{COORDINATE, COUNT, NUMBER, Typer, constant, number};
use crate::gadget::syntax::{self, Form, GridRow, Path, Term, Values};
use lonehand_gadgets::Value;
use lonehand_gadgets::description::{
    Call, Expression, Game, HoleRule, List, Parameter, PieceRule, PileRule, Range, Samples, Shape,
    Template, TemplateId, Turn, Type,
};
use lonehand_runtime::Counted;
use proc_macro2::{Ident, Span};
use std::collections::{HashMap, HashSet};
use syn::{Error, Result};

/// The templates that a part may call.
pub struct Callable<'a> {
    pub templates: &'a [Template],
    /// What each path in this `gadget!` stands for so far.
    pub by_path: &'a HashMap<String, TemplateId>,
    /// Every template of this `gadget!`, the later ones too.
    pub declared: &'a HashSet<String>,
}

pub struct Shaper<'a> {
    pub typer: Typer<'a>,
    pub callable: &'a Callable<'a>,
}

impl Shaper<'_> {
    pub fn shape(&mut self, shape: &syntax::Shape) -> Result<Shape> {
        match (shape, self.typer.scope.game) {
            (syntax::Shape::Term(term), _) => self.term(term),
            (syntax::Shape::Grid { corner, rows }, Game::Chess) => self.grid(corner, rows),
            (syntax::Shape::Hole(hole), Game::Chess) => self.hole(hole),
            (syntax::Shape::Grid { corner, .. }, Game::Cards) => {
                Err(Error::new(corner[0].span, "a grid is only for chess"))
            }
            (syntax::Shape::Hole(hole), Game::Cards) => {
                Err(Error::new(hole.span, "a hole is only for chess"))
            }
        }
    }

    /// An input of one piece whose captures are a range or a list, if the shape is that.
    pub fn valued_input(&mut self, shape: &syntax::Shape) -> Result<Option<(Shape, Samples)>> {
        let syntax::Shape::Term(Term {
            form: Form::Call(call),
            span,
        }) = shape
        else {
            return Ok(None);
        };
        let samples = match call.captures.as_deref() {
            Some(Values::Range(range)) => Samples::Range(self.typer.range(range)?),
            Some(Values::Term(Term {
                form: Form::List(list),
                span,
            })) => self.listed(list, COUNT, *span)?,
            _ => return Ok(None),
        };
        if self.typer.scope.game == Game::Cards {
            return Err(Error::new(*span, "only a piece has captures"));
        }
        Ok(Some((
            Shape::Piece(self.placed_piece(call, *span)?),
            samples,
        )))
    }

    /// `[3, 5, 9]`, as values to try.
    pub fn listed(&mut self, list: &syntax::List, wanted: Type, span: Span) -> Result<Samples> {
        if list.items.is_empty() || !list.loops.is_empty() {
            return Err(Error::new(
                span,
                "expected one value or more, such as `[3, 5, 9]`, or a range",
            ));
        }
        let mut values = Vec::new();
        for item in &list.items {
            values.push(self.typer.typed(item, wanted)?);
        }
        Ok(Samples::Listed(values.into()))
    }

    fn term(&mut self, term: &Term) -> Result<Shape> {
        if self.is_call(term) {
            return self.call(term).map(Shape::Call);
        }
        match (&term.form, self.typer.scope.game) {
            (Form::List(list), _) => self.list(list, term.span),
            (_, Game::Chess) => self.piece(term).map(Shape::Piece),
            (_, Game::Cards) => Err(Error::new(
                term.span,
                "expected a pile in brackets, such as `[_, S(2)]`",
            )),
        }
    }

    fn is_call(&self, term: &Term) -> bool {
        match &term.form {
            Form::Method(owner, ..) => self.is_call(owner),
            Form::Call(call) => {
                let value = call
                    .path
                    .alone()
                    .and_then(|name| self.typer.scope.find(name));
                let makes_an_element = matches!(value, Some((_, Type::Kind | Type::Suit)));
                call.path.could_name_a_template() && !makes_an_element
            }
            _ => false,
        }
    }

    fn list(&mut self, list: &syntax::List, span: Span) -> Result<Shape> {
        let game = self.typer.scope.game;
        let first = list.items.first();
        let holds_calls = list.items.iter().any(|item| self.is_call(item));
        let holds_lists = first.is_some_and(|item| matches!(item.form, Form::List(_)));
        if holds_lists && (list.loops.is_empty() || game == Game::Chess) {
            let message = "lists do not nest; give each pile or list a name of its own";
            return Err(Error::new(list.items[0].span, message));
        }
        if holds_calls && (list.loops.is_empty() || list.items.len() > 1) {
            let message = "a template is a part of its own, or alone before a `for`\n\
                           help: write `upper = gate(x, y);` or `chain = [gate(4 * i, y) for i in 0..n];`";
            return Err(Error::new(span, message));
        }
        if game == Game::Cards && !holds_calls && !holds_lists {
            return self.pile(list).map(Shape::Pile);
        }
        let Some(first) = first else {
            return Err(Error::new(span, "a part needs at least one piece"));
        };

        let (mut inner, loops) = self.within(&list.loops)?;
        if holds_calls {
            return Ok(Shape::Calls {
                call: inner.call(first)?,
                loops,
            });
        }
        let mut pieces = Vec::new();
        let mut piles = Vec::new();
        for item in &list.items {
            match (game, &item.form) {
                (Game::Chess, _) => pieces.push(inner.piece(item)?),
                (Game::Cards, Form::List(pile)) => piles.push(inner.pile(pile)?),
                (Game::Cards, _) => {
                    return Err(Error::new(
                        item.span,
                        "expected a pile in brackets, like the first",
                    ));
                }
            }
        }
        Ok(match game {
            Game::Chess => Shape::Pieces {
                pieces: pieces.into(),
                loops,
            },
            Game::Cards => Shape::Piles {
                piles: piles.into(),
                loops,
            },
        })
    }

    /// The loops, and a shaper that has their variables in scope.
    fn within(&mut self, loops: &[(Ident, syntax::Range)]) -> Result<(Shaper<'_>, List<Range>)> {
        let mut typer = Typer {
            scope: self.typer.scope.clone(),
            sites: self.typer.sites,
        };
        let mut ranges = Vec::new();
        for (name, range) in loops {
            ranges.push(typer.range(range)?);
            typer.scope.define(name, NUMBER)?;
        }
        Ok((
            Shaper {
                typer,
                callable: self.callable,
            },
            ranges.into(),
        ))
    }

    pub fn pile(&mut self, list: &syntax::List) -> Result<PileRule> {
        let (mut inner, loops) = self.within(&list.loops)?;
        let mut slots = Vec::new();
        for item in &list.items {
            slots.push(match item.form {
                Form::Slot => None,
                _ => Some(inner.typer.typed(item, Type::Card)?),
            });
        }
        Ok(PileRule {
            slots: slots.into(),
            loops,
        })
    }

    fn piece(&mut self, term: &Term) -> Result<PieceRule> {
        let call = match &term.form {
            Form::Call(call) => call,
            Form::Method(_, name, _) => {
                return Err(Error::new(
                    name.span(),
                    "only a template can be turned or mirrored",
                ));
            }
            _ => return Err(Error::new(term.span, "expected a piece, such as `R(x, y)`")),
        };
        let mut piece = self.placed_piece(call, term.span)?;
        piece.captures = self.captures(call)?;
        Ok(piece)
    }

    /// What follows `captures:`, where that is one number.
    pub fn captures(&mut self, call: &syntax::Call) -> Result<Option<Expression>> {
        match call.captures.as_deref() {
            None => Ok(None),
            Some(Values::Term(term)) if !matches!(term.form, Form::List(_)) => {
                self.typer.typed(term, COUNT).map(Some)
            }
            Some(several) => {
                let message =
                    "expected one number\nnote: only an `input` of one piece has several values";
                Err(Error::new(several.span(), message))
            }
        }
    }

    /// A piece, leaving out its captures.
    fn placed_piece(&mut self, call: &syntax::Call, span: Span) -> Result<PieceRule> {
        let name = call.path.last();
        let Some(kind) = self.typer.as_kind(name) else {
            let (kind, Some(captures)) = cell(name)? else {
                return Err(unknown_piece(name));
            };
            let help = format!("outside a grid, write `{kind}(x, y, captures: {captures})`");
            return Err(Error::new(
                name.span(),
                format!("unknown piece `{name}`\nhelp: {help}"),
            ));
        };
        let [x, y] = &call.arguments[..] else {
            let message = format!(
                "a piece takes two coordinates, as in `{name}(x, y)` or `{name}(x, y, captures: 1)`"
            );
            return Err(Error::new(span, message));
        };
        Ok(PieceRule {
            kind,
            x: self.typer.typed(x, COORDINATE)?,
            y: self.typer.typed(y, COORDINATE)?,
            captures: None,
            site: self.typer.sites.at(span),
        })
    }

    fn call(&mut self, term: &Term) -> Result<Call> {
        match &term.form {
            Form::Method(owner, name, arguments) => {
                let mut call = self.call(owner)?;
                let turn = self.turn(name, arguments)?;
                self.check_turnable(call.template, name)?;
                call.turn = call.turn.then(turn);
                Ok(call)
            }
            Form::Call(call) => self.plain_call(call),
            _ => unreachable!("`is_call` has looked at the term"),
        }
    }

    fn plain_call(&mut self, call: &syntax::Call) -> Result<Call> {
        let name = call.path.last();
        let fail = |message: String| Err(Error::new(name.span(), message));
        let id = self.find_template(&call.path)?;
        let template = &self.callable.templates[id.0];
        if template.game != self.typer.scope.game {
            return fail(format!("`{name}` is a template of the other game"));
        }
        if template.parameters.len() != call.arguments.len() {
            return fail(format!(
                "`{name}` takes {}",
                Counted(template.parameters.len(), "argument")
            ));
        }
        if let Some(captures) = &call.captures {
            return Err(Error::new(captures.span(), "only a piece has captures"));
        }
        let mut arguments = Vec::new();
        for (argument, parameter) in call.arguments.iter().zip(template.parameters.iter()) {
            arguments.push(self.typer.typed(argument, parameter.value_type)?);
        }
        Ok(Call {
            template: id,
            arguments: arguments.into(),
            turn: Turn::NONE,
            site: self.typer.sites.at(name.span()),
        })
    }

    fn find_template(&self, path: &Path) -> Result<TemplateId> {
        let name = path.last();
        let text = path.text();
        let known = self.callable.by_path.get(&text);
        let is_value = path
            .alone()
            .is_some_and(|name| self.typer.scope.find(name).is_some());
        let message = match known {
            Some(&id) if !is_value => return Ok(id),
            Some(_) => {
                format!("`{name}` is both a template and a value here\nhelp: rename one of them")
            }
            None if is_value => {
                format!("`{name}` is a value, and no `Kind` or `Suit`, so it takes no brackets")
            }
            None if self.callable.declared.contains(&name.to_string()) => {
                format!(
                    "`{name}` is not defined yet\nnote: within one `gadget!`, a template may use only those before it"
                )
            }
            None => format!("unknown template `{text}`"),
        };
        Err(Error::new(name.span(), message))
    }

    fn turn(&mut self, name: &Ident, arguments: &[Term]) -> Result<Turn> {
        match (name.to_string().as_str(), arguments) {
            ("mirror", []) => Ok(Turn::MIRROR),
            ("mirror", _) => Err(Error::new(name.span(), "`mirror()` takes no arguments")),
            ("rotate", _) => {
                if let [degrees] = arguments
                    && let Some(Value::Integer(degrees)) = constant(&self.typer.integer(degrees)?)
                    && let Some(turn) = Turn::rotation(degrees)
                {
                    return Ok(turn);
                }
                let span = arguments
                    .first()
                    .map_or(name.span(), |degrees| degrees.span);
                Err(Error::new(
                    span,
                    "expected 90, 180 or 270: the degrees against the clock",
                ))
            }
            _ => Err(unknown_among(name, "placement", &["rotate", "mirror"])),
        }
    }

    fn check_turnable(&self, id: TemplateId, method: &Ident) -> Result<()> {
        let template = &self.callable.templates[id.0];
        let is_number = |parameter: &Parameter| matches!(parameter.value_type, Type::Integer(_));
        let message = match (template.game, &template.parameters[..]) {
            (Game::Chess, [x, y, ..]) if is_number(x) && is_number(y) => return Ok(()),
            (Game::Chess, _) => format!(
                "a template turns about its first two arguments, and those of `{}` are not two numbers",
                template.name
            ),
            (Game::Cards, _) => "only a chess template can be turned or mirrored".to_owned(),
        };
        Err(Error::new(method.span(), message))
    }

    fn grid(&mut self, [left, bottom]: &[Term; 2], rows: &[GridRow]) -> Result<Shape> {
        let width = rows[0].cells.len();
        let mut pieces = Vec::new();
        for (index, row) in rows.iter().enumerate() {
            if row.cells.len() != width {
                let message = format!(
                    "this row has {}, and the first has {width}",
                    Counted(row.cells.len(), "cell")
                );
                return Err(Error::new(row.span, message));
            }
            for (column, name) in row.cells.iter().enumerate() {
                let Some(name) = name else { continue };
                let (kind, captures) = self.cell(name)?;
                pieces.push(PieceRule {
                    kind,
                    x: self.coordinate(left, column)?,
                    y: self.coordinate(bottom, rows.len() - 1 - index)?,
                    captures,
                    site: self.typer.sites.at(name.span()),
                });
            }
        }
        if pieces.is_empty() {
            return Err(Error::new(rows[0].span, "a part needs at least one piece"));
        }
        Ok(Shape::Pieces {
            pieces: pieces.into(),
            loops: List::EMPTY,
        })
    }

    /// The kind and the captures of `K`, `K1`, or a name whose value is a kind.
    pub fn cell(&self, name: &Ident) -> Result<(Expression, Option<Expression>)> {
        if let Some(kind) = self.typer.as_kind(name) {
            return Ok((kind, None));
        }
        let (kind, captures) = cell(name)?;
        Ok((
            Expression::constant(Value::Kind(kind)),
            captures.map(|left| number(left.into())),
        ))
    }

    fn coordinate(&mut self, corner: &Term, offset: usize) -> Result<Expression> {
        let start = self.typer.integer(corner)?;
        let sum = self.typer.plus(start, offset as i128, corner.span)?;
        self.typer.fitted(sum, COORDINATE, corner.span)
    }

    fn hole(&mut self, hole: &syntax::Hole) -> Result<Shape> {
        let mut pool = Vec::new();
        for name in &hole.pool {
            pool.push(cell(name)?);
        }
        Ok(Shape::Hole(HoleRule {
            most: hole.most,
            pool: pool.into(),
            columns: self.side(&hole.columns)?,
            rows: self.side(&hole.rows)?,
        }))
    }

    fn side(&mut self, written: &syntax::Range) -> Result<Range> {
        if let Some(step) = &written.step {
            return Err(Error::new(
                step.span,
                "a hole is a whole rectangle, so its ranges take no step",
            ));
        }
        let mut range = self.typer.range(written)?;
        range.first = self
            .typer
            .fitted(range.first, COORDINATE, written.first.span)?;
        range.last = self
            .typer
            .fitted(range.last, COORDINATE, written.first.span)?;
        Ok(range)
    }
}
