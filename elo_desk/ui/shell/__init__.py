"""The application, its window and its menus. It alone knows every page and flow."""
