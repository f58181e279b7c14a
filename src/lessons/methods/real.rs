//! The floating-point arithmetic that the tutorial's tests run in.

use std::ops::{Add, Div, Mul, Sub};

use crate::geometry::Number;

pub trait Real:
    Copy
    + PartialOrd
    + From<f32>
    + Into<f64>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
{
    fn of(number: Number) -> Self;
    fn root(self) -> Self;
}

impl Real for f32 {
    #[inline]
    fn of(number: Number) -> Self {
        // Past 2⁵³ billionths, converting through f64 would round twice; a compiler rounds only once.
        if number.billionths().unsigned_abs() >> 53 == 0 {
            number.to_f64() as f32
        } else {
            // Floats this large are whole, so all that counts is the side of a half that the number lies on.
            let (billionths, half) = (number.billionths(), Number::thousandths(500).billionths());
            let quarters = 2 * (billionths / half) + (billionths % half).signum();
            quarters as f32 / 4.0
        }
    }

    fn root(self) -> Self {
        self.sqrt()
    }
}

impl Real for f64 {
    fn of(number: Number) -> Self {
        number.to_f64()
    }

    fn root(self) -> Self {
        self.sqrt()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_number_rounds_to_the_float_that_a_compiler_reads() {
        let wholes = (9_007_200..9_007_204).chain(16_777_214..16_777_222).chain(999_999_900..1_000_000_000);
        for whole in wholes {
            for fraction in [-1, 0, 1, 499_999_999, 500_000_000, 500_000_001] {
                let number = Number::whole(whole) + Number::from_billionths(fraction);
                for number in [number, -number] {
                    assert_eq!(Ok(f32::of(number)), number.to_string().parse(), "{number}");
                }
            }
        }
    }
}
