"""The packages that only some calls need."""

import importlib.util


def require(extra: str, *modules: str) -> None:
    """Raises an ImportError that names the extra, unless all the modules are installed."""
    for module in modules:
        if importlib.util.find_spec(module) is None:
            raise ModuleNotFoundError(
                f'This needs {module}, which is not installed. It comes with the extra "netloom[{extra}]".', name=module
            )
