//! A game as the page needs it, in JSON.

use lonehand::cards::{Card, Suit};
use lonehand::chess::{Size, Square};
use lonehand::{Board, Game, Layout, Playthrough, Puzzle, Status};
use serde_json::{Value, json};

pub fn chess(game: &Playthrough<Board>) -> Value {
    let size = game.puzzle().size().unwrap_or(Size::new(8, 8));
    let mut squares = Vec::new();
    for y in (0..size.height).rev() {
        for x in 0..size.width {
            let square = Square::new(x.into(), y.into());
            let piece = game.position().piece_at(square);
            squares.push(json!({
                "name": square.to_string(),
                "dark": (x + y) % 2 == 0,
                "piece": piece.map(|piece| piece.kind.name()),
            }));
        }
    }
    let table = json!({ "width": size.width, "squares": squares });
    view(game, &table, |step| {
        [step.from.to_string(), step.to.to_string()]
    })
}

pub fn cards(game: &Playthrough<Layout>) -> Value {
    let position = game.position();
    let mut foundations = Vec::new();
    for suit in Suit::ALL {
        for rank in position.foundations(suit) {
            foundations.push(Card::new(suit, rank));
        }
    }
    let table = json!({
        "stock": position.stock().len(),
        "waste": card_list(position.waste()),
        "foundations": card_list(&foundations),
        "piles": position.tableau().map(card_list).collect::<Value>(),
    });
    view(game, &table, |step| {
        [step.from.to_string(), step.to.to_string()]
    })
}

fn card_list(cards: &[Card]) -> Value {
    let entry = |card: &Card| json!({ "rank": card.rank, "suit": card.suit.letter() });
    cards.iter().map(entry).collect()
}

/// What both games have. `ends` names the places that a move goes from and to.
fn view<P: Puzzle>(
    game: &Playthrough<P>,
    table: &Value,
    ends: fn(P::Move) -> [String; 2],
) -> Value {
    let mut legal = Vec::new();
    let mut hint = None;
    for (index, step) in game.position().legal_moves().into_iter().enumerate() {
        let [from, to] = ends(step);
        // Any move but the one that redo would play ends the undone moves.
        let is_redo = game.undone().last() == Some(&step);
        let discards = if is_redo { 0 } else { game.undone().len() };
        let entry = json!({ "index": index, "from": from, "to": to, "discards": discards });
        if game.hint() == Some(step) {
            hint = Some(entry.clone());
        }
        legal.push(entry);
    }
    let status = match game.status() {
        _ if game.is_won() => "won",
        Status::Winnable => "winnable",
        Status::Lost => "lost",
        Status::Unknown => "unknown",
    };
    json!({
        "table": table,
        "status": status,
        "legal": legal,
        "hint": hint,
        "played": game.moves().len(),
        "canRedo": game.can_redo(),
        "movesToUndo": game.moves_to_undo(),
    })
}
