"""The only Qt: the window, its pages and its dialogs."""
