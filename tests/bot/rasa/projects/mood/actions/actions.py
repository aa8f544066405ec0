# This project has no actions yet.
