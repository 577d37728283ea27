#!/usr/bin/env bash
# Uses an installed Trainyard as a new user would, on a machine with no GPU. It needs only a bare system's tools.
# Usage: train.sh BASES COMMAND...     the folder that tests/python/tiny_models.py made, and what runs trainyard-cli
set -euo pipefail
bases=$(realpath "$1")
cli=("${@:2}")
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

# predicts_labels RUN TABLE
predicts_labels() {
  "${cli[@]}" predict "$1" "$2" --to predicted.csv &>log || { cat log && return 1; }
  paste -d, "$2" predicted.csv | awk -F, 'NR == 1 { for (at = NF; at > 0; --at) column[$at] = at }
    NR > 1 { right += $column["prediction"] == $column["label"] } END { exit NR < 2 || right < 0.9 * (NR - 1) }'
}

recommends_own_taste() {
  "${cli[@]}" recommend films --count 3 --to lists.csv &>log || { cat log && return 1; }
  awk -F, 'NR > 1 { right += $1 % 3 == int($3 / 100) } END { exit NR != 271 || right < 0.9 * (NR - 1) }' lists.csv
}

# grey_picture LEVEL: prints a BMP of 16 x 16.
grey_picture() {
  printf 'BM\x36\3\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\x10\0\0\0\x10\0\0\0\1\0\x18\0'
  head -c 24 /dev/zero
  head -c 768 /dev/zero | tr '\0' "\\$(printf %03o "$1")"
}

awk 'BEGIN { for (group = 0; group < 4; ++group) for (node = 0; node < 50; ++node) for (step = 1; step <= 8; ++step)
  print "g" group "n" node, "g" group "n" (node + step * step) % 50 }' >edges.txt
awk 'BEGIN { for (node = 0; node < 100; ++node) for (step = 1; step <= 4; ++step)
  print "e" node "\tplus" step "\te" (node + step) % 100 }' >triples.tsv
# Quotes make DuckDB read it.
awk 'BEGIN { print "x,y,colour,label"; for (row = 0; row < 2000; ++row) { x = rand(); y = rand()
  print x "," y ",\"" (row % 2 ? "pale red" : "dark \"\"blue\"\"") "\"," (x > y ? "above" : "below") } }' >table.csv
awk 'BEGIN { print "text,label"; for (row = 0; row < 300; ++row) { for (word = 0; word < 6; ++word)
  printf "w%d ", word < 3 ? row % 3 * 8 + int(8 * rand()) : 32 + int(16 * rand()); print ",topic" row % 3 } }' >texts.csv
awk 'BEGIN { print "user,item"; for (user = 0; user < 90; ++user) for (item = 0; item < 20; ++item)
  if (item == user % 20 || rand() < 0.5) print user "," user % 3 * 100 + item }' >ratings.csv
awk 'BEGIN { print "node,hint,noise,label"; for (group = 0; group < 4; ++group) for (node = 0; node < 50; ++node)
  print "g" group "n" node ",h" (rand() < 0.7 ? group : int(4 * rand())) "," rand() ",group" group }' >nodes.csv
mkdir photos
echo path,label >photos.csv
for level in {10..49} {200..239}; do
  grey_picture "$level" >"photos/$level.bmp"
  echo "photos/$level.bmp,$( ((level < 128)) && echo dark || echo light)" >>photos.csv
done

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
expect "the trees predict the labels" predicts_labels trees table.csv
expect "a network trains" train mlp table.csv --name net --set label=label --export net.onnx
expect "the network is exported" test -s net.onnx
expect "the network predicts the labels" predicts_labels net table.csv
expect "a text model trains" train text texts.csv --name topics --set "base=$bases/bert" --set learning_rate=0.002 \
  --set epochs=4 --export topics/
expect "the text model is exported" test -s topics/model.safetensors
expect "the text model predicts the labels" predicts_labels topics texts.csv
expect "a picture model trains" train vision photos.csv --name greys --set "base=$bases/vit" --export greys.onnx
expect "the picture model is exported" test -s greys.onnx
expect "the picture model predicts the labels" predicts_labels greys photos.csv
expect "a recommender trains" train recommender ratings.csv --name films --set dim=8
expect "each user is recommended items of their taste" recommends_own_taste
expect "a graph network trains" train gcn edges.txt --name groups --set nodes=nodes.csv --export hidden.parquet
expect "its vectors are exported through DuckDB" test -s hidden.parquet
expect "the graph network predicts the labels" predicts_labels groups nodes.csv
