mod measures;
mod verdicts;
