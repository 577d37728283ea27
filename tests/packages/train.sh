#!/usr/bin/env bash
# Uses an installed Trainyard as a new user would, on a machine with no GPU. It needs only a bare system's tools.
# Usage: train.sh COMMAND...     the command that runs trainyard-cli
set -euo pipefail
cli=("$@")
cd "$(mktemp -d)"

# expect WHAT COMMAND...
expect() {
  if "${@:2}"; then echo "PASS   : $1"; else echo "FAIL   : $1" && exit 1; fi
}

# train ARGUMENT...: shows the log only after a failure.
train() {
  "${cli[@]}" --json train "$@" >reply.json 2>log && grep -q '"status": "finished"' reply.json && return
  cat log reply.json
  return 1
}

has_vectors() {
  awk -F, -v rows="$2" -v dim="$3" 'NR > 1 { bad += NF != dim + 1; for (at = 2; at <= NF; ++at) bad += $at !~ /^-?[0-9]/ }
    END { exit bad || NR != rows + 1 }' "$1"
}

finds_own_group() {
  "${cli[@]}" neighbors graph g0n1 --count 5 >neighbours && (($(grep -o 'g0n[0-9]*' neighbours | grep -cvx g0n1) == 5))
}

predicts_labels() {
  "${cli[@]}" predict "$1" table.csv --to predicted.csv &>log || { cat log && return 1; }
  paste -d, table.csv predicted.csv | awk -F, 'NR == 1 { for (at = 1; at <= NF; ++at) if ($at == "prediction") column = at }
    NR > 1 { right += $column == $4 } END { exit right < 0.9 * (NR - 1) }'
}

awk 'BEGIN { for (group = 0; group < 4; ++group) for (node = 0; node < 50; ++node) for (step = 1; step <= 8; ++step)
  print "g" group "n" node, "g" group "n" (node + step * step) % 50 }' >edges.txt
awk 'BEGIN { for (node = 0; node < 100; ++node) for (step = 1; step <= 4; ++step)
  print "e" node "\tplus" step "\te" (node + step) % 100 }' >triples.tsv
# Quotes make DuckDB read it.
awk 'BEGIN { print "x,y,colour,label"; for (row = 0; row < 2000; ++row) { x = rand(); y = rand()
  print x "," y ",\"" (row % 2 ? "pale red" : "dark \"\"blue\"\"") "\"," (x > y ? "above" : "below") } }' >table.csv

"${cli[@]}" devices >devices.txt
expect "it says why there is no GPU" grep -E 'No NVIDIA driver|without CUDA' devices.txt
expect "DeepWalk trains" train deepwalk edges.txt --name graph --set dim=16 --export vectors.csv
expect "each node has an exported vector" has_vectors vectors.csv 200 16
expect "a node's neighbours are of its group" finds_own_group
expect "UMAP trains" train umap graph --export map.csv
expect "each node is on the exported map" has_vectors map.csv 200 2
expect "TransE trains" train transe triples.tsv --set dim=16 --set epochs=5 --export entities.csv
expect "each entity has an exported vector" has_vectors entities.csv 100 16
expect "trees train" train trees table.csv --name trees --set label=label --export trees.json
expect "the trees are exported" grep -q '"gradient_booster"' trees.json
expect "the trees predict the labels" predicts_labels trees
expect "a network trains" train mlp table.csv --name net --set label=label --export net.onnx
expect "the network is exported" test -s net.onnx
expect "the network predicts the labels" predicts_labels net
