//! What earlier expansions found, for a macro server that stays running, as an editor's does.

use std::any::Any;
use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError};

/// The oldest are forgotten once the inputs take this much.
const MOST_BYTES: usize = 64 << 20;

/// All that a result depends on.
pub type Input = Vec<Vec<u8>>;

static RESULTS: Mutex<VecDeque<(Input, Box<dyn Any + Send>)>> = Mutex::new(VecDeque::new());

pub fn recall<T: Clone + 'static>(input: &Input) -> Option<T> {
    let results = RESULTS.lock().unwrap_or_else(PoisonError::into_inner);
    let mut same = results.iter().filter(|(earlier, _)| earlier == input);
    same.find_map(|(_, result)| result.downcast_ref().cloned())
}

pub fn remember<T: Send + 'static>(input: Input, result: T) {
    let size = |input: &Input| input.iter().map(Vec::len).sum::<usize>();
    let mut results = RESULTS.lock().unwrap_or_else(PoisonError::into_inner);
    let mut bytes = size(&input)
        + results
            .iter()
            .map(|(earlier, _)| size(earlier))
            .sum::<usize>();
    while bytes > MOST_BYTES
        && let Some((oldest, _)) = results.pop_front()
    {
        bytes -= size(&oldest);
    }
    results.push_back((input, Box::new(result)));
}
