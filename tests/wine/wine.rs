//! What the driver must do differently under Wine.

use std::env;
use std::ops::Deref;

use crate::driver::{Lab, wait_until};

pub struct Wine {
    lab: Lab,
    /// Where the program put its window.
    pub opened_at: [i32; 2],
}

pub struct Window {
    pub corner: [i32; 2],
    pub size: [i32; 2],
}

impl Deref for Wine {
    type Target = Lab;

    fn deref(&self) -> &Lab {
        &self.lab
    }
}

impl Wine {
    pub fn on_screen(size: [u16; 2]) -> Self {
        let is_set_up =
            ["WINEPREFIX", "OVERLAP_LAB_UNDER_TEST"].iter().all(|name| env::var_os(name).is_some());
        assert!(is_set_up, "run these through .ci/windows");
        let wine = Self { lab: Lab::on_screen(size), opened_at: [0, 0] };
        wine.set_dots_per_inch(96);
        wine
    }

    pub fn open(arguments: &[&str]) -> Self {
        let mut wine = Self::on_screen([1400, 900]);
        wine.start(arguments);
        wine
    }

    pub fn set_dots_per_inch(&self, dots: u32) {
        let mut reg = self.command("wine");
        reg.args([
            "reg",
            "add",
            r"HKCU\Control Panel\Desktop",
            "/v",
            "LogPixels",
            "/t",
            "REG_DWORD",
            "/f",
            "/d",
        ]);
        reg.arg(dots.to_string()).stdout(std::process::Stdio::null());
        // Wine has been seen to fail here, just after the test before ended its server.
        wait_until("Wine has stored the scaling", || {
            let is_stored = reg.status().unwrap().success();
            self.end_server();
            is_stored
        });
    }

    /// The window is moved to the corner, where it is on Linux, and given the keyboard.
    pub fn start(&mut self, arguments: &[&str]) {
        self.lab.start(arguments);
        self.at_rest();
        self.opened_at = self.window().corner;
        let window = self.window_named("Overlap.Lab");
        self.xdotool(&format!("windowmove {window} 0 0 windowfocus --sync {window}"));
        self.at_rest();
    }

    pub fn window_named(&self, name: &str) -> String {
        let mut found = String::new();
        wait_until(name, || {
            let search = self.command("xdotool").args(["search", "--onlyvisible", "--name", name]).output();
            found = String::from_utf8(search.unwrap().stdout).unwrap();
            !found.is_empty()
        });
        found.trim().into()
    }

    pub fn window(&self) -> Window {
        let lines = self.xdotool(&format!("getwindowgeometry --shell {}", self.window_named("Overlap.Lab")));
        let number = |name| lines.lines().find_map(|line| line.strip_prefix(name)).unwrap().parse().unwrap();
        Window { corner: ["X=", "Y="].map(number), size: ["WIDTH=", "HEIGHT="].map(number) }
    }

    /// The prefix's server keeps its first display and scaling. This ends it, with all its programs.
    fn end_server(&self) {
        for flag in ["--kill", "--wait"] {
            self.command("wineserver").arg(flag).status().unwrap();
        }
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        self.end_server();
    }
}
