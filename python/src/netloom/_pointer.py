"""Which generation `mlready/<cache>/<normaliser>` stands for. Where there are no links, a pointer file says so."""

import re

from netloom._errors import NetloomError
from netloom._files import reading
from netloom._places import Place, names_in

_SUFFIX = ".current"
_CONTENT = re.compile(rb"(?:\xef\xbb\xbf)?\s*(\.generations/\w+-[0-9a-f]{16}(?:-partial)?(?:-again)?)\s*")
"""What the command accepts, since it would not mend a pointer that only this package refused."""
_REMEDY = "Run `netloom cache` to write it again."


def current_generation(folder: Place) -> Place:
    """A pointer goes before a link or a plain folder, which a copy may have left beside it."""
    folder = folder.absolute()
    pointer = folder.parent / f"{folder.name}{_SUFFIX}"
    if not (folder.name and pointer.is_file()):
        return folder.resolve()
    with reading(pointer, _REMEDY):
        content = _CONTENT.fullmatch(pointer.read_bytes())
    if not content:
        raise NetloomError(
            f"{pointer}: must hold one line, such as .generations/standard-0123456789abcdef, in UTF-8. {_REMEDY}"
        )
    generation = folder.parent / content[1].decode()
    if not (generation / "cache.json").is_file():
        raise NetloomError(f"{pointer}: names {content[1].decode()}, which is missing. {_REMEDY}")
    return generation.resolve()


def normalisers(cache: Place) -> list[str]:
    """Those that the cache in `mlready/<cache>` was built with."""
    names = names_in(cache)
    pointed = {name.removesuffix(_SUFFIX) for name in names if name.endswith(_SUFFIX)}
    others = {name for name in names if not name.endswith(_SUFFIX)} - pointed
    return sorted(pointed | {name for name in others if (cache / name / "cache.json").is_file()})
