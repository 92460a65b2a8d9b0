"""How an Ordeal is going: its Stages, initiative, the Tide, the bets and its ending."""
