mod game;
mod world;
