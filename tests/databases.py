"""A throwaway PostgreSQL server on loopback, and a back door to either kind of database."""

import os
import shutil
import socket
import sqlite3
import subprocess
from contextlib import closing
from itertools import count
from pathlib import Path

import psycopg
import pytest

PASSWORD = "kartu-rahasia"

on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
on_postgres = pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
on_both_databases = pytest.mark.parametrize("database_url", ["sqlite", "postgres"], indirect=True)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as placeholder:
        return placeholder.getsockname()[1]


def find_programs():
    """Debian keeps the server's programs off the PATH."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
    )
    return found and Path(found).resolve().parent


class Cluster:
    def __init__(self, programs, folder):
        self._programs, self._folder, self._data = programs, folder, folder / "data"
        self._user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        self._names = count()
        self.port = free_port()
        (folder / "password").write_text(PASSWORD)
        if self._user:
            for path in (folder, folder / "password"):
                shutil.chown(path, self._user)
        access = ("-U", "uno", "-A", "password", "--pwfile", "password")
        self._run("initdb", *access, "-E", "UTF8", "--locale", "C", "--no-sync")
        with (self._data / "postgresql.conf").open("a") as settings:
            settings.write(
                f"listen_addresses = '127.0.0.1'\nport = {self.port}\n"
                "unix_socket_directories = ''\n"
                "fsync = off\nshared_buffers = 16MB\ndeadlock_timeout = 100ms\n"
            )

    def start(self):
        self._run("pg_ctl", "start", "-l", "log")

    def stop(self):
        """As a crash would, with no checkpoint."""
        self._run("pg_ctl", "stop", "-m", "immediate")

    def new_database(self):
        name = f"uno{next(self._names)}"
        sql(self._url("postgres"), f"CREATE DATABASE {name}")
        return self._url(name)

    def _url(self, name):
        return f"postgresql://uno:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", self._data, *arguments]
        subprocess.run(
            command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL
        )


def sql(url, statement):
    """Run one statement on either kind of database, behind the bot's back."""
    if url.startswith("sqlite:///"):
        with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as db, db:
            return db.execute(statement).fetchall()
    with psycopg.connect(url, autocommit=True) as db:
        cursor = db.execute(statement)
        return cursor.fetchall() if cursor.description else []


def contents(url):
    tables = ("updates", "chats", "people", "games", "pads", "moves", "slots", "moments")
    return {name: sql(url, f"SELECT * FROM {name} ORDER BY 1") for name in (*tables, "set_aside")}
