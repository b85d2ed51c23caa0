//! The time of day, which dates saves and picks the daily seed. The rules never read it.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

/// Milliseconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Moment(pub i64);

impl Moment {
    /// The end of the year 9999, after which a date cannot be written.
    const LAST: i64 = 253_402_300_799_999;

    pub fn now() -> Self {
        SystemTime::now().into()
    }

    /// In UTC, as `2027-01-02`.
    pub fn date(self) -> String {
        let time = UNIX_EPOCH + Duration::from_millis(self.0.clamp(0, Self::LAST) as u64);
        let mut text = humantime::format_rfc3339_seconds(time).to_string();
        text.truncate("2027-01-02".len());
        text
    }
}

impl From<SystemTime> for Moment {
    fn from(time: SystemTime) -> Self {
        Self(time.duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64))
    }
}
