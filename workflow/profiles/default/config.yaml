# Jobs replace their outputs whole, so one that was killed can simply run again.
rerun-incomplete: true
# Each result carries its own record of the settings and code that made it: see replication/record.py.
rerun-triggers: mtime
