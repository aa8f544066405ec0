from pathlib import Path

import ruamel.yaml

LIMITS = ruamel.yaml.safe_load((Path(__file__).parent / "limits.yml").read_text())
