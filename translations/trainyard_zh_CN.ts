<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>FileDialogs</name>
    <message>
        <source>A file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Map</name>
    <message numerus="yes">
        <source>%n more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Cluster %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Run</name>
    <message>
        <source>Not started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queued, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top-5 accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean absolute error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AUC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NDCG at 10</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss across folds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spread across folds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy across folds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link AUC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Micro-F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Macro-F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MRR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MRR, seen entities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hits@1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hits@3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hits@10</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neighbour accuracy</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Samples</name>
    <message>
        <source>Villages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>600 villages in 6 valleys, and the paths between them. Trains in seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Towns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>50,000 towns in 25 regions, with half a million roads. Worth a GPU.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TabCard</name>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Today, %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>engine</name>
    <message>
        <source>0 validates only at the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2 for a flat map, or 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .caffemodel or .safetensors file to fine-tune. A last layer of another size starts afresh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .solverstate file. The run goes on from its step, weights and history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Caffe prototxt. The run keeps a copy of its text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GraphVite file needs the key {0}, and this one has none. Add it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Matrix Market file starts with a line such as &quot;%%MatrixMarket matrix coordinate real general&quot;. Add it, or set the format option.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A batch of {0} cannot be shared among {1} ranks. Raise batch_size, or pick fewer devices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A batch of {0} repeats the {1} training samples. A smaller one would learn as much, sooner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A classifier is fitted to this share of the labelled nodes and scored on the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A column of numbers is cut into this many. Above 256, each value takes two bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dataset&apos;s stored profile is damaged, or from a newer Trainyard. Import the dataset again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file of edges to score link prediction on when the run ends, in place of held-out ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file of entities and their labels, which colour the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file of names and their labels, in place of any in the data. They colour and score the map, and do not shape it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file of nodes and their labels. The run ends by scoring how well the vectors predict them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file of triples to score the finished run on. It replaces any test split of the source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A flat map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A graph can have at most {0} nodes. Split this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A grid cannot cover the range of &quot;{0}&quot;. List its values, or give a number of random trials.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hyperedge joins more than two nodes, and cannot be read. Replace it with edges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A knowledge graph has at most {0} triples. Train on a part of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A layer&apos;s activations and the names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A layer&apos;s activations, as a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A layer&apos;s activations, for the TensorBoard projector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A layer&apos;s activations, with the names beside them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map from more neighbours, with looser clusters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map needs at least two vectors, and the data has one. Give more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map on which like things lie together. A good first choice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map to turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A matrix of the kind &quot;{0} {1} {2}&quot; is not read as a graph. Save it as coordinate; real, integer or pattern; general or symmetric.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A module cannot be loaded: {0}. Install what it lacks, or build Trainyard again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name cannot hold a line break, a tab or another control character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A net has no field &quot;{0}&quot;. Check its spelling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A net may have at most {0} layers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number for each class, between commas, or the word balanced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ranking needs to know which rows answer the same query. Name that column in the setting group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ranking&apos;s label is a relevance, a whole number from 0 to 31, and the column &quot;{0}&quot; holds other values. Choose another label or objective.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A relation is a step from the head to the tail. It cannot learn symmetric ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A relation turns the head in four dimensions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A relation turns the head into the tail. It can learn chains of relations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row from here on cannot be read ({0}). Check the quotes and the separator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row of this array has more than {0} values. Use smaller samples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row of this table makes {0} inputs, but the net takes {1}. Change the net&apos;s input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row of {0} numbers is not a class name. Change the option &quot;labels_are&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run cannot change &quot;{0}&quot; once it is created: start a new run for that. It can change: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run file has at most 64 MiB. If this file is data, name a model before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run file has one &quot;key = value&quot; on each line. If this file is data, name a model before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run file needs a line &quot;{0} = ...&quot;, and this one has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run has at most {0} tags. Leave some out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run starts from one file of weights. Name only one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run validates on a table or on rows held out. Leave out validation or holdout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run whose vectors are joined to the rows as further features.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A score is not a number, so there is no AUC. Train again with a lower learning rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second graph starts here. Save each in a file of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second source, to validate on. It replaces any validation split of the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second table to validate on, in place of rows held out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second vector is named &quot;{0}&quot;. Rename it or, in a table, set name_column to none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A snapshot needs {0}, and {1} is free here. Make room, or use another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A snapshot of this step is here already. Remove it, or choose another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A solver has no field &quot;{0}&quot;. Check its spelling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A solver may have at most {0} test nets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A solver needs exactly one of net, train_net, net_param and train_net_param.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A split that lowers the loss by less is not made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A state up to this size is copied to main memory and written behind training. A larger one is written in chunks, while training waits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sweep has at most {0} runs. Give fewer values, or fewer random trials.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sweep needs a setting to vary, as in dim=32,64,128.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table with over twice as many is sampled, which is much quicker. 0 takes every row, as XGBoost does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A triple has a head, a relation and a tail, and these rows have {0} columns. Check the separator, or train a graph model on edges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A triple weighs less the more others share its relation and its head or tail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A triple&apos;s score is this less its distance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value that opens with a quote must end with one, and nothing may follow it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A vector has from 1 to {0} numbers, and these have {1}. Check the separator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A vector has no neighbour in the cells that were searched. Give it in a file of at most 1,000.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About how many of the neighbours weigh much.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above 1, a device stands in for several. That is no faster, and is for trying out a larger set-up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above 1, a walk avoids stepping straight back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accurate on small pictures, in seconds on a GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adversarial sharpness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the path there should be numbers, or one class name. Here there is &quot;{0}&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All ranks have waited {0} for an exchange. Check their GPUs and the network, then resume the run from its snapshot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also Adam&apos;s first decay and AdaDelta&apos;s only one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also trains this many models, each without a part of the rows, and scores them on those. 0 turns it off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An AUC needs at least one linked and one unlinked pair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An earlier fault has left this process unable to use a GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An edge needs a source and a target, but this row has only &quot;{0}&quot;. Check the separator and the format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An edge stands inside another edge. Close the first one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An epoch asks for the head and the tail of each triple once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An epoch trains one pair of nodes for each edge of the input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another layer reads the loss &quot;{0}&quot;, which cannot be trained through. Use loss_weight instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another run&apos;s GPU fault ends this pause.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any layers, written as a prototxt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Array layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As external_memory asks, the quantised table is paged from the disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As external_memory asks, the quantised table stays in main memory and is paged to the GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As in GraphVite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As in the run&apos;s data, the head, the relation and the tail are taken from columns {0}, {1} and {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bad rows left out: {0}. The first is in {1}, line {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bad rows of {0} are left out: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batches in a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Below 1, a walk strays from where it came from; above 1 it stays close.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Below 1, it fights overfitting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Between commas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boosted trees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boosting rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both start_run and start_file are set. Keep one of the two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both {0} and {1} could be the samples. Keep one, or give its own path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By distance, or by angle. Angle suits embeddings, and is taken for a run&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By its values, column {0} of {1} was taken for the relation. If that is wrong, set the option relation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA could not start: {0}. Check that nvidia-smi works; after a driver update, restart the computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA_VISIBLE_DEVICES is set to &quot;{0}&quot;, which leaves no GPU visible. Unset it, or name a GPU in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caffe counts steps only up to {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caffe net</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caffe&apos;s solver state, with its weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read this file: {0}. Check the path and its permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read this folder: {0}. Check its permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write here: {0}. Check that the folder exists, is writable and has room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Careful</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Categories of &quot;{0}&quot; that were not trained on, such as &quot;{1}&quot;, count as missing. Rows: {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Category columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Category</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells to search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channel order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the snapshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class numbers, class names, several labels of 0 or 1, or numbers to predict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class weights need data with one class a sample. Leave &quot;class_weights&quot; empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes with no samples: {0}, such as &quot;{1}&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes with validation samples but none to train on: {0}, such as &quot;{1}&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classifying nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cleaning up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clip gradients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column 1 was read as the source, but it may only number the rows. If so, set the source and target options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column to predict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column {0} holds &quot;{1}&quot;, where the rows above have 1 or 0. Fix it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column {0} is empty, and should name a node. Fill it in, or start the row with # to skip it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column {0} was read as weights. If it holds something else, such as times, set the weight option.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns of free text, where most values occur once, are left out: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns that are no part of the vectors are left out: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns that are the same in every row are left out: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns that only identify a row are left out: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns to ignore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns to read as categories whatever they hold: names or numbers from 1, between commas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns to read as numbers, even if they look like codes or hold words: names or numbers from 1, between commas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ComplEx</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting the columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Creating the runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross-validation folds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross-validation needs two folds or more. Set folds to 0 for none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cutout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cuts the vectors into at least this many blocks. With 0 they are cut only if they do not fit, and into the fewest that do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data of the kind &quot;{0}&quot; cannot be imported. The kinds are: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead ends: {0}. No edge leaves these nodes, so walks end there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead ends: {0}. No edge leaves these nodes, which matters only if you train the graph as directed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DeepWalk with walks that can be steered to stay close or to roam.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DeepWalk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deeper and slower, for large sets of photographs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deeper trees learn finer patterns, and overfit sooner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Degree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delta</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deterministic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Directed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DistMult</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws a new order of the samples for each epoch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DuckDB, which reads tables, did not start. Build or install Trainyard again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicates: {0}. A repeated edge adds its weight to the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each adds a tree, or one for each class. XGBoost calls it n_estimators.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of several labels is 1 or 0, yes or no, or true or false, but the column &quot;{0}&quot; has &quot;{1}&quot;. Fix it, or choose another objective.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of {0} columns was read as one label, which a node has where it holds 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of {0} ranks holds all the vectors, and scores its share of each step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of {0} ranks holds all the vectors, and they merge them {1} times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of {0} ranks holds its share of the rows, and they add up their histograms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of {0} ranks holds the whole net, and takes up to {1} of a batch&apos;s {2} samples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each relation gets a second vector, named with ^-1, which finds heads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each round samples rows and columns from a seed of its own, so the trees differ from those of XGBoost with the same seed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each updates only the vectors that a step has used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Early stopping needs rows to validate on. Set holdout, validation or folds, or set patience to 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Early stopping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edges that training did not see, or nodes with their labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elements are nested more than {0} deep here. Export the graph without groups.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Embeddings from the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends the run, with its best weights, after this many validations without a lower loss. 0 turns it off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends the run, with the trees up to its best round, after this many rounds without a lower validation loss. 0 turns it off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entity labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evaluating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every node has the label &quot;{0}&quot;. Classification needs at least two different labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every pair is marked as no edge. Add some that are marked 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every row is bad, from this one on. Turn skip_bad_rows off to see why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every row with a weight above 0 was held out. Give more rows a weight, or set holdout to 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every snapshot of this run is damaged. To train it from the start, move this folder away. The newest: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>External memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FB15k-237</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Favour rare triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewest occurrences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File to score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File with the right answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files that are not named train, valid or test are left out: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding neighbours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished after {0} of training.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a table. Several, between commas, are several labels or numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For photographs. It can start from timm&apos;s weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For validation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For validation, where the data has no split of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For validation. It is the same share of each class, and whole groups in a ranking.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freeze the old vectors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From now on, snapshots go to {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frozen layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further spellings of a missing value, between commas, such as -999 or unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU {0} ({1}) differs from GPU {2} ({3}). The slower one sets the pace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU {0} cannot be used: {1}. Check with nvidia-smi whether another program holds it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU {0} is busy, at {1}% load. A run on it will be slower.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU {0} is named twice in &quot;{1}&quot;. Name each GPU once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gamma</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generating the sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each input either an input_shape or four lines of input_dim.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each net a {0} of its own, and not a place in a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either the machines&apos; names or a number of Slurm nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the head or the tail, and leave the other open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives each channel a mean of 0 and a deviation of 1, in place of the net&apos;s own mean and scale.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives each entity one vector as a head and one as a tail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grow shallower trees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Head column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Head</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held-out edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held-out triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holding the quantised table would take {0} of each GPU, which has room for {1}. So it stays in main memory and is paged to the GPU, which is slower. More GPUs would share it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holding the quantised table would take {0} of memory, and {1} is free. So it is paged from the disk, which is slower.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How close the points of a cluster are packed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How hard each of them pushes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many nearest vectors each one is tied to. More show the whole better, and fewer the details.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many random pairs are pushed apart for each pair that is pulled together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much each row counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of each tree&apos;s correction is kept. A lower one needs more rounds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often a run whose loss blows up goes back to its last snapshot with a quarter of the learning rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often in a run several ranks merge their vectors, or every pair of blocks is trained. Fewer move less data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the file lists its edges. In a corpus of text, words that stand close together are linked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the learning rate changes over the run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Id column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a corpus, keeps the capitals of words and the punctuation around them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a corpus, rarer words are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a corpus, words of a line that are up to this far apart are linked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a ranking, the query that each row answers. Otherwise the one called qid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a regression without weights, its rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In an epoch each point is pulled by some of its neighbours, and pushed by random points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the layer &quot;{0}&quot;, group is {1}. It must divide the {2} channels and the {3} outputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the layer &quot;{0}&quot;, local_size is {1}. Make it odd.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the layer &quot;{0}&quot;, scale, mean_file, crop_size and mirror count only inside transform_param, as in Caffe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the layer &quot;{0}&quot;, the bilinear filler suits only the weights of a square kernel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the layer &quot;{0}&quot;, the bottom &quot;{1}&quot; is {2}. To go with the other bottoms it must be {3}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the layer &quot;{0}&quot;, the filler &quot;{1}&quot; does not suit a single number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the layer &quot;{0}&quot;, the scores &quot;{1}&quot; ({2}) need {3} labels, and &quot;{4}&quot; has {5}. For one label a sample, end the net with an InnerProduct or global pooling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the layer &quot;{0}&quot;, {1} is not a finite number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the layer &quot;{0}&quot;, {1} is {2}. Make it at least {3}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the layer &quot;{0}&quot;, {1} is {2}. Make it at most {3}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In which the net gets the colours of JPEG and PNG pictures. Caffe&apos;s is BGR.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In {0}: {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In-out (q)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input deviation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Isolated nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Isolated nodes: {0}. They have no edges, so their vectors learn nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be read: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has {0} x {1} pixels, and the limit is {2} million. Scale it down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds the names of that run&apos;s nodes. There may be several, between commas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is larger than {0}. Scale it down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is neither a JPEG nor a PNG. Convert it to one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not clear which of the arrays ({0}) are the samples. Name them x and y, or x_train, y_train, x_test and y_test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not learned from, and is copied into predictions. Otherwise the one that looks like an id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is unclear whether the second column holds nodes or labels. Set task to links or to labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is unclear which of these columns holds the labels: {0}. Call it &quot;label&quot;, or set the target option.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its data has changed since. The new run trains on {0} as it is now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its name, or its number from 1. Otherwise the one called label, class, target or y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joined by the column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep data up to (MiB)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the adaptive solvers from dividing by zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the quantised table on the disk or, for a GPU, in main memory. That is slower.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L1 penalty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L2 penalty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L2 regularisation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LINE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label smoothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LargeVis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest degree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Laying out the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LeNet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least gain of a split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least weight of a leaf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave it empty to use what the run held out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves out and counts rows with too few or too many columns, or with text among numbers or dates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {0} (&quot;{1}&quot;) was read as a header. If it is an edge, set the header option to false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {0} (&quot;{1}&quot;) was read as a header. If it is data, set the header option to false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {0} (&quot;{1}&quot;) was skipped as a row of totals. If it is data, move it up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long vectors for a dense graph of many relations. It wants a GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long vectors for a sparse graph of few relations. It wants a GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MLP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Margin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metrics as a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metrics for TensorBoard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirrors half of the training pictures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mixup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MobileNet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most values of the column &quot;{0}&quot; occur only once. Choose another label, or set the objective to multiclass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves each training picture by up to this many pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies complex numbers. It suits most graphs, and is a good first choice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies real numbers. It is the simplest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N3 regularisation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NCCL failed in {0}: {1}. {2} Give each process a GPU of its own, and try trainyard-cli devices --test. NCCL_DEBUG=WARN shows more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names of layers that keep their weights, between commas; * stands for any letters. The word body is all but the last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names that a spreadsheet would run as formulas now start with an apostrophe ({0} in all). Turn formula escaping off to keep them as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearly all nodes are numbers, but one is &quot;{0}&quot;. If that is a heading, a total or a missing value, remove its rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Negative exponent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Negative weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Negatives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Net file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Net</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New head</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No NVIDIA driver was found. If this computer has an NVIDIA GPU, install its driver and start Trainyard again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No column holds numbers. A vector is a row of them, perhaps after its name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No column is left to learn from: each is the label, ignored, an id, free text or constant. Add a column of numbers or categories.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No data file has this name or matches it. Check the path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No line has two different words that each occur {0} times. Lower min_count, or give more text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No model here trains on vectors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No name in this file is in the data. Its first column must hold the names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node in this file is in the graph. Its first column must hold node names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No one file of labels lies beside {0}, so nodes are not classified. Name it with the setting label.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other triple has a name of the first: {0}, {1}, {2}. If that is a header, set header to true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pair in this file has both its nodes in the trained graph. Give two node names a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No picture can be read. The first is {0} In a list, each row starts with a path, which starts at the list or at the option &quot;root&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No row has a label in the column &quot;{0}&quot; and a weight above 0. Fill some in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No run with {0}: {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No settings can be given here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No triple in this file has three names that the run knows. Give a head, a relation and a tail a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No two rows have the same &quot;{0}&quot;, so there is nothing to rank. Choose another group column or objective.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No value of the column &quot;{0}&quot; names a node of the run &quot;{1}&quot;. Choose another column or run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes that random walks visit together end up close. A good first choice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes up to this many steps apart on a walk form a pair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes with the same neighbours end up close. It suits dense graphs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of these nodes is in the graph; the first is &quot;{0}&quot;. Use the graph&apos;s own node names in the first column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of these runs has the metric &quot;{0}&quot;. They have: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normalise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NumPy archive of vectors and names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NumPy array, with the names beside it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbering nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX model, from pixels to probabilities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of activations on a GPU. Weights are always kept in fp32, and the CPU uses nothing else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the machines {0} and {1}, only one has a GPU. Leave the other out, or train on the CPUs with --devices cpu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Older snapshots could not be removed. {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a GPU, only whole tables train deterministically. Set blocks to 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On {0} such GPUs it fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a ranking has groups. Set the objective to ranking, or leave the setting group empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the vectors of new names are trained.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this data&apos;s validation split was scored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optimizer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or a file of named vectors. Relations come from X.relations.npy beside X.npy, and so on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairing words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parquet and tables with quotes are read by DuckDB, and this Trainyard was built without it. Run packaging/run.sh, which fetches it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passes over the training samples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused at step {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perplexity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture of the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures outside the class folders are left out: {0}, such as {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparing the graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pulls the leaves&apos; values to zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pulls the vectors of each trained pair toward zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pulls the weights toward zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python&apos;s XGBoost 3.2 cannot match a category such as &quot;{0}&quot; by its spelling. Number each column&apos;s categories as the model&apos;s attribute &quot;categories&quot; lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QuatE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quick look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RMSProp decay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank {0} ({1}) has failed. {2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank {0} ({1}): {2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank {0} has died or does not answer. Check that machine, then resume the run from its snapshot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank {0} has kept the others waiting for {1}. Check that machine or raise rank_timeout_seconds, then resume the run from its snapshot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranking triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranks an even sample of this many, which is quicker. 0 ranks all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranks and nodes are counted from 1 to {0}, and {1} is outside that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranks on each device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate policy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the tensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the validation samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the vectors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading this needs at least {0} of memory, and this computer has {1}. Use a larger one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading vectors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads the weight 1,250 as one and a quarter, and 1.250 as over a thousand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reciprocal relations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regression needs numbers, and the column &quot;{0}&quot; holds text. Choose another label or objective.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regularisation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relation column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats of that</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report as one page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ResNet-18</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ResNet-50</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ResNet-9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume from Caffe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resumed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resumed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retries after divergence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return (p)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roam</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolled back, rate {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolling back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RotatE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {0} has an empty or negative weight in the column &quot;{1}&quot;. Give it one of 0 or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {0} has another weight than the rest of its group. In a ranking, give each group one weight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {0} has no group in the column &quot;{1}&quot;. Fill it in, or remove the row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {0} has the relevance {1}. A ranking&apos;s labels are whole numbers from 0 to 31.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows that start with {0}, such as line {1} of {2}, were skipped as comments. If they are data, put their first name in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows to find the bins from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows whose &quot;{0}&quot; has no embedding, such as &quot;{1}&quot;, have those features missing: {2} of {3}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows whose &quot;{0}&quot; was rare or unseen in training, such as &quot;{1}&quot;, count as having none of its categories. Rows: {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows with an empty label are left out: {0} of {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running the net</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same result after a resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample the negatives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples are numbers in 2 to 4 dimensions, and this array has text or the shape {0}. If it holds labels, give the file of samples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples like those of the dataset. Rows have the same names. For a folder, type its path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples that go through the net at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples that take more than this are read as they are needed, instead of staying on the device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved a snapshot at step {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving a snapshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving and evaluating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say which column to predict, with the setting label. The columns are: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scoring pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second momentum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Self-loops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Self-loops: {0}. These edges lead from a node to itself, and are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings that follow from the data&apos;s size and shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings that follow from the graph&apos;s size and degrees.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings that follow from the number of triples and entities.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several GPUs need NCCL. Install it, or pick one GPU. {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several columns are called &quot;{0}&quot;. Column {1} is now &quot;{2}&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several of the columns to predict have empty cells: {0}. Fill them in, or remove those rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several processes need Open MPI. {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several run folders have the name &quot;{0}&quot;. Give the folder&apos;s name instead: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share held out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of columns for each tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of labels to learn from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of rows for each tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shares of labels to learn from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short vectors and a short run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shrinks the leaves&apos; values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SimplE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip bad rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small and cheap to run once it is trained.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small steps, until the validation loss stops falling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smallest crop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snapshot every (seconds)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snapshot every (steps)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snapshot staging (MiB)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snapshots go to the run&apos;s folder, and not to {0}. Export the run for a .caffemodel or a .solverstate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snapshots to keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Softmax ranks the answer against the negatives. Adversarial judges each alone, and weighs hard negatives more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some rows of labels do not have a single 1, so they are not classes. Set the option &quot;labels_are&quot; to several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some weights of the layer &quot;{0}&quot; are missing or not finite. Use another file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sorting edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage from main memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from a run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stay close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step {0} of {1}, loss {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps between changes of the step policy, or the middle of the sigmoid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped at step {0} of {1}. The run can be resumed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped. The run can be resumed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Storing the data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Storing the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stream the samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tail column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take each batch in {0} parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes a snapshot after this many steps. 0 leaves it to the clock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes a snapshot after this much training time. 0 turns the clock off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TensorBoard projector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test net</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test stages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CPU is used, since a fault has left this process unable to use a GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CPU is used. {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU failed in {0}: {1}. Check the card with nvidia-smi, then resume the run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU failed in {0}: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU has too little memory for XGBoost. Resume with external_memory=always, a lower max_depth, or more GPUs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU has {0} free, too little for {1} ({2}). This run holds {3}. Close other programs on this GPU, or train a smaller model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU ran out of memory in {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU&apos;s memory is also held by: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The NVIDIA driver is installed, but finds no GPU. Check that nvidia-smi lists one; a container must be given it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The NVIDIA driver is too old: it supports CUDA {0}.{1}, and this build needs CUDA {2}. Update the driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The alpha of the beta distribution by which pairs of samples are blended. 0 turns it off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The array {0} is used neither for training nor for validation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The base rate, which the policy then changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The catalog cannot be used: {0}. Check that the workspace is writable and has room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The catalog is damaged: {0}. Start Trainyard again, and it is rebuilt. No run is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The catalog was damaged, and is kept as {0}. It was rebuilt from the runs, which name {1} of its datasets. Add any others again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The catalog was missing. It was rebuilt from the runs, which name {0} of its datasets. Add any others again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; calls edges directed. To train along the arrows, turn the setting directed on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; has classes that training did not: {1}. Remove those rows, or use one of: {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; has only one value, so there is nothing to learn. Choose another label.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; has {1} classes, and trees take at most {2}. Merge the rare ones, or choose another label.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; has {1} or more different numbers, too many for classes. Set the objective to regression.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; held numbers in training, but row {1} has &quot;{2}&quot;. Fix the cell, or empty it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; holds &quot;{1}&quot;, and a vector needs a number there. Fill it in, or remove the row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; holds dates in only one of this table and the one that was trained on. Write dates as 2024-12-31.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; holds dates, which cannot be predicted. Choose another label.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; is empty. Choose another label.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; is in both of the options numbers and categories. Take it out of one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; is spelled otherwise than in training: &quot;{1}&quot; was taken for &quot;{2}&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; is the id of a row, and is not learned from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; is the label, so it cannot also be ignored, a weight, a group, an id or a key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; was never empty in training. An empty cell counts as its mean, or as no category. Rows: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; was read as text, because {1} may have its day or its month first. Write dates as 2024-12-31.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; was read as the labels. If another holds them, set the target option.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; was read as weights. If it holds something else, set the weight option.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column of a triple&apos;s subject: its name, or its number from 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column of its object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column of its relation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column of weights: its name, its number from 1, or none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column that colours the map: its name, its number from 1, or none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column that names each vector: its name, its number from 1, or none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column where an edge ends: its name, or its number from 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column where an edge starts: its name, or its number from 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The columns &quot;{0}&quot; and &quot;{1}&quot; were read as the two nodes. If others hold them, set the source and target options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer ran out of memory. Choose a smaller model, or close other programs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dataset &quot;{0}&quot; was changed or removed. Pick the data again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dataset has no test split, so 1% of its edges are held out for link prediction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The decay of Adam&apos;s squares.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The decay of RMSProp&apos;s squares.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The decay of a running average of the weights, which is what gets validated and exported. 0 turns it off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The degrees are left out. {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The detailed results were not saved. Evaluate the run to see them. {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk gave back other bytes than were written. Use another disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The edges have no attribute &quot;{0}&quot;. Set the weight option to none, or to one of: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The embedding has {0} values for {1} names of {2} dimensions. Export another snapshot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exponent of the inv and poly policies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The factor of the step, multistep, exp, inv and sigmoid policies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file announces {0} entries and holds {1}. It may be cut short: copy it again, or fix the count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file says that its edges are undirected, so walks take them both ways.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file was read as edges. If it holds labels, set task to labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file was read as labels. If it holds edges, set task to links.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file {0}, which holds the tensor &quot;{1}&quot;, cannot be read: {2}. Use another snapshot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file {0}, which holds the tensor &quot;{1}&quot;, has {2} bytes instead of {3}. Use another snapshot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s extension picks the format. Use one of: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first row names the columns, and is not data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first row was read as an edge, but &quot;{0}&quot; and &quot;{1}&quot; occur nowhere else. If it is a header, set the header option to true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first step size. It falls evenly to zero over the run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first step size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder {0} does not exist. Create it, or choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder {0} holds no pictures, so it is not a class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder {0} is left out, since only one of it and {1} has class folders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder {0} is used neither for training nor for validation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder&apos;s path is empty or has a line break. Choose another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frozen layers keep their random first weights. To fine-tune, set weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph has no edge with a weight above 0. Check which column holds the weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph has no edges, so there is nothing to learn from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head, the relation and the tail need a column each. Choose three different ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The index &quot;{0}&quot; is not a whole number from 1 to {1}. Fix it, or the matrix&apos;s size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The index {0} is too high: a table has at most {1} columns, with its label. Keep fewer features, and number them from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The label &quot;{0}&quot; is not a number. Fix it, or change the option &quot;labels_are&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The label &quot;{0}&quot; may have digits in groups. Write it with a decimal point alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The label {0} of the sample &quot;{1}&quot; is neither 0 nor 1. Fix it, or set the option &quot;labels_are&quot; to numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The label {0} of the sample &quot;{1}&quot; is not a class number from 0 to {2}. Fix it, or set the option &quot;labels_are&quot; to names or numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The label {0} of the sample &quot;{1}&quot; is not a finite number. Fix it, or remove the sample.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The labels are left out. {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The labels are read as numbers to predict and not as classes, since one is {0} ({1}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The labels mix numbers and words, such as {0} and &quot;{1}&quot;. Fix them, or set the option &quot;labels_are&quot; to names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last window of the layer &quot;{0}&quot; lies outside the map. Add round_mode: FLOOR.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The later snapshots were moved to {0}. Open one from there, or delete the folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; cannot be written to ONNX: it needs labels, or a batch of one size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; cannot cut {1} into {2} equal parts. Give it slice points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; cannot cut {1} out of {2}. Its first bottom must be the larger.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; cannot make {1} out of {2}. Write 0 to keep a size, and one -1 for the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; compares &quot;{1}&quot; ({2}) with &quot;{3}&quot; ({4}). The first must have {5} values for each sample, as the second has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; cuts &quot;{1}&quot; ({2}) at {3} on axis {4}, which must be longer for that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; does not fit these samples. Give it the shape {1} x {2} x {3}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; gets maps of {1} and needs at least {2}. Use larger samples, a smaller kernel or a pad.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; gets {1} scores from &quot;{2}&quot;, and the data has labels up to {3}. Set num_output to {4} there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; gives the shared &quot;{1}&quot; another lr_mult or decay_mult. Make them agree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; has both include and exclude. Keep one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; has both {1} and {2}. Keep one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; has no field &quot;{1}&quot; there. Check its spelling and its braces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; has the filler &quot;{1}&quot;. The fillers are: {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; has the top &quot;{1}&quot; for labels, and the data has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; has the type &quot;{1}&quot;, which is not supported. The types are: {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; has {1} arrays of weights here, and {2} in the net. Check its bias_term, or rename it to start it afresh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; has {1} mean values. Give one, or {2}: one for each channel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; has {1} {2} times, and needs it {3} times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; is a second source of data, after &quot;{1}&quot;. A net has one in each phase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; makes &quot;{1}&quot;, which there already is. Give the top another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; makes {1} values, more than a blob can hold. Use a batch of at most {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; makes {1}, and 4 axes are the most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; needs a bottom with {1} axes, and &quot;{2}&quot; is {3}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; needs a shape with 2 to 4 of dim: the batch, channels, height and width.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; needs classes, and the data&apos;s targets are numbers. Use a EuclideanLoss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; needs {1} for the shared &quot;{2}&quot;, which is {3}. Shared weights have one shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; needs {1} values, and a blob holds at most {2}. Make the layer smaller.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; pools globally, so it takes no kernel, stride or pad.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; pools stochastically, which is not supported. Use MAX or AVE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; takes &quot;{1}&quot;, which is the top of no layer before it. Check the spelling, and the phase of the layer that makes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; takes grey pictures, so its three colours are added up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; takes samples of {1} (channels, height, width), and the data&apos;s are {2}. Give it that shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; takes the maximum of more than {1} pixels. Pool in two steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; was given the label or index {1}, which is outside its range. Give it more outputs, or correct the data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; works on axis {1}, which &quot;{2}&quot; ({3}) lacks. Axes count from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; would give {1} values, and the limit is {2}. A batch of {3} would work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layers for validation, if they have a text of their own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layers, as a Caffe prototxt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of each node&apos;s vector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of the schedule, as Caffe&apos;s max_iter. It counts where the epochs are automatic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level that the layers&apos; rules are held against.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log cannot be opened: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loss has exploded to {0} by step {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loss is not a finite number by step {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The matrix has {0} rows and {1} columns, but a graph&apos;s is square. Save it as an edge list, with distinct names for rows and columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model &quot;caffe&quot; needs a net. Set net_file to a prototxt, or open its solver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model stays in memory until it can be saved. Make room, or redirect the snapshots to another folder. A stop gives it up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model was trained, but could not be evaluated. {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The module {0} is from another build of Trainyard. Build or install Trainyard again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The module {0} is missing. Build or install Trainyard again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most that the gradient&apos;s norm may be. 0 sets no limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most triples of a step that are compared with the same random entities.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most walks that are trained at the same time. On the CPU, each takes a thread.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name &quot;{0}&quot; runs over several lines. Check its quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name in row {0} is not UTF-8 text. Export to .npy instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name in row {0} is not UTF-8 text. Save the vectors as text instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of an earlier run. Whatever it knows by name begins with its vector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The net has no Data or ImageData layer in the phase {0}, so the solver has no data. Add one, or train the model caffe with this net as its net_file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The net has no Data, ImageData or Input layer in the phase {0}. Add one, or choose the stage that has it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The net has no layer &quot;{0}&quot; with a value for each sample. Its layers are: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The net has no layer &quot;{0}&quot;. Its layers are: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The net has no loss to train on. End it with one, such as SoftmaxWithLoss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The net was trained on bytes, and these samples are floats. Give the same sort.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The net was trained on floats, and these samples are bytes. Give the same sort.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The net&apos;s output is its labels, so there is nothing to export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The net&apos;s text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The newest stay, with the best and the pinned. Others are removed once a newer one is safely written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nodes of a walk. Of a walk above 32, a random stretch of 32 is trained on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The norm that the weight decay follows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of splits must be at least 1, not {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The numbers in an entity&apos;s vector. A complex number counts as two, and a quaternion as four.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The numbers in the column &quot;{0}&quot; are too long to tell apart as categories. Name the column in the import option categories.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The numbers in the column &quot;{0}&quot; were not used. If they are weights, set the weight option.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The objective {0} needs two values, and the column &quot;{1}&quot; has {2}. Choose another label or objective.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The objective {0} predicts one column. Name only one, or choose multilabel or regression.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pad of the layer &quot;{0}&quot; leaves no output. Make it smaller.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path of the data is empty. Give a file or a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture could not be encoded: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The policy &quot;{0}&quot; needs a {1} above 0. Add it to the solver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The process that trained this run has died. Resume the run to go on from its snapshot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The prototxt cannot be read here: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The quote before {0} is not closed at the end of its column. Close or remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The random entities that each answer is compared with. 0 takes all entities.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The random pairs draw a node by its degree to this power.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The random points that push for each pull.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rate rises evenly from zero over these.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rate, decay, window and length of GraphVite&apos;s recipes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The record &quot;{0}&quot; is not a whole Caffe Datum. Write the store again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row &quot;{0}&quot; has {1} columns where the others have {2}. Correct it, and put quotes around a name that holds the separator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row &quot;{0}&quot; has {1} columns where the others have {2}. Put quotes around a value that holds the separator, or set the format option to adjacency_list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row &quot;{0}&quot; has {1} of the {2} columns that the others have. Complete it, or start it with # to skip it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule that turns gradients into changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run &quot;{0}&quot; has no vector for each name. Choose a run that embeds a graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run &quot;{0}&quot; is being trained now. Stop it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run &quot;{0}&quot; is not being trained now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run cannot be judged against the others of its sweep, and goes on. {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run cannot be locked: {0}. It needs a writable folder on a file system with locks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run ends with the weights of its lowest validation loss, {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run has no metric &quot;{0}&quot; at step {1}, so it is not judged there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run has no name &quot;{0}&quot;. These come close: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run has no name &quot;{0}&quot;. Write it as the data does, as in &quot;{1}&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run&apos;s data could not be checked. {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run&apos;s data is no longer at {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run&apos;s labels are no longer at {0}, so only its held-out edges were scored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run&apos;s labels are scored once for each of these, which commas separate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run&apos;s origin file is damaged. Put it back from a copy, or remove the run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run&apos;s progress cannot be recorded. {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run&apos;s snapshot folder is gone. Connect its disk, or use another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed and device always give the same map. Turning it off changes nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed and device give the same vectors, bit for bit. It is slower, and takes one thread on the CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed and devices always give the same vectors. Turning it off changes nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed on the same kind of device gives the same bits. It can be slower.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sample &quot;{0}&quot; has a value that is infinite or not a number. Replace it, or remove the sample.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sample &quot;{0}&quot; has the shape {1}, and cannot take the shape {2} (height x width x channels). Use data and a network that match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sample &quot;{0}&quot; has the shape {1}, and the first has {2} (height x width x channels). Give them one shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sample &quot;{0}&quot; has {1} labels, and those before it have {2}. Give each the same number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sample &quot;{0}&quot; is stored in another way than the first. Make them all bytes, all floats, or all JPEG and PNG.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The schedule ends at step {0}, and the run would begin at step {1}. Raise the steps or the epochs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scores are the mean over this many random splits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seed &quot;{0}&quot; is not a whole number from 0 to {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The setting &quot;class_weights&quot; needs {0} numbers of at least 0, or the word balanced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The setting &quot;freeze&quot; names &quot;{0}&quot;, and the net has no such layer. Check the spelling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The setting &quot;input_deviation&quot; must be above 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The setting &quot;{0}&quot; belongs to other models than this one. Leave it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The setting &quot;{0}&quot; has {1} numbers. Give {2}, or the word data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The setting &quot;{0}&quot; names this file, which does not exist. Set it to another path, or to nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The setting &quot;{0}&quot; takes numbers between commas, and &quot;{1}&quot; is none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The setting {0} takes one column, and &quot;{1}&quot; names {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The settings cannot be read at their line {0}: {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shape {0} may have its channels first or last. Set the option &quot;layout&quot; to nchw or nhwc.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share kept from training to score the run on, if the data has no test triples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of each target that is spread over all classes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of edges kept from training to measure link prediction. 0 trains on all of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of nodes to train on must lie between 0 and 1, not {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The side of a square that is blanked in each training picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The side of the square that the net sees. 0 keeps the size of the data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size &quot;{0}&quot; is too large. Give a smaller one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of the tensor &quot;{0}&quot; does not match its shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snapshot at step {0} is damaged and was skipped. {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snapshot at step {0} is pinned. Unpin it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snapshot at step {0} was not saved, and will be tried again. {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snapshot has format {0}, and this release reads up to format {1}. Update Trainyard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snapshot has no tensor &quot;{0}&quot;. Restore another one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snapshot&apos;s &quot;{0}&quot; is not {1} by {2}: it belongs to another run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snapshot&apos;s file {0} cannot be opened. Check its permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snapshot&apos;s manifest is damaged. Use another snapshot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snapshot&apos;s manifest is missing. Use another snapshot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snapshot&apos;s tensors do not fit this run&apos;s settings. Restore another one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solver asks for HDF5 snapshots. Trainyard&apos;s own are used instead; export the run for a .caffemodel or a .solverstate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solver has both type and solver_type. Keep one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solver has {0} test nets. Only the one that reads {1} is run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solver needs an lr_policy. For a steady rate, write &quot;fixed&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solver needs {0}, above 0. Add it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source, the target and the weight must be different columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stages of the training net, between commas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stages of the validation net, between commas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The state is too large to stage, so training waits while a snapshot is written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step policy needs a stepsize. Set it to the steps between changes of the rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The steps at which the multistep policy changes the rate, between commas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stored weights &quot;{0}&quot; do not have the net&apos;s shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sum on device {0} ({1}) is {2} where it should be {3}. Do not train on this set. If NCCL_P2P_DISABLE=1 cures it, peer access is at fault.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sweep stopped this run at step {0}: its {1} was {2}, and the others&apos; median {3}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has no column &quot;{0}&quot;. Its columns are: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table lacks columns that the network was trained on: {0}. Add them, or check its header and separator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table lacks columns that the trees were trained on: {0}. Add them, or check its header and separator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table lacks the column &quot;{0}&quot;. Add it, or check the header and the separator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tensor &quot;{0}&quot; holds a number that is not finite. Use another snapshot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tensor &quot;{0}&quot; holds a number that is not finite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tensor &quot;{0}&quot; holds the wrong type of number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tensor &quot;{0}&quot; is damaged: {1} fails its checksum from byte {2} on. Use another snapshot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tensor &quot;{0}&quot; is of the type {1}. Save it as F32, F16 or BF16.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test net has weights &quot;{0}&quot; that the training net lacks, or has in another shape. Make the two agree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test net takes samples of another size than the training net. Give both the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text above line {0} was skipped as a title.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The training could not be moved to the background. {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The training pictures start at {0} and the test pictures at {1}. Give both lists one root_folder, or put each list in its folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unit of progress, plots and snapshots. Vectors are updated after every walk, whatever it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The validation rows all have the weight 0, so they give no score.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value {0} goes on after its closing quote. Put quotes around all of it and double those inside, or leave such rows out with the import option skip_bad_rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value {0} in the column &quot;{1}&quot; is infinite, or beyond 3.4e38. Put a number there, empty the cell to make it missing, or use the import option missing_values or skip_bad_rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vector of &quot;{0}&quot; holds a value that is not finite. Export an earlier snapshot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vectors are cut into {0} blocks, one for each rank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vectors are sorted into cells, and each looks for neighbours in this many. 0 compares all pairs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vectors are updated once a step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vectors of {0} have {1} dimensions, and dim is {2}. Set it to {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vectors stay in main memory, and are trained in {0} blocks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weight &quot;{0}&quot; could be {1} or {2}. Set the decimal_comma option to true or false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weight &quot;{0}&quot; is negative. Make it at least 0, or set the weight option to none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weight &quot;{0}&quot; is not a finite number below 3.4e38. Fix it, or set the weight option to none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weight &quot;{0}&quot; is not a number. Fix it, or set the weight option to another column or to none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weight of the cubed sizes of the numbers in each trained triple.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weight of their squared sizes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weights &quot;{0}&quot; do not fit this net. Use the net that they were trained with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weights between &quot;{0}&quot; and &quot;{1}&quot; add up to more than 3.4e38. Scale the weights down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weights of the layer &quot;{0}&quot; are {1} here, and {2} in the net. Use the net and the picture size that they were made for, or rename the layer to start it afresh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weights that go with this state, &quot;{0}&quot;, are missing. Put them beside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The word2vec formats cannot hold a space, so names were renamed ({0} in all), such as {1}. Export to .csv or .npz to keep them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace &quot;{0}&quot; is not a folder. Name a folder, which need not exist yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {0} pairs marked 1 were ranked against the {1} marked as no edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their gradients are averaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more than {0} classes. Check the labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no readable samples here. Choose other data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no test triples, so the validation triples were ranked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are {0} vectors and {1} labels. Give one label for each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are {0} vectors and {1} names. Give one name for each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a dataset named &quot;{0}&quot;. Choose another name, or remove that dataset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a run named &quot;{0}&quot;. Choose another name, or remove that run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a sweep named &quot;{0}&quot;. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no GPU {0}. Choose from: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no &quot;{0}&quot; in the working folder, beside this file or in a folder above it. Correct the path, or make the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no column &quot;{0}&quot;. Give a heading, or a number from 1 to {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no column &quot;{0}&quot;. Give a number from 1 to {1}, or one of: {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no column &quot;{0}&quot;. Give a number from 1 to {1}, or turn the header option on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no dataset named &quot;{0}&quot; in the workspace {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no home folder to keep the workspace in. Set TRAINYARD_WORKSPACE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no model &quot;{0}&quot;. The models are: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no objective &quot;{0}&quot;. Choose one of: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no preset net &quot;{0}&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no run named &quot;{0}&quot; in the workspace {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no setting &quot;{0}&quot; here. The nearest is &quot;{1}&quot;. The settings are: {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no snapshot in {0}, so the run starts from the beginning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such file or folder. Check the path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no sweep named &quot;{0}&quot; in the workspace {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to learn from: the net has no loss, or the data no labels. Add one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are the settings of &quot;{0}&quot;. Change what you like, and start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These edges leave no unlinked pair to rank them against. Give more edges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These labels have the shape {0}, and {1} has {2} samples. Give one label, or one row of numbers, for each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These layers start afresh, since {0} has no weights that fit them: {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These rows have {0} columns, and a triple has three. Say which they are with the options head, relation and tail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These stored vectors are damaged. Make them from their run again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These vectors have {0} numbers, and the map was made from vectors of {1}. Give the same sort.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These weights are for another net: they have none of the layers {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These weights expect each channel less {0}, and then times {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They take colours as red, green, blue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This .npz file is damaged or cut short ({0}). Copy or save it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This JPEG is damaged or cut short ({0}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This LMDB is damaged, cut short or not one of Caffe&apos;s. Copy or write it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This LevelDB cannot be read ({0}). Copy or write it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This MPI was built without threads. Use another build.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This PNG is damaged or cut short ({0}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Parquet file cannot be read ({0}). Copy or export it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Trainyard was built without CUDA. To use a GPU, install the CUDA Toolkit 12 or 13 and build again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This XGBoost was built without CUDA. Run packaging/setup.sh on this computer, or train on the CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This XML file holds &lt;{0}&gt;, not &lt;graphml&gt;. Export the graph as GraphML.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This archive holds no table of numbers. Save one with a row for each vector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This archive holds several tables of numbers. Save the one to use as a .npy file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This array has no rows, or no values in them. Choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This array holds objects, records or other values that are not plain numbers or text. Save it with a type such as uint8 or float32.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This array is cut short. Copy or download it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This array is not a table of numbers. Save one with a row for each vector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This build has no code for this GPU. Build Trainyard again on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot be read together with {0}, which is a whole graph. Choose one file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer cannot spare {0} of memory. Close other programs, or train a smaller model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This data has changed or is gone, and the workspace&apos;s parsed copy is lost. Add the original data to the catalog again, from wherever it is now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This data lacks the sort of labels that the net was trained on. Add them, or use predict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This dataset has test triples of its own, so none are held out. Set holdout to 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This edge has no weight. Add one, or set the weight option to none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This element needs the attribute &quot;{0}&quot;, with a node&apos;s name on one line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This entry has {0} values, but the first line calls for {1}. Fix one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file has more than {0} different labels, which is the limit. Check that it is a label file, with the node first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file has more than {0} tensors. Save only those of the net.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file holds more than the {0} rows that its header gives. Save one array to a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file holds no labels. Each line needs a node, then its labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file is an input, and the output would replace it. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file is in HDF5, which is not read. Have Caffe write it with snapshot_format: BINARYPROTO.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file was cut short during the import. Import the dataset again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This folder cannot be read: {0}. Check its permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This folder has validation or test triples, but no file with &quot;train&quot; in its name. Rename the file to train on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This folder holds no JPEG or PNG pictures, no IDX, NumPy or CIFAR files, and no LMDB or LevelDB. Choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This folder holds no data files. Choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This folder holds several stores. Give one, and another as the option &quot;validation&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This format holds at most 2 GiB, which the net exceeds. Use .safetensors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This gzip file is cut short or damaged. Copy or download it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This holds far more than a GraphVite file does. Give one of those.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This holds no edges. Each needs a line with two nodes; lines that start with #, % or // are comments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This holds no triples to train on. Each needs a line with a head, a relation and a tail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This holds no vectors. Each needs a row of numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is CIFAR&apos;s version for Python. Download its binary version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is XGBoost {0}.{1}, and trees need 3.2 or later. Run packaging/setup.sh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a Caffe net, not a solver. Give its solver, or train the model caffe on your data with --set net_file={0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a folder. Name a file in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save it with the UTF-8 encoding (&quot;CSV UTF-8&quot; in a spreadsheet), and unpack any archive but gzip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a .caffemodel or .safetensors file, or it is cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a .safetensors file, or it is cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a .solverstate file, or it is cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a Caffe mean file (.binaryproto), or it is cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a NumPy or IDX array, or its header is damaged. Copy or save it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a list of pictures. Each row should start with a picture&apos;s path, then have its label.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a plain file. Give the path of one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a prototxt, which is plain UTF-8 text of at most 16 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a run in the workspace&apos;s trash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a snapshot. Give a folder such as step-000000000400.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a whole CIFAR-10 or CIFAR-100 file. Copy or download it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not the name of a picture. End it in .png or .jpg.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid YAML: {0}. Check the indentation and the brackets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not well-formed XML: {0}. Fix it, or export the graph again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the run&apos;s last good snapshot. To be rid of it, remove the run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the run&apos;s own folder. Choose another one for the report.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line is not a name followed by numbers. A name cannot hold a space here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line promises {0} vectors, and the file holds {1}. Copy the file again, or correct the count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine does not see the workspace. Keep it in a folder that all machines share.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This mean is {0}, and the samples are {1}. Use the mean of this data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model has no relations. Choose a run that was trained on triples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model has no vectors. Choose a run that embeds a graph, triples or pictures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This name takes {0} bytes. Shorten it to at most {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This net has both &quot;layer&quot; and the old &quot;layers&quot;. Use one of the two spellings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This net has {0} parameters, and the limit is {1}. Make its layers narrower.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This net takes a table&apos;s rows as Trainyard encodes them. Export its first layer to see them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This note takes {0} bytes. Shorten it to at most {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This part has other columns than {0}. Missing: {1}. Extra: {2}. Fix or move away the parts that differ: {3}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This part has other columns than {0}: {1} instead of {2}. Fix or move away the parts that differ: {3}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This part starts with words ({0}), and {1} has no header. Give a header to every part or to none, or set the header option.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This part&apos;s columns ({0}) differ from those of {1}. Make them match, or move it out of the folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This picture has changed since it was imported. Put it back, or refresh the dataset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This process may open only {0} files, which leaves too few for snapshots. Raise the limit, as with ulimit -n 1024.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This program cannot be started: {0}. Build or install Trainyard again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This row has {0} columns, and the table has {1}. Fix it (a value that holds the separator needs quotes), or leave such rows out with the import option skip_bad_rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This row is longer than 4 MiB. Check its quotes, or shorten it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run file has version {0}, and this release reads up to {1}. Update Trainyard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run has both epochs and steps. Set epochs to auto, or steps to 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run has no held-out edges to score. Evaluate it on a file of edges or labels, or train with holdout above 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run has no snapshot at step {0}. It has these steps: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run has no snapshot yet. Train it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run has no such triples to rank. Evaluate it on a file of triples, or train with holdout above 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run has no trees yet. Train it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run has no validation rows. Evaluate it on another table, or train with holdout above 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run has no validation samples. Evaluate it on other data, or train with holdout above 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run has version {0}, and this release reads up to {1}. Update Trainyard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run needs {0} of GPU memory, of which CUDA takes {1}, and {2} is available. Choose a smaller model, free memory or raise the cap, or train on the CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run needs {0} of disk space, and {1} is free. Keep fewer snapshots, make room, or use a workspace on another disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run needs {0} of main memory, and {1} is free. Choose a smaller model, or close other programs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run&apos;s record of its table&apos;s columns is damaged, or from a later version of Trainyard. Update Trainyard, or train again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This seems to hold labels or nodes, and is no part of the graph. Choose the file of edges instead of its folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This snapshot&apos;s network is from a later Trainyard. Update Trainyard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This state is for another net: it has {0} arrays, and the net has {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This state is for another net: it has {0} where &quot;{1}&quot; is {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This state is of another solver than the run&apos;s. Set solver to the one that wrote it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This stored dataset is damaged, or from another version. Import the dataset again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This stored table is damaged, or from another version. Import the dataset again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This table cannot be read: {0}. Close other programs, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This table has a header but no rows. Add some, or set the header option to false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This table has no column &quot;{0}&quot;, so its rows count alike.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This table has no rows. Choose another file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This table has too few rows or groups that count for {0} folds. Set folds lower.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This table has too few rows or groups to hold any out for early stopping. Raise holdout, or set patience to 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This table has too few rows or groups to share among {0} ranks. Pick fewer devices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This table has {0} columns, and the most is {1}. Remove some.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This table is read by DuckDB, which cannot be loaded: {0}. Build or install Trainyard again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This vector has no name. Fill it in, or set name_column to none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This version of XGBoost stores categories in an unknown way. Export with version 3.2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This workspace has version {0}, and this release reads up to {1}. Update Trainyard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three dimensions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three whole numbers should stand here: the rows, the columns and the entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To join embeddings, set both embeddings, the run that made them, and embeddings_key, the column with their names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too few of the graph&apos;s nodes have a label: {0}. A share of {1} leaves fewer than two to train on. Label more nodes, or train on a larger share.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train on {0} such GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training diverged {0} times, with learning rates down to {1}. {2} The snapshots before that are kept. Look for extreme values in the data, or resume with a still lower rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training diverged. {0} The snapshots before that are kept. Resume with a lower learning rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training ends early, at step {0} of {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training triples of an entity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training {0} on {1} with {2}, from step {3} to {4}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trains on random parts of at least this share of each picture, resized. 1 turns it off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trains only the last layer, on top of the weights that you give.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trainyard does not honour these keys: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TransE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tree depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trees need libxgboost 3.2 or later, which cannot be loaded: {0}. Run packaging/setup.sh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trees train on at most {0} rows, and this table has {1}. Take a part of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triples a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triples that share negatives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triples to rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twenty shallow trees.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two convolutions, for small pictures. Quick on a CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two dense layers, for tables and vectors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two layers with weights are named &quot;{0}&quot;. Weights are stored by name, so rename one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two layers&apos; weights would both be &quot;{0}&quot;. Use .caffemodel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two passes over the data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UMAP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under MPI, a rank that is silent or keeps the others waiting this long ends the run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under the adversarial loss, a negative weighs e to the power of this times its score. 0 weighs them alike.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpacking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unreadable pictures are left out: {0}, such as {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use 30 neighbours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use 64 bins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use half precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use {0} dimensions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validate every (steps)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation uses the training net&apos;s level, and not the test net&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation uses the training net&apos;s mean and scale, and not the test net&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values such as &quot;{0}&quot; in the column &quot;{1}&quot; were read as text. If they are numbers, name the column in the import option numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vectors that do not fit the GPUs stay in main memory, and go through them in blocks. That is several times slower.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WN18RR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for a machine (seconds)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting to save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits for its turn on a device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits for memory: needs {0}, and {1} is free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits for {0} of main memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walk length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walks at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walks circle within a neighbourhood.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walks follow edges from source to target only. A graph is undirected unless its format says otherwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walks head away from where they were.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warm-up steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weighing the neighbours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight averaging</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight of the second class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights are numbers, and the column &quot;{0}&quot; holds other values. Choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights for Caffe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a table&apos;s column holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What normalising takes from each channel, between commas; data measures it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What normalising then divides each channel by, between commas; data measures it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What stands above line {0} of {1} was taken for a title.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What stands between the columns. Blank is any run of spaces and tabs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the data is. Images are pictures or arrays for a network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the label is: a number, one of two classes, one of many, or a relevance within a group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the run finishes, it writes {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where in the schedule the run begins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the paths in a list of pictures start. Otherwise they start at the list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether an array of four dimensions has its channels last (nhwc) or first (nchw).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the learning rate stays, or falls evenly to zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no file: the run&apos;s test or validation triples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With these settings the run would end at step {0}, but it is already at step {1}. Make it longer, or restore an earlier snapshot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With two classes, above 1 it favours the one that sorts last, such as 1 or yes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With {0} it fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without validation samples the run cannot stop early. Set holdout above 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Word window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words as written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XGBoost failed on the GPU: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XGBoost failed: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XGBoost model, as text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XGBoost model, binary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XGBoost takes no column name with [, ] or &lt;, and none twice, so the file&apos;s features have no names. Their order is: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XGBoost takes one rank on each GPU. Set ranks_per_device to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XGBoost&apos;s own defaults.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XGBoost. The usual first choice for a table, of any size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{0}&quot; and &quot;{1}&quot; are different labels. If they should be one, spell them the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{0}&quot; and &quot;{1}&quot; are different nodes. If they should be one, spell them the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{0}&quot; and &quot;{1}&quot; count as different names. If they are one, spell them alike.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{0}&quot; and &quot;{1}&quot; in the column &quot;{2}&quot; are different categories. If they should be one, spell them the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{0}&quot; belongs in a solver, not in a net. Train a solver as it is, with no model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{0}&quot; does not fit a LibSVM row, which is one label and then each index once, as in 1 3:0.5 7:2. Fix it, or leave such rows out with the import option skip_bad_rows. If this is no LibSVM file, set the option separator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{0}&quot; gives no value. Write a setting as key=value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{0}&quot; has no values to try. List them, as in dim=32,64,128.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{0}&quot; has the class &quot;{1}&quot;, which the net was not trained on. Rename or remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{0}&quot; has {1} numbers where the others have {2}. Correct or remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{0}&quot; holds {1}, which is not a finite number of a usable size. Correct or remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{0}&quot; in the column &quot;{1}&quot; is not a date like the others. Fix or empty the cell, or use the import option skip_bad_rows, missing_values or categories.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{0}&quot; in the column &quot;{1}&quot; is not a number like the others. Fix or empty the cell, or use the import option skip_bad_rows, missing_values or categories.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{0}&quot; in the column &quot;{1}&quot; was kept as a category. If it means missing, name it in the import option missing_values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is already given on line {1}. Keep one of the two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is no node, and has no label. Check the row&apos;s separator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a choice of devices. Give auto, all, cpu, or GPU numbers such as 0 or 0,1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a machine&apos;s name. Give names such as node1, node2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a range for &quot;{1}&quot;. Write low..high, or low..high:log with both above 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a size. Write it like 16GiB, 1.5GB or 512MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a statement of N-Triples, which reads &lt;subject&gt; &lt;predicate&gt; &lt;object&gt; and a full stop. Convert Turtle to N-Triples first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a version. Write version = {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is varied twice. Give all its values in one list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{0}&quot; leaves no GPU memory. Give a size such as 16GiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{0}&quot; seems to hold a node and its neighbour. Use one separator throughout the row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a quote is not closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>adadelta</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>adagrad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>adam</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>adamw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>adjacency list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>adversarial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>always</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bf16</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bgr</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>binary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>build.optimizer.lr is a rate for an update after every sample. Trainyard updates once a step, and picks its own rate unless learning_rate is set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>comma</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>constant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>corpus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cosine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cuBLAS failed: {0}. Check the card with nvidia-smi, then resume the run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cuDNN cannot run a convolution of {0} to {1} channels on {2} x {3} pixels. Try the other precision, or a smaller batch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cuDNN failed: {0} {1}. Check the card with nvidia-smi, then resume the run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>edge list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>euclidean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fp32</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>freeze_old is set, and there are no old vectors. Set start_run or start_file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>graphml</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inv</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>l1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>l2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>linear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>matrix market</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>momentum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>multiclass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>multilabel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>multistep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nchw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nesterov</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nhwc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>node2vec</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>oneDNN cannot run a convolution of {0} to {1} channels: {2}. Change that layer, or use a GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>oneDNN could not multiply two matrices. Check that main memory is free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>oneDNN could not multiply two matrices. Check that memory is free, then resume the run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>poly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ranking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>regression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rgb</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rmsprop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>several</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sgd</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sigmoid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>softmax</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>validation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vectors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>word2vec binary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>word2vec text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} It failed in fresh processes too. Check the card with nvidia-smi, then resume the run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} Put the old data back, start a new run, or resume with the data as it was imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} Put the picture back, or refresh the dataset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} The one before it, at step {1}, is good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} The run went back to step {1}, and goes on with a learning rate of {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} The run went on in a fresh process.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot be &quot;{1}&quot;, which can be read two ways. Write {2}000 or {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot be &quot;{1}&quot;. Choose one of: {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot be &quot;{1}&quot;. Write numbers without commas, like 10000 or 0.5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot hold the number {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} could be {1} or {2}. Write the file&apos;s name in its place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} devices were picked, and {1} trains on at most {2}. Pick fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} edges are held out to measure link prediction. Set holdout to 0 to train on all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} entities are in no training triple, so nothing can be learned of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} epochs of {1} edges are too many. Use at most {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} files, such as {1} and {2}, are read as one split. Move away any that does not belong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has changed since the run began, and cannot be read now. {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has changed since the run began: it holds other values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has changed since the run began: its count of {1} was {2}, and is {3}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has no layers. Export it without naming one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has no preset &quot;{1}&quot;. Its presets are: {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has none of the data&apos;s names. It has &quot;{1}&quot; where the data has &quot;{2}&quot;. Give vectors under the same names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} holds a list. Give the name of one file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} in the column &quot;{1}&quot; has another decimal mark than expected. Fix the cell, or set the import option decimal_comma or skip_bad_rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} in the column &quot;{1}&quot; may have decimals or thousands. Set the option decimal_comma to true or false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is a pickle, so the run starts from the .npz file of that name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is a spreadsheet&apos;s error, not a node. Fix the cell, or remove the row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is no model of the application &quot;{1}&quot;. Change one of the two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not honoured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is saved as {1}, since Trainyard does not write that format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} labelled nodes are not in the graph. They count with a vector of zeros, which lowers the scores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} learns from labels, and this data has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} must be a number, not &quot;{1}&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} must be a whole number, not &quot;{1}&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} must be at least {1}, not {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} must be at most {1}, not {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} must be from {1} to {2}, not {3}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} must be true or false, not &quot;{1}&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} names hold a tab or a line break, which is written as a space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} needs a multiple of {1} dimensions, and dim is {2}. Set it to {3}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} needs pictures of at least {1} x {1}, and these samples are {2} x {3}. Set image_size, or use the model mlp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} nodes cannot fill {1} blocks. Set blocks to 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} of the {1} test triples name an entity that is unseen in training. mrr counts them, and mrr_seen does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} of {1} names start from their vectors in {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} of {1} pairs have no score, as they name a node that is not in the graph. The first is &quot;{2}&quot; on line {3}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} of {1} relations start from their vectors in {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} of {1} triples have no score, as the run does not know one of their names. The first is &quot;{2}&quot; on line {3}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} of {1} words occur fewer than {2} times, and are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} samples are trained on, and {1} are kept for validation. The net has {2} parameters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} stands for a dataset, and the catalog has none named &quot;{1}&quot;. Nothing is downloaded: add the data under that name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} statements of {1} end in a literal instead of an entity, and are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} test triples are also training triples, which flatters the scores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} trains on data of the kind &quot;{1}&quot;, and &quot;{2}&quot; is of the kind &quot;{3}&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} triples are held out to score the run on. Set holdout to 0 to train on all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} triples repeat an earlier one, and so weigh more in training.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}, line {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}: {1}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>The folder that holds the datasets and runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file or a folder to import.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no screen for the window. Set DISPLAY, or use trainyard-cli.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::BusyBar</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::CatalogPage</name>
    <message>
        <source>Source missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Datasets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a dataset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No datasets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No name or path contains “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 dataset in this workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n datasets in this workspace</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Removed “%1” from the catalog. Its source was not touched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::ClassResults</name>
    <message>
        <source>Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every sample got its right class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evaluate…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
It is “%2”, and was predicted as “%3” with %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a class to see what it is confused with.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::ColumnsTable</name>
    <message>
        <source>Number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Category</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distinct</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows without a value: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
Rows: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::ComparePage</name>
    <message>
        <source>Stop the sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume the sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the runs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These runs have the same settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean of seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs that differ only in their seeds become one line, in a band of one standard deviation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The metric that ranks the runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The setting on the horizontal axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>against</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n runs compared</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 runs are drawn. Select others to draw those.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select runs to draw only those.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n stopped early</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Best: %1, with %2 %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1, over %n seeds</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data fingerprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::ComparePane</name>
    <message>
        <source>Same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reshaped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In one only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That run has no other snapshot. Choose another run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trained for</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::CompletionView</name>
    <message>
        <source>Rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a relation, and its head or its tail. The other end is ranked here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Head</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Complete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From training</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::ConfusionMatrix</name>
    <message>
        <source>Confusion matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the %2 of “%3” were predicted as “%4”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::ContentsPane</name>
    <message>
        <source>Snapshot at step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::DatasetDetails</name>
    <message>
        <source>New name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove from the catalog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where is the source now?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source has changed since it was imported. New runs use the data as it was then.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source was moved or deleted. Pictures may have to be read from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source was moved or deleted. The imported copy still works.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::DatasetTicks</name>
    <message>
        <source>Train on more datasets…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also train on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each gets a run of its own. They train one after another.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::DeviceCard</name>
    <message>
        <source>Cores: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiprocessors: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute capability %1.%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other process is using it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other processes:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PID %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory in use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 W</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 °C</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::DeviceMeters</name>
    <message>
        <source>%1 load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 °C</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::DeviceMonitor</name>
    <message>
        <source>GPU %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::DevicePicker</name>
    <message>
        <source>Looking for GPUs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::DevicesPage</name>
    <message>
        <source>Devices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for GPUs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CPU, and no GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One GPU and the CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n GPUs and the CPU</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ty::ui::DiskCard</name>
    <message>
        <source>Snapshots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Datasets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curves and logs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also delete spare snapshots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clean up…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 used, %2 free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That frees %1. A finished run keeps its last, best and pinned ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freed %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete removed runs, unused copies of data and spare snapshots? They cannot be brought back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete removed runs and unused copies of data? They cannot be brought back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::EffectSwarm</name>
    <message>
        <source>SHAP summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Low value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Category or missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No feature has an effect.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::EvaluatePane</name>
    <message>
        <source>Evaluate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measures how good the run&apos;s newest good snapshot is.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::ExplanationView</name>
    <message>
        <source>False positives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True positives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Truth less prediction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SHAP summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ROC curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effect on each row&apos;s predicted class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effect on %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::Explorer</name>
    <message>
        <source>No map yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is drawn from the run&apos;s newest snapshot, and follows as the run takes more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw it now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UMAP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UMAP in 3-D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PCA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PCA in 3-D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New map run…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a dataset of these vectors, to project with settings of your choice and keep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour by label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour by degree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour by cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 points at step %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::ExportPane</name>
    <message>
        <source>Escape formulas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a CSV, keeps a spreadsheet from running a name such as =A1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes what the run had learned at step %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes what the run has learned, as of its newest good snapshot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export to…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save in “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input of the last weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer whose activations are written</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::FieldEditor</name>
    <message numerus="yes">
        <source>%n lines</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose from a list</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::ImportPage</name>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the file&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to read it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip bad rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file trains on %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::LaunchPane</name>
    <message>
        <source>Train on other machines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes a script for you to start. Every machine must see this workspace and Trainyard at the same paths. The run then shows here as it trains.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the script…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mpirun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>node1, node2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Machines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number of machines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Started by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Processes on each, one a GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the script</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::LayerGraph</name>
    <message>
        <source>%1 parameters</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::LinksCard</name>
    <message>
        <source>Test the ticked set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any set of GPUs can train together. Those without peer access exchange through main memory, which is slower.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed: a sum of %1 is right on each ticked device, and takes %2 ms.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::MainWindow</name>
    <message>
        <source>Drop to import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You will see a preview first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace could not be opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening the workspace…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The window stays open, since this run exists only in memory. Save it elsewhere, or discard it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close Trainyard?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run is still training.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n runs are still training.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>In the background, training goes on without the window, and shows again when you open it. A stopped run can be resumed later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep training in the background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snapshot and stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taking a snapshot…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The window closes as soon as it is safely on the disk.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::MapView</name>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>degree %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::ModelPicker</name>
    <message>
        <source>Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choosing a preset replaces the settings below.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::NetEditor</name>
    <message numerus="yes">
        <source>%n layers</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo all changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type or paste the layers here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the line</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::NewRunPage</name>
    <message>
        <source>Edit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Net</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweep over settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts when the ticked devices are free, and the run fits them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No plan with these settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other machines…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Devices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No model here trains on this kind of dataset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the marked settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planning…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run takes %1 steps, with up to %2 of main memory and %3 of disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n more got no run either.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No run on “%1”: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Start %n runs</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ty::ui::NotesEditor</name>
    <message>
        <source>Tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With commas between</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was this run for?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::OverlayPlot</name>
    <message>
        <source>Nothing to plot yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::PlanBar</name>
    <message>
        <source>%1 on each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does not fit: needs %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs %1 of %2, under a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs %1 of %2, about %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::Plot</name>
    <message>
        <source>%1 ago</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to plot yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::PointList</name>
    <message>
        <source>Search by name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a point to see its nearest neighbours. Drag to move the map, scroll to zoom, and drag with Shift to lasso a region.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export these…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearest to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the region: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::PredictPane</name>
    <message>
        <source>Score a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes a CSV with a prediction for each sample of a file, in the same order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score and save to…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the scores</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::PreferencesPage</name>
    <message>
        <source>Preferences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy diagnostics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a bug report: the release, the system, the devices and the latest failures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>German and Chinese are machine-translated, and may have mistakes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language changes when you next open Trainyard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Datasets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Devices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the selected runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the side pane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied the diagnostics. Read them before you share them.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::PreviewTable</name>
    <message>
        <source>Not used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Category</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::ProfileTabs</name>
    <message>
        <source>Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These files were left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unreadable files</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::ReportPane</name>
    <message>
        <source>Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page holds the run&apos;s curves, results, settings and origin, and needs no other file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write to…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a report</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::RestorePane</name>
    <message>
        <source>Restore step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snapshot is verified first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a new run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run stays as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the run first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its later snapshots are set aside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run is back at step %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This new run stands where “%1” stood at step %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::ResumePane</name>
    <message>
        <source>Train further</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes on from the newest good snapshot. Lengths count from the run&apos;s start, so raise them to train for longer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Devices</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::RunFigures</name>
    <message>
        <source>Loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trained for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peak memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peak GPU memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::RunMenu</name>
    <message>
        <source>More for this run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clone…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show its sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied the command that trains “%1” again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::RunPage</name>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other machines…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train further…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the curves…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queued</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives up what was trained since the last snapshot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes a snapshot and frees the device. The run can be resumed later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save to another folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change and try again…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give up what was trained since the last snapshot?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder for the snapshots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From now on, snapshots go to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Views</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try it on a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Complete a triple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the validation data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::RunPlots</name>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the whole curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as a picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as a picture</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::RunTabs</name>
    <message>
        <source>Setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evaluate…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snapshots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run held nothing out to be scored on. Evaluate it with a file of your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores appear here when the run finishes. Its newest snapshot can be evaluated before that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data fingerprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trainyard version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Devices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::RunsPage</name>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Created</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search names, tags and notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a snapshot…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the runs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run trains one model on one dataset. Its curves, log and snapshots stay here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No run matches “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 run in this workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n runs in this workspace</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shown</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n running</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n queued</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Stop the run before removing it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select from 2 to %1 runs, with Ctrl or Shift.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a snapshot&apos;s folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed “%1” with its snapshots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Removed %n runs with their snapshots.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::SettingsForm</name>
    <message>
        <source>Advanced</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::SidePane</name>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::Sidebar</name>
    <message>
        <source>Datasets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Devices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch between light and dark</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::SnapshotBrowser</name>
    <message>
        <source>Not verified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damaged: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trained for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verify all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No snapshot yet. One is taken at intervals, and when the run stops or finishes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take one now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show tensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export its model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy to a folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verify</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snapshot at step %1 is damaged: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore step %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every byte is as it was written, and every number is finite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dataset still matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the snapshot to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1. On any computer, “Open a snapshot…” makes a run of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the snapshot at step %1? It cannot be brought back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::SweepCard</name>
    <message>
        <source>Trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop weak runs early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind of search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every combination</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random draws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run that is behind the median of the others, a quarter or half of the way, is stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setting to vary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values to try</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave this setting out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List values with commas between, or give a range: low..high, or low..high:log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List values with commas between. The other settings are as below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a setting some values to try.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This makes one run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>This makes %n runs, which share the ticked devices.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ty::ui::TaskPane</name>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::TopologyView</name>
    <message>
        <source>No peer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVLink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PCIe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::TrialView</name>
    <message>
        <source>Prediction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try it on a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a picture, or data whose first sample is taken, to see what the net predicts and what each layer makes of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try another file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 to %2. Blue is above zero, and orange below.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::WelcomePage</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring some data, pick a model and a device, and watch it train.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop pictures, a table or a graph here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder with a subfolder for each class, a CSV file, edges, triples or vectors. A Caffe solver or a GraphVite file opens as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1,600 small pictures of four shapes, for a network to tell apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or try a made-up sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Welcome to Trainyard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a dataset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This sample comes with labels. To score a trained run on them, choose Evaluate and pick %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ty::ui::WorkspaceView</name>
    <message>
        <source>“%1” has finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run “%1” cannot save. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let this import finish, or cancel it, before starting another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop one file at a time. If these are parts of one dataset, drop the folder that holds them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume as imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run “%1” failed: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
