//! Reads a check's `at`: all the arguments that it speaks of.

use super::subject::SampleError;
use super::subject::Subject;
use crate::description::elements::{Allowance, Scope};
use crate::description::expression::integer;
use crate::description::fault::{FaultKind, Site};
use crate::description::placement::Placement;
use crate::description::template::{Parameter, Range, Samples, Type};
use crate::instance::Value;

/// Each sample is a search, and more than these would hold up a build for minutes.
pub(super) const MOST_SAMPLES: usize = 10_000;

/// Every combination of the open parameters' extremes may have to be evaluated.
const MOST_OPEN: usize = 8;

pub(super) struct Domain<'a> {
    /// Each combination of the listed values, with 0 for `any` and an endless range's first value.
    pub bases: Vec<Vec<Value>>,
    pub open: Vec<Open<'a>>,
}

/// A parameter that is `any` or endless.
#[derive(Clone, Copy)]
pub(super) struct Open<'a> {
    /// Its place among the parameters.
    pub index: usize,
    pub name: &'a str,
    pub site: Site,
    pub extent: Extent,
}

#[derive(Clone, Copy)]
pub(super) enum Extent {
    Any {
        /// The least and the greatest value of the type.
        bounds: [i128; 2],
    },
    Endless {
        step: i128,
        /// How many steps stay within the type.
        steps: i128,
    },
}

impl Open<'_> {
    /// The least and the greatest number of steps from the base.
    pub fn span(&self) -> [i128; 2] {
        match self.extent {
            Extent::Any { bounds } => bounds,
            Extent::Endless { steps, .. } => [0, steps],
        }
    }

    /// The arguments with this one so many steps further.
    pub fn moved(&self, arguments: &[Value], count: i128) -> Vec<Value> {
        let step = match self.extent {
            Extent::Any { .. } => 1,
            Extent::Endless { step, .. } => step,
        };
        let mut moved = arguments.to_vec();
        moved[self.index] = Value::Integer(integer(arguments[self.index]) + count * step);
        moved
    }

    /// The error that refuses this parameter's form, at the given site or else at its own.
    pub fn error(&self, site: Option<Site>, reason: &str) -> SampleError {
        let name = self.name;
        let message = match self.extent {
            Extent::Any { .. } => format!("`{name}` cannot be `any`: {reason}"),
            Extent::Endless { .. } => format!("`{name}` cannot have an endless range: {reason}"),
        };
        SampleError::at(site.unwrap_or(self.site), message)
    }
}

impl<'a> Domain<'a> {
    pub fn of(subject: Subject<'a>) -> Result<Self, SampleError> {
        let mut domain = Self {
            bases: vec![Vec::new()],
            open: Vec::new(),
        };
        for (index, parameter) in subject.template().parameters.iter().enumerate() {
            let values = domain.read(index, parameter, &subject.rule().samples[index])?;
            domain.multiply(&values)?;
        }
        Ok(domain)
    }

    /// The parameter's values in the bases. An open parameter is also noted as such.
    fn read(
        &mut self,
        index: usize,
        parameter: &'a Parameter,
        samples: &Samples,
    ) -> Result<Vec<Value>, SampleError> {
        let (first, site, extent) = match samples {
            Samples::Listed(listed) => {
                let mut values = Vec::new();
                for expression in listed.iter() {
                    let value = expression.value(&[])?;
                    require_fit(parameter, value, None)?;
                    values.push(value);
                }
                return Ok(values);
            }
            Samples::Range(range) => return range_values(parameter, range),
            Samples::Any(site) => {
                let bounds = bounds(parameter, *site)?;
                (0, *site, Extent::Any { bounds })
            }
            Samples::Endless { first, step, site } => {
                let [_, greatest] = bounds(parameter, *site)?;
                let first = first.integer(&[])?;
                require_fit(parameter, Value::Integer(first), Some(*site))?;
                let step = step.integer(&[])?;
                if step < 1 {
                    return Err(FaultKind::StepNotPositive(step).at(*site).into());
                }
                let steps = (greatest - first) / step;
                (first, *site, Extent::Endless { step, steps })
            }
        };
        self.add_open(Open {
            index,
            name: &parameter.name,
            site,
            extent,
        })?;
        Ok(vec![Value::Integer(first)])
    }

    fn add_open(&mut self, open: Open<'a>) -> Result<(), SampleError> {
        for earlier in &self.open {
            if let (Extent::Endless { .. }, Extent::Endless { .. }) = (earlier.extent, open.extent)
            {
                let reason = format!("`{}` has one, and a check may have only one", earlier.name);
                return Err(open.error(None, &reason));
            }
        }
        if self.open.len() == MOST_OPEN {
            let reason = format!("only {MOST_OPEN} parameters may be `any` or endless");
            return Err(open.error(None, &reason));
        }
        self.open.push(open);
        Ok(())
    }

    fn multiply(&mut self, values: &[Value]) -> Result<(), SampleError> {
        if values.is_empty() {
            return Err(SampleError::Refused {
                site: None,
                message: "a list of values is empty, so the check would prove nothing".to_owned(),
            });
        }
        if self.bases.len().saturating_mul(values.len()) > MOST_SAMPLES {
            return Err(too_many(None));
        }
        let mut longer = Vec::new();
        for base in &self.bases {
            for &value in values {
                let mut arguments = base.clone();
                arguments.push(value);
                longer.push(arguments);
            }
        }
        self.bases = longer;
        Ok(())
    }
}

pub(super) fn too_many(site: Option<Site>) -> SampleError {
    let message = format!("this check would have to be run at more than {MOST_SAMPLES} arguments");
    SampleError::Refused { site, message }
}

fn range_values(parameter: &Parameter, range: &Range) -> Result<Vec<Value>, SampleError> {
    bounds(parameter, range.site)?;
    let mut scope = Scope {
        values: Vec::new(),
        placement: Placement::AS_WRITTEN,
        allowance: &mut Allowance::new(MOST_SAMPLES),
    };
    let numbers = match scope.numbers(range) {
        Ok(numbers) => numbers,
        Err(fault) if fault.kind == FaultKind::TooLong(MOST_SAMPLES) => {
            return Err(too_many(Some(range.site)));
        }
        Err(fault) => return Err(fault.into()),
    };
    if numbers.is_empty() {
        return Err(FaultKind::EmptyRange.at(range.site).into());
    }
    let mut values = Vec::new();
    for number in numbers {
        require_fit(parameter, Value::Integer(number), Some(range.site))?;
        values.push(Value::Integer(number));
    }
    Ok(values)
}

fn bounds(parameter: &Parameter, site: Site) -> Result<[i128; 2], SampleError> {
    if let Type::Integer(integer_type) = parameter.value_type {
        return Ok(integer_type.bounds());
    }
    let message = format!("`{}` is not a number, so list its values", parameter.name);
    Err(SampleError::at(site, message))
}

fn require_fit(parameter: &Parameter, value: Value, site: Option<Site>) -> Result<(), SampleError> {
    if let (Type::Integer(integer_type), Value::Integer(number)) = (parameter.value_type, value)
        && !integer_type.holds(number)
    {
        let message = format!(
            "`{}` would be {number}, which overflows `{}`",
            parameter.name,
            integer_type.name()
        );
        return Err(SampleError::Refused { site, message });
    }
    Ok(())
}
