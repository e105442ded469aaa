"""Pure: who plays whom, and who stands where. A competition is a module of `systems/`."""
