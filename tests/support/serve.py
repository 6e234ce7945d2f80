"""`trestle serve` with a test's own sources: python -m tests.support.serve PICKLED_SOURCES PORT"""

import pickle
import sys
from pathlib import Path

if __name__ == "__main__":
    # Each computer's process loads this module too, and has no use for the server.
    from app.serving.startup import serve
    from app.settings import Settings

    serve(Settings(), "127.0.0.1", int(sys.argv[2]), pickle.loads(Path(sys.argv[1]).read_bytes()))
