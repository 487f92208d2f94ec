# Jobs replace their outputs whole, so one that was killed can simply run again.
rerun-incomplete: true
# Each result carries its own record of the settings and code that made it: see replication/record.py.
rerun-triggers: mtime
# Jobs are many and alike, so solving for the best schedule costs more than it saves.
scheduler: greedy
