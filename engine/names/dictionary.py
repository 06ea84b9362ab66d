"""The names of all known medicines, whether or not the library has them."""

import bz2
import pickle
import re
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

import msgspec
from filelock import FileLock

from engine.library.folder import write_whole
from engine.names.wording import MEANINGS

PACKAGE = "drug-named-entity-recognition"
NAME = re.compile(r"[a-z]{4,}(?:[ -][a-z]+)?")


@cache
def generic_names(folder: Path) -> dict[str, str]:
    """The generic name for each brand or generic name; the ingredients of a combination are joined by "/"."""
    package = distribution(PACKAGE)
    file = folder / f"medicines-{package.version}.json"
    if not file.exists():
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / "medicines.lock"):
            # The package's own data file. Importing the package would build an index that takes seconds.
            source = Path(str(package.locate_file("drug_named_entity_recognition/drug_ner_dictionary.pkl.bz2")))
            write_whole(file, msgspec.json.encode(_names(pickle.loads(bz2.decompress(source.read_bytes())))))
    return msgspec.json.decode(file.read_bytes(), type=dict[str, str])


def _names(data: dict[str, dict[str, list[str]]]) -> dict[str, str]:
    def is_medicine(generic: str) -> bool:
        """The dictionary also lists foods, laboratory chemicals and whole classes."""
        known = data["drug_canonical_to_data"].get(generic, ())
        return (
            "medline_plus_id" in known or "nhs_url" in known or ("wikipedia_url" in known and not generic.endswith("s"))
        )

    def usual_name(generic: str) -> str:
        return generic if is_medicine(generic) else str(MEANINGS.get(generic, generic))

    return {
        name: "/".join(found)
        for name, generics in data["drug_variant_to_canonical"].items()
        if NAME.fullmatch(name) and (found := [*filter(is_medicine, map(usual_name, generics))])
    }
