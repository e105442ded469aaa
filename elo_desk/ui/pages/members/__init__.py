"""The members' screen: large, for touch or a projector, and unable to change anything."""
