mod measures;
mod rays;
mod verdicts;
