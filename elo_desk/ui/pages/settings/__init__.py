"""The Settings page: rules, ladders and the app itself."""
