//! Every card of the card reduction, filler aside, comes from one of these templates. Piles are
//! written bottom card first, so they read in reverse of the paper's.

gadget! {
    /// The odd spades of the four variables from `i` on, which let them be set in order.
    pub cards spine(i: u32) {
        pile = [S(2 * i + 5), S(2 * i + 3), S(2 * i + 1), S(2 * i - 1)];
    }

    /// The spade that goes home gives the variable its value, and uncovers the true literals' cards.
    ///
    /// Once the next spine card is in play, the other spade can move onto it, and the variable is
    /// true and false at once. The second check records that flaw, which the guard clauses repair.
    pub cards variable(i: u32, positive: Card, negative1: Card, negative2: Card) {
        yes = [_, _, positive, S(2 * i)];
        no = [_, negative2, negative1, S(2 * i)];

        check at (i = 1.., positive = H(9), negative1 = H(12), negative2 = D(15)) {
            start S(2 * i - 1);
            can move yes;
            can move no;
            never move yes & no;
        }

        check at (i = 1.., positive = H(9), negative1 = H(12), negative2 = D(15)) {
            start S(2 * i - 1);
            input next = [S(2 * i + 1)];
            can move yes & no iff next;
        }
    }

    /// Four ranks of hearts, to bring that suit level with the spades.
    pub cards heart_dummies(low: u32) {
        pile = [H(low + 3), H(low + 2), H(low + 1), H(low)];
    }

    /// Four ranks of diamonds, to bring that suit level with the spades.
    pub cards diamond_dummies(low: u32) {
        pile = [D(low + 3), D(low + 2), D(low + 1), D(low)];
    }

    /// Clause `j` of `m`, over `n` variables: any one of its literal cards lets five more clubs home.
    pub cards clause(j: u32, n: u32, m: u32) {
        let r = 2 * n + 3 * j - 2;
        let club = 5 * j;
        let landing = 5 * m + 2 * j;
        spades = [_, C(club - 4), S(r + 2), S(r + 1)];
        hearts = [_, C(landing), H(r + 2), H(r + 1)];
        diamonds = [_, C(landing), D(r + 2), D(r + 1)];
        spare_spade = [_, S(r), C(club - 4), C(landing - 1)];
        spare_heart = [_, H(r), C(club - 2), C(club - 3)];
        spare_diamond = [_, D(r), C(club), C(club - 1)];

        check at (j = 1..=4, n = 1.., m = 4) {
            start S(r - 1), H(r - 1), D(r - 1), C(club - 5);
            input s = [S(r)];
            input h = [H(r)];
            input d = [D(r)];
            can home C(club) iff s | h | d;
            can home C(club) & S(r + 2) & H(r + 2) & D(r + 2) iff s | h | d;
        }
    }

    /// Hides two cards until the clubs reach `club`, which is after every clause.
    pub cards stopper(club: u32, upper: Card, lower: Card) {
        pile = [lower, upper, C(club + 1), C(club)];

        check at (club = 2.., upper = S(1), lower = S(3)) {
            start C(club - 2);
            input clubs = [C(club - 1)];
            can home C(club + 1) iff clubs;
        }
    }

    /// The second copies of four of the stoppers' clubs.
    pub cards high_clubs(low: u32) {
        pile = [C(low + 3), C(low + 2), C(low + 1), C(low)];
    }
}
