format: 2
name: Midden Rat
model: extra
scale: -3
rating: might
master: {root: Nature, channel: Nature, mode: physical}
notes: As big as a terrier, and not so friendly.
