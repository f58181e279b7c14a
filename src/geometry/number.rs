//! Decimal fixed-point numbers: what is shown is what is tested.

use std::fmt;
use std::ops::{Add, Mul, Neg, Sub};

use ethnum::I256;

use super::wide::{signed_f64, times};

/// A coordinate or a length, in billionths.
///
/// Written numbers lie within ±10⁹. A far corner that has been moved reaches 3·10⁹ and a
/// difference of two 6·10⁹, which still fits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Number(i64);

impl Number {
    pub const DECIMALS: u32 = 9;
    const PER_UNIT: i64 = 1_000_000_000;
    pub const ZERO: Self = Self(0);
    pub const SMALLEST: Self = Self(1);
    pub const ONE: Self = Self::whole(1);
    pub const LIMIT: Self = Self::whole(1_000_000_000);

    pub const fn whole(units: i64) -> Self {
        Self(units * Self::PER_UNIT)
    }

    pub const fn thousandths(count: i64) -> Self {
        Self(count * (Self::PER_UNIT / 1000))
    }

    pub const fn from_billionths(count: i64) -> Self {
        Self(count)
    }

    pub const fn billionths(self) -> i64 {
        self.0
    }

    /// The number nearest to a float, clamped so that two such numbers can be added without overflow.
    pub fn nearest(measure: f64) -> Self {
        let reach = 4 * Self::LIMIT.0;
        Self(((measure * Self::PER_UNIT as f64).round() as i64).clamp(-reach, reach))
    }

    /// The largest power of ten that is no more than a length, but at least a billionth.
    pub fn power_of_ten_within(length: f64) -> Self {
        Self::nearest(10f64.powf(length.log10().floor())).max(Self::SMALLEST)
    }

    pub fn to_f64(self) -> f64 {
        self.0 as f64 / Self::PER_UNIT as f64
    }

    pub fn has_a_fraction(self) -> bool {
        self.0 % Self::PER_UNIT != 0
    }

    pub fn abs(self) -> Self {
        Self(self.0.abs())
    }

    pub fn within_limit(self) -> Self {
        self.clamp(-Self::LIMIT, Self::LIMIT)
    }

    /// `self · numerator / denominator`, to the nearest billionth.
    pub fn times_ratio(self, numerator: i64, denominator: i64) -> Self {
        let scaled = i128::from(self.0) * i128::from(numerator);
        let denominator = i128::from(denominator);
        Self(((scaled + scaled.signum() * (denominator / 2)) / denominator) as i64)
    }

    pub fn midpoint(self, other: Self) -> Self {
        Self(self.0.midpoint(other.0))
    }

    /// The nearest multiple of `step`.
    pub fn rounded_to(self, step: Self) -> Self {
        Self(self.times_ratio(1, step.0).0 * step.0)
    }

    pub fn squared(self) -> Product {
        self * self
    }
}

/// A product of two numbers, or a sum of two such, in billionths of billionths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Product(i128);

impl Product {
    pub const ZERO: Self = Self(0);

    pub fn to_f64(self) -> f64 {
        self.0 as f64 / 1e18
    }
}

macro_rules! additive {
    ($name:ident) => {
        impl Add for $name {
            type Output = Self;
            #[inline]
            fn add(self, other: Self) -> Self {
                Self(self.0 + other.0)
            }
        }
        impl Sub for $name {
            type Output = Self;
            #[inline]
            fn sub(self, other: Self) -> Self {
                Self(self.0 - other.0)
            }
        }
        impl Neg for $name {
            type Output = Self;
            #[inline]
            fn neg(self) -> Self {
                Self(-self.0)
            }
        }
    };
}
additive!(Number);
additive!(Product);

impl Mul for Number {
    type Output = Product;
    #[inline]
    fn mul(self, other: Self) -> Product {
        // Two 64-bit factors cannot overflow 128 bits, and the checked form is a slow call.
        Product(i128::from(self.0).wrapping_mul(i128::from(other.0)))
    }
}

impl Mul for Product {
    type Output = Decimal;
    #[inline]
    fn mul(self, other: Self) -> Decimal {
        Decimal { digits: times(self.0, other.0), places: 36 }
    }
}

/// An exact value, which may be a product of any count of numbers: `digits / 10^places`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decimal {
    pub digits: I256,
    pub places: u32,
}

impl Decimal {
    /// Rounds half away from zero.
    pub fn rounded(self, places: u32) -> Self {
        if places >= self.places {
            return self;
        }
        let divisor = I256::new(10).pow(self.places - places);
        Self { digits: (self.digits + self.digits.signum() * (divisor / 2)) / divisor, places }
    }

    /// The same value with no trailing zeros.
    pub fn trimmed(mut self) -> Self {
        while self.places > 0 && self.digits % 10 == 0 {
            self = Self { digits: self.digits / 10, places: self.places - 1 };
        }
        self
    }

    /// `self − other` for values with the same `places`, subtracted exactly and only then rounded.
    pub fn excess_over(self, other: Self) -> f64 {
        assert_eq!(self.places, other.places);
        signed_f64(self.digits - other.digits) / 10f64.powi(self.places as i32)
    }
}

impl From<Number> for i128 {
    #[inline]
    fn from(number: Number) -> Self {
        number.0.into()
    }
}

impl From<Product> for i128 {
    #[inline]
    fn from(product: Product) -> Self {
        product.0
    }
}

impl From<Number> for Decimal {
    fn from(number: Number) -> Self {
        Self { digits: number.0.into(), places: Number::DECIMALS }
    }
}

impl From<Product> for Decimal {
    fn from(product: Product) -> Self {
        Self { digits: product.0.into(), places: 2 * Number::DECIMALS }
    }
}

fn write_decimal(out: &mut fmt::Formatter, signed_digits: &str, places: u32) -> fmt::Result {
    let places = places as usize;
    let digits = signed_digits.trim_start_matches('-');
    let sign = &signed_digits[..signed_digits.len() - digits.len()];
    let (whole, fraction) = digits.split_at(digits.len().saturating_sub(places));
    write!(out, "{sign}{}", if whole.is_empty() { "0" } else { whole })?;
    match fraction.trim_end_matches('0') {
        "" => Ok(()),
        kept => write!(out, ".{kept:0>width$}", width = places - fraction.len() + kept.len()),
    }
}

impl fmt::Display for Number {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write_decimal(out, &self.0.to_string(), Self::DECIMALS)
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write_decimal(out, &self.digits.to_string(), self.places)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_print_with_no_trailing_zeros_and_no_exponent() {
        let printed = |billionths| Number(billionths).to_string();
        assert_eq!(printed(0), "0");
        assert_eq!(printed(-1), "-0.000000001");
        assert_eq!(printed(20_500_000), "0.0205");
        assert_eq!(printed(-100_000_000_000), "-100");
        assert_eq!(printed(999_999_999_999_999_999), "999999999.999999999");
    }

    #[test]
    fn rounding_goes_to_the_nearest_on_both_sides_of_zero() {
        assert_eq!(Number::thousandths(-2500).rounded_to(Number::ONE), Number::whole(-3));
        assert_eq!(Number::thousandths(2499).rounded_to(Number::ONE), Number::whole(2));
        assert_eq!(Decimal::from(Number::thousandths(-1255)).rounded(2).to_string(), "-1.26");
    }
}
