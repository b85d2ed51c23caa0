//! Players that are programs: from a View to a Command.
