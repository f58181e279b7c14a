//! The five high scores.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scores([u32; 5]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placing {
    HighScore,
    Unplaced,
}

impl Default for Scores {
    fn default() -> Self {
        Self([100, 80, 50, 30, 10])
    }
}

impl Scores {
    pub fn new(mut scores: [u32; 5]) -> Self {
        scores.sort_unstable_by(|one, other| other.cmp(one));
        Self(scores)
    }

    /// Highest first.
    pub fn list(self) -> [u32; 5] {
        self.0
    }

    /// Stores the score if it is among the best five. A tie with fifth place is not stored.
    pub fn enter(&mut self, score: u32) -> Placing {
        if score <= self.0[4] {
            return Placing::Unplaced;
        }
        self.0[4] = score;
        *self = Self::new(self.0);
        Placing::HighScore
    }
}
