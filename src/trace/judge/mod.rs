//! Reading a log of another program, and finding its first fault.
