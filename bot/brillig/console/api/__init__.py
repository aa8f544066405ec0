"""The routes under /console/api, which the console's scripts call."""
