"""The choices that a character's file holds, the effects that they bring, and editing them."""
