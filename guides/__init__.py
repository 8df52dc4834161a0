"""Rules, FAQ and strategy pages, from the Markdown files under `pages/`."""
