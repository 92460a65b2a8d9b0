"""What every use of an Annex shares, be it a Test, an attack, a defence or an Action."""
