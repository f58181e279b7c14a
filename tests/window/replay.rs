use crate::driver::{Lab, wait_until};

#[test]
#[ignore = "needs Xvfb"]
fn a_pasted_log_opens_at_its_fault_and_is_stepped_and_scrubbed() {
    let lab = Lab::open(&[]);
    lab.set_clipboard(include_str!("../cases/logs/tunnelled-at-23.txt"));
    lab.xdotool("key ctrl+v sleep 1 mousemove 14 720 sleep 0.3 click 1");
    wait_until("the timeline has gone to the start", || lab.copied_pair().starts_with("rect 100 60 12 12"));
    lab.xdotool("key Right");
    wait_until("it has stepped", || lab.copied_pair().starts_with("rect 100 68 12 12"));
    lab.xdotool("key n");
    wait_until("it shows the wall that was passed", || lab.copied_pair().contains("rect 0 734 640 6"));
}
