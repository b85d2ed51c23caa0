//! Many runs played by a bot, and what they add up to.
