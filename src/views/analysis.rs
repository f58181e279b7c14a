//! Everything that is asked about a scene for one frame.

use crate::explain::{Explanation, explain, explain_flight};
use crate::geometry::Vector;
use crate::overlap::{Contact, contact};
use crate::scene::{Flight, Layer, Scene};
use crate::shortcuts::{Fault, Map, Method};

#[derive(Clone, Debug)]
pub struct Analysis {
    /// Its verdict is the one shown: the chosen method's, or the swept one.
    pub explanation: Explanation,
    pub contact: Contact,
    pub fault: Option<Fault>,
    pub flight: Option<Flight>,
    pub map: Option<Map>,
}

impl Analysis {
    pub fn of(scene: &Scene) -> Self {
        let (pair, method) = (&scene.pair, scene.method());
        // A zero move is the plain test.
        let flight = Flight::of(pair, scene.sampling()).filter(|flight| flight.motion != Vector::ZERO);
        let is_shortcut = method != Method::Exact;
        Self {
            explanation: match &flight {
                Some(flight) => explain_flight(pair, flight, scene.sampling().frames),
                None => explain(pair, method, scene.y_axis()),
            },
            contact: contact(&pair.a, &pair.b),
            fault: is_shortcut.then(|| method.fault(&pair.a, &pair.b)).flatten(),
            flight,
            map: (is_shortcut && scene.layers().has(Layer::Map))
                .then(|| Map::of(&pair.a, &pair.b, method, |possible| scene.framing().part_of(possible))),
        }
    }

    pub fn verdict(&self) -> bool {
        self.explanation.verdict
    }
}
