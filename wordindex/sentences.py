"""The sentence model of the `meaning` extra, which judges how like a clue some texts are.

Without the extra, or with WORDINDEX_MODEL=off, nothing here is loaded and the network is not touched.
"""

import os
from collections.abc import Callable, Sequence
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from threading import Lock
from typing import Any

from wordindex.errors import BadInput

NAME = "Xenova/all-MiniLM-L6-v2"
_WEIGHTS, _TOKENIZER = _FILES = "onnx/model.onnx", "tokenizer.json"
_LEAST_SECONDS = 0.1  # that reranking takes
_BATCH, _MOST_TOKENS = 25, 32

_LOADING = Lock()


class Model:
    def __init__(self, folder: Path) -> None:
        from onnxruntime import InferenceSession
        from tokenizers import Padding, Tokenizer, Truncation

        self._session = InferenceSession(folder / _WEIGHTS, providers=["CPUExecutionProvider"])
        tokenizer = Tokenizer.from_file(str(folder / _TOKENIZER))
        tokenizer.truncation = Truncation(_MOST_TOKENS)
        tokenizer.padding = Padding()  # to a batch's longest. The file's own setting is 128, which is far slower
        self._tokenizer = tokenizer.compile()

    def likeness(self, text: str, others: Sequence[str], check: Callable[[], None]) -> list[float]:
        """The cosine of each with a text. Those of about one length go together, since a batch is padded."""
        texts, vectors = sorted({text, *others}, key=lambda each: (len(each), each)), dict[str, Any]()
        for start in range(0, len(texts), _BATCH):
            check()
            batch = texts[start : start + _BATCH]
            vectors.update(zip(batch, self._embedded(batch), strict=True))
        return [float(vectors[other] @ vectors[text]) for other in others]

    def _embedded(self, texts: list[str]) -> Any:
        """The mean of each text's tokens, at unit length."""
        import numpy

        encoded = self._tokenizer.encode_batch([text.encode(errors="replace").decode() for text in texts])
        ids, mask = (
            numpy.array([getattr(each, name) for each in encoded], "int64") for name in ("ids", "attention_mask")
        )
        tokens = self._session.run(None, {"input_ids": ids, "attention_mask": mask, "token_type_ids": 0 * ids})[0]
        sums = (tokens * mask[:, :, None]).sum(axis=1)
        return sums / numpy.linalg.norm(sums, axis=1, keepdims=True)


def source() -> str | None:
    """The model's folder, or its name on the Hugging Face hub; or None, if it is not in use."""
    chosen = os.environ.get("WORDINDEX_MODEL", "")
    return None if chosen == "off" or not _is_installed() else chosen or NAME


def model(require_seconds: Callable[[float], None]) -> Model | None:
    """The model, if it is in use. It is downloaded the first time, unless it is in a folder of the user's."""
    if not (where := source()):
        return None
    require_seconds(_LEAST_SECONDS)
    with _LOADING:
        return _loaded(where)


@cache
def _is_installed() -> bool:
    return all(map(find_spec, ("onnxruntime", "tokenizers", "huggingface_hub")))


@cache
def _loaded(where: str) -> Model:
    try:
        return Model(_downloaded() if where == NAME else Path(where).expanduser())
    except Exception as error:  # the hub's client and the runtime each raise kinds of their own
        raise BadInput(
            f"The sentence model could not be loaded ({type(error).__name__}). Check the network, or set "
            f"WORDINDEX_MODEL to a folder that has {' and '.join(_FILES)} from {NAME}, or to off."
        ) from None


def _downloaded() -> Path:
    """The model's folder in the user's cache. Once the files are there, the hub is not asked again."""
    import platformdirs

    folder = platformdirs.user_cache_path("wordindex", appauthor=False) / "model"
    for name in (name for name in _FILES if not (folder / name).is_file()):
        from huggingface_hub import hf_hub_download

        hf_hub_download(NAME, name, local_dir=folder)
    return folder
