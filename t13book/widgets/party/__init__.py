"""The Referee's home for an evening, and the page that a player's link opens."""

from t13book.widgets.party.panel import PartyPanel

__all__ = ["PartyPanel"]
