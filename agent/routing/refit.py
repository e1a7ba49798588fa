"""Brings the packaged weights up to date with the phrases: `python -m agent.routing.refit`."""

from agent.routing.by_meaning import meaning_classifier
from agent.routing.by_words import word_classifier
from agent.routing.regression import PACKAGED
from knowledge.embeddings import Embedder
from knowledge.settings import Settings

if __name__ == "__main__":
    word_classifier(PACKAGED)
    meaning_classifier(PACKAGED, Embedder(Settings.model_fields["embedding_model"].default))
    for file in PACKAGED.iterdir():
        file.chmod(0o644)
