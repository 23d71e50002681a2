"""The file that keeps the finished parts of a job. docs/cluster.md gives its format."""

from __future__ import annotations

import fcntl
import json
import os
import tempfile
import zlib
from typing import IO, Any

from ._arguments import Path
from ._errors import CheckpointError

_FORMAT = "gavotte-checkpoint"
_VERSION = 1


def compact_json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def _checksum(part: int, result: object) -> int:
    return zlib.crc32(compact_json([part, result]))


class Checkpoint:
    """Results by part, from 1. Only their places stay in memory. Without a path, the file is temporary."""

    def __init__(self, path: Path | None, job: str, fingerprint: str, parts: int) -> None:
        self._name = "the checkpoint" if path is None else os.fspath(path)
        self._durable = path is not None
        self._file: IO[bytes] = tempfile.TemporaryFile() if path is None else open(path, "a+b")
        self._header = {"format": _FORMAT, "version": _VERSION, "job": job, "parts": parts, "fingerprint": fingerprint}
        self._offsets: dict[int, int] = {}
        try:
            self._lock()
            self._load(parts)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._file.close()

    def __len__(self) -> int:
        return len(self._offsets)

    def __contains__(self, part: int) -> bool:
        return part in self._offsets

    def __getitem__(self, part: int) -> Any:
        self._file.seek(self._offsets[part])
        return json.loads(self._file.readline())["result"]

    def add(self, part: int, result: object) -> None:
        self._offsets[part] = self._append({"part": part, "crc32": _checksum(part, result), "result": result})

    def _append(self, entry: object) -> int:
        offset = self._file.seek(0, os.SEEK_END)
        self._file.write(compact_json(entry) + b"\n")
        self._file.flush()
        if self._durable:
            os.fsync(self._file.fileno())
        return offset

    def _lock(self) -> None:
        try:
            fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise CheckpointError(f"{self._name} is in use by another run") from None
        except OSError:
            pass  # Some cluster file systems have no locks.

    def _load(self, parts: int) -> None:
        self._file.seek(0)
        first = self._file.readline(4096)
        if compact_json(self._header).startswith(first):  # Empty, or cut short within our own header.
            self._file.truncate(0)
            self._append(self._header)
            return
        self._require_our_header(first)
        offset = len(first)
        for number, line in enumerate(self._file, 2):
            if not line.endswith(b"\n"):  # A run died while writing it.
                self._file.truncate(offset)
                return
            try:
                entry = json.loads(line)
                sound = 1 <= entry["part"] <= parts and entry["crc32"] == _checksum(entry["part"], entry["result"])
            except (ValueError, KeyError, TypeError):
                sound = False
            if not sound:
                raise CheckpointError(f"{self._name}, line {number}: damaged; delete that line to redo its part")
            self._offsets[entry["part"]] = offset
            offset += len(line)

    def _require_our_header(self, line: bytes) -> None:
        try:
            header = json.loads(line)
        except ValueError:
            header = None
        if not isinstance(header, dict) or header.get("format") != _FORMAT or not line.endswith(b"\n"):
            raise CheckpointError(f"{self._name} is not a checkpoint")
        if header.get("version") != _VERSION:
            raise CheckpointError(f"{self._name} has the format version {header.get('version')}, "
                                  f"and this release reads only {_VERSION}")
        for key in "job", "parts":
            if header.get(key) != self._header[key]:
                raise CheckpointError(f"{self._name} is of another run: its {key!r} is {header.get(key)!r}, "
                                      f"not {self._header[key]!r}")
        if header.get("fingerprint") != self._header["fingerprint"]:
            raise CheckpointError(f"{self._name} is of another problem, or of other files")
