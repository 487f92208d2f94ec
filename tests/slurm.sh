#!/bin/sh
# Run a command beside a one-node Slurm that exists only in its own namespaces, with loopback as its network.
# Needs root, and Debian's slurmctld, slurmd, slurm-client, munge and iproute2.
set -eu
if [ -z "${IN_NAMESPACE:-}" ]; then
    IN_NAMESPACE=1 exec unshare --net --mount --uts --pid --fork --mount-proc --kill-child sh "$0" "$@"
fi

hostname localhost
ip link set lo up
ip address add 127.0.0.2/8 dev lo  # with only one address, Slurm cannot resolve even 127.0.0.1

# Jobs look for the config in its default place only. Everything else goes there too, and so vanishes.
state=/etc/slurm
mount -t tmpfs -o mode=755 tmpfs $state
cat > $state/slurm.conf <<CONFIG
ClusterName=test
SlurmctldHost=localhost(127.0.0.1)
SlurmUser=root
AuthType=auth/munge
AuthInfo=socket=$state/munge.socket
StateSaveLocation=$state/saved
SlurmdSpoolDir=$state/spool
SlurmctldPidFile=$state/slurmctld.pid
SlurmdPidFile=$state/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
JobAcctGatherType=jobacct_gather/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SlurmdParameters=config_overrides
SchedulerParameters=batch_sched_delay=0
MinJobAge=86400
ReturnToService=2
NodeName=localhost NodeAddr=127.0.0.1 CPUs=2 RealMemory=8000
PartitionName=main Nodes=ALL Default=YES State=UP
CONFIG

mungekey --keyfile $state/munge.key
munged --force --key-file $state/munge.key --socket $state/munge.socket --pid-file $state/munge.pid \
    --log-file $state/munge.log --seed-file $state/munge.seed
slurmctld -L $state/slurmctld.log
slurmd -L $state/slurmd.log
timeout 60 sh -c 'until sinfo --noheader --format=%t | grep -qx idle; do sleep 1; done'

"$@"
echo "Slurm completed $(squeue --noheader --states=completed | wc -l) jobs."
