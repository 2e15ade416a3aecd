import subprocess
import sys

IRIS = [sys.executable, "-m", "iris"]


def iris(*args, stdin=""):
    """Run the command as a user would."""
    command = [*IRIS, *map(str, args)]
    return subprocess.run(command, input=stdin, capture_output=True, text=True, timeout=300)
