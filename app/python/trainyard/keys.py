"""The keys of each model, for editors and type checkers. None leaves a key to its default.

app/python/write_keys.py writes this file from the settings' schema.
"""

# fmt: off

from __future__ import annotations

import os
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, Protocol, TypeAlias, TypedDict, TypeVar, Unpack, cast, overload


class Shaped(Protocol):
    """An array, a sparse matrix, a tensor or a frame."""

    @property
    def shape(self) -> Any: ...


class HasName(Protocol):
    """A run."""

    name: str


Data: TypeAlias = str | os.PathLike[str] | Shaped | Sequence[Any] | Mapping[Any, Any] | HasName
Devices: TypeAlias = str | int | Sequence[int]
Text: TypeAlias = str | float | os.PathLike[str] | Sequence[str | float] | HasName
Result = TypeVar("Result", covariant=True)


class Options(TypedDict, total=False):
    #: The run's name. Without it, the run gets a free one.
    name: str | None
    #: A named set of settings, which other keys overrule.
    preset: str | None
    #: "auto", "all", "cpu", a GPU's number, or several.
    devices: Devices | None
    #: A cap on each GPU, such as "8GiB".
    gpu_memory: str | None
    seed: int | None
    #: [USER@]HOST, to train on a server through ssh.
    host: str | None
    #: The folder that keeps datasets and runs. Without it, the window's is used.
    workspace: str | os.PathLike[str] | None
    #: Whether progress and notices are shown.
    progress: bool


class CommonKeys(Options, total=False):
    #: What the data is. Images are pictures or arrays for a network.
    kind: Literal["graph", "images", "table", "triples", "vectors", "interactions"] | None
    #: A file of triples to score the finished run on. It replaces any test split of the source.
    test: Data | None
    #: For gcn and graphsage: a row for each node, with its name first, then its features, label and split.
    nodes: Data | None
    #: Where the paths in a list of pictures start. Otherwise they start at the list.
    root: Data | None
    #: Class numbers, class names, several labels of 0 or 1, or numbers to predict.
    labels_are: Literal["classes", "names", "several", "numbers"] | None
    #: Whether an array of four dimensions has its channels last (nhwc) or first (nchw).
    layout: Literal["nhwc", "nchw"] | None
    #: How the file lists its edges. In a corpus of text, words that stand close together are linked.
    format: Literal[
        "edge_list", "adjacency_list", "matrix_market", "graphml", "corpus", "adjacency_matrix", "edge_index",
        "numpy"
    ] | None
    #: What stands between the columns. Blank is any run of spaces and tabs.
    separator: Literal["blank", "tab", "comma", "semicolon", "pipe", "double_colon"] | None
    #: The encoding of text that is not UTF-8, such as windows-1252, utf-16 or gb18030.
    encoding: Text | None
    #: The sheet of a workbook: its name, or its number from 1.
    sheet: Text | None
    #: The first row names the columns, and is not data.
    header: bool | None
    #: The column where an edge starts: its name, or its number from 1.
    source: Text | None
    #: The column where an edge ends: its name, or its number from 1.
    target: Text | None
    #: With two, as for users and items, a source and a target of the same name are different nodes.
    node_kinds: Literal["one", "two"] | None
    #: Reads the names 12.0 and 12 as one.
    merge_numbers: bool | None
    #: Reads the weight 1,250 as one and a quarter, and 1.250 as over a thousand.
    decimal_comma: bool | None
    #: In a corpus, words of a line that are up to this far apart are linked.
    word_window: int | None
    #: In a corpus, rarer words are left out.
    min_count: int | None
    #: In a corpus, keeps the capitals of words and the punctuation around them.
    words_as_written: bool | None
    #: The column of a triple's subject: its name, or its number from 1.
    head: Text | None
    #: The column of its relation.
    relation: Text | None
    #: The column of its object.
    tail: Text | None
    #: The column of users: its name, or its number from 1.
    user_column: Text | None
    #: The column of items: its name, or its number from 1.
    item_column: Text | None
    #: The column of ratings or counts: its name, its number from 1, or none.
    value_column: Text | None
    #: Of several rows for one user and item, the latest rating counts, and counts add up.
    values_are: Literal["ratings", "counts"] | None
    #: The column that names each vector: its name, its number from 1, or none.
    name_column: Text | None
    #: The column of classes or of values to predict: its name, its number from 1, or none.
    label_column: Text | None
    #: The column that says where each picture is: its name, its number from 1, or none.
    path_column: Text | None
    #: The column that says whether a row is for training, validation or the test: its name, its number from 1, or none.
    split_column: Text | None
    #: The column that only numbers the rows: its name, its number from 1, or none.
    index_column: Text | None
    #: The column that identifies a row, and is not learned from: its name, its number from 1, or none.
    id_column: Text | None
    #: The column of free text: its name, its number from 1, or none.
    text_column: Text | None
    #: The column that says when a row was made: its name, its number from 1, or none.
    time_column: Text | None
    #: The column that says how much each row counts: its name, its number from 1, or none.
    weight_column: Text | None
    #: Keeps labels such as Oak and oak apart, as two classes.
    keep_label_case: bool | None
    #: How to read a column whose dates could all have their day or their month first.
    date_order: Literal["day_first", "month_first"] | None
    #: Columns to read as categories whatever they hold: names or numbers from 1, between commas.
    categories: Text | None
    #: Columns to read as numbers, even if they look like codes or hold words: names or numbers from 1, between commas.
    numbers: Text | None
    #: Columns whose numbers are a spreadsheet's dates, such as 45292: names or numbers from 1 between commas, or none.
    dates: Text | None
    #: Further spellings of a missing value, between commas, such as -999 or unknown.
    missing_values: Text | None
    #: Leaves out and counts rows with too few or too many columns, or with text among numbers or dates.
    skip_bad_rows: bool | None
    #: Takes a snapshot after this many steps. 0 leaves it to the clock.
    snapshot_every_steps: int | None
    #: Takes a snapshot after this much training time. 0 turns the clock off.
    snapshot_every_seconds: float | None
    #: The newest stay, with the best and the pinned. Others are removed once a newer one is safely written.
    keep_snapshots: int | None
    #: How often a run whose loss blows up goes back to its last snapshot with a quarter of the learning rate.
    divergence_retries: int | None
    #: A state up to this size is copied to main memory and written behind training. A larger one is written in chunks,
    #: while training waits.
    staging_mib: int | None
    #: Above 1, a device stands in for several. That is no faster, and is for trying out a larger set-up.
    ranks_per_device: int | None
    #: Of several ranks, one that is silent or keeps the others waiting this long ends the run.
    rank_timeout_seconds: float | None


class GraphKeys(CommonKeys, total=False):
    #: A second source, to validate on. It replaces any validation split of the first.
    validation: Data | None
    #: The column of weights: its name, its number from 1, or none.
    weight: Text | Shaped | None
    #: The length of each node's vector.
    dim: int | None
    #: An epoch trains one pair of nodes for each edge of the input.
    epochs: int | None
    #: Nodes up to this many steps apart on a walk form a pair.
    window: int | None
    #: Walks follow edges from source to target only. A graph is undirected unless its format says otherwise.
    directed: bool | None
    #: A file of nodes and their labels. The run ends by scoring how well the vectors predict them.
    label: Data | None
    #: The first step size. It falls evenly to zero over the run.
    learning_rate: float | None
    #: Pulls the vectors of each trained pair toward zero.
    weight_decay: float | None
    #: How many random pairs are pushed apart for each pair that is pulled together.
    negative_weight: float | None
    #: The random pairs draw a node by its degree to this power.
    negative_exponent: float | None
    #: The nodes of a walk. Of a walk above 32, a random stretch of 32 is trained on.
    walk_length: int | None
    #: The share of edges kept from training to measure link prediction. 0 trains on all of them.
    holdout: float | None
    #: After scoring, trains a little further on all the data, for predictions and exports.
    refit: bool | None
    #: The unit of progress, plots and snapshots. Vectors are updated after every walk, whatever it is.
    batch_size: int | None
    #: The most walks that are trained at the same time. On the CPU, each takes a thread.
    parallel_walks: int | None
    #: The same seed and device give the same vectors, bit for bit. It is slower, and takes one thread on the CPU.
    deterministic: bool | None
    #: Vectors that do not fit the GPUs stay in main memory, and go through them in blocks. That is slower.
    stage_tables: bool | None
    #: Cuts the vectors into at least this many blocks. With 0 they are cut only if they do not fit, and the plan
    #: chooses how many.
    blocks: int | None
    #: How often in a run several ranks merge their vectors, or blocks take their turns. Fewer move less data.
    rounds: int | None
    #: A file of edges to score link prediction on when the run ends, in place of held-out ones.
    test_edges: Data | None
    #: The run's labels are scored once for each of these, which commas separate.
    label_shares: Text | None
    #: The scores are the mean over this many random splits.
    label_repeats: int | None
    #: Staged blocks train exactly the pairs that whole tables would, which is several times slower. Otherwise, on one
    #: device, walks keep to the blocks that are on it.
    exact_blocks: bool | None
    #: Of vectors that one GPU holds whole, unless the run is deterministic. Halves need half the memory and train
    #: faster, so large graphs get them unless the learning rate is low. Snapshots and exports are always fp32.
    precision: Literal["fp32", "fp16"] | None
    #: The name of an earlier run. Whatever it knows by name begins with its vector.
    start_run: Text | None
    #: Or a file of named vectors. Relations come from X.relations.npy beside X.npy, and so on.
    start_file: Data | None
    #: Only the vectors of new names are trained.
    freeze_old: bool | None
    #: Above 1, a walk avoids stepping straight back.
    p: float | None
    #: Below 1, a walk strays from where it came from; above 1 it stays close.
    q: float | None


class NetworkKeys(CommonKeys, total=False):
    #: A second source, to validate on. It replaces any validation split of the first.
    validation: Data | None
    #: The column of weights: its name, its number from 1, or none.
    weight: Text | Shaped | None
    #: Passes over the training samples.
    epochs: float | None
    #: Samples that go through the net at once.
    batch_size: int | None
    #: The base rate, which the policy then changes.
    learning_rate: float | None
    #: A .caffemodel or .safetensors file to fine-tune. A last layer of another size starts afresh.
    weights: Data | None
    #: The layers, as a Caffe prototxt.
    net: Text | None
    #: The length of the schedule, as Caffe's max_iter. It counts where the epochs are automatic.
    steps: int | None
    #: Names of layers that keep their weights, between commas; * stands for any letters. The word body is all but the
    #: last.
    freeze: Text | None
    #: The rule that turns gradients into changes.
    solver: Literal["sgd", "nesterov", "adagrad", "rmsprop", "adadelta", "adam", "adamw"] | None
    #: Also Adam's first decay and AdaDelta's only one.
    momentum: float | None
    #: The decay of Adam's squares.
    momentum2: float | None
    #: The decay of RMSProp's squares.
    rms_decay: float | None
    #: Keeps the adaptive solvers from dividing by zero.
    delta: float | None
    #: Pulls the weights toward zero.
    weight_decay: float | None
    #: The norm that the weight decay follows.
    regularization: Literal["l2", "l1"] | None
    #: The most that the gradient's norm may be. 0 sets no limit.
    clip_gradients: float | None
    #: Their gradients are averaged.
    iter_size: int | None
    #: How the learning rate changes over the run.
    lr_policy: Literal[
        "fixed", "step", "exp", "inv", "multistep", "poly", "sigmoid", "cosine"
    ] | None
    #: The factor of the step, multistep, exp, inv and sigmoid policies.
    gamma: float | None
    #: The exponent of the inv and poly policies.
    power: float | None
    #: Steps between changes of the step policy, or the middle of the sigmoid.
    stepsize: int | None
    #: The steps at which the multistep policy changes the rate, between commas.
    stepvalues: Text | None
    #: The rate rises evenly from zero over these.
    warmup_steps: int | None
    #: The share of each target that is spread over all classes.
    label_smoothing: float | None
    #: A number for each class, between commas, or the word balanced.
    class_weights: Text | None
    #: The decay of a running average of the weights, which is what gets validated and exported. 0 turns it off.
    average: float | None
    #: Ends the run, with its best weights, after this many validations without a lower loss. 0 turns it off.
    patience: int | None
    #: Ends with the weights of the lowest validation loss, if the last are clearly worse. It is never automatic for a
    #: test split.
    keep_best: bool | None
    #: A factor on its learning rate. In fine-tuning, a new last layer must learn much faster than the rest.
    head_rate: float | None
    #: An exported ONNX model takes pictures of any size, or a table's named columns. Otherwise it takes the net's own
    #: input.
    raw_onnx: bool | None
    #: For validation, where the data has no split of its own.
    holdout: float | None
    #: Validates on samples held out from training, and scores the data's own split once, at the end.
    test_only: bool | None
    #: Rows that differ at most in their label stay on one side of the split, and copies of training samples do not
    #: validate.
    keep_copies_together: bool | None
    #: 0 validates only at the end.
    test_interval: int | None
    #: The side of the square that the net sees. 0 keeps the size of the data.
    image_size: int | None
    #: Gives each channel a mean of 0 and a deviation of 1, in place of the net's own mean and scale.
    normalize: bool | None
    #: In which the net gets the colours of JPEG and PNG pictures. Caffe's is BGR.
    channel_order: Literal["rgb", "bgr"] | None
    #: Draws a new order of the samples for each epoch.
    shuffle: bool | None
    #: Mirrors half of the training pictures.
    flip: bool | None
    #: Leaves out mirroring if the pictures of some class face one way.
    check_flip: bool | None
    #: With random crops, squeezes a picture into the net's shape. Otherwise only its middle square is seen.
    whole_picture: bool | None
    #: Moves each training picture by up to this many pixels.
    shift: int | None
    #: Trains on random parts of at least this share of each picture, resized. 1 turns it off.
    min_crop_area: float | None
    #: The side of a square that is blanked in each training picture.
    cutout: int | None
    #: The alpha of the beta distribution by which pairs of samples are blended. 0 turns it off.
    mixup: float | None
    #: Of activations on a GPU. Weights are always kept in fp32, and the CPU uses nothing else.
    precision: Literal["bf16", "fp32"] | None
    #: Samples that take more than this are read as they are needed, instead of staying on the device.
    resident_mib: int | None
    #: The same seed on the same kind of device gives the same bits. It can be slower.
    deterministic: bool | None
    #: What normalising takes from each channel, between commas; data measures it.
    input_mean: Text | None
    #: What normalising then divides each channel by, between commas; data measures it.
    input_deviation: Text | None
    #: For a table. Several, between commas, are several labels or numbers.
    label: Text | Shaped | None
    #: What a table's column holds.
    objective: Literal["regression", "binary", "multiclass", "multilabel"] | None
    #: Between commas.
    ignore: Text | None
    #: Also trains this many models, each without a part of the rows, and scores them on those. 0 turns it off.
    folds: int | None
    #: A table's means and deviations leave out the rows that are held out.
    scale_by_training_rows: bool | None
    #: A column such as a patient's id. Rows with one value stay on one side of the split. none turns it off.
    split_by_group: Text | Shaped | None
    #: A column of times. Its latest rows are the ones held out. none turns it off.
    split_by_time: Text | Shaped | None
    #: Also learns from the hour of each date.
    time_parts: bool | None
    #: Each class gives the same share of the rows held out. Otherwise they are drawn at random, whatever their group or
    #: time.
    stratify: bool | None
    #: Columns of free text between commas, or all. A pretrained model turns each into numbers.
    embed_text: Text | None
    #: A name on huggingface.co, or a folder. If it is empty, all-MiniLM-L6-v2 is taken.
    text_base: Text | None
    #: The first principal components of a column's vectors.
    text_dimensions: int | None
    #: The pretrained model's config.json. The run keeps it, and so resumes without the hub.
    text_architecture: Text | None
    #: A Caffe prototxt. The run keeps a copy of its text.
    net_file: Data | None
    #: The layers for validation, if they have a text of their own.
    test_net: Text | None
    #: The stages of the training net, between commas.
    stages: Text | None
    #: The stages of the validation net, between commas.
    test_stages: Text | None
    #: The level that the layers' rules are held against.
    level: int | None
    #: A .solverstate file. The run goes on from its step, weights and history.
    solver_state: Data | None
    #: Where in the schedule the run begins.
    first_step: int | None


class TreesKeys(CommonKeys, total=False):
    #: A second table to validate on, in place of rows held out.
    validation: Data | None
    #: How much each row counts.
    weight: Text | Shaped | None
    #: Its name, or its number from 1. Otherwise the one called label, class, target or y.
    label: Text | Shaped | None
    #: What the label is: a number, one of two classes, one of many, a relevance within a group, a count, or a number of
    #: which a quantile is wanted.
    objective: Literal["regression", "binary", "multiclass", "ranking", "poisson", "quantile"] | None
    #: Each adds a tree, or one for each class. XGBoost calls it n_estimators.
    epochs: int | None
    #: How much of each tree's correction is kept. A lower one needs more rounds.
    learning_rate: float | None
    #: Deeper trees learn finer patterns, and overfit sooner.
    max_depth: int | None
    #: Ends the run, with the trees up to its best round, after this many rounds without a lower validation loss. 0
    #: turns it off.
    patience: int | None
    #: A round is the best so far only if it lowers the loss by this much. For numbers, it is a share of the loss.
    tolerance: float | None
    #: With the objective quantile, the share of labels that should lie below the prediction.
    quantile: float | None
    #: A number for each class in their sorted order, between commas, or the word balanced.
    class_weights: Text | None
    #: For validation. It is the same share of each class, and whole groups in a ranking.
    holdout: float | None
    #: A column such as a patient's id. Rows with one value stay on one side of the split. none turns it off.
    split_by_group: Text | Shaped | None
    #: A column of times. Its latest rows are the ones held out. none turns it off.
    split_by_time: Text | Shaped | None
    #: Rows that differ at most in their label stay on one side of the split, and copies of training samples do not
    #: validate.
    keep_copies_together: bool | None
    #: Also learns from the month, the weekday and the hour of each date.
    time_parts: bool | None
    #: Grows a second model on all rows, for predictions and exports. The scores stay those of the first.
    refit: bool | None
    #: Also trains this many models, each without a part of the rows, and scores them on those. 0 turns it off.
    folds: int | None
    #: Between commas.
    ignore: Text | None
    #: In a ranking, the query that each row answers. Otherwise the one called qid.
    group: Text | Shaped | None
    #: It is not learned from, and is copied into predictions. Otherwise the one that looks like an id.
    id: Text | None
    #: A run whose vectors are joined to the rows as further features.
    embeddings: Text | None
    #: It holds the names of that run's nodes. There may be several, between commas.
    embeddings_key: Text | None
    #: Below 1, it fights overfitting.
    subsample: float | None
    #: Below 1, it fights overfitting.
    colsample_bytree: float | None
    #: In a regression without weights, its rows.
    min_child_weight: float | None
    #: A split that lowers the loss by less is not made.
    gamma: float | None
    #: Shrinks the leaves' values.
    reg_lambda: float | None
    #: Pulls the leaves' values to zero.
    reg_alpha: float | None
    #: With two classes, above 1 it favours the one that sorts last, such as 1 or yes.
    scale_pos_weight: float | None
    #: A column of numbers is cut into this many. Above 256, each value takes two bytes.
    max_bin: int | None
    #: A table with over twice as many is sampled, which is much quicker. 0 takes every row, as XGBoost does.
    bin_rows: int | None
    #: Keeps the quantised table on the disk or, for a GPU, in main memory. That is slower.
    external_memory: Literal["if_needed", "never", "always"] | None
    #: Each round samples rows and columns from a seed of its own, so the trees differ from those of XGBoost with the
    #: same seed.
    deterministic: bool | None
    #: Several ranks on one machine need it, since XGBoost cannot keep them to loopback. Without it, one device trains.
    open_ports: bool | None
    #: Columns of free text between commas, or all. A pretrained model turns each into numbers.
    embed_text: Text | None
    #: A name on huggingface.co, or a folder. If it is empty, all-MiniLM-L6-v2 is taken.
    text_base: Text | None
    #: The first principal components of a column's vectors.
    text_dimensions: int | None
    #: The pretrained model's config.json. The run keeps it, and so resumes without the hub.
    text_architecture: Text | None


class KnowledgeKeys(CommonKeys, total=False):
    #: A second source, to validate on. It replaces any validation split of the first.
    validation: Data | None
    #: The column of weights: its name, its number from 1, or none.
    weight: Text | Shaped | None
    #: The numbers in an entity's vector. A complex number counts as two, and a quaternion as four.
    dim: int | None
    #: An epoch asks for the head and the tail of each triple once.
    epochs: int | None
    #: A file of entities and their labels, which colour the map.
    label: Data | None
    #: Softmax ranks the answer against the negatives. Adversarial judges each alone, and weighs hard negatives more.
    loss: Literal["softmax", "adversarial"] | None
    #: The random entities that each answer is compared with. 0 takes all entities.
    negatives: int | None
    #: The vectors are updated once a step.
    batch_size: int | None
    #: The most triples of a step that are compared with the same random entities.
    chunk_size: int | None
    #: Each updates only the vectors that a step has used.
    optimizer: Literal["sgd", "momentum", "adagrad", "rmsprop", "adam"] | None
    #: The first step size.
    learning_rate: float | None
    #: Whether the learning rate stays, or falls evenly to zero.
    schedule: Literal["constant", "linear"] | None
    #: The weight of the cubed sizes of the numbers in each trained triple.
    n3: float | None
    #: The weight of their squared sizes.
    l2: float | None
    #: Under the adversarial loss, a negative weighs e to the power of this times its score. 0 weighs them alike.
    adversarial_sharpness: float | None
    #: A triple weighs less the more others share its relation and its head or tail.
    favour_rare: bool | None
    #: Each relation gets a second vector, named with ^-1, which finds heads.
    reciprocal: bool | None
    #: The share kept from training to score the run on or, if the data has only test triples, to validate it on.
    holdout: float | None
    #: After scoring, trains a little further on all the data, for predictions and exports.
    refit: bool | None
    #: Such an entity or relation is then never trained, and its exported vector is random.
    hold_out_last_facts: bool | None
    #: The same seed and devices always give the same vectors. Turning it off changes nothing.
    deterministic: bool | None
    #: The name of an earlier run. Whatever it knows by name begins with its vector.
    start_run: Text | None
    #: Or a file of named vectors. Relations come from X.relations.npy beside X.npy, and so on.
    start_file: Data | None
    #: Only the vectors of new names are trained.
    freeze_old: bool | None
    #: A triple's score is this less its distance.
    margin: float | None


class MapKeys(CommonKeys, total=False):
    #: A second source, to validate on. It replaces any validation split of the first.
    validation: Data | None
    #: The column of weights: its name, its number from 1, or none.
    weight: Text | Shaped | None
    #: 2 for a flat map, or 3.
    dim: int | None
    #: How many nearest vectors each one is tied to. More show the whole better, and fewer the details.
    neighbors: int | None
    #: By distance, or by angle. Angle suits embeddings, and is taken for a run's.
    metric: Literal["euclidean", "cosine"] | None
    #: A file of names and their labels, in place of any in the data. They colour and score the map, and do not shape
    #: it.
    label: Data | None
    #: In an epoch each point is pulled by some of its neighbours, and pushed by random points.
    epochs: int | None
    #: How close the points of a cluster are packed.
    min_dist: float | None
    #: The random points that push for each pull.
    negatives: int | None
    #: How hard each of them pushes.
    negative_weight: float | None
    #: The first step size. It falls evenly to zero over the run.
    learning_rate: float | None
    #: The vectors are sorted into cells, and each looks for neighbours in this many. 0 compares all pairs.
    search_cells: int | None
    #: The same seed and device always give the same map. Turning it off changes nothing.
    deterministic: bool | None
    #: About how many of the neighbours weigh much.
    perplexity: float | None


class TextKeys(CommonKeys, total=False):
    #: A second source, to validate on. It replaces any validation split of the first.
    validation: Data | None
    #: The column of weights: its name, its number from 1, or none.
    weight: Text | Shaped | None
    #: A name on huggingface.co, such as intfloat/e5-small-v2, or a folder.
    base: Text | None
    #: Predict a class or a number, give pairs a cosine that follows their score, or let each pair's first text find its
    #: second.
    task: Literal["classes", "number", "scored_pairs", "pairs"] | None
    #: Between commas. For a class or a number they are joined. After a pair's two, any others hold hard negatives.
    text: Text | None
    #: The class, the number or the pair's score. For pairs it is their relevance, or none.
    label: Text | Shaped | None
    #: Passes over the training samples.
    epochs: float | None
    #: The samples of one step, on all ranks together. Pairs are each other's negatives, so they gain from more.
    batch_size: int | None
    #: AdamW's peak rate. It rises during the warm-up, and then falls evenly to zero.
    learning_rate: float | None
    #: The share of the steps over which the rate rises.
    warmup: float | None
    #: A factor on its learning rate. In fine-tuning, a new last layer must learn much faster than the rest.
    head_rate: float | None
    #: Pulls the weights toward zero.
    weight_decay: float | None
    #: Gradients with a larger norm are scaled down to this one.
    clip_gradients: float | None
    #: In the hidden layers and in attention. Automatic is the model's own.
    dropout: float | None
    #: The share of each target that is spread over all classes.
    label_smoothing: float | None
    #: A number for each class in their sorted order, between commas, or the word balanced.
    class_weights: Text | None
    #: The loss of pairs multiplies cosines by it. It is one over the temperature.
    scale: float | None
    #: Each pair gets this many documents that the untouched model finds for its query, and that are not known to be
    #: relevant.
    mined_negatives: int | None
    #: Lengths between commas, such as 64,128. The vectors of pairs then also work when they are cut to these.
    matryoshka: Text | None
    #: Longer texts are cut short. Automatic is the model's own limit.
    max_length: int | None
    #: A text's vector is the mean of its tokens' vectors, or that of the first token.
    pooling: Literal["mean", "cls"] | None
    #: It is put before each text, but not before the documents of pairs. Automatic is the model's own.
    prompt: Text | None
    #: It is put before the second text of a pair, and before its negatives.
    document_prompt: Text | None
    #: For validation, where the data has no split of its own.
    holdout: float | None
    #: A column such as a patient's id. Rows with one value stay on one side of the split. none turns it off.
    split_by_group: Text | Shaped | None
    #: A column of times. Its latest rows are the ones held out. none turns it off.
    split_by_time: Text | Shaped | None
    #: Ends with the weights of the best validation, if the last are worse beyond noise.
    keep_best: bool | None
    #: Repeats the last epoch on all rows, for predictions and exports. The scores stay those from before.
    refit: bool | None
    #: It names the rows of a prediction.
    id: Text | None
    #: Of activations on a GPU. Weights are always kept in fp32, and the CPU uses nothing else.
    precision: Literal["bf16", "fp32"] | None
    #: Gives the same bits every time on a GPU, and is slower.
    deterministic: bool | None
    #: A batch with more is done in chunks, with the same result. 0 lets the plan choose what fits the device.
    most_tokens: int | None
    #: The pretrained model's config.json. The run keeps it, and so resumes without the hub.
    architecture: Text | None


class VisionKeys(CommonKeys, total=False):
    #: A second source, to validate on. It replaces any validation split of the first.
    validation: Data | None
    #: The column of weights: its name, its number from 1, or none.
    weight: Text | Shaped | None
    #: A name on huggingface.co, such as timm/resnet18.a1_in1k, or a folder.
    base: Text | None
    #: head fits a new last layer, in one pass over the pictures. full trains all layers, for thousands of pictures and
    #: a GPU.
    tuning: Literal["head", "full"] | None
    #: Passes over the training pictures, in full tuning.
    epochs: float | None
    #: Samples that go through the net at once.
    batch_size: int | None
    #: AdamW's peak rate, in full tuning. It rises during the warm-up, and then falls along a cosine.
    learning_rate: float | None
    #: The L2 penalty of a head that is fitted alone. 0 chooses it by cross-validation on the training pictures.
    penalty: float | None
    #: A number for each class, between commas, or the word balanced.
    class_weights: Text | None
    #: For validation, where the data has no split of its own.
    holdout: float | None
    #: Validates on samples held out from training, and scores the data's own split once, at the end.
    test_only: bool | None
    #: Fits the head again on all pictures, or repeats the end of full tuning, for predictions and exports. The scores
    #: stay those from before.
    refit: bool | None
    #: The share of the steps over which the rate rises.
    warmup: float | None
    #: Each block's learning rate is this share of the next one's.
    layer_decay: float | None
    #: A factor on its learning rate. In fine-tuning, a new last layer must learn much faster than the rest.
    head_rate: float | None
    #: Pulls the weights toward zero.
    weight_decay: float | None
    #: The most that the gradient's norm may be. 0 sets no limit.
    clip_gradients: float | None
    #: Their gradients are averaged.
    iter_size: int | None
    #: The share of each target that is spread over all classes.
    label_smoothing: float | None
    #: Mirrors half of the training pictures.
    flip: bool | None
    #: Leaves out mirroring if the pictures of some class face one way.
    check_flip: bool | None
    #: Trains on random parts of at least this share of each picture, resized. 1 turns it off.
    min_crop_area: float | None
    #: The alpha of the beta distribution by which pairs of samples are blended. 0 turns it off.
    mixup: float | None
    #: Ends the run, with its best weights, after this many validations without a lower loss. 0 turns it off.
    patience: int | None
    #: Ends with the weights of the lowest validation loss, if the last are clearly worse. It is never automatic for a
    #: test split.
    keep_best: bool | None
    #: A ResNet normalises by the pretrained means and variances, and not by those of each batch.
    freeze_statistics: bool | None
    #: The order of the colours in samples that are no picture files. Caffe's stores have BGR.
    array_order: Literal["rgb", "bgr"] | None
    #: Of activations on a GPU. Weights are always kept in fp32, and the CPU uses nothing else.
    precision: Literal["bf16", "fp32"] | None
    #: Samples that take more than this are read as they are needed, instead of staying on the device.
    resident_mib: int | None
    #: The same seed on the same kind of device gives the same bits. It can be slower.
    deterministic: bool | None
    #: The pretrained model's config.json. The run keeps it, and so resumes without the hub.
    architecture: Text | None
    #: The pretrained model's preprocessor_config.json, which the run keeps too.
    preprocessor: Text | None


class GraphNetworkKeys(CommonKeys, total=False):
    #: A second source, to validate on. It replaces any validation split of the first.
    validation: Data | None
    #: The column of weights: its name, its number from 1, or none.
    weight: Text | Shaped | None
    #: In the table of nodes. A node with an empty cell there still gives its features to its neighbours.
    label: Text | Shaped | None
    #: Passes over the training samples.
    epochs: float | None
    #: Each layer lets a node hear from one step further away.
    layers: int | None
    #: The width of the hidden layers, and so of the nodes' vectors.
    dim: int | None
    #: Adam's rate.
    learning_rate: float | None
    #: The labelled nodes of one step, whose neighbours are then sampled. With 0, each step takes the whole graph.
    batch_size: int | None
    #: What a table's column holds.
    objective: Literal["multiclass", "regression"] | None
    #: Between commas. Their words are weighted by TF-IDF.
    text: Text | None
    #: Between commas.
    ignore: Text | None
    #: A node hears only from the sources of its edges. Otherwise it hears from both directions, which is usually
    #: better.
    directed: bool | None
    #: Gives a node's own features weights of their own, as GraphSAGE does. It is needed if neighbours often differ in
    #: their labels.
    self_path: Literal["never", "if_needed", "always"] | None
    #: Spreads the outputs this many steps further along the edges, so that a few labels reach more nodes. It is left
    #: out if neighbours often differ in their labels.
    smoothing_steps: int | None
    #: How many neighbours of a node a batch draws, for each layer but the first.
    neighbors: int | None
    #: The share of the hidden values that a step leaves out.
    dropout: float | None
    #: The share of the features that a step leaves out.
    input_dropout: float | None
    #: Pulls the weights toward zero.
    weight_decay: float | None
    #: Of the hidden layers: over each node, or over the batch.
    normalization: Literal["none", "layer", "batch"] | None
    #: A number for each class in their sorted order, between commas, or the word balanced.
    class_weights: Text | None
    #: Of the labelled nodes, for the score, where the table has no split of its own.
    holdout: float | None
    #: Of the training nodes, to choose the best weights on, where the table marks none for that.
    validation_share: float | None
    #: A validation runs the model over the whole graph.
    validate_every: float | None
    #: Training ends if validation has not improved for this long. 0 never ends it early.
    patience: float | None
    #: The model has the weights of the best validation, and not the last.
    keep_best: bool | None
    #: If the texts have more words than this, the rarer ones share inputs.
    text_width: int | None
    #: Stores only the features that are not 0. It needs a batch size of 0.
    sparse: bool | None
    #: Of activations on a GPU. Weights are always kept in fp32, and the CPU uses nothing else.
    precision: Literal["bf16", "fp32"] | None


class RecommenderKeys(CommonKeys, total=False):
    #: A second source, to validate on. It replaces any validation split of the first.
    validation: Data | None
    #: The column of weights: its name, its number from 1, or none.
    weight: Text | Shaped | None
    #: Alternating least squares, a softmax over all items, or the one that does best on validation.
    method: Literal["best", "als", "softmax"] | None
    #: The numbers in a user's or an item's vector. It is a multiple of 8.
    dim: int | None
    #: A table with the items' ids in its first column, and their titles. Lists then show them.
    titles: Data | None
    #: An item with a lower rating or count is not learned from, is no hit, and is still never recommended to that user.
    min_value: float | None
    #: How long a model trains that starts afresh. One that goes on from the best so far takes a third of that.
    epochs: int | None
    #: Of ALS, relative to the noise in the data. 0 chooses it on validation, starting from 0.45.
    regularization: float | None
    #: Of ALS, where an interaction weighs about 1. 0 chooses it on validation.
    unobserved_weight: float | None
    #: Of the softmax model. 0 chooses it on validation, starting from 2.
    weight_decay: float | None
    #: The softmax model's first step size.
    learning_rate: float | None
    #: With 1, a higher rating or count weighs more, and with 0 all weigh the same. -1 chooses it on validation.
    value_weight: float | None
    #: With 1, a user's latest items weigh ten times as much as old ones, and with 0 no more. -1 chooses it on
    #: validation.
    recency: float | None
    #: The share of a user's items that is kept from training, the latest if there are times. It applies to 10,000 users
    #: at most.
    holdout: float | None
    #: After scoring, trains a little further on all the data, for predictions and exports.
    refit: bool | None
    #: A file of later interactions to score the finished run on.
    test_file: Data | None


class TakesKeys(Protocol[Result]):
    @overload
    def __call__(
        self,
        model: Literal["deepwalk", "line", "node2vec"],
        data: Data, **keys: Unpack[GraphKeys],
    ) -> Result: ...
    @overload
    def __call__(
        self,
        model: Literal["lenet", "resnet9", "resnet18", "resnet50", "mobilenet", "mlp", "caffe"],
        data: Data, **keys: Unpack[NetworkKeys],
    ) -> Result: ...
    @overload
    def __call__(
        self,
        model: Literal["trees"],
        data: Data, **keys: Unpack[TreesKeys],
    ) -> Result: ...
    @overload
    def __call__(
        self,
        model: Literal["complex", "rotate", "transe", "distmult", "simple", "quate"],
        data: Data, **keys: Unpack[KnowledgeKeys],
    ) -> Result: ...
    @overload
    def __call__(
        self,
        model: Literal["umap", "largevis"],
        data: Data, **keys: Unpack[MapKeys],
    ) -> Result: ...
    @overload
    def __call__(
        self,
        model: Literal["text"],
        data: Data, **keys: Unpack[TextKeys],
    ) -> Result: ...
    @overload
    def __call__(
        self,
        model: Literal["vision"],
        data: Data, **keys: Unpack[VisionKeys],
    ) -> Result: ...
    @overload
    def __call__(
        self,
        model: Literal["gcn", "graphsage"],
        data: Data, **keys: Unpack[GraphNetworkKeys],
    ) -> Result: ...
    @overload
    def __call__(
        self,
        model: Literal["recommender"],
        data: Data, **keys: Unpack[RecommenderKeys],
    ) -> Result: ...


def with_typed_keys(function: Callable[..., Result]) -> TakesKeys[Result]:
    return cast("TakesKeys[Result]", function)
