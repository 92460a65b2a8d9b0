"""The parts of a character's Test, which `rolling` puts together."""
