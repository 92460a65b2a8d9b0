"""The steps of each lesson, in a module named as its notebook is. Every figure is the engine's."""
