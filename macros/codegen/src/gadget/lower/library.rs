//! Gathers the templates of one `gadget!`, and those that they use from elsewhere, in a library.

use super::check::check;
use super::names::{Scope, already_defined, type_name, value_type};
use super::shape::{Callable, Shaper};
use super::values::{Sites, Typer};
use crate::errors::Errors;
use crate::gadget::import::{Export, Import, Imported, split_imports};
use crate::gadget::parse;
use crate::gadget::syntax::{self, Path};
use lonehand_gadgets::description::{
    Library, List, Parameter, PartRule, Shape, Template, TemplateId,
};
use proc_macro2::{Ident, Span, TokenTree};
use std::collections::{HashMap, HashSet};
use syn::ext::IdentExt;
use syn::{Error, Result};

/// Templates that each use the one before twice grow exponentially.
const MAX_WEIGHT: usize = 10_000;
const MAX_DEPTH: usize = 32;
/// So do templates from elsewhere, each of which brings along all that it uses.
const MAX_IMPORTED: usize = 2_000;

/// Finds the template at a path outside this `gadget!`, or says why it cannot.
pub type Resolve<'a> = dyn FnMut(&Path) -> Imported + 'a;

/// Where a template of the library was written.
pub struct Origin {
    pub syntax: syntax::Template,
    /// In this `gadget!`, and not one that it uses.
    pub is_own: bool,
    /// The paths that it names, with what they stand for.
    pub uses: Vec<(String, TemplateId)>,
    pub has_hole: bool,
    /// It has a hole, or uses a template that is unfinished.
    pub is_unfinished: bool,
    weight: usize,
    depth: usize,
}

pub struct Lowered {
    pub library: Library,
    /// For each template of the library. Without errors, their parts and checks match one for one.
    pub origins: Vec<Origin>,
    /// What each name or path stands for.
    pub by_path: HashMap<String, TemplateId>,
    /// By path.
    pub imports: HashMap<String, Import>,
    pub sites: Sites,
}

pub fn lower(
    written: Vec<syntax::Template>,
    resolve: &mut Resolve,
    errors: &mut Errors,
) -> Lowered {
    let mut builder = Builder::default();
    let names = builder.add_all(written, resolve, errors);
    Lowered {
        library: Library {
            templates: builder.templates.into(),
        },
        origins: builder.origins,
        by_path: names.by_path,
        imports: names.imports,
        sites: builder.sites,
    }
}

#[derive(Default)]
struct Builder {
    templates: Vec<Template>,
    origins: Vec<Origin>,
    sites: Sites,
}

/// What the paths of one `gadget!` stand for.
#[derive(Default)]
struct Names {
    by_path: HashMap<String, TemplateId>,
    imports: HashMap<String, Import>,
    /// Paths that have had their error, or that stand for nothing yet.
    failed: HashSet<String>,
}

impl Names {
    fn find(&self, path: &str) -> Option<TemplateId> {
        self.by_path.get(path).copied()
    }
}

impl Builder {
    fn add_all(
        &mut self,
        written: Vec<syntax::Template>,
        resolve: &mut Resolve,
        errors: &mut Errors,
    ) -> Names {
        let mut declared = HashSet::new();
        for template in &written {
            declared.insert(template.name.to_string());
        }
        let mut names = Names::default();
        let mut by_type = HashMap::new();
        for mut template in written {
            let mut uses = Vec::new();
            for path in template.called_paths() {
                let is_declared = path
                    .alone()
                    .is_some_and(|name| declared.contains(&name.to_string()));
                if !is_declared {
                    self.import(path, &mut names, resolve, errors);
                }
                uses.extend(names.find(&path.text()).map(|id| (path.text(), id)));
            }
            template.leave_out(&names.failed);
            let name = template.name.to_string();
            let added = check_name(&template.name, &mut by_type)
                .and_then(|()| self.add(template, uses, &names, &declared, errors));
            match errors.take(added) {
                Some(id) => _ = names.by_path.insert(name, id),
                None => _ = names.failed.insert(name),
            }
        }
        names
    }

    fn import(
        &mut self,
        path: &Path,
        names: &mut Names,
        resolve: &mut Resolve,
        errors: &mut Errors,
    ) {
        let text = path.text();
        if names.find(&text).is_some() || names.failed.contains(&text) {
            return;
        }
        let span = path.last().span();
        match resolve(path) {
            Imported::Found(export) => {
                if let Some(id) = errors.take(self.add_export(&export, span)) {
                    names.by_path.insert(text.clone(), id);
                    names
                        .imports
                        .insert(text.clone(), Import { path: text, export });
                    return;
                }
            }
            Imported::Failed(why) => errors.at(span, why),
            Imported::NotYet => {}
        }
        names.failed.insert(text);
    }

    fn add_export(&mut self, export: &Export, span: Span) -> Result<TemplateId> {
        if self.templates.len() > MAX_IMPORTED {
            return Err(Error::new(
                span,
                format!("one `gadget!` may use {MAX_IMPORTED} templates from elsewhere"),
            ));
        }
        let tokens: Vec<TokenTree> = export.source.clone().into_iter().collect();
        let (imports, tokens) = split_imports(&tokens);
        let mut own_errors = Errors::default();
        let written = parse::templates(tokens, &mut own_errors);

        let outer = self.sites.import;
        self.sites.import = outer.or(Some(span));
        let names = self.add_all(
            written,
            &mut |path| Import::resolve(&imports, path),
            &mut own_errors,
        );
        self.sites.import = outer;

        let name = &export.name;
        let found = names
            .find(&name.to_string())
            .filter(|_| own_errors.is_clean() && names.failed.is_empty());
        found.ok_or_else(|| Error::new(span, format!("`{name}` has errors where it is defined")))
    }

    fn add(
        &mut self,
        written: syntax::Template,
        uses: Vec<(String, TemplateId)>,
        names: &Names,
        declared: &HashSet<String>,
        errors: &mut Errors,
    ) -> Result<TemplateId> {
        let callable = Callable {
            templates: &self.templates,
            by_path: &names.by_path,
            declared,
        };
        let typer = Typer {
            scope: Scope::new(written.game),
            sites: &mut self.sites,
        };
        let template = template(
            &written,
            &mut Shaper {
                typer,
                callable: &callable,
            },
            errors,
        )?;

        let mut weight = 0;
        let mut depth = 1;
        for part in template.parts.iter() {
            weight += part.shape.written_items();
            if let Some((call, _)) = part.shape.call() {
                weight += self.origins[call.template.0].weight;
                depth = depth.max(1 + self.origins[call.template.0].depth);
            }
        }
        if weight > MAX_WEIGHT || depth > MAX_DEPTH {
            let message = format!(
                "a template may hold {MAX_WEIGHT} pieces or piles, nested {MAX_DEPTH} deep"
            );
            return Err(Error::new(written.name.span(), message));
        }
        let is_own = self.sites.import.is_none();
        let mut parts = template.parts.iter();
        let has_hole = parts.any(|part| matches!(part.shape, Shape::Hole(_)));
        let uses_a_hole = uses.iter().any(|(_, id)| self.origins[id.0].is_unfinished);
        self.templates.push(template);
        self.origins.push(Origin {
            syntax: written,
            is_own,
            uses,
            has_hole,
            is_unfinished: has_hole || uses_a_hole,
            weight,
            depth,
        });
        Ok(TemplateId(self.templates.len() - 1))
    }
}

/// `by_type` has the first template so far that returns each type, and gains this one.
fn check_name(name: &Ident, by_type: &mut HashMap<String, Ident>) -> Result<()> {
    let returned = type_name(name);
    let earlier = by_type.get(&returned).cloned();
    by_type.entry(returned.clone()).or_insert(name.clone());
    if earlier.as_ref() == Some(name) {
        return Err(already_defined(name));
    }
    let message = if !name
        .unraw()
        .to_string()
        .starts_with(|c: char| c.is_ascii_lowercase())
    {
        "a template's name starts with a lower-case letter, since its type gets the capital"
            .to_owned()
    } else if returned == "Self" {
        format!(
            "`{name}` would return a type named `Self`, which is a keyword\nhelp: give the template another name"
        )
    } else if let Some(other) = earlier {
        format!("this and `{other}` would both return a `{returned}`")
    } else {
        return Ok(());
    };
    Err(Error::new(name.span(), message))
}

/// A faulty heading is an `Err`. Any other fault is reported, and leaves out only its statement.
fn template(
    written: &syntax::Template,
    shaper: &mut Shaper,
    errors: &mut Errors,
) -> Result<Template> {
    let mut parameters = Vec::new();
    for parameter in &written.parameters {
        let value_type = value_type(&parameter.type_name)?;
        shaper.typer.scope.define(&parameter.name, value_type)?;
        parameters.push(Parameter {
            name: parameter.name.to_string().into(),
            value_type,
        });
    }
    let mut bindings = Vec::new();
    for binding in &written.bindings {
        bindings.extend(errors.take(shaper.typer.bind(binding)));
    }
    let mut parts = Vec::new();
    for part in &written.parts {
        let rule = part_rule(part, &parts, shaper);
        parts.extend(errors.take(rule));
    }
    let is_whole = !written.has_gaps
        && bindings.len() == written.bindings.len()
        && parts.len() == written.parts.len();
    let mut template = Template {
        name: written.name.to_string().into(),
        game: written.game,
        parameters: parameters.into(),
        bindings: bindings.into(),
        parts: parts.into(),
        checks: List::EMPTY,
    };

    // A check would only repeat the errors of the parts that it names.
    if is_whole {
        let scope = shaper.typer.scope.clone();
        let mut checks = Vec::new();
        for block in &written.checks {
            shaper.typer.scope = scope.clone();
            checks.extend(check(block, &template, shaper, errors));
        }
        template.checks = checks.into();
    }
    Ok(template)
}

fn part_rule(part: &syntax::Part, earlier: &[PartRule], shaper: &mut Shaper) -> Result<PartRule> {
    if earlier.iter().any(|other| part.name == other.name) {
        return Err(already_defined(&part.name));
    }
    if let syntax::Shape::Hole(hole) = &part.shape
        && earlier
            .iter()
            .any(|other| matches!(other.shape, Shape::Hole(_)))
    {
        return Err(Error::new(
            hole.span,
            "a template takes one hole\nhelp: make one region of the two",
        ));
    }
    Ok(PartRule {
        name: part.name.to_string().into(),
        shape: shaper.shape(&part.shape)?,
    })
}
