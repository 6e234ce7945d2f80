"""A throwaway PostgreSQL on loopback."""

import itertools
import os
import secrets
import shutil
import subprocess
import tempfile
from pathlib import Path

from tests.support.servers import free_port


class Postgres:
    def __init__(self, programs):
        self._programs, self._numbers = programs, itertools.count()
        self._folder = Path(tempfile.mkdtemp(prefix="trestle-postgres-"))
        self._port, self._password = free_port(), secrets.token_hex(8)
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
        settings = f"-p {self._port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        self._run("pg_ctl", "start", "-D", "data", "-w", "-l", "log", "-o", settings)

    def stop(self):
        self._run("pg_ctl", "stop", "-D", "data", "-w", "-m", "fast")

    def remove(self):
        self.stop()
        shutil.rmtree(self._folder)

    def new_database(self):
        name = f"test_{next(self._numbers)}"
        self._run("createdb", "-h", "127.0.0.1", "-p", str(self._port), "-U", "trestle", name)
        return f"postgres://trestle:{self._password}@127.0.0.1:{self._port}/{name}"

    def ask(self, url, statement):
        self._run("psql", url, "-c", statement)

    def _run(self, program, *arguments):
        subprocess.run(
            [self._programs / program, *arguments],
            cwd=self._folder,
            user=self._user,
            env={"PGPASSWORD": self._password, "PATH": os.defpath},
            stdout=subprocess.DEVNULL,
            check=True,
        )
