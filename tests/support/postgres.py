"""A throwaway PostgreSQL on loopback."""

import itertools
import os
import secrets
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.support.servers import children_of, free_port


class Postgres:
    def __init__(self, programs):
        self._programs, self._numbers = programs, itertools.count()
        self._folder = Path(tempfile.mkdtemp(prefix="trestle-postgres-"))
        self.port, self._password = free_port(), secrets.token_hex(8)
        # PostgreSQL will not run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        (self._folder / "password").write_text(self._password)
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run(
            "initdb",
            "-D",
            "data",
            "-U",
            "trestle",
            "-A",
            "scram-sha-256",
            "--pwfile=password",
            "-E",
            "UTF8",
            "--no-locale",
            "-N",
        )
        self.start()

    def start(self):
        settings = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        self._run("pg_ctl", "start", "-D", "data", "-w", "-l", "log", "-o", settings)

    def stop(self):
        self._run("pg_ctl", "stop", "-D", "data", "-w", "-m", "fast")

    @contextmanager
    def frozen(self):
        """Its connections stay open, and nothing answers."""
        parent = int((self._folder / "data/postmaster.pid").read_text().split()[0])
        os.kill(parent, signal.SIGSTOP)
        stopped = [parent]
        try:
            for child in children_of(parent):
                with suppress(ProcessLookupError):
                    os.kill(child, signal.SIGSTOP)
                    stopped.append(child)
            yield
        finally:
            for process in reversed(stopped):
                os.kill(process, signal.SIGCONT)

    def use_tls(self, certificate, key):
        for name, content in (("server.crt", certificate), ("server.key", key)):
            (file := self._folder / "data" / name).write_bytes(content)
            file.chmod(0o600)
            if self._user:
                shutil.chown(file, self._user)
        self.ask(self.new_database(), "ALTER SYSTEM SET ssl = on")
        self.stop()
        self.start()

    def remove(self):
        self._run("pg_ctl", "stop", "-D", "data", "-w", "-m", "immediate")  # with no checkpoint to wait for
        shutil.rmtree(self._folder)

    def new_database(self):
        name = f"test_{next(self._numbers)}"
        self._run("createdb", "-h", "127.0.0.1", "-p", str(self.port), "-U", "trestle", name)
        return f"postgres://trestle:{self._password}@127.0.0.1:{self.port}/{name}"

    def ask(self, url, statement):
        return self._run("psql", url, "--no-align", "--tuples-only", "-c", statement).stdout

    def _run(self, program, *arguments):
        return subprocess.run(
            [self._programs / program, *arguments],
            cwd=self._folder,
            user=self._user,
            env={"PGPASSWORD": self._password, "PATH": os.defpath},
            stdout=subprocess.PIPE if program == "psql" else subprocess.DEVNULL,
            check=True,
        )
