"""Installs, trains and serves the fastest Rasa set-up for an FAQ."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import yaml

from support.servers import Process, free_port

ENVIRONMENT = os.environ | {"RASA_TELEMETRY_ENABLED": "false", "OMP_NUM_THREADS": "1"}
CONFIG = {
    "recipe": "default.v1",
    "assistant_id": "peer",
    "language": "en",
    "pipeline": [
        {"name": "WhitespaceTokenizer"},
        {"name": "CountVectorsFeaturizer"},
        {"name": "CountVectorsFeaturizer", "analyzer": "char_wb", "min_ngram": 1, "max_ngram": 4},
        {"name": "LogisticRegressionClassifier"},
        {"name": "FallbackClassifier", "threshold": 0.3},
    ],
    "policies": [{"name": "RulePolicy"}],
}


def install(folder: Path) -> Path:
    """Rasa 3.6 needs Python 3.10, and so an environment of its own."""
    if not (folder / "bin/rasa").exists():
        if shutil.which("micromamba"):
            create = [
                "micromamba",
                "create",
                "-yqp",
                folder,
                "-c",
                "conda-forge",
                "python=3.10",
                "pip",
            ]
        elif shutil.which("python3.10"):
            create = ["python3.10", "-m", "venv", folder]
        else:
            sys.exit("Rasa needs micromamba or python3.10 on the PATH; or pass --without-rasa")
        subprocess.run(create, check=True)
        subprocess.run([folder / "bin/pip", "install", "--quiet", "rasa==3.6.21"], check=True)
    return folder / "bin/rasa"


def train(rasa: Path, project: Path, questions_by_answer: dict[str, list[str]], redis_port: int):
    names = {f"entry_{number}": answer for number, answer in enumerate(questions_by_answer)}
    replies = names | {"nlu_fallback": "I don't know."}
    in_redis = {"type": "redis", "url": "127.0.0.1", "port": redis_port}
    files = {
        "config.yml": CONFIG,
        "credentials.yml": {"rest": None},
        "endpoints.yml": {
            "tracker_store": in_redis | {"db": 1},
            "lock_store": in_redis | {"db": 2},
        },
        "domain.yml": {
            "version": "3.1",
            "intents": list(names),
            "responses": {f"utter_{name}": [{"text": text}] for name, text in replies.items()},
        },
        "data/all.yml": {
            "version": "3.1",
            "nlu": [
                {
                    "intent": name,
                    "examples": "".join(f"- {q}\n" for q in questions_by_answer[answer]),
                }
                for name, answer in names.items()
            ],
            "rules": [
                {"rule": name, "steps": [{"intent": name}, {"action": f"utter_{name}"}]}
                for name in replies
            ],
        },
    }
    (project / "data").mkdir(parents=True)
    for name, content in files.items():
        (project / name).write_text(yaml.safe_dump(content, sort_keys=False))
    subprocess.run([rasa, "train"], cwd=project, env=ENVIRONMENT, check=True, capture_output=True)


class Rasa(Process):
    def __init__(self, rasa: Path, project: Path):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        command = ["env", "-C", project, rasa, "run", "-i", "127.0.0.1", "-p", self.port]
        super().__init__(command, "Loading model", ENVIRONMENT)
