//! Holds the examples and integration tests of the workspace.
