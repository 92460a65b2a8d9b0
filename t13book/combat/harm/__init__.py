"""What an attack does once it gets through: Wounds, Stress, emotions and Trauma."""
