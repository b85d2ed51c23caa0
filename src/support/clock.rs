//! Wall-clock time, for dating saves, picking the daily seed and enforcing time limits. The game's
//! rules never read it.

use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

/// A point in time, as milliseconds since the start of 1970 in UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Moment(pub i64);

impl Moment {
    /// The end of the year 9999, after which a date cannot be written.
    const LAST: i64 = 253_402_300_799_999;

    pub fn now() -> Self {
        SystemTime::now().into()
    }

    /// The date in UTC, such as `2027-01-02`.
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

/// Times a loop against its limit, leaving out time for which this process was suspended, as by Ctrl-Z.
pub struct Stopwatch {
    last_look: Instant,
    counted: Duration,
    longest_gap: Duration,
}

impl Stopwatch {
    /// Starts timing. The caller must call [`Self::elapsed`] at least every `longest_gap`; a longer
    /// gap is taken for a suspension, and counts only as that long.
    pub fn start(longest_gap: Duration) -> Self {
        Self { last_look: Instant::now(), counted: Duration::ZERO, longest_gap }
    }

    pub fn elapsed(&mut self) -> Duration {
        let now = Instant::now();
        self.counted += (now - self.last_look).min(self.longest_gap);
        self.last_look = now;
        self.counted
    }
}
