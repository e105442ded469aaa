"""The only pyqtgraph. It is slow to load, so import these where a chart is built."""
