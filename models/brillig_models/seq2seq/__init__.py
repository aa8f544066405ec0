"""An encoder-decoder Transformer that replies to a message.

`network`, `training` and `export` need torch. `model`, which serves the export, does not.
"""
