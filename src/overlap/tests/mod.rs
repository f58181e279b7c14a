mod measures;
mod rays;
mod separating_axis;
mod verdicts;
