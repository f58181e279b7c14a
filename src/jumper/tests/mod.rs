mod game;
mod landing;
mod world;
