//! Plays the game's sounds. All that knows the sound library is here, on a thread of its own.

use std::sync::mpsc::{Receiver, Sender, channel};

use crate::jumper::Cue;

#[derive(Default)]
pub struct Speaker {
    cues: Option<Sender<Cue>>,
}

impl Speaker {
    /// With no sound device the thread ends, and cues go nowhere.
    pub fn play(&mut self, cue: Cue) {
        let cues = self.cues.get_or_insert_with(|| {
            let (sender, receiver) = channel();
            std::thread::spawn(move || serve(&receiver));
            sender
        });
        cues.send(cue).ok();
    }
}

#[cfg(not(feature = "sound"))]
fn serve(_: &Receiver<Cue>) {}

#[cfg(feature = "sound")]
fn serve(cues: &Receiver<Cue>) -> maudio::MaResult<()> {
    use maudio::audio::sample_rate::SampleRate;
    use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

    const QUIET_BEFORE_RESTING: std::time::Duration = std::time::Duration::from_secs(3);
    let (to_mixer, new_voices) = channel::<std::vec::IntoIter<f32>>();
    let mut voices = Vec::new();
    let mut device =
        DeviceBuilder::playback().f32().playback_channels(1).sample_rate(SampleRate::Sr44100).with_callback(
            move |_, out| {
                voices.extend(new_voices.try_iter());
                out.fill_with(|| {
                    voices.iter_mut().filter_map(Iterator::next).fold(0.0, |sum, sample| sum + sample)
                });
                voices.retain(|voice| voice.len() > 0);
            },
        )?;
    // The device runs only around sounds, so that an untouched window stays idle.
    while let Ok(first) = cues.recv() {
        device.device_start()?;
        for cue in std::iter::successors(Some(first), |_| cues.recv_timeout(QUIET_BEFORE_RESTING).ok()) {
            to_mixer.send(cue.samples().into_iter()).ok();
        }
        device.device_stop()?;
    }
    Ok(())
}
