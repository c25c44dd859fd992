"""Reads a file within the size limit, and replaces one atomically. Errors are LevelErrors."""

import errno
import os
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import BinaryIO

from levels.base import limits
from levels.base.errors import InUseError, LevelError
from solvers.base.messages import Message

StrPath = str | os.PathLike[str]

_IS_FOLDER = Message("this is a folder, not a file")
_NO_SUCH_FILE = Message("there is no such file")
_NO_FOLDER = Message("the folder does not exist")
_NOT_A_FOLDER = Message("a part of the path is not a folder")
_BAD_NAME = Message("a file cannot have this name")
_CAUSES = {
    errno.EACCES: Message("permission is denied"),
    errno.EPERM: Message("permission is denied"),
    errno.EISDIR: _IS_FOLDER,
    errno.ENOTDIR: _NOT_A_FOLDER,
    errno.EEXIST: _NOT_A_FOLDER,  # from making a folder where there is a file
    errno.ENOSPC: Message("the disk is full"),
    errno.EDQUOT: Message("the disk quota is used up"),
    errno.EFBIG: Message("the file is larger than the system allows"),
    errno.EROFS: Message("the disk is read-only"),
    errno.ENAMETOOLONG: Message("the name is too long"),
    errno.ELOOP: Message("the path is a loop of links"),
}
_WINDOWS_RETRIES = 5
_WINDOWS_SHARING_VIOLATION, _WINDOWS_INVALID_NAME = 32, 123
_TEMPORARY_NAME = ".tiltfin-{}.tmp"
# Long enough for a save on a computer that sleeps meanwhile, or has its clock in another time zone.
_SECONDS_UNTIL_STALE = 24 * 3600
_SECONDS_BETWEEN_CLEANUPS = 60


def read_file(path: StrPath) -> bytes:
    with _as_level_errors(path, missing=_NO_SUCH_FILE, misnamed=_NO_SUCH_FILE):
        file = _as_path(path)
        if file.is_dir():
            raise LevelError(_IS_FOLDER)
        limits.check_size(file.stat().st_size)
        with file.open("rb") as stream:
            return read_stream(stream)


def read_stream(stream: BinaryIO) -> bytes:
    """Read a stream to its end. One that passes the size limit is refused, even if endless."""
    data = stream.read(limits.MAX_BYTES + 1)
    limits.check_size(len(data))
    return data


def write_file(path: StrPath, data: bytes, *, make_folder: bool = False) -> None:
    """Replace a file atomically. With `make_folder`, the folders above it are made if need be."""
    if make_folder:
        with _as_level_errors(path, missing=_NO_FOLDER, misnamed=_BAD_NAME):
            _as_path(path).parent.mkdir(parents=True, exist_ok=True)
    with atomic_write(path) as file:
        file.write(data)


@contextmanager
def atomic_write(path: StrPath) -> Iterator[BinaryIO]:
    """Open a temporary file, which replaces `path` only if the block succeeds.

    A link stays a link, and the file keeps its permissions. An OSError becomes a LevelError.
    """
    with _as_level_errors(path, missing=_NO_FOLDER, misnamed=_BAD_NAME):
        target = Path(os.path.realpath(_as_path(path)))
        old = _writable_status(target)
        _remove_stale_once(target.parent, time.monotonic() // _SECONDS_BETWEEN_CLEANUPS)
        temporary = target.with_name(_TEMPORARY_NAME.format(os.urandom(6).hex()))
        try:
            with temporary.open("xb") as file:
                if old:
                    _copy_permissions(old, temporary)
                yield file
            _flush_to_disk(temporary, os.O_RDWR)
            _rename_over(temporary, target)
        finally:
            with suppress(OSError):
                temporary.unlink()
    with suppress(OSError):  # Windows cannot open a folder, and the save is already done
        _flush_to_disk(target.parent, os.O_RDONLY)


def remove_stale_temporaries(folder: Path) -> None:
    """Delete the temporary files that killed saves left in a folder long ago. Links are skipped."""
    with suppress(OSError):
        for file in folder.glob(_TEMPORARY_NAME.format("*")):
            with suppress(OSError):
                status = file.lstat()
                is_stale = time.time() - status.st_mtime > _SECONDS_UNTIL_STALE
                if is_stale and stat.S_ISREG(status.st_mode):
                    file.unlink()


@lru_cache(maxsize=1)
def _remove_stale_once(folder: Path, period: float) -> None:
    """Clean a folder once in each `period`, since an export may write thousands of files to it."""
    remove_stale_temporaries(folder)


def _as_path(path: StrPath) -> Path:
    if "\0" in os.fspath(path):
        raise LevelError(_BAD_NAME)
    return Path(path)


def _writable_status(target: Path) -> os.stat_result | None:
    """The `stat` of a file that may be replaced, or None if it does not exist.

    A read-only file or a device raises LevelError, because a rename would replace even those.
    """
    try:
        status = target.stat()
    except FileNotFoundError:
        return None
    if stat.S_ISDIR(status.st_mode):
        raise LevelError(_IS_FOLDER)
    if not stat.S_ISREG(status.st_mode):
        raise LevelError(Message("this is not an ordinary file"))
    if not status.st_mode & 0o222 or not os.access(target, os.W_OK):
        raise LevelError(Message("the file is read-only"))
    return status


def _copy_permissions(old: os.stat_result, path: Path) -> None:
    if sys.platform != "win32":
        for owner, group in ((-1, old.st_gid), (old.st_uid, -1)):
            with suppress(OSError):  # only root may give a file away
                os.chown(path, owner, group)
    with suppress(PermissionError):  # a memory stick has no modes
        path.chmod(stat.S_IMODE(old.st_mode))


def _flush_to_disk(path: Path, access: int) -> None:
    descriptor = os.open(path, access)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def _rename_over(temporary: Path, target: Path) -> None:
    # On Windows a virus scanner or an indexer may hold either file for a moment.
    for _ in range(_WINDOWS_RETRIES if sys.platform == "win32" else 0):
        with suppress(PermissionError):
            temporary.replace(target)
            return
        time.sleep(0.1)
    temporary.replace(target)


@contextmanager
def _as_level_errors(path: StrPath, *, missing: Message, misnamed: Message) -> Iterator[None]:
    """Turn an OSError about `path` into a LevelError that names its cause."""
    try:
        yield
    except FileNotFoundError as error:
        is_below_file = any(map(os.path.isfile, Path(path).parents))  # Windows has no ENOTDIR
        raise LevelError(_NOT_A_FOLDER if is_below_file else missing) from error
    except OSError as error:
        if getattr(error, "winerror", None) == _WINDOWS_INVALID_NAME:
            raise LevelError(misnamed) from error
        if _is_in_use(error, path):
            raise InUseError(Message("the file is in use by another program")) from error
        other = Message("the system reports: {cause}", cause=error.strerror or str(error))
        raise LevelError(_CAUSES.get(error.errno or 0, other)) from error


def _is_in_use(error: OSError, path: StrPath) -> bool:
    if error.errno in (errno.EBUSY, errno.ETXTBSY):  # how a Windows share reports it
        return True
    if getattr(error, "winerror", None) == _WINDOWS_SHARING_VIOLATION:
        return True
    return isinstance(error, PermissionError) and _is_open_elsewhere(path)


def _is_open_elsewhere(path: StrPath) -> bool:
    """Whether another program has a file open on Windows, which reports just "access denied"."""
    if sys.platform == "win32":
        import ctypes
        from ctypes.wintypes import DWORD, HANDLE

        kernel32 = ctypes.WinDLL("kernel32", use_last_error=True)
        kernel32.CreateFileW.restype = HANDLE
        generic_read, no_sharing, open_existing = DWORD(0x8000_0000), 0, 3
        handle = kernel32.CreateFileW(
            os.fspath(path), generic_read, no_sharing, None, open_existing, 0, None
        )
        if handle == HANDLE(-1).value:
            return ctypes.get_last_error() == _WINDOWS_SHARING_VIOLATION
        kernel32.CloseHandle(HANDLE(handle))
    return False
