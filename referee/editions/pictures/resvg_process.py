"""A script that draws one SVG: JSON in, and out come resvg's remarks and then a PNG.

In a process of its own, resvg can be stopped, and can crash or fill its memory with no harm done.
"""

import json
import signal
import sys
from contextlib import suppress


def main() -> None:
    import resvg_py

    # Python would not notice Ctrl+C until the drawing was done.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    job = json.load(sys.stdin.buffer)
    if sys.platform != "win32":
        import resource

        for limit, most in (
            (resource.RLIMIT_CORE, 0),
            (resource.RLIMIT_CPU, job["seconds"]),
            (resource.RLIMIT_AS, job["memory"]),
        ):
            with suppress(ValueError, OSError):  # macOS takes no limit on memory.
                resource.setrlimit(limit, (most, resource.getrlimit(limit)[1]))
    png = resvg_py.svg_to_bytes(
        svg_string=job["svg"],
        dpi=96,
        log_information=True,
        languages=["en"],
        skip_system_fonts=True,
        # A file, so that no name can be found in it as if it were a folder.
        resources_dir=__file__,
        **job["fonts"],
    )
    sys.stdout.buffer.write(png)


if __name__ == "__main__":
    main()
