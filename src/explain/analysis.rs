//! Everything that is asked about a scene for one frame.

use super::explanation::Explanation;
use super::pair::explain;
use super::sweep::explain_sweep;
use crate::geometry::Vector;
use crate::methods::{Fault, Map, Method};
use crate::overlap::{Contact, contact};
use crate::scene::{Layer, Scene, Sweep};

#[derive(Clone, Debug)]
pub struct Analysis {
    /// Its verdict is the one shown: the chosen method's, or the swept one.
    pub explanation: Explanation,
    pub contact: Contact,
    pub fault: Option<Fault>,
    pub sweep: Option<Sweep>,
    pub map: Option<Map>,
}

impl Analysis {
    pub fn of(scene: &Scene) -> Self {
        let (pair, method) = (&scene.pair, scene.method());
        // A zero move is the plain test.
        let sweep = Sweep::of(pair, scene.sampling()).filter(|sweep| sweep.motion != Vector::ZERO);
        let is_shortcut = method != Method::Exact;
        Self {
            explanation: match &sweep {
                Some(sweep) => explain_sweep(pair, sweep, scene.sampling().frames),
                None => explain(pair, method, scene.y_axis()),
            },
            contact: contact(&pair.a, &pair.b),
            fault: is_shortcut.then(|| method.fault(&pair.a, &pair.b)).flatten(),
            sweep,
            map: (is_shortcut && scene.layers().has(Layer::Map))
                .then(|| Map::of(&pair.a, &pair.b, method, |possible| scene.framing().part_of(possible))),
        }
    }

    pub fn verdict(&self) -> bool {
        self.explanation.verdict
    }
}
