//! What the lab and the command line share.

pub mod sim;
