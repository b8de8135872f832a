#!/bin/sh
#SBATCH --job-name=kerf
# Renders one picture as a Slurm job array, and joins the pieces once all are done.
# Usage, in a folder that the nodes share: slurm.sh PIECES OUTPUT [SOURCE and options of kerf render]
# sbatch reads further options from the environment, as in SBATCH_PARTITION=gpu.
set -eu
pieces=$1 output=$2
shift 2
folder=$output.pieces

case ${KERF_STEP:-submit} in
  submit)
    mkdir -p "$folder"
    array=$(KERF_STEP=render sbatch --parsable --array="1-$pieces" --output="$folder/%a.log" "$0" "$pieces" "$output" "$@")
    KERF_STEP=merge sbatch --dependency="afterok:${array%%;*}" --output="$folder/merge.log" "$0" "$pieces" "$output"
    ;;
  render)
    # With exec, Kerf gets the signal if the job is preempted, and saves a checkpoint for when it is requeued.
    exec "${KERF:-kerf}" render "$@" --shard "$SLURM_ARRAY_TASK_ID/$pieces" --threads "$SLURM_CPUS_ON_NODE" -o "$folder/$SLURM_ARRAY_TASK_ID.exr"
    ;;
  merge)
    "${KERF:-kerf}" merge "$folder"/*.exr -o "$output"
    rm "$folder"/*.exr
    ;;
esac
