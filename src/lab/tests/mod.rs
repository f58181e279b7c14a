pub mod bench;
mod keys;
mod paste;
mod play;
mod property;
mod room;
mod work;
mod your_code;
