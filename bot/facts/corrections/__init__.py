"""Gives a failing command back corrected. docs/fixes.md says what is never printed."""
