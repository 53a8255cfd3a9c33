//! Serde for the checked types. They go through their notations, so what is read is checked again.

use crate::{cards::Layout, chess::Board, formula::Formula};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

macro_rules! as_text {
    ($($puzzle:ty),*) => {$(
        /// As a string in the text notation, without any solution that it carries.
        impl Serialize for $puzzle {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $puzzle {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    )*};
}

as_text!(Board, Layout);

/// As a list of clauses, each a list of literals.
impl Serialize for Formula {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.clauses().map(Vec::from_iter))
    }
}

impl<'de> Deserialize<'de> for Formula {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(Vec::<Vec<i32>>::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

#[test]
fn values_round_trip_and_bad_ones_are_refused() {
    let board: Board = "title: Two\nR . P".parse().unwrap();
    let saved = (
        board.solve(&crate::Limits::default()),
        board,
        Layout::deal(1).unwrap(),
        Formula::new([[1, -2]]).unwrap(),
    );
    let json = serde_json::to_string(&saved).unwrap();
    assert_eq!(saved, serde_json::from_str(&json).unwrap());
    assert!(serde_json::from_str::<Board>("\"Ra1 Ra1\"").is_err());
}
