mod bounces;
mod measures;
mod minimum_translations;
mod moving_obstacles;
mod rays;
mod responses;
mod rooms;
mod tile_maps;
