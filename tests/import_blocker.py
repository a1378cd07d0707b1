"""For a new Python that must do without most of what is installed."""


def only(*packages):
    """A program's first lines, after which only these and the standard library load."""
    return f"""
import sys
import numpy
class Only:
    def find_spec(self, name, *_):
        if name.split(".")[0] not in (*{packages}, *sys.stdlib_module_names):
            raise ModuleNotFoundError(f"This Python has no {{name}}.", name=name)
sys.meta_path.insert(0, Only())
"""
