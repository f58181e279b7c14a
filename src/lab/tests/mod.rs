pub mod bench;
mod keys;
mod play;
mod property;
mod room;
mod work;
mod your_code;
