"""Runs a program for as long as this one's standard input is open: python warden.py PROGRAM ARGUMENTS.

That pipe closes however the server ends, even if it is killed, on every system.
"""

import os
import subprocess
import sys
import threading

PATIENCE_SECONDS = 2  # cloudflared would wait half a minute for its sockets to close


def _stop_when_input_closes(program: "subprocess.Popen[bytes]") -> None:
    os.read(sys.stdin.fileno(), 1)
    program.terminate()
    try:
        program.wait(PATIENCE_SECONDS)
    except subprocess.TimeoutExpired:
        program.kill()


if __name__ == "__main__":
    running = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)
    threading.Thread(target=_stop_when_input_closes, args=[running], daemon=True).start()
    sys.exit(running.wait())
