//! Evaluates a whole template, and one of its `check` blocks, into a [`Check`].

use super::claims::claim;
use super::elements::{Allowance, Scope};
use super::fault::{Fault, FaultKind};
use super::integer_type::IntegerType;
use super::placement::Placement;
use super::template::{
    Call, CheckRule, Library, PartRule, Range, Role, RulesRule, Samples, Shape, TemplateId,
};
use crate::instance::{Element, Instance, Part, Pile, Value};
use crate::proof::{AnyCheck, Check, Flow, Input, Port};
use lonehand_runtime::chess::{self, Piece, Square};
use lonehand_runtime::internals::AnyRules;

/// Far more pieces than any check can search, and few enough to evaluate at once.
const MOST_ITEMS: usize = 100_000;

/// A template at some arguments.
#[derive(Clone, Copy)]
pub struct Application<'a> {
    pub library: &'a Library,
    pub template: TemplateId,
    pub arguments: &'a [Value],
    pub placement: Placement,
}

/// The squares that a hole may use, before those of other parts are taken out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    /// The bottom left one.
    pub corner: Square,
    pub width: u32,
    pub height: u32,
}

/// Parts with their nested templates spread out. Only the list of the template's game is used.
#[derive(Default)]
struct Spread {
    pieces: Vec<Part<Piece>>,
    piles: Vec<Part<Pile>>,
}

impl Application<'_> {
    /// The check block of this number, at these arguments whatever its own `at` says.
    pub fn check(self, index: usize) -> Result<AnyCheck, Fault> {
        let template = self.library.template(self.template);
        let rule = &template.checks[index];
        let mut allowance = Allowance::new(MOST_ITEMS);
        let mut scope = self.scope(&mut allowance)?;
        let mut own = Spread::default();
        for part in template.parts.iter() {
            self.spread(part, "", &mut scope, &mut own)?;
        }
        scope.bind(&rule.bindings)?;
        Ok(match rules(&rule.rules, &scope.values)? {
            AnyRules::Chess(rules) => {
                let mut check = Check::chess(&self.title(), rules);
                check.parts = own.pieces;
                self.complete(&mut check, rule, &mut scope, |spread| spread.pieces)?;
                AnyCheck::Chess(check)
            }
            AnyRules::Cards(rules) => {
                let mut check = Check::cards(&self.title(), rules);
                check.parts = own.piles;
                self.complete(&mut check, rule, &mut scope, |spread| spread.piles)?;
                AnyCheck::Cards(check)
            }
        })
    }

    /// The rules of the check block of this number. This is much cheaper than the whole check.
    pub fn rules(self, index: usize) -> Result<AnyRules, Fault> {
        let rule = &self.library.template(self.template).checks[index];
        let mut allowance = Allowance::new(MOST_ITEMS);
        let mut scope = self.scope(&mut allowance)?;
        scope.bind(&rule.bindings)?;
        rules(&rule.rules, &scope.values)
    }

    /// The region of the template's hole as written, if it has one.
    pub fn hole(self) -> Result<Option<Region>, Fault> {
        let mut allowance = Allowance::new(MOST_ITEMS);
        let mut scope = self.scope(&mut allowance)?;
        for part in self.library.template(self.template).parts.iter() {
            if let Shape::Hole(hole) = &part.shape {
                let columns = not_empty(&hole.columns, &mut scope)?;
                let rows = not_empty(&hole.rows, &mut scope)?;
                return Ok(Some(Region {
                    corner: Square::new(columns[0] as i64, rows[0] as i64),
                    width: columns.len() as u32,
                    height: rows.len() as u32,
                }));
            }
        }
        Ok(None)
    }

    /// Visits each template that is a part of this one, but not the parts of those.
    pub fn visit_nested(
        self,
        visit: &mut dyn FnMut(Application) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let mut allowance = Allowance::PUZZLE;
        let mut scope = self.scope(&mut allowance)?;
        for part in self.library.template(self.template).parts.iter() {
            let Some((call, loops)) = part.shape.call() else {
                continue;
            };
            for (arguments, placement) in scope.calls(call, loops)? {
                visit(Application {
                    template: call.template,
                    arguments: &arguments,
                    placement,
                    ..self
                })?;
            }
        }
        Ok(())
    }

    /// `gate(x = 0, y = 0)`, or `gate(x = 0, y = 0).mirror().rotate(90)`.
    pub fn title(self) -> String {
        let template = self.library.template(self.template);
        let names = template
            .parameters
            .iter()
            .map(|parameter| parameter.name.clone());
        let arguments = names.zip(self.arguments.iter().copied());
        let call = Instance::<Piece>::new(template.name.clone(), arguments, []).call();
        format!("{call}{}", self.placement.turn)
    }

    fn scope(self, allowance: &mut Allowance) -> Result<Scope<'_>, Fault> {
        let mut scope = Scope {
            values: self.arguments.to_vec(),
            placement: self.placement,
            allowance,
        };
        scope.bind(&self.library.template(self.template).bindings)?;
        Ok(scope)
    }

    fn spread(
        self,
        part: &PartRule,
        prefix: &str,
        scope: &mut Scope,
        spread: &mut Spread,
    ) -> Result<(), Fault> {
        let name = format!("{prefix}{}", part.name);
        match &part.shape {
            Shape::Piece(rule) => {
                let piece = rule.piece(&scope.values, scope.placement)?;
                spread.pieces.push(Part::new(name, vec![piece]));
            }
            Shape::Pieces { pieces, loops } => spread
                .pieces
                .push(Part::new(name, scope.pieces(pieces, loops)?)),
            Shape::Hole(_) => spread.pieces.push(Part::new(name, Vec::new())),
            Shape::Pile(rule) => spread.piles.push(Part::new(name, vec![scope.pile(rule)?])),
            Shape::Piles { piles, loops } => spread
                .piles
                .push(Part::new(name, scope.piles(piles, loops)?)),
            Shape::Call(call) => self.spread_calls(call, &[], &name, scope, spread)?,
            Shape::Calls { call, loops } => self.spread_calls(call, loops, &name, scope, spread)?,
        }
        Ok(())
    }

    fn spread_calls(
        self,
        call: &Call,
        loops: &[Range],
        name: &str,
        scope: &mut Scope,
        spread: &mut Spread,
    ) -> Result<(), Fault> {
        let calls = scope.calls(call, loops)?;
        if calls.is_empty() {
            // Goals can still name a loop that has no turns.
            spread.pieces.push(Part::new(name.to_owned(), Vec::new()));
            spread.piles.push(Part::new(name.to_owned(), Vec::new()));
        }
        let parts = &self.library.template(call.template).parts;
        for (index, (arguments, placement)) in calls.into_iter().enumerate() {
            let prefix = if loops.is_empty() {
                format!("{name}.")
            } else {
                format!("{name}[{index}].")
            };
            let nested = Application {
                template: call.template,
                arguments: &arguments,
                placement,
                ..self
            };
            let mut inner = nested.scope(scope.allowance)?;
            for part in parts.iter() {
                inner
                    .allowance
                    .spend(part.shape.written_items(), call.site)?;
                nested.spread(part, &prefix, &mut inner, spread)?;
            }
        }
        Ok(())
    }

    /// Adds all that the check block itself says.
    fn complete<E: Element>(
        self,
        check: &mut Check<E>,
        rule: &CheckRule,
        scope: &mut Scope,
        own: fn(Spread) -> Vec<Part<E>>,
    ) -> Result<(), Fault> {
        for neighbour in rule.neighbours.iter() {
            let mut spread = Spread::default();
            self.spread(&neighbour.part, "", scope, &mut spread)?;
            let parts = own(spread);
            let name = neighbour.part.name.to_string();
            match &neighbour.role {
                Role::Probe => check.probes.extend(parts),
                Role::Output => check.outputs.extend(parts),
                Role::InPort => add_ports(check, parts, Flow::In),
                Role::LandedPort => add_ports(check, parts, Flow::Landed),
                Role::OutPort => add_ports(check, parts, Flow::Out),
                Role::Input => check.inputs.push(Input {
                    name,
                    parts,
                    values: Vec::new(),
                }),
                Role::ValuedInput(samples) => {
                    let values = input_values(samples, scope)?;
                    check.inputs.push(Input {
                        name,
                        parts,
                        values,
                    });
                }
            }
        }
        for top in rule.start.iter() {
            check.start.push(top.card(&scope.values)?);
        }
        check.stock = scope.pile(&rule.stock)?.into_iter().flatten().collect();
        check.budget = rule.budget;
        if let RulesRule::Chess {
            signal: Some(signal),
            ..
        } = &rule.rules
        {
            check.signal = signal.count(&scope.values)?;
        }
        for rule in rule.claims.iter() {
            check.claims.push(claim(rule, &scope.values)?);
        }
        Ok(())
    }
}

fn add_ports<E: Element>(check: &mut Check<E>, parts: Vec<Part<E>>, flow: Flow) {
    for part in parts {
        check.ports.push(Port { part, flow });
    }
}

fn not_empty(range: &Range, scope: &mut Scope) -> Result<Vec<i128>, Fault> {
    let numbers = scope.numbers(range)?;
    if numbers.is_empty() {
        return Err(FaultKind::EmptyRange.at(range.site));
    }
    Ok(numbers)
}

fn input_values(samples: &Samples, scope: &mut Scope) -> Result<Vec<u32>, Fault> {
    let mut values = Vec::new();
    match samples {
        Samples::Listed(listed) => {
            for value in listed.iter() {
                values.push(value.count(&scope.values)?);
            }
        }
        Samples::Range(range) => {
            for number in not_empty(range, scope)? {
                let fault = FaultKind::DoesNotFit(number, IntegerType::U32).at(range.site);
                values.push(u32::try_from(number).or(Err(fault))?);
            }
        }
        Samples::Endless { .. } | Samples::Any(_) => unreachable!("an input's values have an end"),
    }
    Ok(values)
}

fn rules(rule: &RulesRule, values: &[Value]) -> Result<AnyRules, Fault> {
    match rule {
        RulesRule::Cards(rules) => Ok(AnyRules::Cards(*rules)),
        RulesRule::Chess {
            preset,
            captures,
            survivor,
            ..
        } => {
            let mut rules: chess::Rules = *preset;
            if let Some(captures) = captures {
                rules.captures = Some(captures.count(values)?);
            }
            if let Some(survivor) = survivor {
                rules.survivor = Some(survivor.kind(values)?);
            }
            Ok(AnyRules::Chess(rules))
        }
    }
}
