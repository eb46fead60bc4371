"""A Pico's file system as bytes, and back."""

from pathlib import PurePosixPath

from littlefs import LittleFS, UserContext

BLOCK_SIZE = 4096


def pack(files, size):
    image = bytearray(b"\xff" * size)
    disk = _disk(image)
    disk.format()
    disk.mount()
    for path, data in files.items():
        disk.makedirs(str(PurePosixPath(path).parent), exist_ok=True)
        with disk.open(path, "wb") as file:
            file.write(data)
    disk.unmount()
    return image


def unpack(image):
    disk = _disk(bytearray(image))
    disk.mount()
    files = {}
    for folder, _, names in disk.walk("/"):
        for path in (str(PurePosixPath(folder, name)) for name in names):
            with disk.open(path, "rb") as file:
                files[path] = file.read()
    disk.unmount()
    return files


def _disk(image):
    return LittleFS(
        UserContext(buffer=image),
        mount=False,
        block_size=BLOCK_SIZE,
        block_count=len(image) // BLOCK_SIZE,
        prog_size=256,
    )
