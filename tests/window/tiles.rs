use crate::driver::{Lab, wait_until};

#[test]
#[ignore = "needs Xvfb"]
fn a_stroke_is_painted_and_undone_and_the_map_is_played_in() {
    let level = "rect 110 200 40 40 | tiles 0 400 100 -100 ........ .....X.. XXXXXXXX";
    let lab = Lab::open(&[level]);
    lab.xdotool("mousemove 450 240 mousedown 1 mousemove 750 240 mouseup 1");
    assert_eq!(lab.copied_pair(), level.replacen("........", "..XXXX..", 1));
    lab.xdotool("key ctrl+z");
    assert_eq!(lab.copied_pair(), level);
    lab.xdotool("mousemove 900 26 sleep 0.3 click 1 sleep 0.5 mousemove 900 70 sleep 0.3 click 1 sleep 0.5");
    wait_until("A has walked to the wall", || {
        lab.xdotool("keydown Right sleep 1 keyup Right");
        lab.copied_pair().starts_with("rect 460 200 40 40")
    });
}
