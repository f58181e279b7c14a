//! The moments that an animation shows, and how long each stays.

use super::figure::{Figure, Moment};
use super::presentation::Presentation;
use super::shown::Shown;
use crate::lessons::explain::Analysis;
use crate::motion::{Effort, MinimumTranslation};

/// These times are all in hundredths of a second, as a GIF counts.
const SMOOTH: u16 = 4;
const ALL_THE_GHOSTS: usize = 240;
const FIRST_PAUSE: u16 = 50;
const FINAL_PAUSE: u16 = 150;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FilmFrame {
    pub moment: Moment,
    pub hundredths: u16,
}

impl Figure<'_> {
    /// How much of its move A has made. With no ghosts to show the whole of it, a still shows the start.
    pub fn fraction_shown(&self) -> f64 {
        match self.moment {
            Moment::At(fraction) => fraction,
            Moment::Whole if self.presentation() == Presentation::Whole => 1.0,
            Moment::Whole => 0.0,
        }
    }

    /// A full search that gives up takes about a second, and a pass would repeat it at each stop.
    /// So if it gives up at the first stop that needs it, the whole animation uses the quick search.
    pub fn analysis_for_a_film(&self) -> Analysis {
        let quick = Analysis { effort: Effort::WithinAFrame, ..self.analysis.clone() };
        let gives_up = |analysis: &Analysis, moment: Moment| {
            let shown = Shown::of(&Figure { analysis, moment, ..*self });
            shown.figure().analysis.minimum_translation == MinimumTranslation::GivenUp
        };
        let is_too_heavy = self.presentation() == Presentation::Pass
            && self
                .moments_of_stops()
                .find(|&moment| gives_up(&quick, moment))
                .is_some_and(|moment| gives_up(self.analysis, moment));
        if is_too_heavy { quick } else { self.analysis.clone() }
    }

    /// A picture for each of a game's frames, or else for each stop of a smooth move.
    pub fn film(&self) -> Vec<FilmFrame> {
        let mut film = Vec::new();
        match self.analysis.sweep() {
            Some(sweep)
                if self.presentation() == Presentation::Whole && self.analysis.journey().is_none() =>
            {
                // Browsers slow down any frame that is shorter than 2 hundredths of a second.
                let hundredths = (ALL_THE_GHOSTS / sweep.samples.len().max(1)).clamp(2, 60) as u16;
                for (count, sample) in (1..).zip(&sweep.samples) {
                    let ends_early = count == sweep.samples.len() && sample.time < 1.0;
                    let moment = if ends_early { Moment::Whole } else { Moment::At(sample.time) };
                    film.push(FilmFrame { moment, hundredths });
                }
            }
            _ => {
                film.extend(self.moments_of_stops().map(|moment| FilmFrame { moment, hundredths: SMOOTH }));
                film[0].hundredths = FIRST_PAUSE;
            }
        }
        if let Some(last) = film.last_mut() {
            last.hundredths = FINAL_PAUSE;
        }
        film
    }
}
