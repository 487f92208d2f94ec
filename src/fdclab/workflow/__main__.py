"""A rule's job: `python -m fdclab.workflow RUNNER CALL FILES`, the last two in JSON."""

import json
import os
import sys
from pkgutil import resolve_name

from fdclab.errors import reported
from fdclab.process import start_lean

start_lean()
os.environ["FDCLAB_JOB"] = "1"
with reported():
    resolve_name(f"{sys.argv[1]}:run")(*map(json.loads, sys.argv[2:]))
