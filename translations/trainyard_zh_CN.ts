<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>DataPreview</name>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>A file…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>A folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Graphs and triples</source>
        <translation>图和三元组</translation>
    </message>
    <message>
        <source>Arrays and vectors</source>
        <translation>数组和向量</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
</context>
<context>
    <name>FormWords</name>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
</context>
<context>
    <name>Map</name>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>另有 %n 个</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Run</name>
    <message>
        <source>Not started</source>
        <translation>未开始</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>已中断</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Stopped early</source>
        <translation>已提前停止</translation>
    </message>
    <message>
        <source>Queued, %1</source>
        <translation>排队中，第 %1 位</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>排队中</translation>
    </message>
</context>
<context>
    <name>Samples</name>
    <message>
        <source>Villages</source>
        <translation>村庄</translation>
    </message>
    <message>
        <source>600 villages in 6 valleys, and the paths between them. Trains in seconds.</source>
        <translation>6 个山谷中的 600 个村庄，以及村庄之间的小路。几秒即可训练完。</translation>
    </message>
    <message>
        <source>Towns</source>
        <translation>城镇</translation>
    </message>
    <message>
        <source>50,000 towns in 25 regions, with half a million roads. Worth a GPU.</source>
        <translation>25 个地区的 50,000 个城镇，有 50 万条道路。值得用 GPU。</translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message>
        <source>This computer</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>SshDialog</name>
    <message>
        <source>Log in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>The answer goes to ssh, and is not kept.</source>
        <translation>回答只交给 ssh，不会被保存。</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Connecting to %1</source>
        <translation>正在连接 %1</translation>
    </message>
</context>
<context>
    <name>TabCard</name>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Today, %1</source>
        <translation>今天 %1</translation>
    </message>
</context>
<context>
    <name>engine</name>
    <message>
        <source>0 validates only at the end.</source>
        <translation>设为 0 则只在结束时验证。</translation>
    </message>
    <message>
        <source>2 for a flat map, or 3.</source>
        <translation>2 为平面映射图，也可设为 3。</translation>
    </message>
    <message>
        <source>A .caffemodel or .safetensors file to fine-tune. A last layer of another size starts afresh.</source>
        <translation>要微调的 .caffemodel 或 .safetensors 文件。最后一层若大小不同，则重新初始化。</translation>
    </message>
    <message>
        <source>A .solverstate file. The run goes on from its step, weights and history.</source>
        <translation>一个 .solverstate 文件。运行将从其中的步数、权重和历史状态继续。</translation>
    </message>
    <message>
        <source>A Caffe prototxt. The run keeps a copy of its text.</source>
        <translation>一个 Caffe prototxt。运行会保留其文本的副本。</translation>
    </message>
    <message>
        <source>A GraphVite file needs the key {0}, and this one has none. Add it.</source>
        <translation>GraphVite 文件需要键 {0}，而此文件没有。请添加。</translation>
    </message>
    <message>
        <source>A Matrix Market file starts with a line such as &quot;%%MatrixMarket matrix coordinate real general&quot;. Add it, or set the format option.</source>
        <translation>Matrix Market 文件应以类似“%%MatrixMarket matrix coordinate real general”的一行开头。请添加该行，或设置 format 选项。</translation>
    </message>
    <message>
        <source>A batch of {0} cannot be shared among {1} ranks. Raise batch_size, or pick fewer devices.</source>
        <translation>大小为 {0} 的批次无法分给 {1} 个 rank。请增大 batch_size，或少选一些设备。</translation>
    </message>
    <message>
        <source>A batch of {0} repeats the {1} training samples. A smaller one would learn as much, sooner.</source>
        <translation>大小为 {0} 的批次会重复使用这 {1} 个训练样本。更小的批次能学到同样多，而且更快。</translation>
    </message>
    <message>
        <source>A classifier is fitted to this share of the labelled nodes and scored on the rest.</source>
        <translation>用此比例的有标签节点拟合分类器，并在其余节点上评分。</translation>
    </message>
    <message>
        <source>A column of numbers is cut into this many. Above 256, each value takes two bytes.</source>
        <translation>数值列被分成这么多个箱。超过 256 时，每个值占两个字节。</translation>
    </message>
    <message>
        <source>A dataset&apos;s stored profile is damaged, or from a newer Trainyard. Import the dataset again.</source>
        <translation>某个数据集已存储的概况已损坏，或来自更新版本的 Trainyard。请重新导入该数据集。</translation>
    </message>
    <message>
        <source>A file of edges to score link prediction on when the run ends, in place of held-out ones.</source>
        <translation>一个边文件，运行结束时用它代替留出的边为链接预测评分。</translation>
    </message>
    <message>
        <source>A file of entities and their labels, which colour the map.</source>
        <translation>包含实体及其标签的文件，用于为映射图着色。</translation>
    </message>
    <message>
        <source>A file of names and their labels, in place of any in the data. They colour and score the map, and do not shape it.</source>
        <translation>包含名称及其标签的文件，用来代替数据中已有的标签。标签用于映射图的着色和评分，不影响其形状。</translation>
    </message>
    <message>
        <source>A file of nodes and their labels. The run ends by scoring how well the vectors predict them.</source>
        <translation>包含节点及其标签的文件。运行结束时会评估向量预测这些标签的效果。</translation>
    </message>
    <message>
        <source>A file of triples to score the finished run on. It replaces any test split of the source.</source>
        <translation>用于为已完成的运行评分的三元组文件。它会取代数据源中的测试集。</translation>
    </message>
    <message>
        <source>A flat map.</source>
        <translation>平面映射图。</translation>
    </message>
    <message>
        <source>A graph can have at most {0} nodes. Split this one.</source>
        <translation>一个图最多只能有 {0} 个节点。请拆分此图。</translation>
    </message>
    <message>
        <source>A grid cannot cover the range of &quot;{0}&quot;. List its values, or give a number of random trials.</source>
        <translation>网格搜索无法覆盖“{0}”的范围。请列出其取值，或指定随机试验的次数。</translation>
    </message>
    <message>
        <source>A hyperedge joins more than two nodes, and cannot be read. Replace it with edges.</source>
        <translation>超边连接两个以上的节点，无法读取。请将其替换为普通的边。</translation>
    </message>
    <message>
        <source>A knowledge graph has at most {0} triples. Train on a part of it.</source>
        <translation>知识图谱最多只能有 {0} 个三元组。请用其中一部分训练。</translation>
    </message>
    <message>
        <source>A layer&apos;s activations and the names</source>
        <translation>某层的激活值及名称</translation>
    </message>
    <message>
        <source>A layer&apos;s activations, as a table</source>
        <translation>某层的激活值，表格形式</translation>
    </message>
    <message>
        <source>A layer&apos;s activations, for the TensorBoard projector</source>
        <translation>某层的激活值，用于 TensorBoard 投影器</translation>
    </message>
    <message>
        <source>A layer&apos;s activations, with the names beside them</source>
        <translation>某层的激活值，另附名称文件</translation>
    </message>
    <message>
        <source>A map from more neighbours, with looser clusters.</source>
        <translation>用更多近邻生成映射图，簇更松散。</translation>
    </message>
    <message>
        <source>A map needs at least two vectors, and the data has one. Give more.</source>
        <translation>映射图至少需要两个向量，而数据中只有一个。请提供更多向量。</translation>
    </message>
    <message>
        <source>A map on which like things lie together. A good first choice.</source>
        <translation>让相似事物聚在一起的映射图。适合作为首选。</translation>
    </message>
    <message>
        <source>A map to turn.</source>
        <translation>可旋转的映射图。</translation>
    </message>
    <message>
        <source>A matrix of the kind &quot;{0} {1} {2}&quot; is not read as a graph. Save it as coordinate; real, integer or pattern; general or symmetric.</source>
        <translation>“{0} {1} {2}”类型的矩阵不能作为图读取。请保存为 coordinate；real、integer 或 pattern；general 或 symmetric。</translation>
    </message>
    <message>
        <source>A module cannot be loaded: {0}. Install what it lacks, or build Trainyard again.</source>
        <translation>无法加载模块：{0}。请安装它缺少的依赖，或重新构建 Trainyard。</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>名称不能为空。</translation>
    </message>
    <message>
        <source>A name cannot hold a line break, a tab or another control character.</source>
        <translation>名称不能包含换行符、制表符或其他控制字符。</translation>
    </message>
    <message>
        <source>A net has no field &quot;{0}&quot;. Check its spelling.</source>
        <translation>网络没有字段“{0}”。请检查拼写。</translation>
    </message>
    <message>
        <source>A net may have at most {0} layers.</source>
        <translation>网络最多只能有 {0} 层。</translation>
    </message>
    <message>
        <source>A number for each class, between commas, or the word balanced.</source>
        <translation>每个类别一个数，用英文逗号分隔；或填写 balanced。</translation>
    </message>
    <message>
        <source>A ranking needs to know which rows answer the same query. Name that column in the setting group.</source>
        <translation>排序任务需要知道哪些行对应同一查询。请在设置 group 中指定该列。</translation>
    </message>
    <message>
        <source>A ranking&apos;s label is a relevance, a whole number from 0 to 31, and the column &quot;{0}&quot; holds other values. Choose another label or objective.</source>
        <translation>排序任务的标签是相关度，即 0 到 31 的整数，而列“{0}”含有其他值。请另选标签或目标。</translation>
    </message>
    <message>
        <source>A relation is a step from the head to the tail. It cannot learn symmetric ones.</source>
        <translation>关系是从头实体到尾实体的平移。无法学习对称关系。</translation>
    </message>
    <message>
        <source>A relation turns the head in four dimensions.</source>
        <translation>关系使头实体在四维空间中旋转。</translation>
    </message>
    <message>
        <source>A relation turns the head into the tail. It can learn chains of relations.</source>
        <translation>关系将头实体旋转为尾实体。可以学习关系链。</translation>
    </message>
    <message>
        <source>A row of this array has more than {0} values. Use smaller samples.</source>
        <translation>此数组的一行超过 {0} 个值。请使用更小的样本。</translation>
    </message>
    <message>
        <source>A row of this table makes {0} inputs, but the net takes {1}. Change the net&apos;s input.</source>
        <translation>此表格的一行产生 {0} 个输入，但网络接受 {1} 个。请修改网络的输入。</translation>
    </message>
    <message>
        <source>A row of {0} numbers is not a class name. Change the option &quot;labels_are&quot;.</source>
        <translation>由 {0} 个数组成的一行不是类别名称。请修改选项“labels_are”。</translation>
    </message>
    <message>
        <source>A run cannot change &quot;{0}&quot; once it is created: start a new run for that. It can change: {1}.</source>
        <translation>运行创建后不能更改“{0}”，如需更改请新建运行。可更改的有：{1}。</translation>
    </message>
    <message>
        <source>A run file has at most 64 MiB. If this file is data, name a model before it.</source>
        <translation>运行文件最大为 64 MiB。如果此文件是数据，请在它前面指定模型。</translation>
    </message>
    <message>
        <source>A run file has one &quot;key = value&quot; on each line. If this file is data, name a model before it.</source>
        <translation>运行文件每行应为一条“key = value”。如果此文件是数据，请在它前面指定模型。</translation>
    </message>
    <message>
        <source>A run file needs a line &quot;{0} = ...&quot;, and this one has none.</source>
        <translation>运行文件需要一行“{0} = ...”，而此文件没有。</translation>
    </message>
    <message>
        <source>A run has at most {0} tags. Leave some out.</source>
        <translation>一个运行最多只能有 {0} 个标记。请去掉一些。</translation>
    </message>
    <message>
        <source>A run starts from one file of weights. Name only one.</source>
        <translation>运行只能从一个权重文件开始。请只指定一个。</translation>
    </message>
    <message>
        <source>A run validates on a table or on rows held out. Leave out validation or holdout.</source>
        <translation>运行只能用另一个表格或留出的行之一进行验证。请去掉 validation 或 holdout。</translation>
    </message>
    <message>
        <source>A run whose vectors are joined to the rows as further features.</source>
        <translation>一个运行，其向量将作为附加特征连接到各行。</translation>
    </message>
    <message>
        <source>A score is not a number, so there is no AUC. Train again with a lower learning rate.</source>
        <translation>有得分不是数值，因此无法计算 AUC。请降低学习率后重新训练。</translation>
    </message>
    <message>
        <source>A second graph starts here. Save each in a file of its own.</source>
        <translation>此处开始了第二个图。请将每个图保存到单独的文件中。</translation>
    </message>
    <message>
        <source>A second source, to validate on. It replaces any validation split of the first.</source>
        <translation>用于验证的第二个数据源。它会取代第一个数据源中的验证集。</translation>
    </message>
    <message>
        <source>A second table to validate on, in place of rows held out.</source>
        <translation>用于验证的第二个表格，代替留出的行。</translation>
    </message>
    <message>
        <source>A second vector is named &quot;{0}&quot;. Rename it or, in a table, set name_column to none.</source>
        <translation>又有一个向量名为“{0}”。请重命名；如果是表格，也可将 name_column 设为 none。</translation>
    </message>
    <message>
        <source>A snapshot needs {0}, and {1} is free here. Make room, or use another folder.</source>
        <translation>快照需要 {0}，而此处可用空间为 {1}。请腾出空间，或使用其他文件夹。</translation>
    </message>
    <message>
        <source>A snapshot of this step is here already. Remove it, or choose another folder.</source>
        <translation>此处已有这一步的快照。请将其移除，或另选文件夹。</translation>
    </message>
    <message>
        <source>A solver has no field &quot;{0}&quot;. Check its spelling.</source>
        <translation>求解器没有字段“{0}”。请检查拼写。</translation>
    </message>
    <message>
        <source>A solver may have at most {0} test nets.</source>
        <translation>求解器最多只能有 {0} 个测试网络。</translation>
    </message>
    <message>
        <source>A solver needs exactly one of net, train_net, net_param and train_net_param.</source>
        <translation>求解器必须有且仅有 net、train_net、net_param 和 train_net_param 中的一个。</translation>
    </message>
    <message>
        <source>A split that lowers the loss by less is not made.</source>
        <translation>损失降幅小于此值时不进行分裂。</translation>
    </message>
    <message>
        <source>A state up to this size is copied to main memory and written behind training. A larger one is written in chunks, while training waits.</source>
        <translation>不超过此大小的状态会复制到内存，在训练的同时后台写入。更大的状态则分块写入，其间训练需等待。</translation>
    </message>
    <message>
        <source>A sweep has at most {0} runs. Give fewer values, or fewer random trials.</source>
        <translation>一次参数搜索最多只能有 {0} 个运行。请减少取值或随机试验次数。</translation>
    </message>
    <message>
        <source>A sweep needs a setting to vary, as in dim=32,64,128.</source>
        <translation>参数搜索需要一个要变化的设置，例如 dim=32,64,128。</translation>
    </message>
    <message>
        <source>A table with over twice as many is sampled, which is much quicker. 0 takes every row, as XGBoost does.</source>
        <translation>行数超过此值两倍的表格会被抽样，速度快得多。设为 0 则与 XGBoost 一样使用所有行。</translation>
    </message>
    <message>
        <source>A triple has a head, a relation and a tail, and these rows have {0} columns. Check the separator, or train a graph model on edges.</source>
        <translation>三元组包含头实体、关系和尾实体，而这些行有 {0} 列。请检查分隔符，或在边上训练图模型。</translation>
    </message>
    <message>
        <source>A triple weighs less the more others share its relation and its head or tail.</source>
        <translation>与某个三元组有相同关系及相同头实体或尾实体的三元组越多，它的权重越低。</translation>
    </message>
    <message>
        <source>A triple&apos;s score is this less its distance.</source>
        <translation>三元组的得分等于此值减去其距离。</translation>
    </message>
    <message>
        <source>A value that opens with a quote must end with one, and nothing may follow it.</source>
        <translation>以引号开头的值必须以引号结尾，且其后不能有任何内容。</translation>
    </message>
    <message>
        <source>A vector has from 1 to {0} numbers, and these have {1}. Check the separator.</source>
        <translation>向量应包含 1 到 {0} 个数，而这些向量有 {1} 个。请检查分隔符。</translation>
    </message>
    <message>
        <source>A vector has no neighbour in the cells that were searched. Give it in a file of at most 1,000.</source>
        <translation>有向量在已搜索的单元中没有近邻。请将它放在不超过 1,000 个向量的文件中提供。</translation>
    </message>
    <message>
        <source>About how many of the neighbours weigh much.</source>
        <translation>大约有多少个近邻具有较大的权重。</translation>
    </message>
    <message>
        <source>Above 1, a device stands in for several. That is no faster, and is for trying out a larger set-up.</source>
        <translation>大于 1 时，一个设备会充当多个设备。这不会更快，仅用于试验更大规模的配置。</translation>
    </message>
    <message>
        <source>Above 1, a walk avoids stepping straight back.</source>
        <translation>大于 1 时，游走会避免直接折返。</translation>
    </message>
    <message>
        <source>Accurate on small pictures, in seconds on a GPU.</source>
        <translation>在小图片上准确率高，用 GPU 只需几秒。</translation>
    </message>
    <message>
        <source>Adversarial sharpness</source>
        <translation>对抗锐度</translation>
    </message>
    <message>
        <source>After the path there should be numbers, or one class name. Here there is &quot;{0}&quot;.</source>
        <translation>路径之后应为数字或一个类别名称，而此处是“{0}”。</translation>
    </message>
    <message>
        <source>Also Adam&apos;s first decay and AdaDelta&apos;s only one.</source>
        <translation>也是 Adam 的第一个衰减率和 AdaDelta 唯一的衰减率。</translation>
    </message>
    <message>
        <source>Also trains this many models, each without a part of the rows, and scores them on those. 0 turns it off.</source>
        <translation>额外训练这么多个模型，每个模型留出一部分行，并在这些行上评分。设为 0 则关闭。</translation>
    </message>
    <message>
        <source>An AUC needs at least one linked and one unlinked pair.</source>
        <translation>计算 AUC 至少需要一个有链接的节点对和一个无链接的节点对。</translation>
    </message>
    <message>
        <source>An earlier fault has left this process unable to use a GPU.</source>
        <translation>先前的故障导致此进程无法使用 GPU。</translation>
    </message>
    <message>
        <source>An edge needs a source and a target, but this row has only &quot;{0}&quot;. Check the separator and the format.</source>
        <translation>边需要起点和终点，但此行只有“{0}”。请检查分隔符和格式。</translation>
    </message>
    <message>
        <source>An edge stands inside another edge. Close the first one.</source>
        <translation>一条边嵌套在另一条边内。请先闭合第一条。</translation>
    </message>
    <message>
        <source>An epoch asks for the head and the tail of each triple once.</source>
        <translation>每个轮次对每个三元组的头实体和尾实体各预测一次。</translation>
    </message>
    <message>
        <source>An epoch trains one pair of nodes for each edge of the input.</source>
        <translation>每个轮次为输入中的每条边训练一个节点对。</translation>
    </message>
    <message>
        <source>Another layer reads the loss &quot;{0}&quot;, which cannot be trained through. Use loss_weight instead.</source>
        <translation>另一层读取了损失“{0}”，而训练无法经由它反向传播。请改用 loss_weight。</translation>
    </message>
    <message>
        <source>Another run&apos;s GPU fault ends this pause.</source>
        <translation>另一个运行的 GPU 故障结束了此次暂停。</translation>
    </message>
    <message>
        <source>Any layers, written as a prototxt.</source>
        <translation>任意层，以 prototxt 编写。</translation>
    </message>
    <message>
        <source>Array layout</source>
        <translation>数组布局</translation>
    </message>
    <message>
        <source>As external_memory asks, the quantised table is paged from the disk.</source>
        <translation>按照 external_memory 的要求，量化表格从磁盘分页读取。</translation>
    </message>
    <message>
        <source>As external_memory asks, the quantised table stays in main memory and is paged to the GPU.</source>
        <translation>按照 external_memory 的要求，量化表格保留在内存中，并分页传入 GPU。</translation>
    </message>
    <message>
        <source>As in GraphVite</source>
        <translation>与 GraphVite 相同</translation>
    </message>
    <message>
        <source>As in the run&apos;s data, the head, the relation and the tail are taken from columns {0}, {1} and {2}.</source>
        <translation>与该运行的数据一样，头实体、关系和尾实体分别取自第 {0}、{1} 和 {2} 列。</translation>
    </message>
    <message>
        <source>Bad rows left out: {0}. The first is in {1}, line {2}.</source>
        <translation>已略去的错误行：{0}。第一处在 {1} 的第 {2} 行。</translation>
    </message>
    <message>
        <source>Bad rows of {0} are left out: {1}.</source>
        <translation>已略去 {0} 中的错误行：{1}。</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>Batches in a step</source>
        <translation>每步批次数</translation>
    </message>
    <message>
        <source>Below 1, a walk strays from where it came from; above 1 it stays close.</source>
        <translation>小于 1 时，游走会远离来处；大于 1 时则留在附近。</translation>
    </message>
    <message>
        <source>Below 1, it fights overfitting.</source>
        <translation>小于 1 时可抑制过拟合。</translation>
    </message>
    <message>
        <source>Between commas.</source>
        <translation>用英文逗号分隔。</translation>
    </message>
    <message>
        <source>Bins</source>
        <translation>分箱数</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>分块数</translation>
    </message>
    <message>
        <source>Boosted trees</source>
        <translation>提升树</translation>
    </message>
    <message>
        <source>Boosting rounds</source>
        <translation>提升轮数</translation>
    </message>
    <message>
        <source>Both start_run and start_file are set. Keep one of the two.</source>
        <translation>同时设置了 start_run 和 start_file。请只保留一个。</translation>
    </message>
    <message>
        <source>Both {0} and {1} could be the samples. Keep one, or give its own path.</source>
        <translation>{0} 和 {1} 都可能是样本。请只保留一个，或直接给出其路径。</translation>
    </message>
    <message>
        <source>By distance, or by angle. Angle suits embeddings, and is taken for a run&apos;s.</source>
        <translation>按距离或按角度。角度适合嵌入，来自运行的嵌入默认按角度。</translation>
    </message>
    <message>
        <source>By its values, column {0} of {1} was taken for the relation. If that is wrong, set the option relation.</source>
        <translation>根据取值，{1} 的第 {0} 列被视为关系。如果不对，请设置选项 relation。</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>CUDA could not start: {0}. Check that nvidia-smi works; after a driver update, restart the computer.</source>
        <translation>CUDA 无法启动：{0}。请检查 nvidia-smi 是否正常；更新驱动程序后请重启计算机。</translation>
    </message>
    <message>
        <source>CUDA_VISIBLE_DEVICES is set to &quot;{0}&quot;, which leaves no GPU visible. Unset it, or name a GPU in it.</source>
        <translation>CUDA_VISIBLE_DEVICES 被设为“{0}”，导致没有可见的 GPU。请取消该变量，或在其中指定一个 GPU。</translation>
    </message>
    <message>
        <source>Caffe counts steps only up to {0}.</source>
        <translation>Caffe 的步数最多只能计到 {0}。</translation>
    </message>
    <message>
        <source>Caffe net</source>
        <translation>Caffe 网络</translation>
    </message>
    <message>
        <source>Caffe&apos;s solver state, with its weights</source>
        <translation>Caffe 求解器状态及其权重</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Cannot read this file: {0}. Check the path and its permissions.</source>
        <translation>无法读取此文件：{0}。请检查路径及其权限。</translation>
    </message>
    <message>
        <source>Cannot read this folder: {0}. Check its permissions.</source>
        <translation>无法读取此文件夹：{0}。请检查其权限。</translation>
    </message>
    <message>
        <source>Cannot write here: {0}. Check that the folder exists, is writable and has room.</source>
        <translation>无法写入此处：{0}。请确认文件夹存在、可写且空间充足。</translation>
    </message>
    <message>
        <source>Careful</source>
        <translation>精细</translation>
    </message>
    <message>
        <source>Categories of &quot;{0}&quot; that were not trained on, such as &quot;{1}&quot;, count as missing. Rows: {2}.</source>
        <translation>“{0}”中未参与训练的分类值（如“{1}”）按缺失处理。行数：{2}。</translation>
    </message>
    <message>
        <source>Category columns</source>
        <translation>分类列</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>分类</translation>
    </message>
    <message>
        <source>Cells to search</source>
        <translation>搜索的单元数</translation>
    </message>
    <message>
        <source>Channel order</source>
        <translation>通道顺序</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>通道数</translation>
    </message>
    <message>
        <source>Checking the snapshot</source>
        <translation>正在检查快照</translation>
    </message>
    <message>
        <source>Class numbers, class names, several labels of 0 or 1, or numbers to predict.</source>
        <translation>类别编号、类别名称、多个取值为 0 或 1 的标签，或要预测的数值。</translation>
    </message>
    <message>
        <source>Class weights need data with one class a sample. Leave &quot;class_weights&quot; empty.</source>
        <translation>类别权重要求数据中每个样本只有一个类别。请将“class_weights”留空。</translation>
    </message>
    <message>
        <source>Class weights</source>
        <translation>类别权重</translation>
    </message>
    <message>
        <source>Classes with no samples: {0}, such as &quot;{1}&quot;.</source>
        <translation>没有样本的类别：{0} 个，例如“{1}”。</translation>
    </message>
    <message>
        <source>Classes with validation samples but none to train on: {0}, such as &quot;{1}&quot;.</source>
        <translation>有验证样本但没有训练样本的类别：{0} 个，例如“{1}”。</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Classifying nodes</source>
        <translation>正在对节点分类</translation>
    </message>
    <message>
        <source>Cleaning up</source>
        <translation>正在清理</translation>
    </message>
    <message>
        <source>Clip gradients</source>
        <translation>梯度裁剪</translation>
    </message>
    <message>
        <source>Column 1 was read as the source, but it may only number the rows. If so, set the source and target options.</source>
        <translation>第 1 列被读作起点，但它可能只是行号。如果是这样，请设置 source 和 target 选项。</translation>
    </message>
    <message>
        <source>Column to predict</source>
        <translation>要预测的列</translation>
    </message>
    <message>
        <source>Column {0} holds &quot;{1}&quot;, where the rows above have 1 or 0. Fix it.</source>
        <translation>第 {0} 列的值为“{1}”，而上面各行均为 1 或 0。请修正。</translation>
    </message>
    <message>
        <source>Column {0} is empty, and should name a node. Fill it in, or start the row with # to skip it.</source>
        <translation>第 {0} 列为空，此处应为节点名称。请填写，或在行首加 # 以跳过该行。</translation>
    </message>
    <message>
        <source>Column {0} was read as weights. If it holds something else, such as times, set the weight option.</source>
        <translation>第 {0} 列被读作权重。如果它是时间等其他内容，请设置 weight 选项。</translation>
    </message>
    <message>
        <source>Columns that are no part of the vectors are left out: {0}.</source>
        <translation>已略去不属于向量的列：{0}。</translation>
    </message>
    <message>
        <source>Columns that are the same in every row are left out: {0}.</source>
        <translation>已略去每行取值都相同的列：{0}。</translation>
    </message>
    <message>
        <source>Columns that only identify a row are left out: {0}.</source>
        <translation>已略去仅用于标识行的列：{0}。</translation>
    </message>
    <message>
        <source>Columns to ignore</source>
        <translation>要忽略的列</translation>
    </message>
    <message>
        <source>Columns to read as categories whatever they hold: names or numbers from 1, between commas.</source>
        <translation>无论内容如何都读作分类值的列：填写列名或从 1 开始的列号，用英文逗号分隔。</translation>
    </message>
    <message>
        <source>Columns to read as numbers, even if they look like codes or hold words: names or numbers from 1, between commas.</source>
        <translation>即使看似编码或含有文字也读作数值的列：填写列名或从 1 开始的列号，用英文逗号分隔。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>ComplEx</source>
        <translation>ComplEx</translation>
    </message>
    <message>
        <source>Counting the columns</source>
        <translation>正在统计列</translation>
    </message>
    <message>
        <source>Counting words</source>
        <translation>正在统计词频</translation>
    </message>
    <message>
        <source>Creating the runs</source>
        <translation>正在创建运行</translation>
    </message>
    <message>
        <source>Cross-validation folds</source>
        <translation>交叉验证折数</translation>
    </message>
    <message>
        <source>Cross-validation needs two folds or more. Set folds to 0 for none.</source>
        <translation>交叉验证至少需要两折。如不需要，请将 folds 设为 0。</translation>
    </message>
    <message>
        <source>Cutout</source>
        <translation>随机遮挡</translation>
    </message>
    <message>
        <source>Data of the kind &quot;{0}&quot; cannot be imported. The kinds are: {1}.</source>
        <translation>无法导入“{0}”类型的数据。可用类型有：{1}。</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>无出边节点</translation>
    </message>
    <message>
        <source>Dead ends: {0}. No edge leaves these nodes, so walks end there.</source>
        <translation>无出边节点：{0}。没有边从这些节点出发，因此游走会在此终止。</translation>
    </message>
    <message>
        <source>Dead ends: {0}. No edge leaves these nodes, which matters only if you train the graph as directed.</source>
        <translation>无出边节点：{0}。没有边从这些节点出发，这只在按有向图训练时才有影响。</translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation>逗号作小数点</translation>
    </message>
    <message>
        <source>DeepWalk with walks that can be steered to stay close or to roam.</source>
        <translation>可控制游走留在附近或向远处探索的 DeepWalk。</translation>
    </message>
    <message>
        <source>DeepWalk</source>
        <translation>DeepWalk</translation>
    </message>
    <message>
        <source>Deeper and slower, for large sets of photographs.</source>
        <translation>更深也更慢，适合大型照片集。</translation>
    </message>
    <message>
        <source>Deeper trees learn finer patterns, and overfit sooner.</source>
        <translation>树越深，学到的模式越精细，也越早过拟合。</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>度</translation>
    </message>
    <message>
        <source>Delta</source>
        <translation>Delta</translation>
    </message>
    <message>
        <source>Deterministic</source>
        <translation>确定性</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>维数</translation>
    </message>
    <message>
        <source>Directed</source>
        <translation>有向</translation>
    </message>
    <message>
        <source>DistMult</source>
        <translation>DistMult</translation>
    </message>
    <message>
        <source>Draws a new order of the samples for each epoch.</source>
        <translation>每个轮次重新打乱样本顺序。</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>重复项</translation>
    </message>
    <message>
        <source>Duplicates: {0}. A repeated edge adds its weight to the first.</source>
        <translation>重复项：{0}。重复边的权重会累加到第一条边上。</translation>
    </message>
    <message>
        <source>Each adds a tree, or one for each class. XGBoost calls it n_estimators.</source>
        <translation>每轮添加一棵树，或为每个类别各添加一棵。XGBoost 称之为 n_estimators。</translation>
    </message>
    <message>
        <source>Each of several labels is 1 or 0, yes or no, or true or false, but the column &quot;{0}&quot; has &quot;{1}&quot;. Fix it, or choose another objective.</source>
        <translation>多标签中的每个标签应为 1 或 0、yes 或 no、true 或 false，但列“{0}”含有“{1}”。请修正，或另选目标。</translation>
    </message>
    <message>
        <source>Each of {0} columns was read as one label, which a node has where it holds 1.</source>
        <translation>{0} 列中的每一列都被读作一个标签，值为 1 表示节点具有该标签。</translation>
    </message>
    <message>
        <source>Each of {0} ranks holds all the vectors, and scores its share of each step.</source>
        <translation>{0} 个 rank 各自持有全部向量，并为每步中自己的那一份评分。</translation>
    </message>
    <message>
        <source>Each of {0} ranks holds all the vectors, and they merge them {1} times.</source>
        <translation>{0} 个 rank 各自持有全部向量，共合并 {1} 次。</translation>
    </message>
    <message>
        <source>Each of {0} ranks holds its share of the rows, and they add up their histograms.</source>
        <translation>{0} 个 rank 各自持有一部分行，并汇总各自的直方图。</translation>
    </message>
    <message>
        <source>Each of {0} ranks holds the whole net, and takes up to {1} of a batch&apos;s {2} samples.</source>
        <translation>{0} 个 rank 各自持有整个网络，每个最多处理一批 {2} 个样本中的 {1} 个。</translation>
    </message>
    <message>
        <source>Each relation gets a second vector, named with ^-1, which finds heads.</source>
        <translation>每个关系再获得一个名称带 ^-1 的向量，用于查找头实体。</translation>
    </message>
    <message>
        <source>Each round samples rows and columns from a seed of its own, so the trees differ from those of XGBoost with the same seed.</source>
        <translation>每轮用各自的随机种子对行和列抽样，因此得到的树与 XGBoost 在相同随机种子下的不同。</translation>
    </message>
    <message>
        <source>Each updates only the vectors that a step has used.</source>
        <translation>每种优化器都只更新该步用到的向量。</translation>
    </message>
    <message>
        <source>Early stopping needs rows to validate on. Set holdout, validation or folds, or set patience to 0.</source>
        <translation>提前停止需要用于验证的行。请设置 holdout、validation 或 folds，或将 patience 设为 0。</translation>
    </message>
    <message>
        <source>Early stopping</source>
        <translation>提前停止</translation>
    </message>
    <message>
        <source>Edges that training did not see, or nodes with their labels.</source>
        <translation>训练时未见过的边，或节点及其标签。</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>边</translation>
    </message>
    <message>
        <source>Elements are nested more than {0} deep here. Export the graph without groups.</source>
        <translation>此处元素的嵌套超过 {0} 层。请导出不含分组的图。</translation>
    </message>
    <message>
        <source>Embeddings from the run</source>
        <translation>嵌入所属的运行</translation>
    </message>
    <message>
        <source>Ends the run, with its best weights, after this many validations without a lower loss. 0 turns it off.</source>
        <translation>连续这么多次验证损失都未降低时结束运行，并保留最佳权重。设为 0 则关闭。</translation>
    </message>
    <message>
        <source>Ends the run, with the trees up to its best round, after this many rounds without a lower validation loss. 0 turns it off.</source>
        <translation>连续这么多轮验证损失都未降低时结束运行，并保留截至最佳轮的树。设为 0 则关闭。</translation>
    </message>
    <message>
        <source>Entities</source>
        <translation>实体</translation>
    </message>
    <message>
        <source>Entity labels</source>
        <translation>实体标签</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>轮次数</translation>
    </message>
    <message>
        <source>Evaluating</source>
        <translation>正在评估</translation>
    </message>
    <message>
        <source>Every node has the label &quot;{0}&quot;. Classification needs at least two different labels.</source>
        <translation>所有节点的标签都是“{0}”。分类至少需要两种不同的标签。</translation>
    </message>
    <message>
        <source>Every pair is marked as no edge. Add some that are marked 1.</source>
        <translation>所有节点对都被标为无边。请添加一些标为 1 的节点对。</translation>
    </message>
    <message>
        <source>Every row is bad, from this one on. Turn skip_bad_rows off to see why.</source>
        <translation>从此行起每一行都有错误。请关闭 skip_bad_rows 以查看原因。</translation>
    </message>
    <message>
        <source>Every row with a weight above 0 was held out. Give more rows a weight, or set holdout to 0.</source>
        <translation>权重大于 0 的行全部被留出了。请为更多行设置权重，或将 holdout 设为 0。</translation>
    </message>
    <message>
        <source>Every snapshot of this run is damaged. To train it from the start, move this folder away. The newest: {0}</source>
        <translation>此运行的所有快照都已损坏。如需从头训练，请移走此文件夹。最新的快照：{0}</translation>
    </message>
    <message>
        <source>Exported {0}.</source>
        <translation>已导出 {0}。</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>External memory</source>
        <translation>外部存储</translation>
    </message>
    <message>
        <source>FB15k-237</source>
        <translation>FB15k-237</translation>
    </message>
    <message>
        <source>Favour rare triples</source>
        <translation>偏重稀有三元组</translation>
    </message>
    <message>
        <source>Fewest occurrences</source>
        <translation>最少出现次数</translation>
    </message>
    <message>
        <source>File with the right answers</source>
        <translation>含正确答案的文件</translation>
    </message>
    <message>
        <source>Files that are not named train, valid or test are left out: {0}.</source>
        <translation>已略去未以 train、valid 或 test 命名的文件：{0}。</translation>
    </message>
    <message>
        <source>Finding neighbours</source>
        <translation>正在查找近邻</translation>
    </message>
    <message>
        <source>Finished after {0} of training.</source>
        <translation>已完成，训练用时 {0}。</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>起始步</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>For a table. Several, between commas, are several labels or numbers.</source>
        <translation>用于表格。用英文逗号分隔多列，即为多个标签或数值。</translation>
    </message>
    <message>
        <source>For photographs. It can start from timm&apos;s weights.</source>
        <translation>适合照片。可以从 timm 的权重开始。</translation>
    </message>
    <message>
        <source>For training</source>
        <translation>用于训练</translation>
    </message>
    <message>
        <source>For validation</source>
        <translation>用于验证</translation>
    </message>
    <message>
        <source>For validation, where the data has no split of its own.</source>
        <translation>数据自身没有划分时，用于验证。</translation>
    </message>
    <message>
        <source>For validation. It is the same share of each class, and whole groups in a ranking.</source>
        <translation>用于验证。每个类别留出相同比例；排序任务中则按整组留出。</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Freeze the old vectors</source>
        <translation>冻结旧向量</translation>
    </message>
    <message>
        <source>From now on, snapshots go to {0}.</source>
        <translation>从现在起，快照将保存到 {0}。</translation>
    </message>
    <message>
        <source>Frozen layers</source>
        <translation>冻结的层</translation>
    </message>
    <message>
        <source>Further spellings of a missing value, between commas, such as -999 or unknown.</source>
        <translation>缺失值的其他写法，用英文逗号分隔，例如 -999 或 unknown。</translation>
    </message>
    <message>
        <source>GPU {0} ({1}) differs from GPU {2} ({3}). The slower one sets the pace.</source>
        <translation>GPU {0}（{1}）与 GPU {2}（{3}）不同。速度取决于较慢的那个。</translation>
    </message>
    <message>
        <source>GPU {0} cannot be used: {1}. Check with nvidia-smi whether another program holds it.</source>
        <translation>无法使用 GPU {0}：{1}。请用 nvidia-smi 检查它是否被其他程序占用。</translation>
    </message>
    <message>
        <source>GPU {0} is busy, at {1}% load. A run on it will be slower.</source>
        <translation>GPU {0} 正忙，负载为 {1}%。在其上的运行会较慢。</translation>
    </message>
    <message>
        <source>GPU {0} is named twice in &quot;{1}&quot;. Name each GPU once.</source>
        <translation>GPU {0} 在“{1}”中出现了两次。每个 GPU 请只指定一次。</translation>
    </message>
    <message>
        <source>Gamma</source>
        <translation>Gamma</translation>
    </message>
    <message>
        <source>Generating the sample</source>
        <translation>正在生成示例</translation>
    </message>
    <message>
        <source>Give each input either an input_shape or four lines of input_dim.</source>
        <translation>请为每个输入提供一个 input_shape 或四行 input_dim。</translation>
    </message>
    <message>
        <source>Give each net a {0} of its own, and not a place in a list.</source>
        <translation>请为每个网络单独指定 {0}，不要写在列表中。</translation>
    </message>
    <message>
        <source>Give either the machines&apos; names or a number of Slurm nodes.</source>
        <translation>请提供机器名称或 Slurm 节点数，二者选一。</translation>
    </message>
    <message>
        <source>Give the head or the tail, and leave the other open.</source>
        <translation>请提供头实体或尾实体，另一个留空。</translation>
    </message>
    <message>
        <source>Gives each channel a mean of 0 and a deviation of 1, in place of the net&apos;s own mean and scale.</source>
        <translation>使每个通道的均值为 0、标准差为 1，代替网络自身的均值和缩放系数。</translation>
    </message>
    <message>
        <source>Gives each entity one vector as a head and one as a tail.</source>
        <translation>每个实体作为头实体和尾实体时各有一个向量。</translation>
    </message>
    <message>
        <source>Group column</source>
        <translation>分组列</translation>
    </message>
    <message>
        <source>Grow shallower trees</source>
        <translation>使用更浅的树</translation>
    </message>
    <message>
        <source>Head column</source>
        <translation>头实体列</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>头实体</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>表头</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Held-out edges</source>
        <translation>留出的边</translation>
    </message>
    <message>
        <source>Held-out triples</source>
        <translation>留出的三元组</translation>
    </message>
    <message>
        <source>Holding the quantised table would take {0} of each GPU, which has room for {1}. So it stays in main memory and is paged to the GPU, which is slower. More GPUs would share it.</source>
        <translation>容纳量化表格需要每个 GPU 提供 {0}，而其可用空间为 {1}。因此表格保留在内存中并分页传入 GPU，速度较慢。增加 GPU 可以分担。</translation>
    </message>
    <message>
        <source>Holding the quantised table would take {0} of memory, and {1} is free. So it is paged from the disk, which is slower.</source>
        <translation>容纳量化表格需要 {0} 内存，而可用内存为 {1}。因此将从磁盘分页读取，速度较慢。</translation>
    </message>
    <message>
        <source>How close the points of a cluster are packed.</source>
        <translation>簇内各点聚集的紧密程度。</translation>
    </message>
    <message>
        <source>How hard each of them pushes.</source>
        <translation>每个负样本的排斥力度。</translation>
    </message>
    <message>
        <source>How many nearest vectors each one is tied to. More show the whole better, and fewer the details.</source>
        <translation>每个向量与多少个最近的向量相连。越多越能体现整体，越少越能体现细节。</translation>
    </message>
    <message>
        <source>How many random pairs are pushed apart for each pair that is pulled together.</source>
        <translation>每拉近一个节点对，要推开多少个随机节点对。</translation>
    </message>
    <message>
        <source>How much each row counts.</source>
        <translation>每一行的重要程度。</translation>
    </message>
    <message>
        <source>How much of each tree&apos;s correction is kept. A lower one needs more rounds.</source>
        <translation>每棵树的修正量保留多少。值越低，所需轮数越多。</translation>
    </message>
    <message>
        <source>How often a run whose loss blows up goes back to its last snapshot with a quarter of the learning rate.</source>
        <translation>损失爆炸时，运行最多回退到上一个快照多少次，每次学习率降为四分之一。</translation>
    </message>
    <message>
        <source>How the file lists its edges. In a corpus of text, words that stand close together are linked.</source>
        <translation>文件列出边的方式。在文本语料中，位置相近的词会被连接。</translation>
    </message>
    <message>
        <source>How the learning rate changes over the run.</source>
        <translation>学习率在运行过程中如何变化。</translation>
    </message>
    <message>
        <source>Id column</source>
        <translation>ID 列</translation>
    </message>
    <message>
        <source>In a corpus, keeps the capitals of words and the punctuation around them.</source>
        <translation>在语料中，保留词的大小写及其前后的标点。</translation>
    </message>
    <message>
        <source>In a corpus, rarer words are left out.</source>
        <translation>在语料中，出现次数少于此值的词会被略去。</translation>
    </message>
    <message>
        <source>In a corpus, words of a line that are up to this far apart are linked.</source>
        <translation>在语料中，同一行内相距不超过此值的词会被连接。</translation>
    </message>
    <message>
        <source>In a ranking, the query that each row answers. Otherwise the one called qid.</source>
        <translation>排序任务中每一行对应的查询。未指定时使用名为 qid 的列。</translation>
    </message>
    <message>
        <source>In a regression without weights, its rows.</source>
        <translation>在无权重的回归中，即叶节点的行数。</translation>
    </message>
    <message>
        <source>In an epoch each point is pulled by some of its neighbours, and pushed by random points.</source>
        <translation>在一个轮次中，每个点被它的部分近邻吸引，并被随机点排斥。</translation>
    </message>
    <message>
        <source>In the layer &quot;{0}&quot;, group is {1}. It must divide the {2} channels and the {3} outputs.</source>
        <translation>层“{0}”中 group 为 {1}。它必须能整除通道数 {2} 和输出数 {3}。</translation>
    </message>
    <message>
        <source>In the layer &quot;{0}&quot;, local_size is {1}. Make it odd.</source>
        <translation>层“{0}”中 local_size 为 {1}。请改为奇数。</translation>
    </message>
    <message>
        <source>In the layer &quot;{0}&quot;, scale, mean_file, crop_size and mirror count only inside transform_param, as in Caffe.</source>
        <translation>层“{0}”中，scale、mean_file、crop_size 和 mirror 只有写在 transform_param 内才生效，与 Caffe 相同。</translation>
    </message>
    <message>
        <source>In the layer &quot;{0}&quot;, the bilinear filler suits only the weights of a square kernel.</source>
        <translation>层“{0}”中，bilinear 填充器只适用于方形卷积核的权重。</translation>
    </message>
    <message>
        <source>In the layer &quot;{0}&quot;, the bottom &quot;{1}&quot; is {2}. To go with the other bottoms it must be {3}.</source>
        <translation>层“{0}”中，bottom“{1}”为 {2}。要与其他 bottom 匹配，它必须是 {3}。</translation>
    </message>
    <message>
        <source>In the layer &quot;{0}&quot;, the filler &quot;{1}&quot; does not suit a single number.</source>
        <translation>层“{0}”中，填充器“{1}”不适用于单个数值。</translation>
    </message>
    <message>
        <source>In the layer &quot;{0}&quot;, the scores &quot;{1}&quot; ({2}) need {3} labels, and &quot;{4}&quot; has {5}. For one label a sample, end the net with an InnerProduct or global pooling.</source>
        <translation>层“{0}”中，得分“{1}”（{2}）需要 {3} 个标签，而“{4}”有 {5} 个。若每个样本只有一个标签，请以 InnerProduct 或全局池化作为网络结尾。</translation>
    </message>
    <message>
        <source>In the layer &quot;{0}&quot;, {1} is not a finite number.</source>
        <translation>层“{0}”中，{1} 不是有限数。</translation>
    </message>
    <message>
        <source>In the layer &quot;{0}&quot;, {1} is {2}. Make it at least {3}.</source>
        <translation>层“{0}”中，{1} 为 {2}。请改为不小于 {3} 的值。</translation>
    </message>
    <message>
        <source>In the layer &quot;{0}&quot;, {1} is {2}. Make it at most {3}.</source>
        <translation>层“{0}”中，{1} 为 {2}。请改为不大于 {3} 的值。</translation>
    </message>
    <message>
        <source>In which the net gets the colours of JPEG and PNG pictures. Caffe&apos;s is BGR.</source>
        <translation>网络接收 JPEG 和 PNG 图片颜色的顺序。Caffe 使用 BGR。</translation>
    </message>
    <message>
        <source>In {0}: {1}</source>
        <translation>在 {0} 中：{1}</translation>
    </message>
    <message>
        <source>In-out (q)</source>
        <translation>进出参数（q）</translation>
    </message>
    <message>
        <source>Input deviation</source>
        <translation>输入标准差</translation>
    </message>
    <message>
        <source>Input mean</source>
        <translation>输入均值</translation>
    </message>
    <message>
        <source>Isolated nodes</source>
        <translation>孤立节点</translation>
    </message>
    <message>
        <source>Isolated nodes: {0}. They have no edges, so their vectors learn nothing.</source>
        <translation>孤立节点：{0}。它们没有边，因此其向量学不到任何内容。</translation>
    </message>
    <message>
        <source>It cannot be read: {0}.</source>
        <translation>无法读取：{0}。</translation>
    </message>
    <message>
        <source>It has {0} x {1} pixels, and the limit is {2} million. Scale it down.</source>
        <translation>它有 {0} x {1} 像素，而上限为 {2} 百万像素。请将其缩小。</translation>
    </message>
    <message>
        <source>It holds the names of that run&apos;s nodes. There may be several, between commas.</source>
        <translation>该列包含那个运行的节点名称。可以指定多列，用英文逗号分隔。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>内容为空。</translation>
    </message>
    <message>
        <source>It is larger than {0}. Scale it down.</source>
        <translation>它大于 {0}。请将其缩小。</translation>
    </message>
    <message>
        <source>It is not clear which of the arrays ({0}) are the samples. Name them x and y, or x_train, y_train, x_test and y_test.</source>
        <translation>无法确定这些数组（{0}）中哪些是样本。请将它们命名为 x 和 y，或 x_train、y_train、x_test 和 y_test。</translation>
    </message>
    <message>
        <source>It is not learned from, and is copied into predictions. Otherwise the one that looks like an id.</source>
        <translation>该列不参与学习，并会复制到预测结果中。未指定时使用看起来像 ID 的列。</translation>
    </message>
    <message>
        <source>It is unclear whether the second column holds nodes or labels. Set task to links or to labels.</source>
        <translation>无法确定第二列是节点还是标签。请将 task 设为 links 或 labels。</translation>
    </message>
    <message>
        <source>It is unclear which of these columns holds the labels: {0}. Call it &quot;label&quot;, or set the target option.</source>
        <translation>无法确定这些列中哪一列是标签：{0}。请将它命名为“label”，或设置 target 选项。</translation>
    </message>
    <message>
        <source>Its data has changed since. The new run trains on {0} as it is now.</source>
        <translation>其数据此后已更改。新运行将使用 {0} 的当前内容训练。</translation>
    </message>
    <message>
        <source>Its name, or its number from 1. Otherwise the one called label, class, target or y.</source>
        <translation>列名或从 1 开始的列号。未指定时使用名为 label、class、target 或 y 的列。</translation>
    </message>
    <message>
        <source>Joined by the column</source>
        <translation>用于连接的列</translation>
    </message>
    <message>
        <source>Keep data up to (MiB)</source>
        <translation>常驻数据上限（MiB）</translation>
    </message>
    <message>
        <source>Keeps the adaptive solvers from dividing by zero.</source>
        <translation>防止自适应求解器除以零。</translation>
    </message>
    <message>
        <source>Keeps the quantised table on the disk or, for a GPU, in main memory. That is slower.</source>
        <translation>将量化表格保留在磁盘上；使用 GPU 时则保留在内存中。这样速度较慢。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>L1 penalty</source>
        <translation>L1 惩罚</translation>
    </message>
    <message>
        <source>L2 penalty</source>
        <translation>L2 惩罚</translation>
    </message>
    <message>
        <source>L2 regularisation</source>
        <translation>L2 正则化</translation>
    </message>
    <message>
        <source>LINE</source>
        <translation>LINE</translation>
    </message>
    <message>
        <source>Label column</source>
        <translation>标签列</translation>
    </message>
    <message>
        <source>Label smoothing</source>
        <translation>标签平滑</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Labels are</source>
        <translation>标签类型</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>LargeVis</source>
        <translation>LargeVis</translation>
    </message>
    <message>
        <source>Largest degree</source>
        <translation>最大度</translation>
    </message>
    <message>
        <source>Laying out the map</source>
        <translation>正在布局映射图</translation>
    </message>
    <message>
        <source>LeNet</source>
        <translation>LeNet</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>Least distance</source>
        <translation>最小距离</translation>
    </message>
    <message>
        <source>Least gain of a split</source>
        <translation>最小分裂增益</translation>
    </message>
    <message>
        <source>Least weight of a leaf</source>
        <translation>最小叶节点权重</translation>
    </message>
    <message>
        <source>Leave it empty to use what the run held out.</source>
        <translation>留空则使用该运行留出的数据。</translation>
    </message>
    <message>
        <source>Leaves out and counts rows with too few or too many columns, or with text among numbers or dates.</source>
        <translation>略去并统计列数过少或过多的行，以及数值或日期中混有文本的行。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>Line {0} (&quot;{1}&quot;) was read as a header. If it is data, set the header option to false.</source>
        <translation>第 {0} 行（“{1}”）被读作表头。如果它是数据，请将 header 选项设为 false。</translation>
    </message>
    <message>
        <source>Line {0} (&quot;{1}&quot;) was skipped as a row of totals. If it is data, move it up.</source>
        <translation>第 {0} 行（“{1}”）被当作合计行跳过。如果它是数据，请将其上移。</translation>
    </message>
    <message>
        <source>Line {0}</source>
        <translation>第 {0} 行</translation>
    </message>
    <message>
        <source>Long vectors for a dense graph of many relations. It wants a GPU.</source>
        <translation>长向量，适合关系种类多的稠密图。建议使用 GPU。</translation>
    </message>
    <message>
        <source>Long vectors for a sparse graph of few relations. It wants a GPU.</source>
        <translation>长向量，适合关系种类少的稀疏图。建议使用 GPU。</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>MLP</source>
        <translation>MLP</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>正在测量</translation>
    </message>
    <message>
        <source>Metrics as a table</source>
        <translation>指标表格</translation>
    </message>
    <message>
        <source>Metrics for TensorBoard</source>
        <translation>用于 TensorBoard 的指标</translation>
    </message>
    <message>
        <source>Mirrors half of the training pictures.</source>
        <translation>将一半的训练图片镜像翻转。</translation>
    </message>
    <message>
        <source>Missing values</source>
        <translation>缺失值</translation>
    </message>
    <message>
        <source>Mixup</source>
        <translation>Mixup</translation>
    </message>
    <message>
        <source>MobileNet</source>
        <translation>MobileNet</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>动量</translation>
    </message>
    <message>
        <source>Most triples</source>
        <translation>最多三元组数</translation>
    </message>
    <message>
        <source>Moves each training picture by up to this many pixels.</source>
        <translation>将每张训练图片最多平移这么多像素。</translation>
    </message>
    <message>
        <source>Multiplies complex numbers. It suits most graphs, and is a good first choice.</source>
        <translation>使用复数乘法。适合大多数图，可作为首选。</translation>
    </message>
    <message>
        <source>Multiplies real numbers. It is the simplest.</source>
        <translation>使用实数乘法。最为简单。</translation>
    </message>
    <message>
        <source>N3 regularisation</source>
        <translation>N3 正则化</translation>
    </message>
    <message>
        <source>NCCL failed in {0}: {1}. {2} Give each process a GPU of its own, and try trainyard-cli devices --test. NCCL_DEBUG=WARN shows more.</source>
        <translation>NCCL 在 {0} 中失败：{1}。{2} 请为每个进程分配独立的 GPU，并尝试 trainyard-cli devices --test。设置 NCCL_DEBUG=WARN 可查看更多信息。</translation>
    </message>
    <message>
        <source>Name column</source>
        <translation>名称列</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Names of layers that keep their weights, between commas; * stands for any letters. The word body is all but the last.</source>
        <translation>权重保持不变的层的名称，用英文逗号分隔；* 代表任意字符。body 表示除最后一层外的所有层。</translation>
    </message>
    <message>
        <source>Names that a spreadsheet would run as formulas now start with an apostrophe ({0} in all). Turn formula escaping off to keep them as they are.</source>
        <translation>会被电子表格当作公式执行的名称现已在开头加上单引号（共 {0} 个）。如需保持原样，请关闭公式转义。</translation>
    </message>
    <message>
        <source>Nearly all nodes are numbers, but one is &quot;{0}&quot;. If that is a heading, a total or a missing value, remove its rows.</source>
        <translation>几乎所有节点都是数字，但有一个是“{0}”。如果它是标题、合计或缺失值，请删除它所在的行。</translation>
    </message>
    <message>
        <source>Nearness</source>
        <translation>距离度量</translation>
    </message>
    <message>
        <source>Negative exponent</source>
        <translation>负采样指数</translation>
    </message>
    <message>
        <source>Negative weight</source>
        <translation>负样本权重</translation>
    </message>
    <message>
        <source>Negatives</source>
        <translation>负样本数</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>近邻数</translation>
    </message>
    <message>
        <source>Net file</source>
        <translation>网络文件</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>New head</source>
        <translation>新输出层</translation>
    </message>
    <message>
        <source>No column holds numbers. A vector is a row of them, perhaps after its name.</source>
        <translation>没有任何列包含数值。向量是一行数值，前面可以带名称。</translation>
    </message>
    <message>
        <source>No column is left to learn from: each is the label, ignored, an id, free text or constant. Add a column of numbers or categories.</source>
        <translation>没有可供学习的列：每一列都是标签、已忽略的列、ID、自由文本或常量。请添加数值列或分类列。</translation>
    </message>
    <message>
        <source>No data file has this name or matches it. Check the path.</source>
        <translation>没有数据文件使用此名称或与之匹配。请检查路径。</translation>
    </message>
    <message>
        <source>No line has two different words that each occur {0} times. Lower min_count, or give more text.</source>
        <translation>没有任何一行包含两个各出现 {0} 次的不同词。请降低 min_count，或提供更多文本。</translation>
    </message>
    <message>
        <source>No model here trains on vectors.</source>
        <translation>此处没有可用向量训练的模型。</translation>
    </message>
    <message>
        <source>No name in this file is in the data. Its first column must hold the names.</source>
        <translation>此文件中的名称都不在数据中。其第一列必须是名称。</translation>
    </message>
    <message>
        <source>No one file of labels lies beside {0}, so nodes are not classified. Name it with the setting label.</source>
        <translation>{0} 旁没有唯一确定的标签文件，因此不进行节点分类。请用设置 label 指定该文件。</translation>
    </message>
    <message>
        <source>No other triple has a name of the first: {0}, {1}, {2}. If that is a header, set header to true.</source>
        <translation>第一个三元组中的名称未出现在其他任何三元组中：{0}、{1}、{2}。如果它是表头，请将 header 设为 true。</translation>
    </message>
    <message>
        <source>No pair in this file has both its nodes in the trained graph. Give two node names a line.</source>
        <translation>此文件中没有任何节点对的两个节点都在已训练的图中。请每行提供两个节点名称。</translation>
    </message>
    <message>
        <source>No row has a label in the column &quot;{0}&quot; and a weight above 0. Fill some in.</source>
        <translation>没有任何行既在列“{0}”中有标签，又有大于 0 的权重。请补充一些。</translation>
    </message>
    <message>
        <source>No run with {0}: {1}</source>
        <translation>未创建使用 {0} 的运行：{1}</translation>
    </message>
    <message>
        <source>No settings can be given here.</source>
        <translation>此处不能指定设置。</translation>
    </message>
    <message>
        <source>No triple in this file has three names that the run knows. Give a head, a relation and a tail a line.</source>
        <translation>此文件中没有任何三元组的三个名称都为该运行所知。请每行提供头实体、关系和尾实体。</translation>
    </message>
    <message>
        <source>No two rows have the same &quot;{0}&quot;, so there is nothing to rank. Choose another group column or objective.</source>
        <translation>没有任何两行的“{0}”相同，因此无从排序。请另选分组列或目标。</translation>
    </message>
    <message>
        <source>No value of the column &quot;{0}&quot; names a node of the run &quot;{1}&quot;. Choose another column or run.</source>
        <translation>列“{0}”中没有任何值是运行“{1}”的节点名称。请另选列或运行。</translation>
    </message>
    <message>
        <source>Node labels</source>
        <translation>节点标签</translation>
    </message>
    <message>
        <source>Nodes that random walks visit together end up close. A good first choice.</source>
        <translation>随机游走中一同被访问的节点最终会彼此靠近。适合作为首选。</translation>
    </message>
    <message>
        <source>Nodes up to this many steps apart on a walk form a pair.</source>
        <translation>游走中相距不超过这么多步的节点构成一对。</translation>
    </message>
    <message>
        <source>Nodes with the same neighbours end up close. It suits dense graphs.</source>
        <translation>邻居相同的节点最终会彼此靠近。适合稠密图。</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>None of these nodes is in the graph; the first is &quot;{0}&quot;. Use the graph&apos;s own node names in the first column.</source>
        <translation>这些节点都不在图中；第一个是“{0}”。请在第一列使用图自身的节点名称。</translation>
    </message>
    <message>
        <source>None of these runs has the metric &quot;{0}&quot;. They have: {1}.</source>
        <translation>这些运行都没有指标“{0}”。它们的指标有：{1}。</translation>
    </message>
    <message>
        <source>Normalise</source>
        <translation>归一化</translation>
    </message>
    <message>
        <source>NumPy archive of vectors and names</source>
        <translation>包含向量和名称的 NumPy 归档</translation>
    </message>
    <message>
        <source>NumPy array, with the names beside it</source>
        <translation>NumPy 数组，另附名称文件</translation>
    </message>
    <message>
        <source>Number columns</source>
        <translation>数值列</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Numbering nodes</source>
        <translation>正在为节点编号</translation>
    </message>
    <message>
        <source>ONNX model, from pixels to probabilities</source>
        <translation>ONNX 模型，从像素到概率</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Of activations on a GPU. Weights are always kept in fp32, and the CPU uses nothing else.</source>
        <translation>GPU 上激活值的精度。权重始终以 fp32 保存，CPU 也只使用 fp32。</translation>
    </message>
    <message>
        <source>Of the machines {0} and {1}, only one has a GPU. Leave the other out, or train on the CPUs with --devices cpu.</source>
        <translation>机器 {0} 和 {1} 中只有一台有 GPU。请去掉另一台，或用 --devices cpu 在 CPU 上训练。</translation>
    </message>
    <message>
        <source>Older snapshots could not be removed. {0}</source>
        <translation>无法移除较旧的快照。{0}</translation>
    </message>
    <message>
        <source>On a GPU, only whole tables train deterministically. Set blocks to 0.</source>
        <translation>在 GPU 上，只有不分块的完整表才能进行确定性训练。请将 blocks 设为 0。</translation>
    </message>
    <message>
        <source>On {0} such GPUs it fits.</source>
        <translation>使用 {0} 个这样的 GPU 即可容纳。</translation>
    </message>
    <message>
        <source>Only a ranking has groups. Set the objective to ranking, or leave the setting group empty.</source>
        <translation>只有排序任务才有分组。请将目标设为 ranking，或将设置 group 留空。</translation>
    </message>
    <message>
        <source>Only the vectors of new names are trained.</source>
        <translation>只训练新名称的向量。</translation>
    </message>
    <message>
        <source>Only this data&apos;s validation split was scored.</source>
        <translation>只对此数据的验证集进行了评分。</translation>
    </message>
    <message>
        <source>Optimizer</source>
        <translation>优化器</translation>
    </message>
    <message>
        <source>Or a file of named vectors. Relations come from X.relations.npy beside X.npy, and so on.</source>
        <translation>也可以是带名称的向量文件。关系取自 X.npy 旁的 X.relations.npy，依此类推。</translation>
    </message>
    <message>
        <source>Page the table</source>
        <translation>分页读取表格</translation>
    </message>
    <message>
        <source>Pairing words</source>
        <translation>正在配对词语</translation>
    </message>
    <message>
        <source>Pairs a step</source>
        <translation>每步节点对数</translation>
    </message>
    <message>
        <source>Passes over the training samples.</source>
        <translation>遍历训练样本的次数。</translation>
    </message>
    <message>
        <source>Paused at step {0}.</source>
        <translation>已在第 {0} 步暂停。</translation>
    </message>
    <message>
        <source>Perplexity</source>
        <translation>困惑度</translation>
    </message>
    <message>
        <source>Picture folder</source>
        <translation>图片文件夹</translation>
    </message>
    <message>
        <source>Picture of the map</source>
        <translation>映射图的图片</translation>
    </message>
    <message>
        <source>Picture size</source>
        <translation>图片尺寸</translation>
    </message>
    <message>
        <source>Pictures outside the class folders are left out: {0}, such as {1}.</source>
        <translation>已略去类别文件夹之外的图片：{0} 张，例如 {1}。</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>幂指数</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Predicting</source>
        <translation>正在预测</translation>
    </message>
    <message>
        <source>Preparing the graph</source>
        <translation>正在准备图</translation>
    </message>
    <message>
        <source>Preparing</source>
        <translation>正在准备</translation>
    </message>
    <message>
        <source>Pulls the leaves&apos; values to zero.</source>
        <translation>将叶节点的值拉向零。</translation>
    </message>
    <message>
        <source>Pulls the vectors of each trained pair toward zero.</source>
        <translation>将每个参与训练的节点对的向量拉向零。</translation>
    </message>
    <message>
        <source>Pulls the weights toward zero.</source>
        <translation>将权重拉向零。</translation>
    </message>
    <message>
        <source>Python&apos;s XGBoost 3.2 cannot match a category such as &quot;{0}&quot; by its spelling. Number each column&apos;s categories as the model&apos;s attribute &quot;categories&quot; lists them.</source>
        <translation>Python 版 XGBoost 3.2 无法按拼写匹配“{0}”这样的分类值。请按模型属性“categories”所列的顺序为每列的分类值编号。</translation>
    </message>
    <message>
        <source>QuatE</source>
        <translation>QuatE</translation>
    </message>
    <message>
        <source>Quick look</source>
        <translation>快速试跑</translation>
    </message>
    <message>
        <source>RMSProp decay</source>
        <translation>RMSProp 衰减率</translation>
    </message>
    <message>
        <source>Rank {0} ({1}) has failed. {2}</source>
        <translation>Rank {0}（{1}）已失败。{2}</translation>
    </message>
    <message>
        <source>Rank {0} ({1}): {2}</source>
        <translation>Rank {0}（{1}）：{2}</translation>
    </message>
    <message>
        <source>Rank {0} has died or does not answer. Check that machine, then resume the run from its snapshot.</source>
        <translation>Rank {0} 已终止或无响应。请检查该机器，然后从快照继续运行。</translation>
    </message>
    <message>
        <source>Rank {0} has kept the others waiting for {1}. Check that machine or raise rank_timeout_seconds, then resume the run from its snapshot.</source>
        <translation>Rank {0} 已让其他 rank 等待了 {1}。请检查该机器或增大 rank_timeout_seconds，然后从快照继续运行。</translation>
    </message>
    <message>
        <source>Ranking triples</source>
        <translation>正在为三元组排名</translation>
    </message>
    <message>
        <source>Ranks an even sample of this many, which is quicker. 0 ranks all.</source>
        <translation>均匀抽取这么多个进行排名，速度更快。设为 0 则全部排名。</translation>
    </message>
    <message>
        <source>Ranks and nodes are counted from 1 to {0}, and {1} is outside that.</source>
        <translation>Rank 数和节点数的范围是 1 到 {0}，而 {1} 超出了该范围。</translation>
    </message>
    <message>
        <source>Ranks on each device</source>
        <translation>每个设备的 rank 数</translation>
    </message>
    <message>
        <source>Rate policy</source>
        <translation>学习率策略</translation>
    </message>
    <message>
        <source>Reading edges</source>
        <translation>正在读取边</translation>
    </message>
    <message>
        <source>Reading samples</source>
        <translation>正在读取样本</translation>
    </message>
    <message>
        <source>Reading the pictures</source>
        <translation>正在读取图片</translation>
    </message>
    <message>
        <source>Reading the samples</source>
        <translation>正在读取样本</translation>
    </message>
    <message>
        <source>Reading the table</source>
        <translation>正在读取表格</translation>
    </message>
    <message>
        <source>Reading the tensors</source>
        <translation>正在读取张量</translation>
    </message>
    <message>
        <source>Reading the validation samples</source>
        <translation>正在读取验证样本</translation>
    </message>
    <message>
        <source>Reading the vectors</source>
        <translation>正在读取向量</translation>
    </message>
    <message>
        <source>Reading triples</source>
        <translation>正在读取三元组</translation>
    </message>
    <message>
        <source>Reading vectors</source>
        <translation>正在读取向量</translation>
    </message>
    <message>
        <source>Reads the weight 1,250 as one and a quarter, and 1.250 as over a thousand.</source>
        <translation>将权重 1,250 读作一又四分之一，将 1.250 读作一千二百五十。</translation>
    </message>
    <message>
        <source>Reciprocal relations</source>
        <translation>逆关系</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>推荐</translation>
    </message>
    <message>
        <source>Regularisation</source>
        <translation>正则化</translation>
    </message>
    <message>
        <source>Relation column</source>
        <translation>关系列</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>关系</translation>
    </message>
    <message>
        <source>Relations</source>
        <translation>关系</translation>
    </message>
    <message>
        <source>Repeats of that</source>
        <translation>上项的重复次数</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>重复次数</translation>
    </message>
    <message>
        <source>Report as one page</source>
        <translation>单页报告</translation>
    </message>
    <message>
        <source>ResNet-18</source>
        <translation>ResNet-18</translation>
    </message>
    <message>
        <source>ResNet-50</source>
        <translation>ResNet-50</translation>
    </message>
    <message>
        <source>ResNet-9</source>
        <translation>ResNet-9</translation>
    </message>
    <message>
        <source>Resume from Caffe</source>
        <translation>从 Caffe 继续</translation>
    </message>
    <message>
        <source>Resumed</source>
        <translation>已继续</translation>
    </message>
    <message>
        <source>Resumed.</source>
        <translation>已继续。</translation>
    </message>
    <message>
        <source>Retries after divergence</source>
        <translation>发散后的重试次数</translation>
    </message>
    <message>
        <source>Return (p)</source>
        <translation>返回参数（p）</translation>
    </message>
    <message>
        <source>Roam</source>
        <translation>向外探索</translation>
    </message>
    <message>
        <source>Rolled back, rate {0}</source>
        <translation>已回退，学习率 {0}</translation>
    </message>
    <message>
        <source>Rolling back</source>
        <translation>正在回退</translation>
    </message>
    <message>
        <source>RotatE</source>
        <translation>RotatE</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Row {0} has an empty or negative weight in the column &quot;{1}&quot;. Give it one of 0 or more.</source>
        <translation>第 {0} 行在列“{1}”中的权重为空或为负。请填写不小于 0 的权重。</translation>
    </message>
    <message>
        <source>Row {0} has another weight than the rest of its group. In a ranking, give each group one weight.</source>
        <translation>第 {0} 行的权重与同组其他行不同。排序任务中，每组只能有一个权重。</translation>
    </message>
    <message>
        <source>Row {0} has no group in the column &quot;{1}&quot;. Fill it in, or remove the row.</source>
        <translation>第 {0} 行在列“{1}”中没有分组。请填写，或删除该行。</translation>
    </message>
    <message>
        <source>Row {0} has the relevance {1}. A ranking&apos;s labels are whole numbers from 0 to 31.</source>
        <translation>第 {0} 行的相关度为 {1}。排序任务的标签应为 0 到 31 的整数。</translation>
    </message>
    <message>
        <source>Rows that start with {0}, such as line {1} of {2}, were skipped as comments. If they are data, put their first name in quotes.</source>
        <translation>以 {0} 开头的行（如 {2} 的第 {1} 行）被当作注释跳过。如果它们是数据，请给行中的第一个名称加上引号。</translation>
    </message>
    <message>
        <source>Rows to find the bins from</source>
        <translation>用于确定分箱的行数</translation>
    </message>
    <message>
        <source>Rows whose &quot;{0}&quot; has no embedding, such as &quot;{1}&quot;, have those features missing: {2} of {3}.</source>
        <translation>“{0}”没有对应嵌入（如“{1}”）的行缺失这些特征：共 {3} 行中的 {2} 行。</translation>
    </message>
    <message>
        <source>Rows whose &quot;{0}&quot; was rare or unseen in training, such as &quot;{1}&quot;, count as having none of its categories. Rows: {2}.</source>
        <translation>“{0}”在训练中罕见或未出现（如“{1}”）的行，视为不属于该列的任何分类值。行数：{2}。</translation>
    </message>
    <message>
        <source>Rows with an empty label are left out: {0} of {1}.</source>
        <translation>已略去标签为空的行：共 {1} 行中的 {0} 行。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Running the net</source>
        <translation>正在运行网络</translation>
    </message>
    <message>
        <source>Same result after a resume</source>
        <translation>继续运行后结果不变</translation>
    </message>
    <message>
        <source>Sample the negatives</source>
        <translation>对负样本抽样</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Samples are numbers in 2 to 4 dimensions, and this array has text or the shape {0}. If it holds labels, give the file of samples.</source>
        <translation>样本应为 2 到 4 维的数值，而此数组含有文本或形状为 {0}。如果它是标签，请提供样本文件。</translation>
    </message>
    <message>
        <source>Samples that go through the net at once.</source>
        <translation>一次通过网络的样本数。</translation>
    </message>
    <message>
        <source>Samples that take more than this are read as they are needed, instead of staying on the device.</source>
        <translation>样本占用空间超过此值时将按需读取，而不是常驻设备。</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Saved a snapshot at step {0}.</source>
        <translation>已在第 {0} 步保存快照。</translation>
    </message>
    <message>
        <source>Saving a snapshot</source>
        <translation>正在保存快照</translation>
    </message>
    <message>
        <source>Saving and evaluating</source>
        <translation>正在保存并评估</translation>
    </message>
    <message>
        <source>Say which column to predict, with the setting label. The columns are: {0}.</source>
        <translation>请用设置 label 指定要预测的列。可用的列有：{0}。</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>学习率调度</translation>
    </message>
    <message>
        <source>Scoring pairs</source>
        <translation>正在为节点对评分</translation>
    </message>
    <message>
        <source>Second momentum</source>
        <translation>二阶动量</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Self-loops</source>
        <translation>自环</translation>
    </message>
    <message>
        <source>Self-loops: {0}. These edges lead from a node to itself, and are kept.</source>
        <translation>自环：{0}。这些边从节点指向其自身，已保留。</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>分隔符</translation>
    </message>
    <message>
        <source>Settings that follow from the data&apos;s size and shape.</source>
        <translation>根据数据的大小和形状确定的设置。</translation>
    </message>
    <message>
        <source>Settings that follow from the graph&apos;s size and degrees.</source>
        <translation>根据图的大小和度确定的设置。</translation>
    </message>
    <message>
        <source>Settings that follow from the number of triples and entities.</source>
        <translation>根据三元组和实体的数量确定的设置。</translation>
    </message>
    <message>
        <source>Several GPUs need NCCL. Install it, or pick one GPU. {0}</source>
        <translation>使用多个 GPU 需要 NCCL。请安装它，或只选一个 GPU。{0}</translation>
    </message>
    <message>
        <source>Several columns are called &quot;{0}&quot;. Column {1} is now &quot;{2}&quot;.</source>
        <translation>有多列名为“{0}”。第 {1} 列现已改名为“{2}”。</translation>
    </message>
    <message>
        <source>Several of the columns to predict have empty cells: {0}. Fill them in, or remove those rows.</source>
        <translation>多个要预测的列含有空单元格：{0}。请填写，或删除这些行。</translation>
    </message>
    <message>
        <source>Several processes need Open MPI. {0}</source>
        <translation>使用多个进程需要 Open MPI。{0}</translation>
    </message>
    <message>
        <source>Several run folders have the name &quot;{0}&quot;. Give the folder&apos;s name instead: {1}.</source>
        <translation>有多个运行文件夹使用名称“{0}”。请改为提供文件夹名称：{1}。</translation>
    </message>
    <message>
        <source>Share held out</source>
        <translation>留出比例</translation>
    </message>
    <message>
        <source>Share of columns for each tree</source>
        <translation>每棵树的列比例</translation>
    </message>
    <message>
        <source>Share of labels to learn from</source>
        <translation>用于学习的标签比例</translation>
    </message>
    <message>
        <source>Share of rows for each tree</source>
        <translation>每棵树的行比例</translation>
    </message>
    <message>
        <source>Shares of labels to learn from</source>
        <translation>用于学习的各标签比例</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Short vectors and a short run.</source>
        <translation>向量短，运行时间也短。</translation>
    </message>
    <message>
        <source>Shrinks the leaves&apos; values.</source>
        <translation>收缩叶节点的值。</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>打乱顺序</translation>
    </message>
    <message>
        <source>SimplE</source>
        <translation>SimplE</translation>
    </message>
    <message>
        <source>Skip bad rows</source>
        <translation>跳过错误行</translation>
    </message>
    <message>
        <source>Skipped rows</source>
        <translation>跳过的行</translation>
    </message>
    <message>
        <source>Small and cheap to run once it is trained.</source>
        <translation>体积小，训练完成后推理开销低。</translation>
    </message>
    <message>
        <source>Small steps, until the validation loss stops falling.</source>
        <translation>小步前进，直到验证损失不再下降。</translation>
    </message>
    <message>
        <source>Smallest crop</source>
        <translation>最小裁剪比例</translation>
    </message>
    <message>
        <source>Snapshot every (seconds)</source>
        <translation>快照间隔（秒）</translation>
    </message>
    <message>
        <source>Snapshot every (steps)</source>
        <translation>快照间隔（步）</translation>
    </message>
    <message>
        <source>Snapshot staging (MiB)</source>
        <translation>快照暂存（MiB）</translation>
    </message>
    <message>
        <source>Snapshots go to the run&apos;s folder, and not to {0}. Export the run for a .caffemodel or a .solverstate.</source>
        <translation>快照保存到运行的文件夹，而不是 {0}。如需 .caffemodel 或 .solverstate，请导出该运行。</translation>
    </message>
    <message>
        <source>Snapshots to keep</source>
        <translation>保留的快照数</translation>
    </message>
    <message>
        <source>Softmax ranks the answer against the negatives. Adversarial judges each alone, and weighs hard negatives more.</source>
        <translation>Softmax 将答案与负样本一起排名。Adversarial 逐个判断，并给难负样本更高的权重。</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>求解器</translation>
    </message>
    <message>
        <source>Some rows of labels do not have a single 1, so they are not classes. Set the option &quot;labels_are&quot; to several.</source>
        <translation>有些标签行并非恰好含一个 1，因此它们不是类别。请将选项“labels_are”设为 several。</translation>
    </message>
    <message>
        <source>Some weights of the layer &quot;{0}&quot; are missing or not finite. Use another file.</source>
        <translation>层“{0}”的部分权重缺失或不是有限数。请使用其他文件。</translation>
    </message>
    <message>
        <source>Sorting edges</source>
        <translation>正在对边排序</translation>
    </message>
    <message>
        <source>Source column</source>
        <translation>起点列</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Stage from main memory</source>
        <translation>从内存分块载入</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Start from a file</source>
        <translation>从文件开始</translation>
    </message>
    <message>
        <source>Start from a run</source>
        <translation>从运行开始</translation>
    </message>
    <message>
        <source>Start from weights</source>
        <translation>从权重开始</translation>
    </message>
    <message>
        <source>Stay close</source>
        <translation>留在附近</translation>
    </message>
    <message>
        <source>Step size</source>
        <translation>调整间隔</translation>
    </message>
    <message>
        <source>Step values</source>
        <translation>调整步点</translation>
    </message>
    <message>
        <source>Step {0} of {1}, loss {2}.</source>
        <translation>第 {0} 步，共 {1} 步，损失 {2}。</translation>
    </message>
    <message>
        <source>Steps between changes of the step policy, or the middle of the sigmoid.</source>
        <translation>step 策略两次调整之间的步数，或 sigmoid 的中点。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Stopped at step {0} of {1}. The run can be resumed.</source>
        <translation>已在第 {0} 步停止，共 {1} 步。此运行可以继续。</translation>
    </message>
    <message>
        <source>Stopped early</source>
        <translation>已提前停止</translation>
    </message>
    <message>
        <source>Stopped. The run can be resumed.</source>
        <translation>已停止。此运行可以继续。</translation>
    </message>
    <message>
        <source>Storing the data</source>
        <translation>正在存储数据</translation>
    </message>
    <message>
        <source>Storing the table</source>
        <translation>正在存储表格</translation>
    </message>
    <message>
        <source>Stream the samples</source>
        <translation>流式读取样本</translation>
    </message>
    <message>
        <source>Tail column</source>
        <translation>尾实体列</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>尾实体</translation>
    </message>
    <message>
        <source>Take each batch in {0} parts</source>
        <translation>将每批分成 {0} 份处理</translation>
    </message>
    <message>
        <source>Takes a snapshot after this many steps. 0 leaves it to the clock.</source>
        <translation>每经过这么多步创建一次快照。设为 0 则只按时间创建。</translation>
    </message>
    <message>
        <source>Takes a snapshot after this much training time. 0 turns the clock off.</source>
        <translation>每训练这么长时间创建一次快照。设为 0 则不按时间创建。</translation>
    </message>
    <message>
        <source>Target column</source>
        <translation>终点列</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>TensorBoard projector</source>
        <translation>TensorBoard 投影器</translation>
    </message>
    <message>
        <source>Test edges</source>
        <translation>测试边</translation>
    </message>
    <message>
        <source>Test net</source>
        <translation>测试网络</translation>
    </message>
    <message>
        <source>Test stages</source>
        <translation>测试阶段</translation>
    </message>
    <message>
        <source>Test triples</source>
        <translation>测试三元组</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>The CPU is used, since a fault has left this process unable to use a GPU.</source>
        <translation>由于故障导致此进程无法使用 GPU，将使用 CPU。</translation>
    </message>
    <message>
        <source>The CPU is used. {0}</source>
        <translation>将使用 CPU。{0}</translation>
    </message>
    <message>
        <source>The GPU failed in {0}: {1}. Check the card with nvidia-smi, then resume the run.</source>
        <translation>GPU 在 {0} 中出错：{1}。请用 nvidia-smi 检查显卡，然后继续运行。</translation>
    </message>
    <message>
        <source>The GPU failed in {0}: {1}.</source>
        <translation>GPU 在 {0} 中出错：{1}。</translation>
    </message>
    <message>
        <source>The GPU has too little memory for XGBoost. Resume with external_memory=always, a lower max_depth, or more GPUs.</source>
        <translation>显存不足以运行 XGBoost。请使用 external_memory=always、更低的 max_depth 或更多 GPU 继续运行。</translation>
    </message>
    <message>
        <source>The GPU has {0} free, too little for {1} ({2}). This run holds {3}. Close other programs on this GPU, or train a smaller model.</source>
        <translation>GPU 的可用显存为 {0}，不足以容纳 {1}（{2}）。此运行已占用 {3}。请关闭此 GPU 上的其他程序，或训练更小的模型。</translation>
    </message>
    <message>
        <source>The GPU ran out of memory in {0}.</source>
        <translation>GPU 在 {0} 中显存耗尽。</translation>
    </message>
    <message>
        <source>The GPU&apos;s memory is also held by: {0}.</source>
        <translation>同时占用显存的还有：{0}。</translation>
    </message>
    <message>
        <source>The NVIDIA driver is installed, but finds no GPU. Check that nvidia-smi lists one; a container must be given it.</source>
        <translation>已安装 NVIDIA 驱动程序，但它未找到 GPU。请检查 nvidia-smi 是否列出了 GPU；在容器中须为容器分配 GPU。</translation>
    </message>
    <message>
        <source>The NVIDIA driver is too old: it supports CUDA {0}.{1}, and this build needs CUDA {2}. Update the driver.</source>
        <translation>NVIDIA 驱动程序过旧：它支持 CUDA {0}.{1}，而此版本需要 CUDA {2}。请更新驱动程序。</translation>
    </message>
    <message>
        <source>The alpha of the beta distribution by which pairs of samples are blended. 0 turns it off.</source>
        <translation>混合成对样本所用 Beta 分布的 alpha 参数。设为 0 则关闭。</translation>
    </message>
    <message>
        <source>The array {0} is used neither for training nor for validation.</source>
        <translation>数组 {0} 既不用于训练，也不用于验证。</translation>
    </message>
    <message>
        <source>The base rate, which the policy then changes.</source>
        <translation>基础学习率，之后由策略调整。</translation>
    </message>
    <message>
        <source>The catalog cannot be used: {0}. Check that the workspace is writable and has room.</source>
        <translation>无法使用数据目录：{0}。请确认工作区可写且空间充足。</translation>
    </message>
    <message>
        <source>The catalog is damaged: {0}. Start Trainyard again, and it is rebuilt. No run is lost.</source>
        <translation>数据目录已损坏：{0}。重新启动 Trainyard 即可重建，不会丢失任何运行。</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; calls edges directed. To train along the arrows, turn the setting directed on.</source>
        <translation>列“{0}”表明边是有向的。如需沿边的方向训练，请开启设置 directed。</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; has classes that training did not: {1}. Remove those rows, or use one of: {2}.</source>
        <translation>列“{0}”含有训练时没有的类别：{1}。请删除这些行，或使用以下之一：{2}。</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; has only one value, so there is nothing to learn. Choose another label.</source>
        <translation>列“{0}”只有一个值，因此没有可学习的内容。请另选标签。</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; has {1} classes, and trees take at most {2}. Merge the rare ones, or choose another label.</source>
        <translation>列“{0}”有 {1} 个类别，而树模型最多支持 {2} 个。请合并罕见类别，或另选标签。</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; held numbers in training, but row {1} has &quot;{2}&quot;. Fix the cell, or empty it.</source>
        <translation>列“{0}”在训练时是数值，但第 {1} 行为“{2}”。请修正或清空该单元格。</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; holds &quot;{1}&quot;, and a vector needs a number there. Fill it in, or remove the row.</source>
        <translation>列“{0}”含有“{1}”，而向量在此处需要数值。请填写，或删除该行。</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; holds dates, which cannot be predicted. Choose another label.</source>
        <translation>列“{0}”是日期，无法预测。请另选标签。</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; is empty. Choose another label.</source>
        <translation>列“{0}”为空。请另选标签。</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; is in both of the options numbers and categories. Take it out of one.</source>
        <translation>列“{0}”同时出现在选项 numbers 和 categories 中。请从其中一个里去掉。</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; is spelled otherwise than in training: &quot;{1}&quot; was taken for &quot;{2}&quot;.</source>
        <translation>列“{0}”中的拼写与训练时不同：“{1}”被视为“{2}”。</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; is the id of a row, and is not learned from.</source>
        <translation>列“{0}”是行的 ID，不参与学习。</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; is the label, so it cannot also be ignored, a weight, a group, an id or a key.</source>
        <translation>列“{0}”是标签，因此不能同时被忽略，或用作权重、分组、ID 或键。</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; was never empty in training. An empty cell counts as its mean, or as no category. Rows: {1}.</source>
        <translation>列“{0}”在训练时从不为空。空单元格按该列均值处理，或视为没有分类值。行数：{1}。</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; was read as the labels. If another holds them, set the target option.</source>
        <translation>列“{0}”被读作标签。如果标签在其他列，请设置 target 选项。</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; was read as weights. If it holds something else, set the weight option.</source>
        <translation>列“{0}”被读作权重。如果它是其他内容，请设置 weight 选项。</translation>
    </message>
    <message>
        <source>The column of a triple&apos;s subject: its name, or its number from 1.</source>
        <translation>三元组主语所在的列：列名或从 1 开始的列号。</translation>
    </message>
    <message>
        <source>The column of its object.</source>
        <translation>三元组宾语所在的列。</translation>
    </message>
    <message>
        <source>The column of its relation.</source>
        <translation>三元组关系所在的列。</translation>
    </message>
    <message>
        <source>The column of weights: its name, its number from 1, or none.</source>
        <translation>权重所在的列：列名、从 1 开始的列号或 none。</translation>
    </message>
    <message>
        <source>The column that names each vector: its name, its number from 1, or none.</source>
        <translation>各向量名称所在的列：列名、从 1 开始的列号或 none。</translation>
    </message>
    <message>
        <source>The column where an edge ends: its name, or its number from 1.</source>
        <translation>边的终点所在的列：列名或从 1 开始的列号。</translation>
    </message>
    <message>
        <source>The column where an edge starts: its name, or its number from 1.</source>
        <translation>边的起点所在的列：列名或从 1 开始的列号。</translation>
    </message>
    <message>
        <source>The columns &quot;{0}&quot; and &quot;{1}&quot; were read as the two nodes. If others hold them, set the source and target options.</source>
        <translation>列“{0}”和“{1}”被读作边的两个节点。如果节点在其他列，请设置 source 和 target 选项。</translation>
    </message>
    <message>
        <source>The computer ran out of memory. Choose a smaller model, or close other programs.</source>
        <translation>计算机内存已耗尽。请选择更小的模型，或关闭其他程序。</translation>
    </message>
    <message>
        <source>The dataset &quot;{0}&quot; was changed or removed. Pick the data again.</source>
        <translation>数据集“{0}”已被更改或移除。请重新选择数据。</translation>
    </message>
    <message>
        <source>The dataset has no test split, so 1% of its edges are held out for link prediction.</source>
        <translation>该数据集没有测试集，因此留出 1% 的边用于链接预测。</translation>
    </message>
    <message>
        <source>The decay of Adam&apos;s squares.</source>
        <translation>Adam 梯度平方的衰减率。</translation>
    </message>
    <message>
        <source>The decay of RMSProp&apos;s squares.</source>
        <translation>RMSProp 梯度平方的衰减率。</translation>
    </message>
    <message>
        <source>The decay of a running average of the weights, which is what gets validated and exported. 0 turns it off.</source>
        <translation>权重滑动平均的衰减率，验证和导出的都是该平均值。设为 0 则关闭。</translation>
    </message>
    <message>
        <source>The degrees are left out. {0}</source>
        <translation>已略去度信息。{0}</translation>
    </message>
    <message>
        <source>The detailed results were not saved. Evaluate the run to see them. {0}</source>
        <translation>详细结果未保存。请评估该运行以查看。{0}</translation>
    </message>
    <message>
        <source>The disk gave back other bytes than were written. Use another disk.</source>
        <translation>从磁盘读回的字节与写入的不一致。请使用其他磁盘。</translation>
    </message>
    <message>
        <source>The edges have no attribute &quot;{0}&quot;. Set the weight option to none, or to one of: {1}.</source>
        <translation>边没有属性“{0}”。请将 weight 选项设为 none，或以下之一：{1}。</translation>
    </message>
    <message>
        <source>The embedding has {0} values for {1} names of {2} dimensions. Export another snapshot.</source>
        <translation>嵌入有 {0} 个值，却对应 {1} 个名称、{2} 维。请导出其他快照。</translation>
    </message>
    <message>
        <source>The exponent of the inv and poly policies.</source>
        <translation>inv 和 poly 策略的指数。</translation>
    </message>
    <message>
        <source>The factor of the step, multistep, exp, inv and sigmoid policies.</source>
        <translation>step、multistep、exp、inv 和 sigmoid 策略的系数。</translation>
    </message>
    <message>
        <source>The file announces {0} entries and holds {1}. It may be cut short: copy it again, or fix the count.</source>
        <translation>文件声明有 {0} 个条目，实际包含 {1} 个。它可能不完整：请重新复制，或修正该数量。</translation>
    </message>
    <message>
        <source>The file holds</source>
        <translation>文件内容</translation>
    </message>
    <message>
        <source>The file says that its edges are undirected, so walks take them both ways.</source>
        <translation>文件表明其边是无向的，因此游走可双向通过。</translation>
    </message>
    <message>
        <source>The file was read as edges. If it holds labels, set task to labels.</source>
        <translation>该文件被读作边。如果其内容是标签，请将 task 设为 labels。</translation>
    </message>
    <message>
        <source>The file was read as labels. If it holds edges, set task to links.</source>
        <translation>该文件被读作标签。如果其内容是边，请将 task 设为 links。</translation>
    </message>
    <message>
        <source>The file {0}, which holds the tensor &quot;{1}&quot;, cannot be read: {2}. Use another snapshot.</source>
        <translation>无法读取存放张量“{1}”的文件 {0}：{2}。请使用其他快照。</translation>
    </message>
    <message>
        <source>The file {0}, which holds the tensor &quot;{1}&quot;, has {2} bytes instead of {3}. Use another snapshot.</source>
        <translation>存放张量“{1}”的文件 {0} 有 {2} 字节，而不是 {3} 字节。请使用其他快照。</translation>
    </message>
    <message>
        <source>The file&apos;s extension picks the format. Use one of: {0}.</source>
        <translation>格式由文件扩展名决定。请使用以下之一：{0}。</translation>
    </message>
    <message>
        <source>The first row names the columns, and is not data.</source>
        <translation>第一行是列名，不是数据。</translation>
    </message>
    <message>
        <source>The first row was read as an edge, but &quot;{0}&quot; and &quot;{1}&quot; occur nowhere else. If it is a header, set the header option to true.</source>
        <translation>第一行被读作一条边，但“{0}”和“{1}”未在其他地方出现。如果它是表头，请将 header 选项设为 true。</translation>
    </message>
    <message>
        <source>The first step size. It falls evenly to zero over the run.</source>
        <translation>初始步长。在运行过程中匀速降至零。</translation>
    </message>
    <message>
        <source>The first step size.</source>
        <translation>初始步长。</translation>
    </message>
    <message>
        <source>The folder {0} does not exist. Create it, or choose another.</source>
        <translation>文件夹 {0} 不存在。请创建它，或另选一个。</translation>
    </message>
    <message>
        <source>The folder {0} holds no pictures, so it is not a class.</source>
        <translation>文件夹 {0} 中没有图片，因此不算一个类别。</translation>
    </message>
    <message>
        <source>The folder {0} is left out, since only one of it and {1} has class folders.</source>
        <translation>已略去文件夹 {0}，因为它和 {1} 中只有一个含有类别文件夹。</translation>
    </message>
    <message>
        <source>The folder {0} is used neither for training nor for validation.</source>
        <translation>文件夹 {0} 既不用于训练，也不用于验证。</translation>
    </message>
    <message>
        <source>The folder&apos;s path is empty or has a line break. Choose another folder.</source>
        <translation>文件夹路径为空或含有换行符。请另选文件夹。</translation>
    </message>
    <message>
        <source>The frozen layers keep their random first weights. To fine-tune, set weights.</source>
        <translation>冻结的层将保持随机的初始权重。如需微调，请设置 weights。</translation>
    </message>
    <message>
        <source>The graph has no edge with a weight above 0. Check which column holds the weights.</source>
        <translation>图中没有权重大于 0 的边。请检查权重在哪一列。</translation>
    </message>
    <message>
        <source>The graph has no edges, so there is nothing to learn from.</source>
        <translation>图中没有边，因此没有可学习的内容。</translation>
    </message>
    <message>
        <source>The head, the relation and the tail need a column each. Choose three different ones.</source>
        <translation>头实体、关系和尾实体各需要一列。请选择三个不同的列。</translation>
    </message>
    <message>
        <source>The index &quot;{0}&quot; is not a whole number from 1 to {1}. Fix it, or the matrix&apos;s size.</source>
        <translation>索引“{0}”不是 1 到 {1} 的整数。请修正它或矩阵的大小。</translation>
    </message>
    <message>
        <source>The index {0} is too high: a table has at most {1} columns, with its label. Keep fewer features, and number them from 0.</source>
        <translation>索引 {0} 过大：表格连同标签最多只能有 {1} 列。请减少特征，并从 0 开始编号。</translation>
    </message>
    <message>
        <source>The label &quot;{0}&quot; is not a number. Fix it, or change the option &quot;labels_are&quot;.</source>
        <translation>标签“{0}”不是数值。请修正，或修改选项“labels_are”。</translation>
    </message>
    <message>
        <source>The label &quot;{0}&quot; may have digits in groups. Write it with a decimal point alone.</source>
        <translation>标签“{0}”可能含有千位分隔符。书写时请只使用小数点。</translation>
    </message>
    <message>
        <source>The label {0} of the sample &quot;{1}&quot; is neither 0 nor 1. Fix it, or set the option &quot;labels_are&quot; to numbers.</source>
        <translation>样本“{1}”的标签 {0} 既不是 0 也不是 1。请修正，或将选项“labels_are”设为 numbers。</translation>
    </message>
    <message>
        <source>The label {0} of the sample &quot;{1}&quot; is not a class number from 0 to {2}. Fix it, or set the option &quot;labels_are&quot; to names or numbers.</source>
        <translation>样本“{1}”的标签 {0} 不是 0 到 {2} 的类别编号。请修正，或将选项“labels_are”设为 names 或 numbers。</translation>
    </message>
    <message>
        <source>The label {0} of the sample &quot;{1}&quot; is not a finite number. Fix it, or remove the sample.</source>
        <translation>样本“{1}”的标签 {0} 不是有限数。请修正，或移除该样本。</translation>
    </message>
    <message>
        <source>The labels are left out. {0}</source>
        <translation>已略去标签。{0}</translation>
    </message>
    <message>
        <source>The labels are read as numbers to predict and not as classes, since one is {0} ({1}).</source>
        <translation>标签被读作要预测的数值而不是类别，因为其中一个是 {0}（{1}）。</translation>
    </message>
    <message>
        <source>The labels mix numbers and words, such as {0} and &quot;{1}&quot;. Fix them, or set the option &quot;labels_are&quot; to names.</source>
        <translation>标签中混有数字和文字，例如 {0} 和“{1}”。请修正，或将选项“labels_are”设为 names。</translation>
    </message>
    <message>
        <source>The last window of the layer &quot;{0}&quot; lies outside the map. Add round_mode: FLOOR.</source>
        <translation>层“{0}”的最后一个窗口位于特征图之外。请添加 round_mode: FLOOR。</translation>
    </message>
    <message>
        <source>The later snapshots were moved to {0}. Open one from there, or delete the folder.</source>
        <translation>之后的快照已移至 {0}。可从那里打开快照，或删除该文件夹。</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; cannot be written to ONNX: it needs labels, or a batch of one size.</source>
        <translation>层“{0}”无法写入 ONNX：它需要标签或固定的批大小。</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; cannot cut {1} into {2} equal parts. Give it slice points.</source>
        <translation>层“{0}”无法将 {1} 等分为 {2} 份。请为它指定切分点。</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; cannot cut {1} out of {2}. Its first bottom must be the larger.</source>
        <translation>层“{0}”无法从 {2} 中裁出 {1}。它的第一个 bottom 必须是较大的那个。</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; cannot make {1} out of {2}. Write 0 to keep a size, and one -1 for the rest.</source>
        <translation>层“{0}”无法将 {2} 变形为 {1}。写 0 表示保持该维大小，用一个 -1 表示其余部分。</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; compares &quot;{1}&quot; ({2}) with &quot;{3}&quot; ({4}). The first must have {5} values for each sample, as the second has.</source>
        <translation>层“{0}”将“{1}”（{2}）与“{3}”（{4}）比较。前者必须与后者一样，每个样本有 {5} 个值。</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; cuts &quot;{1}&quot; ({2}) at {3} on axis {4}, which must be longer for that.</source>
        <translation>层“{0}”在轴 {4} 的位置 {3} 处切分“{1}”（{2}），但该轴的长度不够。</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; does not fit these samples. Give it the shape {1} x {2} x {3}.</source>
        <translation>层“{0}”与这些样本不匹配。请将其形状设为 {1} x {2} x {3}。</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; gets maps of {1} and needs at least {2}. Use larger samples, a smaller kernel or a pad.</source>
        <translation>层“{0}”得到的特征图为 {1}，而它至少需要 {2}。请使用更大的样本、更小的核，或添加 pad。</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; gets {1} scores from &quot;{2}&quot;, and the data has labels up to {3}. Set num_output to {4} there.</source>
        <translation>层“{0}”从“{2}”得到 {1} 个得分，而数据中的标签最大为 {3}。请将那里的 num_output 设为 {4}。</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; gives the shared &quot;{1}&quot; another lr_mult or decay_mult. Make them agree.</source>
        <translation>层“{0}”为共享的“{1}”指定了不同的 lr_mult 或 decay_mult。请使它们一致。</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; has both include and exclude. Keep one of them.</source>
        <translation>层“{0}”同时有 include 和 exclude。请只保留一个。</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; has both {1} and {2}. Keep one of them.</source>
        <translation>层“{0}”同时有 {1} 和 {2}。请只保留一个。</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; has no field &quot;{1}&quot; there. Check its spelling and its braces.</source>
        <translation>层“{0}”在该位置没有字段“{1}”。请检查拼写和花括号。</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; has the filler &quot;{1}&quot;. The fillers are: {2}.</source>
        <translation>层“{0}”使用了填充器“{1}”。可用的填充器有：{2}。</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; has the top &quot;{1}&quot; for labels, and the data has none.</source>
        <translation>层“{0}”有用于标签的 top“{1}”，而数据没有标签。</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; has the type &quot;{1}&quot;, which is not supported. The types are: {2}.</source>
        <translation>层“{0}”的类型“{1}”不受支持。可用的类型有：{2}。</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; has {1} arrays of weights here, and {2} in the net. Check its bias_term, or rename it to start it afresh.</source>
        <translation>层“{0}”在此处有 {1} 个权重数组，在网络中则有 {2} 个。请检查其 bias_term，或重命名该层以重新初始化。</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; has {1} mean values. Give one, or {2}: one for each channel.</source>
        <translation>层“{0}”有 {1} 个均值。请提供 1 个，或 {2} 个（每个通道一个）。</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; has {1} {2} times, and needs it {3} times.</source>
        <translation>层“{0}”中 {1} 出现了 {2} 次，而应出现 {3} 次。</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; is a second source of data, after &quot;{1}&quot;. A net has one in each phase.</source>
        <translation>层“{0}”是继“{1}”之后的第二个数据源。网络在每个 phase 中只能有一个。</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; makes &quot;{1}&quot;, which there already is. Give the top another name.</source>
        <translation>层“{0}”生成的“{1}”已存在。请为该 top 另取名称。</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; makes {1} values, more than a blob can hold. Use a batch of at most {2}.</source>
        <translation>层“{0}”生成 {1} 个值，超出了 blob 的容量。请使用不超过 {2} 的批大小。</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; makes {1}, and 4 axes are the most.</source>
        <translation>层“{0}”生成 {1}，而最多只能有 4 个轴。</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; needs a bottom with {1} axes, and &quot;{2}&quot; is {3}.</source>
        <translation>层“{0}”需要有 {1} 个轴的 bottom，而“{2}”为 {3}。</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; needs a shape with 2 to 4 of dim: the batch, channels, height and width.</source>
        <translation>层“{0}”需要含 2 到 4 个 dim 的 shape：批大小、通道数、高度和宽度。</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; needs classes, and the data&apos;s targets are numbers. Use a EuclideanLoss.</source>
        <translation>层“{0}”需要类别，而数据的目标值是数值。请使用 EuclideanLoss。</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; needs {1} for the shared &quot;{2}&quot;, which is {3}. Shared weights have one shape.</source>
        <translation>层“{0}”要求共享的“{2}”为 {1}，而它是 {3}。共享权重的形状必须相同。</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; needs {1} values, and a blob holds at most {2}. Make the layer smaller.</source>
        <translation>层“{0}”需要 {1} 个值，而 blob 最多容纳 {2} 个。请缩小该层。</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; pools globally, so it takes no kernel, stride or pad.</source>
        <translation>层“{0}”进行全局池化，因此不接受 kernel、stride 或 pad。</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; pools stochastically, which is not supported. Use MAX or AVE.</source>
        <translation>层“{0}”使用随机池化，这不受支持。请使用 MAX 或 AVE。</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; takes &quot;{1}&quot;, which is the top of no layer before it. Check the spelling, and the phase of the layer that makes it.</source>
        <translation>层“{0}”的输入“{1}”不是它之前任何一层的 top。请检查拼写，以及生成它的层的 phase。</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; takes grey pictures, so its three colours are added up.</source>
        <translation>层“{0}”接收灰度图片，因此其三个颜色通道已相加合并。</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; takes samples of {1} (channels, height, width), and the data&apos;s are {2}. Give it that shape.</source>
        <translation>层“{0}”接收 {1}（通道数、高度、宽度）的样本，而数据的样本为 {2}。请将该层设为此形状。</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; takes the maximum of more than {1} pixels. Pool in two steps.</source>
        <translation>层“{0}”对超过 {1} 个像素取最大值。请分两步池化。</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; was given the label or index {1}, which is outside its range. Give it more outputs, or correct the data.</source>
        <translation>层“{0}”收到的标签或索引 {1} 超出了其范围。请增加其输出数，或修正数据。</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; works on axis {1}, which &quot;{2}&quot; ({3}) lacks. Axes count from 0.</source>
        <translation>层“{0}”作用于轴 {1}，而“{2}”（{3}）没有该轴。轴从 0 开始计数。</translation>
    </message>
    <message>
        <source>The layers for validation, if they have a text of their own.</source>
        <translation>用于验证的层（如果它们有单独的文本）。</translation>
    </message>
    <message>
        <source>The layers, as a Caffe prototxt.</source>
        <translation>各层的定义，格式为 Caffe prototxt。</translation>
    </message>
    <message>
        <source>The length of each node&apos;s vector.</source>
        <translation>每个节点的向量长度。</translation>
    </message>
    <message>
        <source>The length of the schedule, as Caffe&apos;s max_iter. It counts where the epochs are automatic.</source>
        <translation>训练计划的长度，相当于 Caffe 的 max_iter。轮次数为自动时生效。</translation>
    </message>
    <message>
        <source>The level that the layers&apos; rules are held against.</source>
        <translation>用于匹配各层规则的级别。</translation>
    </message>
    <message>
        <source>The log cannot be opened: {0}</source>
        <translation>无法打开日志：{0}</translation>
    </message>
    <message>
        <source>The loss has exploded to {0} by step {1}.</source>
        <translation>到第 {1} 步时，损失已激增至 {0}。</translation>
    </message>
    <message>
        <source>The loss is not a finite number by step {0}.</source>
        <translation>到第 {0} 步时，损失已不是有限数。</translation>
    </message>
    <message>
        <source>The matrix has {0} rows and {1} columns, but a graph&apos;s is square. Save it as an edge list, with distinct names for rows and columns.</source>
        <translation>矩阵有 {0} 行 {1} 列，但图的矩阵应为方阵。请将其保存为边列表，并为行和列使用不同的名称。</translation>
    </message>
    <message>
        <source>The model &quot;caffe&quot; needs a net. Set net_file to a prototxt, or open its solver.</source>
        <translation>模型“caffe”需要一个网络。请将 net_file 设为一个 prototxt，或打开其求解器。</translation>
    </message>
    <message>
        <source>The model stays in memory until it can be saved. Make room, or redirect the snapshots to another folder. A stop gives it up.</source>
        <translation>模型会保留在内存中，直到能够保存。请腾出空间，或将快照改存到其他文件夹。停止运行则会放弃该模型。</translation>
    </message>
    <message>
        <source>The model was trained, but could not be evaluated. {0}</source>
        <translation>模型已训练完成，但无法评估。{0}</translation>
    </message>
    <message>
        <source>The module {0} is from another build of Trainyard. Build or install Trainyard again.</source>
        <translation>模块 {0} 来自 Trainyard 的另一个构建版本。请重新构建或安装 Trainyard。</translation>
    </message>
    <message>
        <source>The module {0} is missing. Build or install Trainyard again.</source>
        <translation>缺少模块 {0}。请重新构建或安装 Trainyard。</translation>
    </message>
    <message>
        <source>The most that the gradient&apos;s norm may be. 0 sets no limit.</source>
        <translation>梯度范数的上限。设为 0 则不限制。</translation>
    </message>
    <message>
        <source>The most triples of a step that are compared with the same random entities.</source>
        <translation>一步中最多有多少个三元组与同一组随机实体比较。</translation>
    </message>
    <message>
        <source>The most walks that are trained at the same time. On the CPU, each takes a thread.</source>
        <translation>同时训练的游走数上限。在 CPU 上，每个游走占用一个线程。</translation>
    </message>
    <message>
        <source>The name &quot;{0}&quot; runs over several lines. Check its quotes.</source>
        <translation>名称“{0}”跨越了多行。请检查其引号。</translation>
    </message>
    <message>
        <source>The name in row {0} is not UTF-8 text. Export to .npy instead.</source>
        <translation>第 {0} 行的名称不是 UTF-8 文本。请改为导出到 .npy。</translation>
    </message>
    <message>
        <source>The name in row {0} is not UTF-8 text. Save the vectors as text instead.</source>
        <translation>第 {0} 行的名称不是 UTF-8 文本。请改将向量保存为文本。</translation>
    </message>
    <message>
        <source>The name of an earlier run. Whatever it knows by name begins with its vector.</source>
        <translation>先前某个运行的名称。凡是该运行已知的名称，都以其向量作为初始值。</translation>
    </message>
    <message>
        <source>The net has no Data or ImageData layer in the phase {0}, so the solver has no data. Add one, or train the model caffe with this net as its net_file.</source>
        <translation>网络在 phase {0} 中没有 Data 或 ImageData 层，因此求解器没有数据。请添加一个，或以此网络作为 net_file 训练模型 caffe。</translation>
    </message>
    <message>
        <source>The net has no Data, ImageData or Input layer in the phase {0}. Add one, or choose the stage that has it.</source>
        <translation>网络在 phase {0} 中没有 Data、ImageData 或 Input 层。请添加一个，或选择含有该层的阶段。</translation>
    </message>
    <message>
        <source>The net has no layer &quot;{0}&quot; with a value for each sample. Its layers are: {1}.</source>
        <translation>网络中没有名为“{0}”且为每个样本输出值的层。它的层有：{1}。</translation>
    </message>
    <message>
        <source>The net has no layer &quot;{0}&quot;. Its layers are: {1}.</source>
        <translation>网络中没有层“{0}”。它的层有：{1}。</translation>
    </message>
    <message>
        <source>The net has no loss to train on. End it with one, such as SoftmaxWithLoss.</source>
        <translation>网络没有可用于训练的损失。请在末尾添加损失层，例如 SoftmaxWithLoss。</translation>
    </message>
    <message>
        <source>The net was trained on bytes, and these samples are floats. Give the same sort.</source>
        <translation>网络是用字节数据训练的，而这些样本是浮点数。请提供相同类型的数据。</translation>
    </message>
    <message>
        <source>The net was trained on floats, and these samples are bytes. Give the same sort.</source>
        <translation>网络是用浮点数训练的，而这些样本是字节数据。请提供相同类型的数据。</translation>
    </message>
    <message>
        <source>The net&apos;s output is its labels, so there is nothing to export.</source>
        <translation>网络的输出就是其标签，因此没有可导出的内容。</translation>
    </message>
    <message>
        <source>The net&apos;s text</source>
        <translation>网络的文本</translation>
    </message>
    <message>
        <source>The newest stay, with the best and the pinned. Others are removed once a newer one is safely written.</source>
        <translation>保留最新的快照，以及最佳和已固定的快照。其余快照会在更新的快照安全写入后移除。</translation>
    </message>
    <message>
        <source>The nodes of a walk. Of a walk above 32, a random stretch of 32 is trained on.</source>
        <translation>一次游走的节点数。超过 32 时，随机取其中长度为 32 的一段用于训练。</translation>
    </message>
    <message>
        <source>The norm that the weight decay follows.</source>
        <translation>权重衰减所用的范数。</translation>
    </message>
    <message>
        <source>The number of splits must be at least 1, not {0}.</source>
        <translation>划分次数必须至少为 1，不能是 {0}。</translation>
    </message>
    <message>
        <source>The numbers in an entity&apos;s vector. A complex number counts as two, and a quaternion as four.</source>
        <translation>实体向量中数的个数。一个复数算两个，一个四元数算四个。</translation>
    </message>
    <message>
        <source>The numbers in the column &quot;{0}&quot; are too long to tell apart as categories. Name the column in the import option categories.</source>
        <translation>列“{0}”中的数字太长，无法作为分类值区分。请在导入选项 categories 中指定该列。</translation>
    </message>
    <message>
        <source>The numbers in the column &quot;{0}&quot; were not used. If they are weights, set the weight option.</source>
        <translation>未使用列“{0}”中的数值。如果它们是权重，请设置 weight 选项。</translation>
    </message>
    <message>
        <source>The objective {0} needs two values, and the column &quot;{1}&quot; has {2}. Choose another label or objective.</source>
        <translation>目标 {0} 需要两种取值，而列“{1}”有 {2} 种。请另选标签或目标。</translation>
    </message>
    <message>
        <source>The objective {0} predicts one column. Name only one, or choose multilabel or regression.</source>
        <translation>目标 {0} 只预测一列。请只指定一列，或选择 multilabel 或 regression。</translation>
    </message>
    <message>
        <source>The pad of the layer &quot;{0}&quot; leaves no output. Make it smaller.</source>
        <translation>层“{0}”的 pad 导致没有输出。请将其减小。</translation>
    </message>
    <message>
        <source>The path of the data is empty. Give a file or a folder.</source>
        <translation>数据路径为空。请提供文件或文件夹。</translation>
    </message>
    <message>
        <source>The picture could not be encoded: {0}</source>
        <translation>无法编码图片：{0}</translation>
    </message>
    <message>
        <source>The policy &quot;{0}&quot; needs a {1} above 0. Add it to the solver.</source>
        <translation>策略“{0}”需要大于 0 的 {1}。请将其添加到求解器中。</translation>
    </message>
    <message>
        <source>The process that trained this run has died. Resume the run to go on from its snapshot.</source>
        <translation>训练此运行的进程已终止。继续运行即可从其快照接着训练。</translation>
    </message>
    <message>
        <source>The prototxt cannot be read here: {0}</source>
        <translation>prototxt 在此处无法读取：{0}</translation>
    </message>
    <message>
        <source>The quote before {0} is not closed at the end of its column. Close or remove it.</source>
        <translation>{0} 前的引号在该列结束时未闭合。请闭合或删除它。</translation>
    </message>
    <message>
        <source>The random entities that each answer is compared with. 0 takes all entities.</source>
        <translation>与每个答案比较的随机实体数。设为 0 则使用所有实体。</translation>
    </message>
    <message>
        <source>The random pairs draw a node by its degree to this power.</source>
        <translation>随机节点对按度的此次幂抽取节点。</translation>
    </message>
    <message>
        <source>The random points that push for each pull.</source>
        <translation>每次吸引所对应的随机排斥点数。</translation>
    </message>
    <message>
        <source>The rate rises evenly from zero over these.</source>
        <translation>学习率在这些步内从零匀速上升。</translation>
    </message>
    <message>
        <source>The rate, decay, window and length of GraphVite&apos;s recipes.</source>
        <translation>GraphVite 配置方案中的学习率、衰减、窗口和长度。</translation>
    </message>
    <message>
        <source>The record &quot;{0}&quot; is not a whole Caffe Datum. Write the store again.</source>
        <translation>记录“{0}”不是完整的 Caffe Datum。请重新写入该数据库。</translation>
    </message>
    <message>
        <source>The row &quot;{0}&quot; has {1} columns where the others have {2}. Correct it, and put quotes around a name that holds the separator.</source>
        <translation>行“{0}”有 {1} 列，而其他行有 {2} 列。请修正，并给含有分隔符的名称加上引号。</translation>
    </message>
    <message>
        <source>The row &quot;{0}&quot; has {1} columns where the others have {2}. Put quotes around a value that holds the separator, or set the format option to adjacency_list.</source>
        <translation>行“{0}”有 {1} 列，而其他行有 {2} 列。请给含有分隔符的值加上引号，或将 format 选项设为 adjacency_list。</translation>
    </message>
    <message>
        <source>The row &quot;{0}&quot; has {1} of the {2} columns that the others have. Complete it, or start it with # to skip it.</source>
        <translation>行“{0}”只有 {1} 列，而其他行有 {2} 列。请补全，或在行首加 # 以跳过该行。</translation>
    </message>
    <message>
        <source>The rule that turns gradients into changes.</source>
        <translation>将梯度转化为更新量的规则。</translation>
    </message>
    <message>
        <source>The run &quot;{0}&quot; has no vector for each name. Choose a run that embeds a graph.</source>
        <translation>运行“{0}”没有为每个名称生成向量。请选择图嵌入的运行。</translation>
    </message>
    <message>
        <source>The run &quot;{0}&quot; is being trained now. Stop it first.</source>
        <translation>运行“{0}”正在训练。请先停止它。</translation>
    </message>
    <message>
        <source>The run &quot;{0}&quot; is not being trained now.</source>
        <translation>运行“{0}”当前未在训练。</translation>
    </message>
    <message>
        <source>The run cannot be judged against the others of its sweep, and goes on. {0}</source>
        <translation>无法将此运行与其参数搜索中的其他运行比较，它将继续进行。{0}</translation>
    </message>
    <message>
        <source>The run cannot be locked: {0}. It needs a writable folder on a file system with locks.</source>
        <translation>无法锁定该运行：{0}。它需要一个可写的文件夹，且所在文件系统支持锁。</translation>
    </message>
    <message>
        <source>The run ends with the weights of its lowest validation loss, {0}.</source>
        <translation>运行结束时采用验证损失最低（{0}）时的权重。</translation>
    </message>
    <message>
        <source>The run has no metric &quot;{0}&quot; at step {1}, so it is not judged there.</source>
        <translation>该运行在第 {1} 步没有指标“{0}”，因此不在该步评判。</translation>
    </message>
    <message>
        <source>The run has no name &quot;{0}&quot;. These come close: {1}.</source>
        <translation>该运行中没有名称“{0}”。相近的有：{1}。</translation>
    </message>
    <message>
        <source>The run has no name &quot;{0}&quot;. Write it as the data does, as in &quot;{1}&quot;.</source>
        <translation>该运行中没有名称“{0}”。请按数据中的写法输入，例如“{1}”。</translation>
    </message>
    <message>
        <source>The run&apos;s data could not be checked. {0}</source>
        <translation>无法检查该运行的数据。{0}</translation>
    </message>
    <message>
        <source>The run&apos;s data is no longer at {0}.</source>
        <translation>该运行的数据已不在 {0}。</translation>
    </message>
    <message>
        <source>The run&apos;s labels are no longer at {0}, so only its held-out edges were scored.</source>
        <translation>该运行的标签已不在 {0}，因此只对其留出的边进行了评分。</translation>
    </message>
    <message>
        <source>The run&apos;s labels are scored once for each of these, which commas separate.</source>
        <translation>按其中每个比例对该运行的标签各评分一次，比例之间用英文逗号分隔。</translation>
    </message>
    <message>
        <source>The run&apos;s origin file is damaged. Put it back from a copy, or remove the run.</source>
        <translation>该运行的来源文件已损坏。请从副本恢复，或移除该运行。</translation>
    </message>
    <message>
        <source>The run&apos;s progress cannot be recorded. {0}</source>
        <translation>无法记录该运行的进度。{0}</translation>
    </message>
    <message>
        <source>The run&apos;s snapshot folder is gone. Connect its disk, or use another folder.</source>
        <translation>该运行的快照文件夹已不存在。请连接其所在磁盘，或使用其他文件夹。</translation>
    </message>
    <message>
        <source>The same seed and device always give the same map. Turning it off changes nothing.</source>
        <translation>相同的随机种子和设备总是得到相同的映射图。关闭此项不会有任何变化。</translation>
    </message>
    <message>
        <source>The same seed and device give the same vectors, bit for bit. It is slower, and takes one thread on the CPU.</source>
        <translation>相同的随机种子和设备得到逐位相同的向量。速度较慢，在 CPU 上只使用一个线程。</translation>
    </message>
    <message>
        <source>The same seed and devices always give the same vectors. Turning it off changes nothing.</source>
        <translation>相同的随机种子和设备总是得到相同的向量。关闭此项不会有任何变化。</translation>
    </message>
    <message>
        <source>The same seed on the same kind of device gives the same bits. It can be slower.</source>
        <translation>相同的随机种子在同类设备上得到逐位相同的结果。速度可能较慢。</translation>
    </message>
    <message>
        <source>The sample &quot;{0}&quot; has a value that is infinite or not a number. Replace it, or remove the sample.</source>
        <translation>样本“{0}”含有无穷大或非数值的值。请替换该值，或移除该样本。</translation>
    </message>
    <message>
        <source>The sample &quot;{0}&quot; has the shape {1}, and cannot take the shape {2} (height x width x channels). Use data and a network that match.</source>
        <translation>样本“{0}”的形状为 {1}，无法转换为形状 {2}（高度 x 宽度 x 通道数）。请使用相互匹配的数据和网络。</translation>
    </message>
    <message>
        <source>The sample &quot;{0}&quot; has the shape {1}, and the first has {2} (height x width x channels). Give them one shape.</source>
        <translation>样本“{0}”的形状为 {1}，而第一个样本为 {2}（高度 x 宽度 x 通道数）。请统一它们的形状。</translation>
    </message>
    <message>
        <source>The sample &quot;{0}&quot; has {1} labels, and those before it have {2}. Give each the same number.</source>
        <translation>样本“{0}”有 {1} 个标签，而之前的样本有 {2} 个。请使每个样本的标签数相同。</translation>
    </message>
    <message>
        <source>The schedule ends at step {0}, and the run would begin at step {1}. Raise the steps or the epochs.</source>
        <translation>训练计划在第 {0} 步结束，而运行将从第 {1} 步开始。请增加步数或轮次数。</translation>
    </message>
    <message>
        <source>The scores are the mean over this many random splits.</source>
        <translation>得分是这么多次随机划分的平均值。</translation>
    </message>
    <message>
        <source>The seed &quot;{0}&quot; is not a whole number from 0 to {1}.</source>
        <translation>随机种子“{0}”不是 0 到 {1} 的整数。</translation>
    </message>
    <message>
        <source>The setting &quot;class_weights&quot; needs {0} numbers of at least 0, or the word balanced.</source>
        <translation>设置“class_weights”需要 {0} 个不小于 0 的数，或 balanced。</translation>
    </message>
    <message>
        <source>The setting &quot;freeze&quot; names &quot;{0}&quot;, and the net has no such layer. Check the spelling.</source>
        <translation>设置“freeze”指定了“{0}”，而网络中没有这一层。请检查拼写。</translation>
    </message>
    <message>
        <source>The setting &quot;input_deviation&quot; must be above 0.</source>
        <translation>设置“input_deviation”必须大于 0。</translation>
    </message>
    <message>
        <source>The setting &quot;{0}&quot; belongs to other models than this one. Leave it out.</source>
        <translation>设置“{0}”属于其他模型，不适用于此模型。请去掉它。</translation>
    </message>
    <message>
        <source>The setting &quot;{0}&quot; has {1} numbers. Give {2}, or the word data.</source>
        <translation>设置“{0}”有 {1} 个数。请提供 {2} 个，或填写 data。</translation>
    </message>
    <message>
        <source>The setting &quot;{0}&quot; names this file, which does not exist. Set it to another path, or to nothing.</source>
        <translation>设置“{0}”指定了此文件，但它不存在。请设为其他路径，或留空。</translation>
    </message>
    <message>
        <source>The setting &quot;{0}&quot; takes numbers between commas, and &quot;{1}&quot; is none.</source>
        <translation>设置“{0}”接受用英文逗号分隔的数，而“{1}”不是数。</translation>
    </message>
    <message>
        <source>The setting {0} takes one column, and &quot;{1}&quot; names {2}.</source>
        <translation>设置 {0} 只接受一列，而“{1}”指定了 {2} 列。</translation>
    </message>
    <message>
        <source>The settings cannot be read at their line {0}: {1}</source>
        <translation>无法读取设置的第 {0} 行：{1}</translation>
    </message>
    <message>
        <source>The shape {0} may have its channels first or last. Set the option &quot;layout&quot; to nchw or nhwc.</source>
        <translation>形状 {0} 的通道维可能在前，也可能在后。请将选项“layout”设为 nchw 或 nhwc。</translation>
    </message>
    <message>
        <source>The share of each target that is spread over all classes.</source>
        <translation>每个目标值中分摊到所有类别的比例。</translation>
    </message>
    <message>
        <source>The share of edges kept from training to measure link prediction. 0 trains on all of them.</source>
        <translation>不参与训练而用于衡量链接预测的边的比例。设为 0 则用全部边训练。</translation>
    </message>
    <message>
        <source>The share of nodes to train on must lie between 0 and 1, not {0}.</source>
        <translation>用于训练的节点比例必须介于 0 和 1 之间，不能是 {0}。</translation>
    </message>
    <message>
        <source>The side of a square that is blanked in each training picture.</source>
        <translation>每张训练图片中被遮挡的正方形的边长。</translation>
    </message>
    <message>
        <source>The side of the square that the net sees. 0 keeps the size of the data.</source>
        <translation>输入网络的正方形图片的边长。设为 0 则保持数据原有尺寸。</translation>
    </message>
    <message>
        <source>The size &quot;{0}&quot; is too large. Give a smaller one.</source>
        <translation>大小“{0}”过大。请提供更小的值。</translation>
    </message>
    <message>
        <source>The size of the tensor &quot;{0}&quot; does not match its shape.</source>
        <translation>张量“{0}”的大小与其形状不符。</translation>
    </message>
    <message>
        <source>The snapshot at step {0} is damaged and was skipped. {1}</source>
        <translation>第 {0} 步的快照已损坏，已跳过。{1}</translation>
    </message>
    <message>
        <source>The snapshot at step {0} is pinned. Unpin it first.</source>
        <translation>第 {0} 步的快照已固定。请先取消固定。</translation>
    </message>
    <message>
        <source>The snapshot at step {0} was not saved, and will be tried again. {1}</source>
        <translation>第 {0} 步的快照未能保存，稍后将重试。{1}</translation>
    </message>
    <message>
        <source>The snapshot has format {0}, and this release reads up to format {1}. Update Trainyard.</source>
        <translation>快照的格式为 {0}，而此版本最高只能读取格式 {1}。请更新 Trainyard。</translation>
    </message>
    <message>
        <source>The snapshot has no tensor &quot;{0}&quot;. Restore another one.</source>
        <translation>快照中没有张量“{0}”。请还原其他快照。</translation>
    </message>
    <message>
        <source>The snapshot&apos;s &quot;{0}&quot; is not {1} by {2}: it belongs to another run.</source>
        <translation>快照中的“{0}”不是 {1} × {2}：它属于另一个运行。</translation>
    </message>
    <message>
        <source>The snapshot&apos;s file {0} cannot be opened. Check its permissions.</source>
        <translation>无法打开快照的文件 {0}。请检查其权限。</translation>
    </message>
    <message>
        <source>The snapshot&apos;s manifest is damaged. Use another snapshot.</source>
        <translation>快照的清单已损坏。请使用其他快照。</translation>
    </message>
    <message>
        <source>The snapshot&apos;s manifest is missing. Use another snapshot.</source>
        <translation>快照的清单丢失。请使用其他快照。</translation>
    </message>
    <message>
        <source>The snapshot&apos;s tensors do not fit this run&apos;s settings. Restore another one.</source>
        <translation>快照的张量与此运行的设置不匹配。请还原其他快照。</translation>
    </message>
    <message>
        <source>The solver asks for HDF5 snapshots. Trainyard&apos;s own are used instead; export the run for a .caffemodel or a .solverstate.</source>
        <translation>求解器要求使用 HDF5 快照。现改用 Trainyard 自己的快照；如需 .caffemodel 或 .solverstate，请导出该运行。</translation>
    </message>
    <message>
        <source>The solver has both type and solver_type. Keep one of them.</source>
        <translation>求解器同时有 type 和 solver_type。请只保留一个。</translation>
    </message>
    <message>
        <source>The solver has {0} test nets. Only the one that reads {1} is run.</source>
        <translation>求解器有 {0} 个测试网络。只会运行读取 {1} 的那个。</translation>
    </message>
    <message>
        <source>The solver needs an lr_policy. For a steady rate, write &quot;fixed&quot;.</source>
        <translation>求解器需要 lr_policy。如需恒定的学习率，请写 &quot;fixed&quot;。</translation>
    </message>
    <message>
        <source>The solver needs {0}, above 0. Add it.</source>
        <translation>求解器需要大于 0 的 {0}。请添加。</translation>
    </message>
    <message>
        <source>The source, the target and the weight must be different columns.</source>
        <translation>起点、终点和权重必须是不同的列。</translation>
    </message>
    <message>
        <source>The stages of the training net, between commas.</source>
        <translation>训练网络的阶段，用英文逗号分隔。</translation>
    </message>
    <message>
        <source>The stages of the validation net, between commas.</source>
        <translation>验证网络的阶段，用英文逗号分隔。</translation>
    </message>
    <message>
        <source>The state is too large to stage, so training waits while a snapshot is written.</source>
        <translation>状态太大，无法暂存，因此写入快照期间训练需等待。</translation>
    </message>
    <message>
        <source>The step policy needs a stepsize. Set it to the steps between changes of the rate.</source>
        <translation>step 策略需要 stepsize。请将它设为两次调整学习率之间的步数。</translation>
    </message>
    <message>
        <source>The steps at which the multistep policy changes the rate, between commas.</source>
        <translation>multistep 策略在哪些步调整学习率，用英文逗号分隔。</translation>
    </message>
    <message>
        <source>The stored weights &quot;{0}&quot; do not have the net&apos;s shape.</source>
        <translation>已存储的权重“{0}”与网络的形状不符。</translation>
    </message>
    <message>
        <source>The sum on device {0} ({1}) is {2} where it should be {3}. Do not train on this set. If NCCL_P2P_DISABLE=1 cures it, peer access is at fault.</source>
        <translation>设备 {0}（{1}）上的求和结果为 {2}，而应为 {3}。请勿用这组设备训练。如果 NCCL_P2P_DISABLE=1 能解决问题，则故障在于点对点访问。</translation>
    </message>
    <message>
        <source>The sweep stopped this run at step {0}: its {1} was {2}, and the others&apos; median {3}.</source>
        <translation>参数搜索在第 {0} 步停止了此运行：其 {1} 为 {2}，而其他运行的中位数为 {3}。</translation>
    </message>
    <message>
        <source>The table has no column &quot;{0}&quot;. Its columns are: {1}.</source>
        <translation>表格中没有列“{0}”。它的列有：{1}。</translation>
    </message>
    <message>
        <source>The table lacks columns that the network was trained on: {0}. Add them, or check its header and separator.</source>
        <translation>表格缺少训练网络时用到的列：{0}。请添加这些列，或检查表头和分隔符。</translation>
    </message>
    <message>
        <source>The table lacks columns that the trees were trained on: {0}. Add them, or check its header and separator.</source>
        <translation>表格缺少训练树模型时用到的列：{0}。请添加这些列，或检查表头和分隔符。</translation>
    </message>
    <message>
        <source>The table lacks the column &quot;{0}&quot;. Add it, or check the header and the separator.</source>
        <translation>表格缺少列“{0}”。请添加该列，或检查表头和分隔符。</translation>
    </message>
    <message>
        <source>The tensor &quot;{0}&quot; holds a number that is not finite. Use another snapshot.</source>
        <translation>张量“{0}”含有非有限数。请使用其他快照。</translation>
    </message>
    <message>
        <source>The tensor &quot;{0}&quot; holds a number that is not finite.</source>
        <translation>张量“{0}”含有非有限数。</translation>
    </message>
    <message>
        <source>The tensor &quot;{0}&quot; holds the wrong type of number.</source>
        <translation>张量“{0}”的数值类型有误。</translation>
    </message>
    <message>
        <source>The tensor &quot;{0}&quot; is damaged: {1} fails its checksum from byte {2} on. Use another snapshot.</source>
        <translation>张量“{0}”已损坏：{1} 从第 {2} 字节起校验和不符。请使用其他快照。</translation>
    </message>
    <message>
        <source>The tensor &quot;{0}&quot; is of the type {1}. Save it as F32, F16 or BF16.</source>
        <translation>张量“{0}”的类型为 {1}。请将其保存为 F32、F16 或 BF16。</translation>
    </message>
    <message>
        <source>The test net has weights &quot;{0}&quot; that the training net lacks, or has in another shape. Make the two agree.</source>
        <translation>测试网络有权重“{0}”，而训练网络没有该权重或其形状不同。请使两者一致。</translation>
    </message>
    <message>
        <source>The test net takes samples of another size than the training net. Give both the same.</source>
        <translation>测试网络接收的样本尺寸与训练网络不同。请为两者设置相同的尺寸。</translation>
    </message>
    <message>
        <source>The text above line {0} was skipped as a title.</source>
        <translation>第 {0} 行之前的文本被当作标题跳过。</translation>
    </message>
    <message>
        <source>The training could not be moved to the background. {0}</source>
        <translation>无法将训练转到后台。{0}</translation>
    </message>
    <message>
        <source>The training pictures start at {0} and the test pictures at {1}. Give both lists one root_folder, or put each list in its folder.</source>
        <translation>训练图片的路径从 {0} 算起，测试图片的路径从 {1} 算起。请为两个列表指定同一个 root_folder，或将各列表放入各自的文件夹。</translation>
    </message>
    <message>
        <source>The unit of progress, plots and snapshots. Vectors are updated after every walk, whatever it is.</source>
        <translation>进度、图表和快照的计量单位。无论此值是多少，向量都在每次游走后更新。</translation>
    </message>
    <message>
        <source>The validation rows all have the weight 0, so they give no score.</source>
        <translation>验证行的权重全部为 0，因此无法得出得分。</translation>
    </message>
    <message>
        <source>The value {0} goes on after its closing quote. Put quotes around all of it and double those inside, or leave such rows out with the import option skip_bad_rows.</source>
        <translation>值 {0} 在右引号之后还有内容。请给整个值加上引号并将内部的引号写两次，或用导入选项 skip_bad_rows 略去此类行。</translation>
    </message>
    <message>
        <source>The value {0} in the column &quot;{1}&quot; is infinite, or beyond 3.4e38. Put a number there, empty the cell to make it missing, or use the import option missing_values or skip_bad_rows.</source>
        <translation>列“{1}”中的值 {0} 为无穷大或超过 3.4e38。请填入数值，或清空单元格使其成为缺失值，或使用导入选项 missing_values 或 skip_bad_rows。</translation>
    </message>
    <message>
        <source>The vector of &quot;{0}&quot; holds a value that is not finite. Export an earlier snapshot.</source>
        <translation>“{0}”的向量含有非有限值。请导出更早的快照。</translation>
    </message>
    <message>
        <source>The vectors are cut into {0} blocks, one for each rank.</source>
        <translation>向量被切分为 {0} 块，每个 rank 一块。</translation>
    </message>
    <message>
        <source>The vectors are sorted into cells, and each looks for neighbours in this many. 0 compares all pairs.</source>
        <translation>向量被划分到各个单元中，每个向量在这么多个单元中查找近邻。设为 0 则比较所有向量对。</translation>
    </message>
    <message>
        <source>The vectors are updated once a step.</source>
        <translation>向量每步更新一次。</translation>
    </message>
    <message>
        <source>The vectors of {0} have {1} dimensions, and dim is {2}. Set it to {1}.</source>
        <translation>{0} 的向量有 {1} 维，而 dim 为 {2}。请将其设为 {1}。</translation>
    </message>
    <message>
        <source>The vectors stay in main memory, and are trained in {0} blocks.</source>
        <translation>向量保留在内存中，分 {0} 块训练。</translation>
    </message>
    <message>
        <source>The weight &quot;{0}&quot; could be {1} or {2}. Set the decimal_comma option to true or false.</source>
        <translation>权重“{0}”可能是 {1}，也可能是 {2}。请将 decimal_comma 选项设为 true 或 false。</translation>
    </message>
    <message>
        <source>The weight &quot;{0}&quot; is negative. Make it at least 0, or set the weight option to none.</source>
        <translation>权重“{0}”为负。请改为不小于 0 的值，或将 weight 选项设为 none。</translation>
    </message>
    <message>
        <source>The weight &quot;{0}&quot; is not a finite number below 3.4e38. Fix it, or set the weight option to none.</source>
        <translation>权重“{0}”不是小于 3.4e38 的有限数。请修正，或将 weight 选项设为 none。</translation>
    </message>
    <message>
        <source>The weight &quot;{0}&quot; is not a number. Fix it, or set the weight option to another column or to none.</source>
        <translation>权重“{0}”不是数值。请修正，或将 weight 选项设为其他列或 none。</translation>
    </message>
    <message>
        <source>The weight of the cubed sizes of the numbers in each trained triple.</source>
        <translation>每个参与训练的三元组中各数的模的立方所占的权重。</translation>
    </message>
    <message>
        <source>The weight of their squared sizes.</source>
        <translation>这些数的模的平方所占的权重。</translation>
    </message>
    <message>
        <source>The weights &quot;{0}&quot; do not fit this net. Use the net that they were trained with.</source>
        <translation>权重“{0}”与此网络不匹配。请使用训练这些权重时所用的网络。</translation>
    </message>
    <message>
        <source>The weights between &quot;{0}&quot; and &quot;{1}&quot; add up to more than 3.4e38. Scale the weights down.</source>
        <translation>“{0}”与“{1}”之间的权重之和超过 3.4e38。请按比例缩小权重。</translation>
    </message>
    <message>
        <source>The weights of the layer &quot;{0}&quot; are {1} here, and {2} in the net. Use the net and the picture size that they were made for, or rename the layer to start it afresh.</source>
        <translation>层“{0}”的权重在此处为 {1}，在网络中则为 {2}。请使用这些权重对应的网络和图片尺寸，或重命名该层以重新初始化。</translation>
    </message>
    <message>
        <source>The weights that go with this state, &quot;{0}&quot;, are missing. Put them beside it.</source>
        <translation>缺少与此状态配套的权重“{0}”。请将其放在状态文件旁边。</translation>
    </message>
    <message>
        <source>The word2vec formats cannot hold a space, so names were renamed ({0} in all), such as {1}. Export to .csv or .npz to keep them.</source>
        <translation>word2vec 格式不能包含空格，因此部分名称已被改写（共 {0} 个），例如 {1}。如需保留原名，请导出到 .csv 或 .npz。</translation>
    </message>
    <message>
        <source>The workspace &quot;{0}&quot; is not a folder. Name a folder, which need not exist yet.</source>
        <translation>工作区“{0}”不是文件夹。请指定一个文件夹，它可以尚不存在。</translation>
    </message>
    <message>
        <source>The {0} pairs marked 1 were ranked against the {1} marked as no edge.</source>
        <translation>已将标为 1 的 {0} 个节点对与标为无边的 {1} 个节点对一起排名。</translation>
    </message>
    <message>
        <source>Their gradients are averaged.</source>
        <translation>这些批次的梯度会取平均。</translation>
    </message>
    <message>
        <source>There are more than {0} classes. Check the labels.</source>
        <translation>类别超过 {0} 个。请检查标签。</translation>
    </message>
    <message>
        <source>There are no readable samples here. Choose other data.</source>
        <translation>此处没有可读取的样本。请选择其他数据。</translation>
    </message>
    <message>
        <source>There are no test triples, so the validation triples were ranked.</source>
        <translation>没有测试三元组，因此对验证三元组进行了排名。</translation>
    </message>
    <message>
        <source>There are {0} vectors and {1} labels. Give one label for each.</source>
        <translation>有 {0} 个向量和 {1} 个标签。请为每个向量提供一个标签。</translation>
    </message>
    <message>
        <source>There are {0} vectors and {1} names. Give one name for each.</source>
        <translation>有 {0} 个向量和 {1} 个名称。请为每个向量提供一个名称。</translation>
    </message>
    <message>
        <source>There is already a dataset named &quot;{0}&quot;. Choose another name, or remove that dataset.</source>
        <translation>已存在名为“{0}”的数据集。请另选名称，或移除该数据集。</translation>
    </message>
    <message>
        <source>There is already a run named &quot;{0}&quot;. Choose another name, or remove that run.</source>
        <translation>已存在名为“{0}”的运行。请另选名称，或移除该运行。</translation>
    </message>
    <message>
        <source>There is already a sweep named &quot;{0}&quot;. Choose another name.</source>
        <translation>已存在名为“{0}”的参数搜索。请另选名称。</translation>
    </message>
    <message>
        <source>There is no GPU {0}. Choose from: {1}.</source>
        <translation>没有 GPU {0}。请从以下选择：{1}。</translation>
    </message>
    <message>
        <source>There is no &quot;{0}&quot; in the working folder, beside this file or in a folder above it. Correct the path, or make the file.</source>
        <translation>在工作文件夹、此文件旁及其上级文件夹中都没有“{0}”。请修正路径，或创建该文件。</translation>
    </message>
    <message>
        <source>There is no column &quot;{0}&quot;. Give a number from 1 to {1}, or one of: {2}.</source>
        <translation>没有列“{0}”。请提供 1 到 {1} 的列号，或以下之一：{2}。</translation>
    </message>
    <message>
        <source>There is no column &quot;{0}&quot;. Give a number from 1 to {1}, or turn the header option on.</source>
        <translation>没有列“{0}”。请提供 1 到 {1} 的列号，或开启 header 选项。</translation>
    </message>
    <message>
        <source>There is no dataset named &quot;{0}&quot; in the workspace {1}.</source>
        <translation>工作区 {1} 中没有名为“{0}”的数据集。</translation>
    </message>
    <message>
        <source>There is no home folder to keep the workspace in. Set TRAINYARD_WORKSPACE.</source>
        <translation>没有可存放工作区的主文件夹。请设置 TRAINYARD_WORKSPACE。</translation>
    </message>
    <message>
        <source>There is no model &quot;{0}&quot;. The models are: {1}.</source>
        <translation>没有模型“{0}”。可用的模型有：{1}。</translation>
    </message>
    <message>
        <source>There is no objective &quot;{0}&quot;. Choose one of: {1}.</source>
        <translation>没有目标“{0}”。请选择以下之一：{1}。</translation>
    </message>
    <message>
        <source>There is no preset net &quot;{0}&quot;.</source>
        <translation>没有预设网络“{0}”。</translation>
    </message>
    <message>
        <source>There is no run named &quot;{0}&quot; in the workspace {1}.</source>
        <translation>工作区 {1} 中没有名为“{0}”的运行。</translation>
    </message>
    <message>
        <source>There is no setting &quot;{0}&quot; here. The nearest is &quot;{1}&quot;. The settings are: {2}.</source>
        <translation>此处没有设置“{0}”。最接近的是“{1}”。可用的设置有：{2}。</translation>
    </message>
    <message>
        <source>There is no snapshot in {0}, so the run starts from the beginning.</source>
        <translation>{0} 中没有快照，因此运行将从头开始。</translation>
    </message>
    <message>
        <source>There is no such file or folder. Check the path.</source>
        <translation>没有此文件或文件夹。请检查路径。</translation>
    </message>
    <message>
        <source>There is no sweep named &quot;{0}&quot; in the workspace {1}.</source>
        <translation>工作区 {1} 中没有名为“{0}”的参数搜索。</translation>
    </message>
    <message>
        <source>There is nothing to learn from: the net has no loss, or the data no labels. Add one of them.</source>
        <translation>没有可学习的内容：网络没有损失，或数据没有标签。请补上缺少的一项。</translation>
    </message>
    <message>
        <source>These are the settings of &quot;{0}&quot;. Change what you like, and start.</source>
        <translation>这些是“{0}”的设置。可按需修改，然后开始。</translation>
    </message>
    <message>
        <source>These edges leave no unlinked pair to rank them against. Give more edges.</source>
        <translation>这些边之外没有可供对比排名的无链接节点对。请提供更多的边。</translation>
    </message>
    <message>
        <source>These labels have the shape {0}, and {1} has {2} samples. Give one label, or one row of numbers, for each.</source>
        <translation>这些标签的形状为 {0}，而 {1} 有 {2} 个样本。请为每个样本提供一个标签或一行数值。</translation>
    </message>
    <message>
        <source>These layers start afresh, since {0} has no weights that fit them: {1}</source>
        <translation>由于 {0} 中没有匹配的权重，以下层将重新初始化：{1}</translation>
    </message>
    <message>
        <source>These rows have {0} columns, and a triple has three. Say which they are with the options head, relation and tail.</source>
        <translation>这些行有 {0} 列，而三元组只有三列。请用选项 head、relation 和 tail 指定是哪三列。</translation>
    </message>
    <message>
        <source>These stored vectors are damaged. Make them from their run again.</source>
        <translation>这些已存储的向量已损坏。请从其所属的运行重新生成。</translation>
    </message>
    <message>
        <source>These vectors have {0} numbers, and the map was made from vectors of {1}. Give the same sort.</source>
        <translation>这些向量有 {0} 个数，而生成映射图所用的向量有 {1} 个。请提供同类向量。</translation>
    </message>
    <message>
        <source>These weights are for another net: they have none of the layers {0}.</source>
        <translation>这些权重属于另一个网络：其中不含 {0} 中的任何一层。</translation>
    </message>
    <message>
        <source>These weights expect each channel less {0}, and then times {1}.</source>
        <translation>这些权重要求每个通道先减去 {0}，再乘以 {1}。</translation>
    </message>
    <message>
        <source>They take colours as red, green, blue.</source>
        <translation>它们按红、绿、蓝的顺序接收颜色。</translation>
    </message>
    <message>
        <source>This .npz file is damaged or cut short ({0}). Copy or save it again.</source>
        <translation>此 .npz 文件已损坏或不完整（{0}）。请重新复制或保存。</translation>
    </message>
    <message>
        <source>This JPEG is damaged or cut short ({0}).</source>
        <translation>此 JPEG 已损坏或不完整（{0}）。</translation>
    </message>
    <message>
        <source>This LMDB is damaged, cut short or not one of Caffe&apos;s. Copy or write it again.</source>
        <translation>此 LMDB 已损坏、不完整或不是 Caffe 的格式。请重新复制或写入。</translation>
    </message>
    <message>
        <source>This LevelDB cannot be read ({0}). Copy or write it again.</source>
        <translation>无法读取此 LevelDB（{0}）。请重新复制或写入。</translation>
    </message>
    <message>
        <source>This MPI was built without threads. Use another build.</source>
        <translation>此 MPI 构建时未启用线程支持。请使用其他构建版本。</translation>
    </message>
    <message>
        <source>This PNG is damaged or cut short ({0}).</source>
        <translation>此 PNG 已损坏或不完整（{0}）。</translation>
    </message>
    <message>
        <source>This Parquet file cannot be read ({0}). Copy or export it again.</source>
        <translation>无法读取此 Parquet 文件（{0}）。请重新复制或导出。</translation>
    </message>
    <message>
        <source>This Trainyard was built without CUDA. To use a GPU, install the CUDA Toolkit 12 or 13 and build again.</source>
        <translation>此 Trainyard 构建时未包含 CUDA。如需使用 GPU，请安装 CUDA Toolkit 12 或 13 后重新构建。</translation>
    </message>
    <message>
        <source>This XGBoost was built without CUDA. Run packaging/setup.sh on this computer, or train on the CPU.</source>
        <translation>此 XGBoost 构建时未包含 CUDA。请在此计算机上运行 packaging/setup.sh，或在 CPU 上训练。</translation>
    </message>
    <message>
        <source>This XML file holds &lt;{0}&gt;, not &lt;graphml&gt;. Export the graph as GraphML.</source>
        <translation>此 XML 文件包含的是 &lt;{0}&gt;，而不是 &lt;graphml&gt;。请将图导出为 GraphML。</translation>
    </message>
    <message>
        <source>This archive holds no table of numbers. Save one with a row for each vector.</source>
        <translation>此归档中没有数值表。请保存一个每行对应一个向量的数值表。</translation>
    </message>
    <message>
        <source>This archive holds several tables of numbers. Save the one to use as a .npy file.</source>
        <translation>此归档中有多个数值表。请将要使用的那个保存为 .npy 文件。</translation>
    </message>
    <message>
        <source>This array has no rows, or no values in them. Choose another.</source>
        <translation>此数组没有行，或各行中没有值。请另选一个。</translation>
    </message>
    <message>
        <source>This array holds objects, records or other values that are not plain numbers or text. Save it with a type such as uint8 or float32.</source>
        <translation>此数组含有对象、记录或其他不是普通数值或文本的值。请以 uint8 或 float32 等类型保存。</translation>
    </message>
    <message>
        <source>This array is cut short. Copy or download it again.</source>
        <translation>此数组不完整。请重新复制或下载。</translation>
    </message>
    <message>
        <source>This array is not a table of numbers. Save one with a row for each vector.</source>
        <translation>此数组不是数值表。请保存一个每行对应一个向量的数值表。</translation>
    </message>
    <message>
        <source>This build has no code for this GPU. Build Trainyard again on this computer.</source>
        <translation>此构建版本不含适用于该 GPU 的代码。请在此计算机上重新构建 Trainyard。</translation>
    </message>
    <message>
        <source>This cannot be read together with {0}, which is a whole graph. Choose one file.</source>
        <translation>它不能与 {0} 一起读取，后者本身就是完整的图。请只选择一个文件。</translation>
    </message>
    <message>
        <source>This computer cannot spare {0} of memory. Close other programs, or train a smaller model.</source>
        <translation>此计算机无法腾出 {0} 内存。请关闭其他程序，或训练更小的模型。</translation>
    </message>
    <message>
        <source>This data lacks the sort of labels that the net was trained on. Add them, or use predict.</source>
        <translation>此数据缺少训练该网络时所用的那类标签。请添加标签，或使用 predict。</translation>
    </message>
    <message>
        <source>This edge has no weight. Add one, or set the weight option to none.</source>
        <translation>此边没有权重。请添加权重，或将 weight 选项设为 none。</translation>
    </message>
    <message>
        <source>This element needs the attribute &quot;{0}&quot;, with a node&apos;s name on one line.</source>
        <translation>此元素需要属性“{0}”，其值为写在一行内的节点名称。</translation>
    </message>
    <message>
        <source>This entry has {0} values, but the first line calls for {1}. Fix one of them.</source>
        <translation>此条目有 {0} 个值，但第一行要求 {1} 个。请修正其中之一。</translation>
    </message>
    <message>
        <source>This file has more than {0} different labels, which is the limit. Check that it is a label file, with the node first.</source>
        <translation>此文件中不同的标签超过了 {0} 个的上限。请确认它是标签文件，且节点在最前面。</translation>
    </message>
    <message>
        <source>This file has more than {0} tensors. Save only those of the net.</source>
        <translation>此文件中的张量超过 {0} 个。请只保存网络的张量。</translation>
    </message>
    <message>
        <source>This file holds more than the {0} rows that its header gives. Save one array to a file.</source>
        <translation>此文件的行数多于文件头声明的 {0} 行。请在每个文件中只保存一个数组。</translation>
    </message>
    <message>
        <source>This file holds no labels. Each line needs a node, then its labels.</source>
        <translation>此文件中没有标签。每行应先写节点，再写其标签。</translation>
    </message>
    <message>
        <source>This file is an input, and the output would replace it. Choose another name.</source>
        <translation>此文件是输入文件，输出会将其覆盖。请另选名称。</translation>
    </message>
    <message>
        <source>This file is in HDF5, which is not read. Have Caffe write it with snapshot_format: BINARYPROTO.</source>
        <translation>此文件为 HDF5 格式，不支持读取。请让 Caffe 以 snapshot_format: BINARYPROTO 写入。</translation>
    </message>
    <message>
        <source>This file was cut short during the import. Import the dataset again.</source>
        <translation>此文件在导入过程中被截断。请重新导入该数据集。</translation>
    </message>
    <message>
        <source>This folder cannot be read: {0}. Check its permissions.</source>
        <translation>无法读取此文件夹：{0}。请检查其权限。</translation>
    </message>
    <message>
        <source>This folder holds no data files. Choose another.</source>
        <translation>此文件夹中没有数据文件。请另选一个。</translation>
    </message>
    <message>
        <source>This folder holds several stores. Give one, and another as the option &quot;validation&quot;.</source>
        <translation>此文件夹中有多个数据库。请指定其中一个，并将另一个作为选项“validation”。</translation>
    </message>
    <message>
        <source>This format holds at most 2 GiB, which the net exceeds. Use .safetensors.</source>
        <translation>此格式最多容纳 2 GiB，而该网络超出了此大小。请使用 .safetensors。</translation>
    </message>
    <message>
        <source>This gzip file is cut short or damaged. Copy or download it again.</source>
        <translation>此 gzip 文件不完整或已损坏。请重新复制或下载。</translation>
    </message>
    <message>
        <source>This holds far more than a GraphVite file does. Give one of those.</source>
        <translation>其内容远多于 GraphVite 文件应有的内容。请提供 GraphVite 文件。</translation>
    </message>
    <message>
        <source>This holds no edges. Each needs a line with two nodes; lines that start with #, % or // are comments.</source>
        <translation>其中没有边。每条边需要一行，含两个节点；以 #、% 或 // 开头的行是注释。</translation>
    </message>
    <message>
        <source>This holds no triples to train on. Each needs a line with a head, a relation and a tail.</source>
        <translation>其中没有可用于训练的三元组。每个三元组需要一行，含头实体、关系和尾实体。</translation>
    </message>
    <message>
        <source>This holds no vectors. Each needs a row of numbers.</source>
        <translation>其中没有向量。每个向量需要一行数值。</translation>
    </message>
    <message>
        <source>This is CIFAR&apos;s version for Python. Download its binary version.</source>
        <translation>这是 CIFAR 的 Python 版本。请下载其二进制版本。</translation>
    </message>
    <message>
        <source>This is XGBoost {0}.{1}, and trees need 3.2 or later. Run packaging/setup.sh.</source>
        <translation>当前为 XGBoost {0}.{1}，而树模型需要 3.2 或更高版本。请运行 packaging/setup.sh。</translation>
    </message>
    <message>
        <source>This is a Caffe net, not a solver. Give its solver, or train the model caffe on your data with --set net_file={0}</source>
        <translation>这是 Caffe 网络，不是求解器。请提供其求解器，或在你的数据上训练模型 caffe 并加上 --set net_file={0}</translation>
    </message>
    <message>
        <source>This is a folder. Name a file in it.</source>
        <translation>这是文件夹。请指定其中的一个文件。</translation>
    </message>
    <message>
        <source>This is not a .caffemodel or .safetensors file, or it is cut short.</source>
        <translation>这不是 .caffemodel 或 .safetensors 文件，或文件不完整。</translation>
    </message>
    <message>
        <source>This is not a .safetensors file, or it is cut short.</source>
        <translation>这不是 .safetensors 文件，或文件不完整。</translation>
    </message>
    <message>
        <source>This is not a .solverstate file, or it is cut short.</source>
        <translation>这不是 .solverstate 文件，或文件不完整。</translation>
    </message>
    <message>
        <source>This is not a Caffe mean file (.binaryproto), or it is cut short.</source>
        <translation>这不是 Caffe 均值文件（.binaryproto），或文件不完整。</translation>
    </message>
    <message>
        <source>This is not a NumPy or IDX array, or its header is damaged. Copy or save it again.</source>
        <translation>这不是 NumPy 或 IDX 数组，或其文件头已损坏。请重新复制或保存。</translation>
    </message>
    <message>
        <source>This is not a plain file. Give the path of one.</source>
        <translation>这不是普通文件。请提供普通文件的路径。</translation>
    </message>
    <message>
        <source>This is not a prototxt, which is plain UTF-8 text of at most 16 MiB.</source>
        <translation>这不是 prototxt。prototxt 应是不超过 16 MiB 的 UTF-8 纯文本。</translation>
    </message>
    <message>
        <source>This is not a run in the workspace&apos;s trash.</source>
        <translation>这不是工作区回收站中的运行。</translation>
    </message>
    <message>
        <source>This is not a snapshot. Give a folder such as step-000000000400.</source>
        <translation>这不是快照。请提供类似 step-000000000400 的文件夹。</translation>
    </message>
    <message>
        <source>This is not a whole CIFAR-10 or CIFAR-100 file. Copy or download it again.</source>
        <translation>这不是完整的 CIFAR-10 或 CIFAR-100 文件。请重新复制或下载。</translation>
    </message>
    <message>
        <source>This is not the name of a picture. End it in .png or .jpg.</source>
        <translation>这不是图片文件名。请以 .png 或 .jpg 结尾。</translation>
    </message>
    <message>
        <source>This is not valid YAML: {0}. Check the indentation and the brackets.</source>
        <translation>这不是有效的 YAML：{0}。请检查缩进和括号。</translation>
    </message>
    <message>
        <source>This is not well-formed XML: {0}. Fix it, or export the graph again.</source>
        <translation>这不是格式正确的 XML：{0}。请修正，或重新导出该图。</translation>
    </message>
    <message>
        <source>This is the run&apos;s last good snapshot. To be rid of it, remove the run.</source>
        <translation>这是该运行最后一个完好的快照。如需删除它，请移除该运行。</translation>
    </message>
    <message>
        <source>This line promises {0} vectors, and the file holds {1}. Copy the file again, or correct the count.</source>
        <translation>此行声明有 {0} 个向量，而文件实际包含 {1} 个。请重新复制文件，或修正该数量。</translation>
    </message>
    <message>
        <source>This machine does not see the workspace. Keep it in a folder that all machines share.</source>
        <translation>此机器无法访问工作区。请将工作区放在所有机器共享的文件夹中。</translation>
    </message>
    <message>
        <source>This mean is {0}, and the samples are {1}. Use the mean of this data.</source>
        <translation>此均值为 {0}，而样本为 {1}。请使用此数据的均值。</translation>
    </message>
    <message>
        <source>This model has no relations. Choose a run that was trained on triples.</source>
        <translation>此模型没有关系。请选择用三元组训练的运行。</translation>
    </message>
    <message>
        <source>This model has no vectors. Choose a run that embeds a graph, triples or pictures.</source>
        <translation>此模型没有向量。请选择对图、三元组或图片进行嵌入的运行。</translation>
    </message>
    <message>
        <source>This name takes {0} bytes. Shorten it to at most {1}.</source>
        <translation>此名称占 {0} 字节。请缩短到 {1} 字节以内。</translation>
    </message>
    <message>
        <source>This net has both &quot;layer&quot; and the old &quot;layers&quot;. Use one of the two spellings.</source>
        <translation>此网络同时有“layer”和旧式的“layers”。请只使用其中一种写法。</translation>
    </message>
    <message>
        <source>This net has {0} parameters, and the limit is {1}. Make its layers narrower.</source>
        <translation>此网络有 {0} 个参数，而上限为 {1}。请减小各层的宽度。</translation>
    </message>
    <message>
        <source>This note takes {0} bytes. Shorten it to at most {1}.</source>
        <translation>此备注占 {0} 字节。请缩短到 {1} 字节以内。</translation>
    </message>
    <message>
        <source>This part has other columns than {0}. Missing: {1}. Extra: {2}. Fix or move away the parts that differ: {3}.</source>
        <translation>此分片的列与 {0} 不同。缺少：{1}。多出：{2}。请修正或移走不一致的分片：{3}。</translation>
    </message>
    <message>
        <source>This part has other columns than {0}: {1} instead of {2}. Fix or move away the parts that differ: {3}.</source>
        <translation>此分片的列与 {0} 不同：是 {1} 而不是 {2}。请修正或移走不一致的分片：{3}。</translation>
    </message>
    <message>
        <source>This part starts with words ({0}), and {1} has no header. Give a header to every part or to none, or set the header option.</source>
        <translation>此分片以文字开头（{0}），而 {1} 没有表头。请让所有分片都带表头或都不带，或设置 header 选项。</translation>
    </message>
    <message>
        <source>This part&apos;s columns ({0}) differ from those of {1}. Make them match, or move it out of the folder.</source>
        <translation>此分片的列（{0}）与 {1} 的不同。请使它们一致，或将它移出该文件夹。</translation>
    </message>
    <message>
        <source>This picture has changed since it was imported. Put it back, or refresh the dataset.</source>
        <translation>此图片在导入后已更改。请恢复原图，或刷新数据集。</translation>
    </message>
    <message>
        <source>This process may open only {0} files, which leaves too few for snapshots. Raise the limit, as with ulimit -n 1024.</source>
        <translation>此进程最多只能打开 {0} 个文件，留给快照的不够。请提高上限，例如使用 ulimit -n 1024。</translation>
    </message>
    <message>
        <source>This program cannot be started: {0}. Build or install Trainyard again.</source>
        <translation>无法启动此程序：{0}。请重新构建或安装 Trainyard。</translation>
    </message>
    <message>
        <source>This row has {0} columns, and the table has {1}. Fix it (a value that holds the separator needs quotes), or leave such rows out with the import option skip_bad_rows.</source>
        <translation>此行有 {0} 列，而表格有 {1} 列。请修正（含有分隔符的值需加引号），或用导入选项 skip_bad_rows 略去此类行。</translation>
    </message>
    <message>
        <source>This row is longer than 4 MiB. Check its quotes, or shorten it.</source>
        <translation>此行超过 4 MiB。请检查其引号，或将其缩短。</translation>
    </message>
    <message>
        <source>This run file has version {0}, and this release reads up to {1}. Update Trainyard.</source>
        <translation>此运行文件的版本为 {0}，而当前程序最高只能读取版本 {1}。请更新 Trainyard。</translation>
    </message>
    <message>
        <source>This run has both epochs and steps. Set epochs to auto, or steps to 0.</source>
        <translation>此运行同时设置了 epochs 和 steps。请将 epochs 设为 auto，或将 steps 设为 0。</translation>
    </message>
    <message>
        <source>This run has no held-out edges to score. Evaluate it on a file of edges or labels, or train with holdout above 0.</source>
        <translation>此运行没有可供评分的留出边。请用边文件或标签文件评估，或在 holdout 大于 0 时训练。</translation>
    </message>
    <message>
        <source>This run has no snapshot at step {0}. It has these steps: {1}.</source>
        <translation>此运行在第 {0} 步没有快照。有快照的步为：{1}。</translation>
    </message>
    <message>
        <source>This run has no snapshot yet. Train it first.</source>
        <translation>此运行还没有快照。请先训练。</translation>
    </message>
    <message>
        <source>This run has no such triples to rank. Evaluate it on a file of triples, or train with holdout above 0.</source>
        <translation>此运行没有此类可供排名的三元组。请用三元组文件评估，或在 holdout 大于 0 时训练。</translation>
    </message>
    <message>
        <source>This run has no trees yet. Train it first.</source>
        <translation>此运行还没有树。请先训练。</translation>
    </message>
    <message>
        <source>This run has no validation rows. Evaluate it on another table, or train with holdout above 0.</source>
        <translation>此运行没有验证行。请用其他表格评估，或在 holdout 大于 0 时训练。</translation>
    </message>
    <message>
        <source>This run has no validation samples. Evaluate it on other data, or train with holdout above 0.</source>
        <translation>此运行没有验证样本。请用其他数据评估，或在 holdout 大于 0 时训练。</translation>
    </message>
    <message>
        <source>This run has version {0}, and this release reads up to {1}. Update Trainyard.</source>
        <translation>此运行的版本为 {0}，而当前程序最高只能读取版本 {1}。请更新 Trainyard。</translation>
    </message>
    <message>
        <source>This run needs {0} of GPU memory, of which CUDA takes {1}, and {2} is available. Choose a smaller model, free memory or raise the cap, or train on the CPU.</source>
        <translation>此运行需要 {0} 显存（其中 CUDA 占 {1}），而可用显存为 {2}。请选择更小的模型、释放显存或提高上限，或在 CPU 上训练。</translation>
    </message>
    <message>
        <source>This run needs {0} of disk space, and {1} is free. Keep fewer snapshots, make room, or use a workspace on another disk.</source>
        <translation>此运行需要 {0} 磁盘空间，而可用空间为 {1}。请少保留一些快照、腾出空间，或使用其他磁盘上的工作区。</translation>
    </message>
    <message>
        <source>This run needs {0} of main memory, and {1} is free. Choose a smaller model, or close other programs.</source>
        <translation>此运行需要 {0} 内存，而可用内存为 {1}。请选择更小的模型，或关闭其他程序。</translation>
    </message>
    <message>
        <source>This run&apos;s record of its table&apos;s columns is damaged, or from a later version of Trainyard. Update Trainyard, or train again.</source>
        <translation>此运行对其表格各列的记录已损坏，或来自更新版本的 Trainyard。请更新 Trainyard，或重新训练。</translation>
    </message>
    <message>
        <source>This snapshot&apos;s network is from a later Trainyard. Update Trainyard.</source>
        <translation>此快照的网络来自更新版本的 Trainyard。请更新 Trainyard。</translation>
    </message>
    <message>
        <source>This state is for another net: it has {0} arrays, and the net has {1}.</source>
        <translation>此状态属于另一个网络：它有 {0} 个数组，而该网络有 {1} 个。</translation>
    </message>
    <message>
        <source>This state is for another net: it has {0} where &quot;{1}&quot; is {2}.</source>
        <translation>此状态属于另一个网络：“{1}”为 {2}，而状态中对应的是 {0}。</translation>
    </message>
    <message>
        <source>This state is of another solver than the run&apos;s. Set solver to the one that wrote it.</source>
        <translation>此状态所属的求解器与该运行的不同。请将 solver 设为写入此状态的求解器。</translation>
    </message>
    <message>
        <source>This stored dataset is damaged, or from another version. Import the dataset again.</source>
        <translation>此已存储的数据集已损坏，或来自其他版本。请重新导入该数据集。</translation>
    </message>
    <message>
        <source>This stored table is damaged, or from another version. Import the dataset again.</source>
        <translation>此已存储的表格已损坏，或来自其他版本。请重新导入该数据集。</translation>
    </message>
    <message>
        <source>This table has a header but no rows. Add some, or set the header option to false.</source>
        <translation>此表格有表头但没有数据行。请添加数据行，或将 header 选项设为 false。</translation>
    </message>
    <message>
        <source>This table has no column &quot;{0}&quot;, so its rows count alike.</source>
        <translation>此表格没有列“{0}”，因此各行权重相同。</translation>
    </message>
    <message>
        <source>This table has no rows. Choose another file.</source>
        <translation>此表格没有行。请另选文件。</translation>
    </message>
    <message>
        <source>This table has too few rows or groups that count for {0} folds. Set folds lower.</source>
        <translation>此表格的有效行或分组太少，不足以分成 {0} 折。请减小 folds。</translation>
    </message>
    <message>
        <source>This table has too few rows or groups to share among {0} ranks. Pick fewer devices.</source>
        <translation>此表格的行或分组太少，无法分给 {0} 个 rank。请少选一些设备。</translation>
    </message>
    <message>
        <source>This table has {0} columns, and the most is {1}. Remove some.</source>
        <translation>此表格有 {0} 列，而上限为 {1} 列。请删除一些列。</translation>
    </message>
    <message>
        <source>This vector has no name. Fill it in, or set name_column to none.</source>
        <translation>此向量没有名称。请填写，或将 name_column 设为 none。</translation>
    </message>
    <message>
        <source>This version of XGBoost stores categories in an unknown way. Export with version 3.2.</source>
        <translation>此版本的 XGBoost 以未知方式存储分类值。请使用 3.2 版导出。</translation>
    </message>
    <message>
        <source>This workspace has version {0}, and this release reads up to {1}. Update Trainyard.</source>
        <translation>此工作区的版本为 {0}，而当前程序最高只能读取版本 {1}。请更新 Trainyard。</translation>
    </message>
    <message>
        <source>Three dimensions</source>
        <translation>三维</translation>
    </message>
    <message>
        <source>Three whole numbers should stand here: the rows, the columns and the entries.</source>
        <translation>此处应为三个整数：行数、列数和条目数。</translation>
    </message>
    <message>
        <source>To join embeddings, set both embeddings, the run that made them, and embeddings_key, the column with their names.</source>
        <translation>要连接嵌入，请同时设置 embeddings（生成嵌入的运行）和 embeddings_key（包含其名称的列）。</translation>
    </message>
    <message>
        <source>Too few of the graph&apos;s nodes have a label: {0}. A share of {1} leaves fewer than two to train on. Label more nodes, or train on a larger share.</source>
        <translation>图中有标签的节点太少：{0} 个。按 {1} 的比例，可用于训练的不足两个。请为更多节点添加标签，或用更大的比例训练。</translation>
    </message>
    <message>
        <source>Train on {0} such GPUs</source>
        <translation>在 {0} 个这样的 GPU 上训练</translation>
    </message>
    <message>
        <source>Training diverged {0} times, with learning rates down to {1}. {2} The snapshots before that are kept. Look for extreme values in the data, or resume with a still lower rate.</source>
        <translation>训练发散了 {0} 次，学习率已降至 {1}。{2} 此前的快照均已保留。请检查数据中是否有极端值，或以更低的学习率继续。</translation>
    </message>
    <message>
        <source>Training diverged. {0} The snapshots before that are kept. Resume with a lower learning rate.</source>
        <translation>训练已发散。{0} 此前的快照均已保留。请以更低的学习率继续。</translation>
    </message>
    <message>
        <source>Training ends early, at step {0} of {1}.</source>
        <translation>训练在第 {0} 步提前结束，原定 {1} 步。</translation>
    </message>
    <message>
        <source>Training triples of an entity</source>
        <translation>每个实体的训练三元组数</translation>
    </message>
    <message>
        <source>Training {0} on {1} with {2}, from step {3} to {4}.</source>
        <translation>正在使用 {2} 在 {1} 上训练 {0}，从第 {3} 步到第 {4} 步。</translation>
    </message>
    <message>
        <source>Trains on random parts of at least this share of each picture, resized. 1 turns it off.</source>
        <translation>随机截取每张图片中不小于此比例的部分，缩放后用于训练。设为 1 则关闭。</translation>
    </message>
    <message>
        <source>Trains only the last layer, on top of the weights that you give.</source>
        <translation>在你提供的权重之上，只训练最后一层。</translation>
    </message>
    <message>
        <source>Trainyard does not honour these keys: {0}.</source>
        <translation>Trainyard 会忽略这些键：{0}。</translation>
    </message>
    <message>
        <source>TransE</source>
        <translation>TransE</translation>
    </message>
    <message>
        <source>Tree depth</source>
        <translation>树深度</translation>
    </message>
    <message>
        <source>Trees need libxgboost 3.2 or later, which cannot be loaded: {0}. Run packaging/setup.sh.</source>
        <translation>树模型需要 libxgboost 3.2 或更高版本，但无法加载：{0}。请运行 packaging/setup.sh。</translation>
    </message>
    <message>
        <source>Trees train on at most {0} rows, and this table has {1}. Take a part of it.</source>
        <translation>树模型最多只能用 {0} 行训练，而此表格有 {1} 行。请取其中一部分。</translation>
    </message>
    <message>
        <source>Triples a step</source>
        <translation>每步三元组数</translation>
    </message>
    <message>
        <source>Triples that share negatives</source>
        <translation>共享负样本的三元组数</translation>
    </message>
    <message>
        <source>Triples to rank</source>
        <translation>参与排名的三元组数</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>三元组</translation>
    </message>
    <message>
        <source>Twenty shallow trees.</source>
        <translation>二十棵浅树。</translation>
    </message>
    <message>
        <source>Two convolutions, for small pictures. Quick on a CPU.</source>
        <translation>两个卷积层，适合小图片。在 CPU 上也很快。</translation>
    </message>
    <message>
        <source>Two dense layers, for tables and vectors.</source>
        <translation>两个全连接层，适合表格和向量。</translation>
    </message>
    <message>
        <source>Two layers with weights are named &quot;{0}&quot;. Weights are stored by name, so rename one.</source>
        <translation>有两个带权重的层都名为“{0}”。权重按名称存储，请重命名其中一个。</translation>
    </message>
    <message>
        <source>Two layers&apos; weights would both be &quot;{0}&quot;. Use .caffemodel.</source>
        <translation>两个层的权重都将名为“{0}”。请使用 .caffemodel。</translation>
    </message>
    <message>
        <source>Two passes over the data.</source>
        <translation>遍历数据两次。</translation>
    </message>
    <message>
        <source>UMAP</source>
        <translation>UMAP</translation>
    </message>
    <message>
        <source>Under the adversarial loss, a negative weighs e to the power of this times its score. 0 weighs them alike.</source>
        <translation>使用 adversarial 损失时，负样本的权重为 e 的“此值乘以其得分”次幂。设为 0 则权重相同。</translation>
    </message>
    <message>
        <source>Unpacking</source>
        <translation>正在解压</translation>
    </message>
    <message>
        <source>Unreadable pictures are left out: {0}, such as {1}</source>
        <translation>已略去无法读取的图片：{0} 张，例如 {1}</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>Use 30 neighbours</source>
        <translation>使用 30 个近邻</translation>
    </message>
    <message>
        <source>Use 64 bins</source>
        <translation>使用 64 个分箱</translation>
    </message>
    <message>
        <source>Use half precision</source>
        <translation>使用半精度</translation>
    </message>
    <message>
        <source>Use {0} dimensions</source>
        <translation>使用 {0} 维</translation>
    </message>
    <message>
        <source>Validate every (steps)</source>
        <translation>验证间隔（步）</translation>
    </message>
    <message>
        <source>Validation data</source>
        <translation>验证数据</translation>
    </message>
    <message>
        <source>Validation table</source>
        <translation>验证表格</translation>
    </message>
    <message>
        <source>Validation triples</source>
        <translation>验证三元组</translation>
    </message>
    <message>
        <source>Validation uses the training net&apos;s level, and not the test net&apos;s.</source>
        <translation>验证使用训练网络的级别，而不是测试网络的。</translation>
    </message>
    <message>
        <source>Validation uses the training net&apos;s mean and scale, and not the test net&apos;s.</source>
        <translation>验证使用训练网络的均值和缩放系数，而不是测试网络的。</translation>
    </message>
    <message>
        <source>Values such as &quot;{0}&quot; in the column &quot;{1}&quot; were read as text. If they are numbers, name the column in the import option numbers.</source>
        <translation>列“{1}”中“{0}”之类的值被读作文本。如果它们是数值，请在导入选项 numbers 中指定该列。</translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation>向量</translation>
    </message>
    <message>
        <source>WN18RR</source>
        <translation>WN18RR</translation>
    </message>
    <message>
        <source>Waiting to save</source>
        <translation>等待保存</translation>
    </message>
    <message>
        <source>Waits for its turn after &quot;{0}&quot;</source>
        <translation>正在排队，排在“{0}”之后</translation>
    </message>
    <message>
        <source>Waits for memory: needs {0}, and {1} is free</source>
        <translation>正在等待内存：需要 {0}，可用 {1}</translation>
    </message>
    <message>
        <source>Waits for {0} of main memory</source>
        <translation>正在等待 {0} 内存</translation>
    </message>
    <message>
        <source>Walk length</source>
        <translation>游走长度</translation>
    </message>
    <message>
        <source>Walks at once</source>
        <translation>并行游走数</translation>
    </message>
    <message>
        <source>Walks circle within a neighbourhood.</source>
        <translation>游走在邻域内徘徊。</translation>
    </message>
    <message>
        <source>Walks follow edges from source to target only. A graph is undirected unless its format says otherwise.</source>
        <translation>游走只沿边从起点走向终点。除非格式另有说明，否则图是无向的。</translation>
    </message>
    <message>
        <source>Walks head away from where they were.</source>
        <translation>游走不断远离来处。</translation>
    </message>
    <message>
        <source>Warm-up steps</source>
        <translation>预热步数</translation>
    </message>
    <message>
        <source>Weighing the neighbours</source>
        <translation>正在计算近邻权重</translation>
    </message>
    <message>
        <source>Weight averaging</source>
        <translation>权重平均</translation>
    </message>
    <message>
        <source>Weight column</source>
        <translation>权重列</translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation>权重衰减</translation>
    </message>
    <message>
        <source>Weight of the second class</source>
        <translation>第二个类别的权重</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Weights are numbers, and the column &quot;{0}&quot; holds other values. Choose another.</source>
        <translation>权重应为数值，而列“{0}”含有其他值。请另选一列。</translation>
    </message>
    <message>
        <source>Weights for Caffe</source>
        <translation>用于 Caffe 的权重</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>What a table&apos;s column holds.</source>
        <translation>表格中某一列的内容类型。</translation>
    </message>
    <message>
        <source>What normalising takes from each channel, between commas; data measures it.</source>
        <translation>归一化时从每个通道减去的值，用英文逗号分隔；填写 data 则从数据中测得。</translation>
    </message>
    <message>
        <source>What normalising then divides each channel by, between commas; data measures it.</source>
        <translation>归一化时每个通道随后除以的值，用英文逗号分隔；填写 data 则从数据中测得。</translation>
    </message>
    <message>
        <source>What stands between the columns. Blank is any run of spaces and tabs.</source>
        <translation>列与列之间的字符。空白（blank）指任意连续的空格和制表符。</translation>
    </message>
    <message>
        <source>What the data is. Images are pictures or arrays for a network.</source>
        <translation>数据的类型。图像（images）指供网络使用的图片或数组。</translation>
    </message>
    <message>
        <source>When the run finishes, it writes {0}.</source>
        <translation>运行完成时会写入 {0}。</translation>
    </message>
    <message>
        <source>Where in the schedule the run begins.</source>
        <translation>运行从训练计划的哪一步开始。</translation>
    </message>
    <message>
        <source>Where the paths in a list of pictures start. Otherwise they start at the list.</source>
        <translation>图片列表中的路径从何处算起。未指定时从列表所在位置算起。</translation>
    </message>
    <message>
        <source>Whether an array of four dimensions has its channels last (nhwc) or first (nchw).</source>
        <translation>四维数组的通道维在后（nhwc）还是在前（nchw）。</translation>
    </message>
    <message>
        <source>Whether the learning rate stays, or falls evenly to zero.</source>
        <translation>学习率保持不变，还是匀速降至零。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>With no file: the run&apos;s test or validation triples.</source>
        <translation>未提供文件时：使用该运行的测试或验证三元组。</translation>
    </message>
    <message>
        <source>With these settings the run would end at step {0}, but it is already at step {1}. Make it longer, or restore an earlier snapshot.</source>
        <translation>按这些设置，运行将在第 {0} 步结束，但它已到第 {1} 步。请延长运行，或还原更早的快照。</translation>
    </message>
    <message>
        <source>With two classes, above 1 it favours the one that sorts last, such as 1 or yes.</source>
        <translation>有两个类别时，大于 1 会偏重排序靠后的类别，例如 1 或 yes。</translation>
    </message>
    <message>
        <source>With {0} it fits.</source>
        <translation>使用 {0} 即可容纳。</translation>
    </message>
    <message>
        <source>Without validation samples the run cannot stop early. Set holdout above 0.</source>
        <translation>没有验证样本，运行就无法提前停止。请将 holdout 设为大于 0。</translation>
    </message>
    <message>
        <source>Word window</source>
        <translation>词窗口</translation>
    </message>
    <message>
        <source>Words as written</source>
        <translation>词语保持原样</translation>
    </message>
    <message>
        <source>XGBoost failed on the GPU: {0}</source>
        <translation>XGBoost 在 GPU 上出错：{0}</translation>
    </message>
    <message>
        <source>XGBoost failed: {0}</source>
        <translation>XGBoost 出错：{0}</translation>
    </message>
    <message>
        <source>XGBoost model, as text</source>
        <translation>XGBoost 模型，文本格式</translation>
    </message>
    <message>
        <source>XGBoost model, binary</source>
        <translation>XGBoost 模型，二进制格式</translation>
    </message>
    <message>
        <source>XGBoost takes no column name with [, ] or &lt;, and none twice, so the file&apos;s features have no names. Their order is: {0}.</source>
        <translation>XGBoost 不接受含 [、] 或 &lt; 的列名，也不接受重复的列名，因此文件中的特征没有名称。它们的顺序为：{0}。</translation>
    </message>
    <message>
        <source>XGBoost takes one rank on each GPU. Set ranks_per_device to 1.</source>
        <translation>XGBoost 在每个 GPU 上只能有一个 rank。请将 ranks_per_device 设为 1。</translation>
    </message>
    <message>
        <source>XGBoost&apos;s own defaults.</source>
        <translation>XGBoost 自身的默认值。</translation>
    </message>
    <message>
        <source>XGBoost. The usual first choice for a table, of any size.</source>
        <translation>XGBoost。处理任意大小表格的常用首选。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; and &quot;{1}&quot; are different labels. If they should be one, spell them the same.</source>
        <translation>“{0}”和“{1}”是不同的标签。如果应为同一个，请统一拼写。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; and &quot;{1}&quot; are different nodes. If they should be one, spell them the same.</source>
        <translation>“{0}”和“{1}”是不同的节点。如果应为同一个，请统一拼写。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; and &quot;{1}&quot; count as different names. If they are one, spell them alike.</source>
        <translation>“{0}”和“{1}”被视为不同的名称。如果是同一个，请统一拼写。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; and &quot;{1}&quot; in the column &quot;{2}&quot; are different categories. If they should be one, spell them the same.</source>
        <translation>列“{2}”中的“{0}”和“{1}”是不同的分类值。如果应为同一个，请统一拼写。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; belongs in a solver, not in a net. Train a solver as it is, with no model.</source>
        <translation>“{0}”应写在求解器中，而不是网络中。求解器可直接训练，无需指定模型。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; does not fit a LibSVM row, which is one label and then each index once, as in 1 3:0.5 7:2. Fix it, or leave such rows out with the import option skip_bad_rows. If this is no LibSVM file, set the option separator.</source>
        <translation>“{0}”不符合 LibSVM 行的格式，即一个标签后跟各不重复的索引，例如 1 3:0.5 7:2。请修正，或用导入选项 skip_bad_rows 略去此类行。如果这不是 LibSVM 文件，请设置选项 separator。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; gives no value. Write a setting as key=value.</source>
        <translation>“{0}”没有给出值。请将设置写成 key=value 的形式。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; has no values to try. List them, as in dim=32,64,128.</source>
        <translation>“{0}”没有要尝试的值。请列出取值，例如 dim=32,64,128。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; has the class &quot;{1}&quot;, which the net was not trained on. Rename or remove it.</source>
        <translation>“{0}”的类别为“{1}”，而网络未用该类别训练过。请将其重命名或移除。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; has {1} numbers where the others have {2}. Correct or remove it.</source>
        <translation>“{0}”有 {1} 个数，而其他的有 {2} 个。请修正或移除它。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; holds {1}, which is not a finite number of a usable size. Correct or remove it.</source>
        <translation>“{0}”含有 {1}，它不是可用范围内的有限数。请修正或移除它。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; in the column &quot;{1}&quot; is not a date like the others. Fix or empty the cell, or use the import option skip_bad_rows, missing_values or categories.</source>
        <translation>列“{1}”中的“{0}”不像其他值那样是日期。请修正或清空该单元格，或使用导入选项 skip_bad_rows、missing_values 或 categories。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; in the column &quot;{1}&quot; is not a number like the others. Fix or empty the cell, or use the import option skip_bad_rows, missing_values or categories.</source>
        <translation>列“{1}”中的“{0}”不像其他值那样是数值。请修正或清空该单元格，或使用导入选项 skip_bad_rows、missing_values 或 categories。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; in the column &quot;{1}&quot; was kept as a category. If it means missing, name it in the import option missing_values.</source>
        <translation>列“{1}”中的“{0}”被保留为分类值。如果它表示缺失，请在导入选项 missing_values 中指定它。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is already given on line {1}. Keep one of the two.</source>
        <translation>“{0}”已在第 {1} 行给出。请只保留一处。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is no node, and has no label. Check the row&apos;s separator.</source>
        <translation>“{0}”不是节点，也没有标签。请检查该行的分隔符。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a choice of devices. Give auto, all, cpu, or GPU numbers such as 0 or 0,1.</source>
        <translation>“{0}”不是有效的设备选择。请指定 auto、all、cpu，或 GPU 编号（如 0 或 0,1）。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a machine&apos;s name. Give names such as node1, node2.</source>
        <translation>“{0}”不是机器名称。请提供 node1, node2 这样的名称。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a range for &quot;{1}&quot;. Write low..high, or low..high:log with both above 0.</source>
        <translation>“{0}”不是“{1}”的有效范围。请写成 low..high，或 low..high:log（两端都须大于 0）。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a size. Write it like 16GiB, 1.5GB or 512MiB.</source>
        <translation>“{0}”不是有效的大小。请写成 16GiB、1.5GB 或 512MiB 这样的形式。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a statement of N-Triples, which reads &lt;subject&gt; &lt;predicate&gt; &lt;object&gt; and a full stop. Convert Turtle to N-Triples first.</source>
        <translation>“{0}”不是 N-Triples 语句，其格式应为 &lt;subject&gt; &lt;predicate&gt; &lt;object&gt; 加一个英文句点。请先将 Turtle 转换为 N-Triples。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a version. Write version = {1}.</source>
        <translation>“{0}”不是有效的版本。请写 version = {1}。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is varied twice. Give all its values in one list.</source>
        <translation>“{0}”的取值被指定了两次。请在一个列表中给出它的所有取值。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; leaves no GPU memory. Give a size such as 16GiB.</source>
        <translation>“{0}”没有留下任何可用显存。请提供 16GiB 这样的大小。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; seems to hold a node and its neighbour. Use one separator throughout the row.</source>
        <translation>“{0}”似乎包含一个节点及其邻居。请在整行中使用同一种分隔符。</translation>
    </message>
    <message>
        <source>adadelta</source>
        <translation>adadelta</translation>
    </message>
    <message>
        <source>adagrad</source>
        <translation>adagrad</translation>
    </message>
    <message>
        <source>adam</source>
        <translation>adam</translation>
    </message>
    <message>
        <source>adamw</source>
        <translation>adamw</translation>
    </message>
    <message>
        <source>adjacency list</source>
        <translation>邻接表（adjacency_list）</translation>
    </message>
    <message>
        <source>adversarial</source>
        <translation>对抗（adversarial）</translation>
    </message>
    <message>
        <source>always</source>
        <translation>始终（always）</translation>
    </message>
    <message>
        <source>bf16</source>
        <translation>bf16</translation>
    </message>
    <message>
        <source>bgr</source>
        <translation>bgr</translation>
    </message>
    <message>
        <source>binary</source>
        <translation>二分类（binary）</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>空白（blank）</translation>
    </message>
    <message>
        <source>build.optimizer.lr is a rate for an update after every sample. Trainyard updates once a step, and picks its own rate unless learning_rate is set.</source>
        <translation>build.optimizer.lr 是每个样本后都更新时所用的学习率。Trainyard 每步更新一次，除非设置了 learning_rate，否则会自行选择学习率。</translation>
    </message>
    <message>
        <source>classes</source>
        <translation>类别编号（classes）</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>逗号（comma）</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>恒定（constant）</translation>
    </message>
    <message>
        <source>corpus</source>
        <translation>语料（corpus）</translation>
    </message>
    <message>
        <source>cosine</source>
        <translation>余弦（cosine）</translation>
    </message>
    <message>
        <source>cuBLAS failed: {0}. Check the card with nvidia-smi, then resume the run.</source>
        <translation>cuBLAS 出错：{0}。请用 nvidia-smi 检查显卡，然后继续运行。</translation>
    </message>
    <message>
        <source>cuDNN cannot run a convolution of {0} to {1} channels on {2} x {3} pixels. Try the other precision, or a smaller batch.</source>
        <translation>cuDNN 无法在 {2} x {3} 像素上执行从 {0} 通道到 {1} 通道的卷积。请尝试另一种精度，或更小的批大小。</translation>
    </message>
    <message>
        <source>cuDNN failed: {0} {1}. Check the card with nvidia-smi, then resume the run.</source>
        <translation>cuDNN 出错：{0} {1}。请用 nvidia-smi 检查显卡，然后继续运行。</translation>
    </message>
    <message>
        <source>edge list</source>
        <translation>边列表（edge_list）</translation>
    </message>
    <message>
        <source>euclidean</source>
        <translation>欧氏（euclidean）</translation>
    </message>
    <message>
        <source>exp</source>
        <translation>exp</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>固定（fixed）</translation>
    </message>
    <message>
        <source>fp32</source>
        <translation>fp32</translation>
    </message>
    <message>
        <source>freeze_old is set, and there are no old vectors. Set start_run or start_file.</source>
        <translation>已设置 freeze_old，但没有旧向量。请设置 start_run 或 start_file。</translation>
    </message>
    <message>
        <source>graph</source>
        <translation>图（graph）</translation>
    </message>
    <message>
        <source>graphml</source>
        <translation>graphml</translation>
    </message>
    <message>
        <source>if needed</source>
        <translation>按需（if_needed）</translation>
    </message>
    <message>
        <source>images</source>
        <translation>图像（images）</translation>
    </message>
    <message>
        <source>inv</source>
        <translation>inv</translation>
    </message>
    <message>
        <source>l1</source>
        <translation>l1</translation>
    </message>
    <message>
        <source>l2</source>
        <translation>l2</translation>
    </message>
    <message>
        <source>labels</source>
        <translation>标签（labels）</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>线性（linear）</translation>
    </message>
    <message>
        <source>links</source>
        <translation>链接（links）</translation>
    </message>
    <message>
        <source>matrix market</source>
        <translation>matrix market</translation>
    </message>
    <message>
        <source>momentum</source>
        <translation>动量（momentum）</translation>
    </message>
    <message>
        <source>multiclass</source>
        <translation>多分类（multiclass）</translation>
    </message>
    <message>
        <source>multilabel</source>
        <translation>多标签（multilabel）</translation>
    </message>
    <message>
        <source>multistep</source>
        <translation>multistep</translation>
    </message>
    <message>
        <source>names</source>
        <translation>类别名称（names）</translation>
    </message>
    <message>
        <source>nchw</source>
        <translation>nchw</translation>
    </message>
    <message>
        <source>nesterov</source>
        <translation>nesterov</translation>
    </message>
    <message>
        <source>never</source>
        <translation>从不（never）</translation>
    </message>
    <message>
        <source>nhwc</source>
        <translation>nhwc</translation>
    </message>
    <message>
        <source>node2vec</source>
        <translation>node2vec</translation>
    </message>
    <message>
        <source>numbers</source>
        <translation>数值（numbers）</translation>
    </message>
    <message>
        <source>oneDNN cannot run a convolution of {0} to {1} channels: {2}. Change that layer, or use a GPU.</source>
        <translation>oneDNN 无法执行从 {0} 通道到 {1} 通道的卷积：{2}。请修改该层，或使用 GPU。</translation>
    </message>
    <message>
        <source>oneDNN could not multiply two matrices. Check that memory is free, then resume the run.</source>
        <translation>oneDNN 无法完成矩阵乘法。请检查是否有可用内存，然后继续运行。</translation>
    </message>
    <message>
        <source>pairs</source>
        <translation>对</translation>
    </message>
    <message>
        <source>pictures</source>
        <translation>张</translation>
    </message>
    <message>
        <source>pipe</source>
        <translation>竖线（pipe）</translation>
    </message>
    <message>
        <source>points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>poly</source>
        <translation>poly</translation>
    </message>
    <message>
        <source>ranking</source>
        <translation>排序（ranking）</translation>
    </message>
    <message>
        <source>regression</source>
        <translation>回归（regression）</translation>
    </message>
    <message>
        <source>rgb</source>
        <translation>rgb</translation>
    </message>
    <message>
        <source>rmsprop</source>
        <translation>rmsprop</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>分号（semicolon）</translation>
    </message>
    <message>
        <source>several</source>
        <translation>多标签（several）</translation>
    </message>
    <message>
        <source>sgd</source>
        <translation>sgd</translation>
    </message>
    <message>
        <source>sigmoid</source>
        <translation>sigmoid</translation>
    </message>
    <message>
        <source>softmax</source>
        <translation>softmax</translation>
    </message>
    <message>
        <source>step</source>
        <translation>step</translation>
    </message>
    <message>
        <source>tab</source>
        <translation>制表符（tab）</translation>
    </message>
    <message>
        <source>table</source>
        <translation>表格（table）</translation>
    </message>
    <message>
        <source>test</source>
        <translation>测试（test）</translation>
    </message>
    <message>
        <source>triples</source>
        <translation>三元组</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>验证（validation）</translation>
    </message>
    <message>
        <source>vectors</source>
        <translation>向量（vectors）</translation>
    </message>
    <message>
        <source>word2vec binary</source>
        <translation>word2vec 二进制</translation>
    </message>
    <message>
        <source>word2vec text</source>
        <translation>word2vec 文本</translation>
    </message>
    <message>
        <source>{0} It failed in fresh processes too. Check the card with nvidia-smi, then resume the run.</source>
        <translation>{0} 在新进程中同样失败。请用 nvidia-smi 检查显卡，然后继续运行。</translation>
    </message>
    <message>
        <source>{0} Put the old data back, start a new run, or resume with the data as it was imported.</source>
        <translation>{0} 请恢复旧数据、新建运行，或使用导入时的数据继续。</translation>
    </message>
    <message>
        <source>{0} Put the picture back, or refresh the dataset.</source>
        <translation>{0} 请恢复该图片，或刷新数据集。</translation>
    </message>
    <message>
        <source>{0} The one before it, at step {1}, is good.</source>
        <translation>{0} 它之前第 {1} 步的快照是完好的。</translation>
    </message>
    <message>
        <source>{0} The run went back to step {1}, and goes on with a learning rate of {2}.</source>
        <translation>{0} 运行已回退到第 {1} 步，并以 {2} 的学习率继续。</translation>
    </message>
    <message>
        <source>{0} The run went on in a fresh process.</source>
        <translation>{0} 运行已在新进程中继续。</translation>
    </message>
    <message>
        <source>{0} cannot be &quot;{1}&quot;, which can be read two ways. Write {2}000 or {2}.</source>
        <translation>{0} 不能是“{1}”，它有两种读法。请写成 {2}000 或 {2}。</translation>
    </message>
    <message>
        <source>{0} cannot be &quot;{1}&quot;. Choose one of: {2}.</source>
        <translation>{0} 不能是“{1}”。请选择以下之一：{2}。</translation>
    </message>
    <message>
        <source>{0} cannot be &quot;{1}&quot;. Write numbers without commas, like 10000 or 0.5.</source>
        <translation>{0} 不能是“{1}”。数字中请勿使用逗号，例如 10000 或 0.5。</translation>
    </message>
    <message>
        <source>{0} cannot hold the number {1}.</source>
        <translation>{0} 无法容纳数值 {1}。</translation>
    </message>
    <message>
        <source>{0} could be {1} or {2}. Write the file&apos;s name in its place.</source>
        <translation>{0} 可能是 {1}，也可能是 {2}。请在该处改写为文件名。</translation>
    </message>
    <message>
        <source>{0} devices were picked, and {1} trains on at most {2}. Pick fewer.</source>
        <translation>已选择 {0} 个设备，而 {1} 最多只能在 {2} 个设备上训练。请少选一些。</translation>
    </message>
    <message>
        <source>{0} edges are held out to measure link prediction. Set holdout to 0 to train on all.</source>
        <translation>已留出 {0} 条边用于衡量链接预测。将 holdout 设为 0 可用全部边训练。</translation>
    </message>
    <message>
        <source>{0} entities are in no training triple, so nothing can be learned of them.</source>
        <translation>有 {0} 个实体未出现在任何训练三元组中，因此无法学到关于它们的任何内容。</translation>
    </message>
    <message>
        <source>{0} epochs of {1} edges are too many. Use at most {2}.</source>
        <translation>对 {1} 条边训练 {0} 个轮次太多了。请不要超过 {2} 个。</translation>
    </message>
    <message>
        <source>{0} files, such as {1} and {2}, are read as one split. Move away any that does not belong.</source>
        <translation>{0} 个文件（如 {1} 和 {2}）被读作同一个数据划分。请移走不属于其中的文件。</translation>
    </message>
    <message>
        <source>{0} has changed since the run began, and cannot be read now. {1}</source>
        <translation>{0} 在运行开始后已更改，现在无法读取。{1}</translation>
    </message>
    <message>
        <source>{0} has changed since the run began: it holds other values.</source>
        <translation>{0} 在运行开始后已更改：其中的值不同了。</translation>
    </message>
    <message>
        <source>{0} has changed since the run began: its count of {1} was {2}, and is {3}.</source>
        <translation>{0} 在运行开始后已更改：其 {1} 数量原为 {2}，现为 {3}。</translation>
    </message>
    <message>
        <source>{0} has no layers. Export it without naming one.</source>
        <translation>{0} 没有层。导出时请勿指定层。</translation>
    </message>
    <message>
        <source>{0} has no preset &quot;{1}&quot;. Its presets are: {2}.</source>
        <translation>{0} 没有预设“{1}”。它的预设有：{2}。</translation>
    </message>
    <message>
        <source>{0} has none of the data&apos;s names. It has &quot;{1}&quot; where the data has &quot;{2}&quot;. Give vectors under the same names.</source>
        <translation>{0} 不含数据中的任何名称。它用的是“{1}”，而数据用的是“{2}”。请提供名称一致的向量。</translation>
    </message>
    <message>
        <source>{0} holds a list. Give the name of one file.</source>
        <translation>{0} 是一个列表。请提供单个文件的名称。</translation>
    </message>
    <message>
        <source>{0} in the column &quot;{1}&quot; has another decimal mark than expected. Fix the cell, or set the import option decimal_comma or skip_bad_rows.</source>
        <translation>列“{1}”中 {0} 的小数点符号与预期不同。请修正该单元格，或设置导入选项 decimal_comma 或 skip_bad_rows。</translation>
    </message>
    <message>
        <source>{0} in the column &quot;{1}&quot; may have decimals or thousands. Set the option decimal_comma to true or false.</source>
        <translation>列“{1}”中 {0} 的符号可能是小数点，也可能是千位分隔符。请将选项 decimal_comma 设为 true 或 false。</translation>
    </message>
    <message>
        <source>{0} is a pickle, so the run starts from the .npz file of that name.</source>
        <translation>{0} 是 pickle 文件，因此运行改从同名的 .npz 文件开始。</translation>
    </message>
    <message>
        <source>{0} is a spreadsheet&apos;s error, not a node. Fix the cell, or remove the row.</source>
        <translation>{0} 是电子表格的错误值，不是节点。请修正该单元格，或删除该行。</translation>
    </message>
    <message>
        <source>{0} is no model of the application &quot;{1}&quot;. Change one of the two.</source>
        <translation>{0} 不是应用“{1}”的模型。请修改其中之一。</translation>
    </message>
    <message>
        <source>{0} is not honoured.</source>
        <translation>{0} 不会生效。</translation>
    </message>
    <message>
        <source>{0} is saved as {1}, since Trainyard does not write that format.</source>
        <translation>{0} 将保存为 {1}，因为 Trainyard 不写入该格式。</translation>
    </message>
    <message>
        <source>{0} learns from labels, and this data has none.</source>
        <translation>{0} 需要从标签学习，而此数据没有标签。</translation>
    </message>
    <message>
        <source>{0} must be a number, not &quot;{1}&quot;.</source>
        <translation>{0} 必须是数值，不能是“{1}”。</translation>
    </message>
    <message>
        <source>{0} must be a whole number, not &quot;{1}&quot;.</source>
        <translation>{0} 必须是整数，不能是“{1}”。</translation>
    </message>
    <message>
        <source>{0} must be at least {1}, not {2}.</source>
        <translation>{0} 必须至少为 {1}，不能是 {2}。</translation>
    </message>
    <message>
        <source>{0} must be at most {1}, not {2}.</source>
        <translation>{0} 必须至多为 {1}，不能是 {2}。</translation>
    </message>
    <message>
        <source>{0} must be from {1} to {2}, not {3}.</source>
        <translation>{0} 必须在 {1} 到 {2} 之间，不能是 {3}。</translation>
    </message>
    <message>
        <source>{0} must be true or false, not &quot;{1}&quot;.</source>
        <translation>{0} 必须是 true 或 false，不能是“{1}”。</translation>
    </message>
    <message>
        <source>{0} names hold a tab or a line break, which is written as a space.</source>
        <translation>有 {0} 个名称含有制表符或换行符，这些字符被写为空格。</translation>
    </message>
    <message>
        <source>{0} needs a multiple of {1} dimensions, and dim is {2}. Set it to {3}.</source>
        <translation>{0} 要求维数是 {1} 的倍数，而 dim 为 {2}。请将其设为 {3}。</translation>
    </message>
    <message>
        <source>{0} needs pictures of at least {1} x {1}, and these samples are {2} x {3}. Set image_size, or use the model mlp.</source>
        <translation>{0} 需要至少 {1} x {1} 的图片，而这些样本为 {2} x {3}。请设置 image_size，或使用模型 mlp。</translation>
    </message>
    <message>
        <source>{0} nodes cannot fill {1} blocks. Set blocks to 0.</source>
        <translation>{0} 个节点不足以分成 {1} 块。请将 blocks 设为 0。</translation>
    </message>
    <message>
        <source>{0} of the {1} test triples name an entity that is unseen in training. mrr counts them, and mrr_seen does not.</source>
        <translation>{1} 个测试三元组中有 {0} 个含有训练时未见过的实体。mrr 将它们计入，mrr_seen 则不计入。</translation>
    </message>
    <message>
        <source>{0} of {1} names start from their vectors in {2}.</source>
        <translation>{1} 个名称中有 {0} 个以其在 {2} 中的向量作为初始值。</translation>
    </message>
    <message>
        <source>{0} of {1} pairs have no score, as they name a node that is not in the graph. The first is &quot;{2}&quot; on line {3}.</source>
        <translation>{1} 个节点对中有 {0} 个没有得分，因为它们含有不在图中的节点。第一个是第 {3} 行的“{2}”。</translation>
    </message>
    <message>
        <source>{0} of {1} relations start from their vectors in {2}.</source>
        <translation>{1} 个关系中有 {0} 个以其在 {2} 中的向量作为初始值。</translation>
    </message>
    <message>
        <source>{0} of {1} triples have no score, as the run does not know one of their names. The first is &quot;{2}&quot; on line {3}.</source>
        <translation>{1} 个三元组中有 {0} 个没有得分，因为它们含有该运行未知的名称。第一个是第 {3} 行的“{2}”。</translation>
    </message>
    <message>
        <source>{0} of {1} words occur fewer than {2} times, and are left out.</source>
        <translation>{1} 个词中有 {0} 个出现次数少于 {2} 次，已略去。</translation>
    </message>
    <message>
        <source>{0} samples are trained on, and {1} are kept for validation. The net has {2} parameters.</source>
        <translation>{0} 个样本用于训练，{1} 个留作验证。网络有 {2} 个参数。</translation>
    </message>
    <message>
        <source>{0} stands for a dataset, and the catalog has none named &quot;{1}&quot;. Nothing is downloaded: add the data under that name.</source>
        <translation>{0} 代表一个数据集，而数据目录中没有名为“{1}”的数据集。程序不会下载任何内容：请以该名称添加数据。</translation>
    </message>
    <message>
        <source>{0} statements of {1} end in a literal instead of an entity, and are left out.</source>
        <translation>{1} 中有 {0} 条语句以字面量而非实体结尾，已略去。</translation>
    </message>
    <message>
        <source>{0} test triples are also training triples, which flatters the scores.</source>
        <translation>有 {0} 个测试三元组同时也是训练三元组，这会使得分虚高。</translation>
    </message>
    <message>
        <source>{0} trains on data of the kind &quot;{1}&quot;, and &quot;{2}&quot; is of the kind &quot;{3}&quot;.</source>
        <translation>{0} 使用“{1}”类型的数据训练，而“{2}”的类型是“{3}”。</translation>
    </message>
    <message>
        <source>{0} triples are held out to score the run on. Set holdout to 0 to train on all.</source>
        <translation>已留出 {0} 个三元组用于为运行评分。将 holdout 设为 0 可用全部三元组训练。</translation>
    </message>
    <message>
        <source>{0} triples repeat an earlier one, and so weigh more in training.</source>
        <translation>有 {0} 个三元组与之前的重复，因此在训练中权重更高。</translation>
    </message>
    <message>
        <source>{0}, line {1}</source>
        <translation>{0}，第 {1} 行</translation>
    </message>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}：{1}</translation>
    </message>
    <message>
        <source>Exact blocks</source>
        <translation>精确分块</translation>
    </message>
    <message>
        <source>How often in a run several ranks merge their vectors, or blocks take their turns. Fewer move less data.</source>
        <translation>一次运行中多个 rank 合并向量的次数，或各分块轮换的次数。次数越少，传输的数据越少。</translation>
    </message>
    <message>
        <source>The GPU keeps the vectors in half precision.</source>
        <translation>GPU 以半精度保存向量。</translation>
    </message>
    <message>
        <source>The vectors stay in main memory. {0} of their {1} blocks are trained at a time.</source>
        <translation>向量保留在内存中。每次训练其 {1} 个分块中的 {0} 个。</translation>
    </message>
    <message>
        <source>Vectors that do not fit the GPUs stay in main memory, and go through them in blocks. That is slower.</source>
        <translation>GPU 容纳不下的向量保留在内存中，分块送入 GPU 处理。这会更慢。</translation>
    </message>
    <message>
        <source>XGBoost takes one rank on each GPU. Start no more processes than there are GPUs.</source>
        <translation>XGBoost 在每个 GPU 上只使用一个 rank。启动的进程数请勿超过 GPU 的数量。</translation>
    </message>
    <message>
        <source>fp16</source>
        <translation>fp16</translation>
    </message>
    <message>
        <source>Cuts the vectors into at least this many blocks. With 0 they are cut only if they do not fit, and the plan chooses how many.</source>
        <translation>将向量至少切分为这么多块。为 0 时，仅在容纳不下时才切分，块数由计划决定。</translation>
    </message>
    <message>
        <source>Staged blocks train exactly the pairs that whole tables would, which is several times slower. Otherwise, on one device, walks keep to the blocks that are on it.</source>
        <translation>从内存载入的分块所训练的节点对与完整表完全相同，但会慢数倍。否则，在单个设备上，游走只在该设备上的分块内进行。</translation>
    </message>
    <message>
        <source>A rank still hangs, so its process is ended. The run can be resumed from its last snapshot.</source>
        <translation>仍有 rank 无响应，因此结束其进程。可以从最后一个快照继续运行。</translation>
    </message>
    <message>
        <source>All ranks have waited {0} for an exchange.</source>
        <translation>所有 rank 已等待数据交换 {0}。</translation>
    </message>
    <message>
        <source>An earlier release had misread these Parquet parts, so they were imported again. Runs from before that trained on wrong data: train them again.</source>
        <translation>早期版本读错了这些 Parquet 分片，因此已重新导入。此前的运行使用了错误的数据，请重新训练。</translation>
    </message>
    <message>
        <source>An earlier release imported this run&apos;s Parquet parts, and may have lost rows or swapped columns. Verifying its snapshots tells.</source>
        <translation>此运行的 Parquet 分片由早期版本导入，可能丢失了行或弄混了列。校验其快照即可确认。</translation>
    </message>
    <message>
        <source>An earlier release misread the Parquet parts at {0}, so this run has wrong data. Train a new run on that path.</source>
        <translation>早期版本读错了 {0} 中的 Parquet 分片，因此此运行的数据有误。请用该路径训练新的运行。</translation>
    </message>
    <message>
        <source>Another program keeps this workspace locked. If it was suspended, let it go on.</source>
        <translation>另一个程序一直锁定着此工作区。如果它已被挂起，请让它继续运行。</translation>
    </message>
    <message>
        <source>Let ranks open network ports</source>
        <translation>允许 rank 打开网络端口</translation>
    </message>
    <message>
        <source>Links to a folder above them, to another class or to another split are left out: {0}, such as {1}.</source>
        <translation>指向上级文件夹、其他类别或其他数据划分的链接已被略过：{0} 个，例如 {1}。</translation>
    </message>
    <message>
        <source>Of several ranks, one that is silent or keeps the others waiting this long ends the run.</source>
        <translation>有多个 rank 时，若某个 rank 无响应或让其他 rank 等待达到此时长，运行即结束。</translation>
    </message>
    <message>
        <source>Rank {0} has kept the others waiting for {1}.</source>
        <translation>Rank {0} 已让其他 rank 等待了 {1}。</translation>
    </message>
    <message>
        <source>Reading this needs at least {0} of memory, and {1} is free. Use a part of it, close other programs, or raise the memory limit.</source>
        <translation>读取它至少需要 {0} 内存，而可用内存为 {1}。请只使用其中一部分、关闭其他程序或提高内存上限。</translation>
    </message>
    <message>
        <source>Reading this needs more than the {0} of memory that is free. Use a part of it, close other programs, or raise the memory limit.</source>
        <translation>读取它所需的内存超过了可用的 {0}。请只使用其中一部分、关闭其他程序或提高内存上限。</translation>
    </message>
    <message>
        <source>Resume the run from its snapshot. If GPUs hang again, set NCCL_P2P_DISABLE=1, which avoids faulty peer access. If a step can take that long, raise rank_timeout_seconds.</source>
        <translation>请从快照继续运行。如果 GPU 再次卡住，请设置 NCCL_P2P_DISABLE=1 以避开有故障的对等访问。如果单步可能耗时这么久，请增大 rank_timeout_seconds。</translation>
    </message>
    <message>
        <source>Several ranks on one machine need it, since XGBoost cannot keep them to loopback. Without it, one device trains.</source>
        <translation>同一台机器上的多个 rank 需要此项，因为 XGBoost 无法将它们限制在回环接口上。不启用时只用一个设备训练。</translation>
    </message>
    <message>
        <source>The catalog was lost or damaged. It was rebuilt from the runs, which name {0} of its datasets. Add any others again.</source>
        <translation>数据目录已丢失或损坏，现已根据运行记录重建，其中涉及 {0} 个数据集。其余的请重新添加。</translation>
    </message>
    <message>
        <source>The process that trains this run has not answered for {0}.</source>
        <translation>训练此运行的进程已有 {0} 没有响应。</translation>
    </message>
    <message>
        <source>The run &quot;{0}&quot; has pinned snapshots ({1}), which would be deleted with it.</source>
        <translation>运行“{0}”有已固定的快照（{1} 个），它们会被一并删除。</translation>
    </message>
    <message>
        <source>The run trains on one device. {0}</source>
        <translation>此运行只在一个设备上训练。{0}</translation>
    </message>
    <message>
        <source>The run&apos;s newest snapshots are in this folder, which is out of reach. Connect its disk, or choose an earlier snapshot by its step.</source>
        <translation>此运行最新的快照位于该文件夹中，但目前无法访问。请连接其磁盘，或按步数选择较早的快照。</translation>
    </message>
    <message>
        <source>The snapshot that the run finished with, at step {0}, is gone. Resume the run to train it again, or choose an earlier snapshot by its step.</source>
        <translation>运行在第 {0} 步完成时的快照已不存在。请继续运行以重新训练，或按步数选择较早的快照。</translation>
    </message>
    <message>
        <source>The snapshots in {0} may belong to a copy of this run too, and are left as they are. This run keeps its own in {1}.</source>
        <translation>{0} 中的快照可能也属于此运行的某个副本，因此保持不变。此运行将自己的快照保存在 {1}。</translation>
    </message>
    <message>
        <source>The sum did not come back within {0}. Do not train on this set. If NCCL_P2P_DISABLE=1 cures it, peer access is at fault.</source>
        <translation>求和未在 {0} 内返回。请勿用这组设备训练。如果设置 NCCL_P2P_DISABLE=1 后恢复正常，则是对等访问有故障。</translation>
    </message>
    <message>
        <source>The workspace&apos;s index was damaged, and is kept as {0}. It was made again, and nothing is lost.</source>
        <translation>工作区的索引已损坏，原文件保留为 {0}。索引已重建，没有丢失任何内容。</translation>
    </message>
    <message>
        <source>This file changed while it was being read. Wait until it is complete, and try again.</source>
        <translation>此文件在读取过程中发生了变化。请等它写完后重试。</translation>
    </message>
    <message>
        <source>This file is not Trainyard&apos;s, or is damaged. Move it away, or choose another workspace.</source>
        <translation>此文件不属于 Trainyard，或已损坏。请将其移走，或选择其他工作区。</translation>
    </message>
    <message>
        <source>This file is protected against writing. Choose another name.</source>
        <translation>此文件受写保护。请选择其他名称。</translation>
    </message>
    <message>
        <source>This file would become a part of the data at {0}. Choose another folder.</source>
        <translation>此文件会成为 {0} 中数据的一部分。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>This file&apos;s header is larger than 16 MiB. Save only the tensors of the net.</source>
        <translation>此文件的文件头超过 16 MiB。请只保存网络的张量。</translation>
    </message>
    <message>
        <source>This record of a dataset is damaged. Put it back from a copy, or delete it and add the data again.</source>
        <translation>此数据集记录已损坏。请从副本恢复，或将其删除后重新添加数据。</translation>
    </message>
    <message>
        <source>Trainyard keeps files of a workspace or a snapshot under this name, or in a folder above it. Choose another place.</source>
        <translation>Trainyard 在此名称下或其上级文件夹中保存工作区或快照的文件。请选择其他位置。</translation>
    </message>
    <message>
        <source>Wait for a rank (seconds)</source>
        <translation>等待 rank 的时间（秒）</translation>
    </message>
    <message>
        <source>XGBoost&apos;s ranks listen on every network of this machine, and anyone who reaches them can end the run. Behind a firewall, set open_ports=true to share the run.</source>
        <translation>XGBoost 的 rank 会监听本机的所有网络，任何能连上它们的人都可以终止运行。如果有防火墙保护，可设置 open_ports=true 来分担运行。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; was not expected. See {1} --help.</source>
        <translation>不应出现“{0}”。请参阅 {1} --help。</translation>
    </message>
    <message>
        <source>An earlier release imported these Parquet parts, and may have lost rows or swapped columns. Import the dataset again.</source>
        <translation>这些 Parquet 分片由早期版本导入，可能丢失了行或弄混了列。请重新导入该数据集。</translation>
    </message>
    <message>
        <source>Validation loss</source>
        <translation>验证损失</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Top-5 accuracy</source>
        <translation>Top-5 准确率</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>Mean absolute error</source>
        <translation>平均绝对误差</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>NDCG at 10</source>
        <translation>NDCG@10</translation>
    </message>
    <message>
        <source>Best round</source>
        <translation>最佳轮</translation>
    </message>
    <message>
        <source>Loss across folds</source>
        <translation>各折平均损失</translation>
    </message>
    <message>
        <source>Spread across folds</source>
        <translation>各折离散度</translation>
    </message>
    <message>
        <source>Accuracy across folds</source>
        <translation>各折平均准确率</translation>
    </message>
    <message>
        <source>Link AUC</source>
        <translation>链接 AUC</translation>
    </message>
    <message>
        <source>Micro-F1</source>
        <translation>Micro-F1</translation>
    </message>
    <message>
        <source>Macro-F1</source>
        <translation>Macro-F1</translation>
    </message>
    <message>
        <source>Mean rank</source>
        <translation>平均排名</translation>
    </message>
    <message>
        <source>MRR</source>
        <translation>MRR</translation>
    </message>
    <message>
        <source>MRR, seen entities</source>
        <translation>MRR（已见实体）</translation>
    </message>
    <message>
        <source>Hits@1</source>
        <translation>Hits@1</translation>
    </message>
    <message>
        <source>Hits@3</source>
        <translation>Hits@3</translation>
    </message>
    <message>
        <source>Hits@10</source>
        <translation>Hits@10</translation>
    </message>
    <message>
        <source>Neighbour accuracy</source>
        <translation>近邻准确率</translation>
    </message>
    <message>
        <source>An earlier run of this command exports here. Give each dataset once.</source>
        <translation>此命令中较早的一个运行会导出到这里。每个数据集请只指定一次。</translation>
    </message>
    <message>
        <source>Another process has the run &quot;{0}&quot;, so --set, --devices and --export cannot apply. Stop the run, then resume it.</source>
        <translation>另一个进程正占用运行“{0}”，因此 --set、--devices 和 --export 无法生效。请先停止该运行，再继续。</translation>
    </message>
    <message>
        <source>No run has the metric &quot;{0}&quot;, so &quot;{1}&quot; ranks them. They have: {2}.</source>
        <translation>没有运行具有指标“{0}”，因此按“{1}”排名。它们的指标有：{2}。</translation>
    </message>
    <message>
        <source>The data is missing. After &quot;{0}&quot;, give a dataset&apos;s name or a path.</source>
        <translation>缺少数据。请在“{0}”之后给出数据集名称或路径。</translation>
    </message>
    <message>
        <source>The dataset &quot;{0}&quot; reads this source with other options. To use those, give its name.</source>
        <translation>数据集“{0}”以其他选项读取此来源。要使用那些选项，请给出它的名称。</translation>
    </message>
    <message>
        <source>The newest good snapshot is from step {0} of {1}.</source>
        <translation>最新的完好快照来自第 {0} 步（共 {1} 步）。</translation>
    </message>
    <message>
        <source>The path of the data is empty. Give a file.</source>
        <translation>数据的路径为空。请给出一个文件。</translation>
    </message>
    <message>
        <source>The run &quot;{0}&quot; has no layers to look into. Use trainyard-cli predict.</source>
        <translation>运行“{0}”没有可查看的层。请使用 trainyard-cli predict。</translation>
    </message>
    <message>
        <source>The run has no tag &quot;{0}&quot;. Its tags are: {1}.</source>
        <translation>该运行没有标记“{0}”。它的标记有：{1}。</translation>
    </message>
    <message>
        <source>There is no such file or folder, and no dataset named &quot;{0}&quot;. Check the path, or see trainyard-cli data list.</source>
        <translation>没有这个文件或文件夹，也没有名为“{0}”的数据集。请检查路径，或查看 trainyard-cli data list。</translation>
    </message>
    <message>
        <source>This has changed or moved since it was imported as &quot;{0}&quot;. Give its path, or use trainyard-cli data refresh.</source>
        <translation>自导入为“{0}”以来，它已被更改或移动。请给出其路径，或使用 trainyard-cli data refresh。</translation>
    </message>
    <message>
        <source>This run has no snapshot at step {0}. See trainyard-cli snapshots list.</source>
        <translation>此运行在第 {0} 步没有快照。请查看 trainyard-cli snapshots list。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is taken as the dataset from {1}. For the path, write ./{0}.</source>
        <translation>“{0}”被视为来自 {1} 的数据集。若指路径，请写 ./{0}。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is taken as the path ./{0}, and not as the dataset from {1}.</source>
        <translation>“{0}”被视为路径 ./{0}，而不是来自 {1} 的数据集。</translation>
    </message>
    <message>
        <source>{0} has changed or moved since it was imported, and &quot;{1}&quot; holds the data as it was then. To update it, use trainyard-cli data refresh.</source>
        <translation>{0} 自导入以来已被更改或移动，“{1}”保存的是当时的数据。要更新它，请使用 trainyard-cli data refresh。</translation>
    </message>
    <message>
        <source>{0} holds other data than when the run file was written.</source>
        <translation>{0} 中的数据与写入运行文件时不同。</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>How to read a column whose dates could all have their day or their month first.</source>
        <translation>当一列日期既可能日在前也可能月在前时，如何读取。</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Index column</source>
        <translation>索引列</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>Keep the labels&apos; case</source>
        <translation>保留标签的大小写</translation>
    </message>
    <message>
        <source>Keeps labels such as Oak and oak apart, as two classes.</source>
        <translation>将 Oak 和 oak 这样的标签保留为两个类别。</translation>
    </message>
    <message>
        <source>Kinds of node</source>
        <translation>节点种类</translation>
    </message>
    <message>
        <source>Order in dates</source>
        <translation>日期顺序</translation>
    </message>
    <message>
        <source>Path column</source>
        <translation>路径列</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Row weight column</source>
        <translation>行权重列</translation>
    </message>
    <message>
        <source>Several columns are called &quot;{0}&quot;. Rename or remove one, or give the column by its number.</source>
        <translation>有多列名为“{0}”。请重命名或删除其中一列，或用序号指定该列。</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Split column</source>
        <translation>划分列</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>Text column</source>
        <translation>文本列</translation>
    </message>
    <message>
        <source>The column of classes or of values to predict: its name, its number from 1, or none.</source>
        <translation>类别或待预测值所在的列：列名、从 1 开始的序号，或 none。</translation>
    </message>
    <message>
        <source>The column of free text: its name, its number from 1, or none.</source>
        <translation>自由文本所在的列：列名、从 1 开始的序号，或 none。</translation>
    </message>
    <message>
        <source>The column that identifies a row, and is not learned from: its name, its number from 1, or none.</source>
        <translation>用于标识行、不参与学习的列：列名、从 1 开始的序号，或 none。</translation>
    </message>
    <message>
        <source>The column that only numbers the rows: its name, its number from 1, or none.</source>
        <translation>仅为各行编号的列：列名、从 1 开始的序号，或 none。</translation>
    </message>
    <message>
        <source>The column that says how much each row counts: its name, its number from 1, or none.</source>
        <translation>表示每行权重的列：列名、从 1 开始的序号，或 none。</translation>
    </message>
    <message>
        <source>The column that says when a row was made: its name, its number from 1, or none.</source>
        <translation>表示每行产生时间的列：列名、从 1 开始的序号，或 none。</translation>
    </message>
    <message>
        <source>The column that says where each picture is: its name, its number from 1, or none.</source>
        <translation>表示每张图片位置的列：列名、从 1 开始的序号，或 none。</translation>
    </message>
    <message>
        <source>The column that says whether a row is for training, validation or the test: its name, its number from 1, or none.</source>
        <translation>表示一行用于训练、验证还是测试的列：列名、从 1 开始的序号，或 none。</translation>
    </message>
    <message>
        <source>The encoding of text that is not UTF-8, such as windows-1252, utf-16 or gb18030.</source>
        <translation>非 UTF-8 文本的编码，例如 windows-1252、utf-16 或 gb18030。</translation>
    </message>
    <message>
        <source>The sheet of a workbook: its name, or its number from 1.</source>
        <translation>工作簿中的工作表：名称或从 1 开始的序号。</translation>
    </message>
    <message>
        <source>There is no encoding &quot;{0}&quot;. Give one such as windows-1252, utf-16 or gb18030.</source>
        <translation>没有名为“{0}”的编码。请使用 windows-1252、utf-16 或 gb18030 等。</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save it as UTF-8 (&quot;CSV UTF-8&quot; in a spreadsheet), or name its encoding in the option encoding, such as windows-1252.</source>
        <translation>这不是 UTF-8 文本。请另存为 UTF-8（电子表格中的“CSV UTF-8”），或在选项 encoding 中指定其编码，例如 gb18030。</translation>
    </message>
    <message>
        <source>This text is not in the encoding that was given. Set the option encoding to another.</source>
        <translation>此文本不是所指定的编码。请将选项 encoding 设为其他编码。</translation>
    </message>
    <message>
        <source>Time column</source>
        <translation>时间列</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>With two, as for users and items, a source and a target of the same name are different nodes.</source>
        <translation>若为两种（如用户与物品），同名的起点和终点是不同的节点。</translation>
    </message>
    <message>
        <source>day first</source>
        <translation>日在前</translation>
    </message>
    <message>
        <source>double colon</source>
        <translation>双冒号</translation>
    </message>
    <message>
        <source>month first</source>
        <translation>月在前</translation>
    </message>
    <message>
        <source>one</source>
        <translation>一种</translation>
    </message>
    <message>
        <source>two</source>
        <translation>两种</translation>
    </message>
    <message>
        <source>A formula in this row has no saved result. Open the workbook in a spreadsheet, and save it again.</source>
        <translation>此行的某个公式没有已保存的结果。请用电子表格程序打开工作簿并重新保存。</translation>
    </message>
    <message>
        <source>A graph</source>
        <translation>图</translation>
    </message>
    <message>
        <source>A part of this workbook unpacks to {0}, and the most is {1}. Save the sheet as CSV.</source>
        <translation>此工作簿的某一部分解压后为 {0}，上限是 {1}。请将工作表另存为 CSV。</translation>
    </message>
    <message>
        <source>A picture may have several labels. If each cell names one class, set the option &quot;labels_are&quot; to names.</source>
        <translation>一张图片可以有多个标签。如果每个单元格只表示一个类别，请将选项“labels_are”设为 names。</translation>
    </message>
    <message>
        <source>A table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>All of them, as numbers</source>
        <translation>全部，作为数值</translation>
    </message>
    <message>
        <source>All {0} pictures are alike, so nothing can be learned from them. Check how they were saved.</source>
        <translation>全部 {0} 张图片都相同，无法从中学习。请检查它们的保存方式。</translation>
    </message>
    <message>
        <source>An array of edges has two axes. Save one with a row for each edge.</source>
        <translation>边的数组应有两个轴。请保存为每条边一行的数组。</translation>
    </message>
    <message>
        <source>An edge index is a row of sources, an equally long row of targets, and perhaps one of weights. Fix the file, or set the format option.</source>
        <translation>边索引由一行源节点、等长的一行目标节点以及可选的一行权重组成。请修正文件，或设置 format 选项。</translation>
    </message>
    <message>
        <source>Both {0} and {1} label these pictures. Give one of them in place of the folder.</source>
        <translation>{0} 和 {1} 都含有这些图片的标签。请指定其中一个文件，而不是文件夹。</translation>
    </message>
    <message>
        <source>By their names, these files hold negative examples, and are left out: {0}.</source>
        <translation>从名称看，这些文件包含负样本，已被略过：{0}。</translation>
    </message>
    <message>
        <source>By their names, these files hold no edges or triples to train on: {0}.</source>
        <translation>从名称看，这些文件不包含可用于训练的边或三元组：{0}。</translation>
    </message>
    <message>
        <source>Column {0} was taken for times, and is not used. If it holds weights, set the weight option.</source>
        <translation>第 {0} 列被视为时间，未被使用。如果它是权重，请设置 weight 选项。</translation>
    </message>
    <message>
        <source>Commas mark decimals</source>
        <translation>逗号是小数点</translation>
    </message>
    <message>
        <source>DuckDB, which reads Parquet, did not start. Build or install Trainyard again.</source>
        <translation>用于读取 Parquet 的 DuckDB 未能启动。请重新构建或安装 Trainyard。</translation>
    </message>
    <message>
        <source>Each column is an edge</source>
        <translation>每列是一条边</translation>
    </message>
    <message>
        <source>Each row and column of the matrix needs a name of its own. Change &quot;{0}&quot;.</source>
        <translation>矩阵的每一行和每一列都需要各自的名称。请修改“{0}”。</translation>
    </message>
    <message>
        <source>Each row is a node</source>
        <translation>每行是一个节点</translation>
    </message>
    <message>
        <source>Each row is an edge</source>
        <translation>每行是一条边</translation>
    </message>
    <message>
        <source>For the test</source>
        <translation>用于测试</translation>
    </message>
    <message>
        <source>It is an edge</source>
        <translation>这是一条边</translation>
    </message>
    <message>
        <source>It is not a JPEG, PNG, WebP, TIFF, BMP or GIF. Export it as PNG or JPEG.</source>
        <translation>它不是 JPEG、PNG、WebP、TIFF、BMP 或 GIF。请导出为 PNG 或 JPEG。</translation>
    </message>
    <message>
        <source>It is unclear which array of this archive holds the edges. Call it &quot;edges&quot;.</source>
        <translation>无法确定此归档中哪个数组包含边。请将其命名为“edges”。</translation>
    </message>
    <message>
        <source>Its format is {0}, which cannot be read. Export it as PNG or JPEG.</source>
        <translation>它的格式是 {0}，无法读取。请导出为 PNG 或 JPEG。</translation>
    </message>
    <message>
        <source>Labels that differ only in letter case or a final full stop, such as &quot;{0}&quot; and &quot;{1}&quot;, are one class. To keep them apart, set the option keep_label_case.</source>
        <translation>仅大小写或末尾句点不同的标签（如“{0}”和“{1}”）视为同一类别。若要区分，请设置选项 keep_label_case。</translation>
    </message>
    <message>
        <source>Line {0} (&quot;{1}&quot;) was skipped as a count. If it is data, set the header option to false.</source>
        <translation>第 {0} 行（“{1}”）被视为计数而跳过。如果它是数据，请将 header 选项设为 false。</translation>
    </message>
    <message>
        <source>No column here names pictures that can be found. Set the option &quot;root&quot; to their folder, or path_column to their column.</source>
        <translation>没有哪一列指向可以找到的图片。请将选项“root”设为图片所在的文件夹，或将 path_column 设为图片所在的列。</translation>
    </message>
    <message>
        <source>No picture can be read. The first is {0} A list&apos;s paths start at the list, or at the option &quot;root&quot;.</source>
        <translation>没有可读取的图片。第一张是 {0} 列表中的路径从列表所在位置或选项“root”算起。</translation>
    </message>
    <message>
        <source>No picture can be read. The first is {0}</source>
        <translation>没有可读取的图片。第一张是 {0}</translation>
    </message>
    <message>
        <source>Numbers to predict</source>
        <translation>要预测的数值</translation>
    </message>
    <message>
        <source>One class</source>
        <translation>一个类别</translation>
    </message>
    <message>
        <source>Only the array &quot;{0}&quot; was read. To use weights, save them in it.</source>
        <translation>只读取了数组“{0}”。要使用权重，请将其保存在该数组中。</translation>
    </message>
    <message>
        <source>Parquet is read and written by DuckDB, and this Trainyard was built without it. Run packaging/run.sh, which fetches it.</source>
        <translation>Parquet 由 DuckDB 读写，而此 Trainyard 构建时未包含它。请运行 packaging/run.sh 获取。</translation>
    </message>
    <message>
        <source>Parquet is read and written by DuckDB, which cannot be loaded: {0}. Build or install Trainyard again.</source>
        <translation>Parquet 由 DuckDB 读写，但无法加载它：{0}。请重新构建或安装 Trainyard。</translation>
    </message>
    <message>
        <source>Parquet table</source>
        <translation>Parquet 表格</translation>
    </message>
    <message>
        <source>Pictures such as &quot;{0}&quot; stand in several rows with different labels. Set the option &quot;labels_are&quot; to several to join them, or to names to keep the rows.</source>
        <translation>“{0}”等图片出现在多行中且标签不同。请将选项“labels_are”设为 several 以合并，或设为 names 以保留各行。</translation>
    </message>
    <message>
        <source>Points mark decimals</source>
        <translation>句点是小数点</translation>
    </message>
    <message>
        <source>Runs are scored on the edges in {0}, unless the setting test_edges names others.</source>
        <translation>除非 test_edges 设置另有指定，运行将用 {0} 中的边评分。</translation>
    </message>
    <message>
        <source>Runs are scored on the labels in {0}, unless the setting label names others.</source>
        <translation>除非 label 设置另有指定，运行将用 {0} 中的标签评分。</translation>
    </message>
    <message>
        <source>Several columns hold lists of numbers, such as &quot;{0}&quot; and &quot;{1}&quot;. Name the vector&apos;s in the option numbers.</source>
        <translation>有多列包含数字列表，例如“{0}”和“{1}”。请在选项 numbers 中指定向量所在的列。</translation>
    </message>
    <message>
        <source>Several columns may hold the label: {0}. Set the option label_column to one, to several columns of numbers between commas, or to none.</source>
        <translation>有多列可能是标签：{0}。请将选项 label_column 设为其中一列、用逗号分隔的多个数值列，或 none。</translation>
    </message>
    <message>
        <source>Several labels</source>
        <translation>多个标签</translation>
    </message>
    <message>
        <source>Skip the counts</source>
        <translation>跳过计数</translation>
    </message>
    <message>
        <source>The 16-bit pictures use little of their range, so {0} is black and {1} is white.</source>
        <translation>这些 16 位图片只用到取值范围的一小部分，因此以 {0} 为黑、{1} 为白。</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; has years of two digits: {1} was read as {2}. If that is wrong, write them with four.</source>
        <translation>列“{0}”的年份为两位数：{1} 被读作 {2}。如有误，请写成四位数。</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; holds lists of {1} numbers, and this row does not. Complete the list, or empty the cell.</source>
        <translation>列“{0}”包含由 {1} 个数字组成的列表，但此行不是。请补全列表或清空单元格。</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; sets rows apart for the same split as this file. Move the file away, or choose the training file alone.</source>
        <translation>列“{0}”与此文件划出了同一部分数据。请移走此文件，或只选择训练文件。</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; was given two roles. Take it out of one of the options.</source>
        <translation>列“{0}”被指定了两种角色。请将它从其中一个选项中去掉。</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; was read as text, because {1} may have its day or its month first. Set the option date_order to day_first or month_first.</source>
        <translation>列“{0}”被读作文本，因为 {1} 既可能日在前也可能月在前。请将选项 date_order 设为 day_first 或 month_first。</translation>
    </message>
    <message>
        <source>The columns &quot;{0}&quot; and &quot;{1}&quot; both hold {2}. Set the option node_kinds to one if that is the same node, or to two if they number different things.</source>
        <translation>列“{0}”和“{1}”都包含 {2}。如果这是同一个节点，请将 node_kinds 选项设为 one；如果两列是不同事物的编号，请设为 two。</translation>
    </message>
    <message>
        <source>The compression of this TIFF cannot be read. Export it as PNG.</source>
        <translation>无法读取此 TIFF 的压缩方式。请导出为 PNG。</translation>
    </message>
    <message>
        <source>The file declares the column &quot;{0}&quot; as text, so its digits are categories. If they are numbers, name the column in the import option numbers.</source>
        <translation>文件将列“{0}”声明为文本，因此其中的数字被视为分类。如果它们是数值，请在导入选项 numbers 中指定该列。</translation>
    </message>
    <message>
        <source>The first row (&quot;{0}&quot;) was read as an edge. If pandas wrote it as a header, set the header option to true.</source>
        <translation>第一行（“{0}”）被读作一条边。如果它是 pandas 写入的表头，请将 header 选项设为 true。</translation>
    </message>
    <message>
        <source>The folders and {0} give the pictures different labels. Set the option label_column to a column such as {1} for the table, or to none for the folders.</source>
        <translation>文件夹与 {0} 给出的图片标签不同。要使用表格，请将选项 label_column 设为某一列（如 {1}）；要使用文件夹，请设为 none。</translation>
    </message>
    <message>
        <source>The folders</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>The import option &quot;{0}&quot; does not apply to data of the kind &quot;{1}&quot;, only to: {2}. Leave it out.</source>
        <translation>导入选项“{0}”不适用于“{1}”类型的数据，只适用于：{2}。请去掉它。</translation>
    </message>
    <message>
        <source>The label &quot;{0}&quot; is there twice, and its copy &quot;{1}&quot; would give it away. Remove that column, or name it in the setting ignore.</source>
        <translation>标签“{0}”出现了两次，其副本“{1}”会泄露答案。请删除该列，或在设置 ignore 中指定它。</translation>
    </message>
    <message>
        <source>The label &quot;{0}&quot; may be several tags, or the name of one class. Set the option &quot;labels_are&quot; to several or names.</source>
        <translation>标签“{0}”可能是多个标签，也可能是一个类别的名称。请将选项“labels_are”设为 several 或 names。</translation>
    </message>
    <message>
        <source>The label &quot;{0}&quot; should be 1 for an edge or 0 for none. Fix it, or set the option label_column to none.</source>
        <translation>标签“{0}”应为 1（是边）或 0（不是边）。请修正，或将 label_column 选项设为 none。</translation>
    </message>
    <message>
        <source>The labels are {0} codes up to {1}, so each is a class. To make them the numbers of a net&apos;s outputs, set the option &quot;labels_are&quot; to classes.</source>
        <translation>标签是 {0} 个代码，最大为 {1}，因此每个代码是一个类别。要将它们用作网络输出的编号，请将选项“labels_are”设为 classes。</translation>
    </message>
    <message>
        <source>The labels are {0} different whole numbers in {1} rows, up to {2}. Set the option &quot;labels_are&quot; to numbers to predict them, or to names for a class each.</source>
        <translation>标签是 {1} 行中的 {0} 个不同整数，最大为 {2}。请将选项“labels_are”设为 numbers 以预测数值，或设为 names 使每个数成为一个类别。</translation>
    </message>
    <message>
        <source>The lists in column {0} were cut short with &quot;...&quot; when they were printed. Save the table as Parquet.</source>
        <translation>第 {0} 列的列表在打印时被“...”截断。请将表格另存为 Parquet。</translation>
    </message>
    <message>
        <source>The matrix holds {0}, but a weight is finite and at least 0. Fix it, or set the weight option to none.</source>
        <translation>矩阵中有 {0}，但权重必须是不小于 0 的有限数。请修正，或将 weight 选项设为 none。</translation>
    </message>
    <message>
        <source>The matrix&apos;s {0} rows and {1} columns are two kinds of node, named as in {2} and {3}.</source>
        <translation>矩阵的 {0} 行和 {1} 列是两类节点，名称形如 {2} 和 {3}。</translation>
    </message>
    <message>
        <source>The model takes &quot;{0}&quot; less the number that its attribute &quot;origins&quot; holds, since floats are too coarse for the values themselves.</source>
        <translation>模型使用“{0}”减去其属性“origins”中的数值，因为浮点数的精度不足以表示原值。</translation>
    </message>
    <message>
        <source>The nodes cannot be named by &quot;{0}&quot;, since node {1} has no such name of its own.</source>
        <translation>无法按“{0}”为节点命名，因为节点 {1} 没有独有的此类名称。</translation>
    </message>
    <message>
        <source>The option {0}_column needs a table of labels, and there is none here. Remove the option.</source>
        <translation>选项 {0}_column 需要标签表格，而这里没有。请去掉此选项。</translation>
    </message>
    <message>
        <source>The picture &quot;{0}&quot; has no label. Add it, or remove the row.</source>
        <translation>图片“{0}”没有标签。请补上标签，或删除此行。</translation>
    </message>
    <message>
        <source>The pictures and their labels are those of {0}.</source>
        <translation>图片及其标签取自 {0}。</translation>
    </message>
    <message>
        <source>The rows that this table sets apart have only some of the labels. Add the others, or choose the training file alone.</source>
        <translation>此表格划出的行只有部分标签。请补上其余标签，或只选择训练文件。</translation>
    </message>
    <message>
        <source>The same node</source>
        <translation>同一个节点</translation>
    </message>
    <message>
        <source>The sample &quot;{0}&quot; has tags, and those before it do not. Set the option &quot;labels_are&quot;.</source>
        <translation>样本“{0}”有多个标签，而之前的样本没有。请设置选项“labels_are”。</translation>
    </message>
    <message>
        <source>The sample &quot;{0}&quot; is stored in another way than the first. Make them all bytes, all floats, or all picture files.</source>
        <translation>样本“{0}”的存储方式与第一个不同。请全部使用字节、全部使用浮点数，或全部使用图片文件。</translation>
    </message>
    <message>
        <source>The source &quot;{0}&quot; and the target &quot;{0}&quot; are one node. If the columns hold users and items, set the option node_kinds to two.</source>
        <translation>源节点“{0}”和目标节点“{0}”是同一个节点。如果这两列是用户和物品，请将 node_kinds 选项设为 two。</translation>
    </message>
    <message>
        <source>The split &quot;{0}&quot; is not train, validation or test. Fix it, or set the option split_column to none.</source>
        <translation>划分“{0}”不是 train、validation 或 test。请修正，或将选项 split_column 设为 none。</translation>
    </message>
    <message>
        <source>The split in {0} is left out. {1}</source>
        <translation>{0} 中的划分已被略过。{1}</translation>
    </message>
    <message>
        <source>The split in {0} is not trained on.</source>
        <translation>{0} 中的划分不用于训练。</translation>
    </message>
    <message>
        <source>The test rows are used neither for training nor for validation: {0}.</source>
        <translation>测试行既不用于训练也不用于验证：{0} 行。</translation>
    </message>
    <message>
        <source>The weights of rows are not learned from, and this run does not use them: {0}.</source>
        <translation>行权重不参与学习，此运行也不使用它们：{0}。</translation>
    </message>
    <message>
        <source>The workspace&apos;s parsed copy of this data is lost, and the source has changed, is gone, or is read differently by this release. Add the original data to the catalog again, or start a new run.</source>
        <translation>工作区中此数据已解析的副本已丢失，而数据源已更改、已不存在，或此版本对它的读取方式不同。请将原始数据重新添加到数据目录，或开始新的运行。</translation>
    </message>
    <message>
        <source>There are two kinds of node, named as in {0}:{2} and {1}:{2}. If those are the same node, set the option node_kinds to one.</source>
        <translation>有两类节点，名称形如 {0}:{2} 和 {1}:{2}。如果它们是同一个节点，请将 node_kinds 选项设为 one。</translation>
    </message>
    <message>
        <source>There is no sheet &quot;{0}&quot;. The sheets are: {1}.</source>
        <translation>没有工作表“{0}”。工作表有：{1}。</translation>
    </message>
    <message>
        <source>These rows of {0} numbers may be a matrix. Set the format option to adjacency_matrix if each row is a node, to edge_index if each column is an edge, or to edge_list.</source>
        <translation>这些各含 {0} 个数的行可能是矩阵。如果每行是一个节点，请将 format 选项设为 adjacency_matrix；如果每列是一条边，请设为 edge_index；否则设为 edge_list。</translation>
    </message>
    <message>
        <source>These rows stand in brackets, as Python prints tuples and lists. Remove the brackets and any single quotes, or write the rows with csv.writer.</source>
        <translation>这些行带有括号，形如 Python 打印的元组和列表。请去掉括号和单引号，或用 csv.writer 写入这些行。</translation>
    </message>
    <message>
        <source>This BMP is damaged or compressed. Export it as PNG.</source>
        <translation>此 BMP 已损坏或经过压缩。请导出为 PNG。</translation>
    </message>
    <message>
        <source>This TIFF has {0} channels of {1} bits. Export it as grey or RGB in whole numbers of 8 or 16 bits, or save the set as a NumPy array.</source>
        <translation>此 TIFF 有 {0} 个 {1} 位的通道。请导出为 8 位或 16 位整数的灰度或 RGB 图片，或将整组图片保存为 NumPy 数组。</translation>
    </message>
    <message>
        <source>This array holds text. Save edges between named nodes as CSV.</source>
        <translation>此数组包含文本。请将具名节点之间的边保存为 CSV。</translation>
    </message>
    <message>
        <source>This array holds {0} where a node&apos;s whole number should be. Save the edges.</source>
        <translation>此数组在应为节点整数编号的位置包含 {0}。请保存边。</translation>
    </message>
    <message>
        <source>This file cannot be written ({0}). Choose another place.</source>
        <translation>无法写入此文件（{0}）。请选择其他位置。</translation>
    </message>
    <message>
        <source>This file has {0} columns and no header, and {1} has {2}. Give both a header, or the same columns.</source>
        <translation>此文件有 {0} 列且没有表头，而 {1} 有 {2} 列。请为两者加上表头，或使列保持一致。</translation>
    </message>
    <message>
        <source>This folder has files for validation or a test, but none with &quot;train&quot; in its name. Rename the files, or choose one.</source>
        <translation>此文件夹有用于验证或测试的文件，但没有名称含“train”的文件。请重命名文件，或选择其中一个。</translation>
    </message>
    <message>
        <source>This folder holds no pictures, no IDX, NumPy or CIFAR files, and no LMDB or LevelDB. Choose another.</source>
        <translation>此文件夹中没有图片，没有 IDX、NumPy 或 CIFAR 文件，也没有 LMDB 或 LevelDB。请另选一个。</translation>
    </message>
    <message>
        <source>This is a file of {0}, which cannot be read. Export arrays as .npy or .npz, and tables as Parquet or CSV.</source>
        <translation>这是 {0} 格式的文件，无法读取。请将数组导出为 .npy 或 .npz，将表格导出为 Parquet 或 CSV。</translation>
    </message>
    <message>
        <source>This is a file of {0}, which cannot be read. Export it as CSV, Parquet, JSON Lines or .xlsx.</source>
        <translation>这是 {0} 格式的文件，无法读取。请导出为 CSV、Parquet、JSON Lines 或 .xlsx。</translation>
    </message>
    <message>
        <source>This is a file of {0}, which cannot be read. Export it as N-Triples, or as rows of head, relation and tail.</source>
        <translation>这是 {0} 格式的文件，无法读取。请导出为 N-Triples，或由头实体、关系、尾实体组成的行。</translation>
    </message>
    <message>
        <source>This is a file of {0}, which cannot be read. Export the graph as an edge list or as GraphML.</source>
        <translation>这是 {0} 格式的文件，无法读取。请将图导出为边列表或 GraphML。</translation>
    </message>
    <message>
        <source>This is a file of {0}, which is not read as this kind of data. Choose another kind, or export it as CSV.</source>
        <translation>这是 {0} 格式的文件，不能作为此类数据读取。请选择其他类型，或导出为 CSV。</translation>
    </message>
    <message>
        <source>This is a {0} archive. Unpack it first: only gzip is read as it is.</source>
        <translation>这是 {0} 压缩包。请先解压：只有 gzip 可以直接读取。</translation>
    </message>
    <message>
        <source>This is not a whole sparse matrix in CSR, CSC or COO form. Save it with save_npz(file, matrix.tocsr()).</source>
        <translation>这不是完整的 CSR、CSC 或 COO 格式稀疏矩阵。请用 save_npz(file, matrix.tocsr()) 保存。</translation>
    </message>
    <message>
        <source>This line has curly quotes ({0}). Replace them with straight quotes (&quot;).</source>
        <translation>此行含有弯引号（{0}）。请替换为直引号（&quot;）。</translation>
    </message>
    <message>
        <source>This line has no-break spaces. Replace them with plain spaces.</source>
        <translation>此行含有不换行空格。请替换为普通空格。</translation>
    </message>
    <message>
        <source>This line is not a name followed by numbers. Correct or remove it.</source>
        <translation>此行不是名称后跟数字。请更正或删除。</translation>
    </message>
    <message>
        <source>This line is not one whole JSON object. Fix it, or leave such rows out with the import option skip_bad_rows.</source>
        <translation>此行不是一个完整的 JSON 对象。请修正，或用导入选项 skip_bad_rows 跳过这类行。</translation>
    </message>
    <message>
        <source>This may be a table of samples or a graph&apos;s list of edges. Say which, with the option kind: table or graph.</source>
        <translation>这可能是样本表格，也可能是图的边列表。请用选项 kind 指明：table 或 graph。</translation>
    </message>
    <message>
        <source>This row does not have the table&apos;s {0} columns. Fix it: a value that holds the separator needs quotes.</source>
        <translation>此行的列数不是表格的 {0} 列。请修正：含有分隔符的值需要加引号。</translation>
    </message>
    <message>
        <source>This row of the matrix has {0} cells, where the others have {1}. Fix it.</source>
        <translation>矩阵的这一行有 {0} 个单元格，而其他行有 {1} 个。请修正。</translation>
    </message>
    <message>
        <source>This run gets the data of &quot;{0}&quot;, as an earlier release read it. To read {1} anew, train on that path.</source>
        <translation>此运行使用“{0}”的数据，即早期版本读取的结果。要重新读取 {1}，请用该路径训练。</translation>
    </message>
    <message>
        <source>This workbook has several sheets: {0}. Name one in the option sheet.</source>
        <translation>此工作簿有多个工作表：{0}。请在选项 sheet 中指定一个。</translation>
    </message>
    <message>
        <source>This workbook is damaged. Open it in a spreadsheet and save it again, or save it as CSV.</source>
        <translation>此工作簿已损坏。请用电子表格程序打开并重新保存，或另存为 CSV。</translation>
    </message>
    <message>
        <source>This {0} is damaged or cut short.</source>
        <translation>此 {0} 已损坏或不完整。</translation>
    </message>
    <message>
        <source>Train on all rows</source>
        <translation>用所有行训练</translation>
    </message>
    <message>
        <source>Transparent pictures are laid over black: {0}.</source>
        <translation>透明图片已叠放在黑色背景上：{0} 张。</translation>
    </message>
    <message>
        <source>Transparent pictures are laid over grey: {0}.</source>
        <translation>透明图片已叠放在灰色背景上：{0} 张。</translation>
    </message>
    <message>
        <source>Transparent pictures are laid over white: {0}.</source>
        <translation>透明图片已叠放在白色背景上：{0} 张。</translation>
    </message>
    <message>
        <source>Two kinds of node</source>
        <translation>两类节点</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; could be an edge, or the counts of nodes and edges. Set the header option to true to skip it, or to false to keep it.</source>
        <translation>“{0}”可能是一条边，也可能是节点数和边数。要跳过它，请将 header 选项设为 true；要保留它，请设为 false。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; could be {1}:{0} or {2}:{0}. Spell it in one of these ways, or in a file give its column the heading {1} or {2}.</source>
        <translation>“{0}”可能是 {1}:{0}，也可能是 {2}:{0}。请使用其中一种写法，或在文件中将该列的列名设为 {1} 或 {2}。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; has an escape that stands for no letter. Fix it.</source>
        <translation>“{0}”中有不表示任何字符的转义序列。请修正。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; holds {1} as an earlier release read it, which may be wrong. This release reads it differently: use trainyard-cli data refresh for that.</source>
        <translation>“{0}”保存的是早期版本读取的 {1}，可能有误。此版本的读取方式不同：要采用它，请使用 trainyard-cli data refresh。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; holds {1} as this release reads it. &quot;{2}&quot; keeps an earlier release&apos;s reading.</source>
        <translation>“{0}”保存的是此版本读取的 {1}。“{2}”保留早期版本的读取结果。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; in the column &quot;{1}&quot; is not train, validation or test. Fix the cell, or set the import option split_column to none.</source>
        <translation>列“{1}”中的“{0}”不是 train、validation 或 test。请修正该单元格，或将导入选项 split_column 设为 none。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is both a run and a dataset. Write run:{0} for the run&apos;s vectors, or dataset:{0}.</source>
        <translation>“{0}”既是运行也是数据集。要使用该运行的向量，请写 run:{0}；否则请写 dataset:{0}。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is both a run and a path. Write run:{0} for the run&apos;s vectors, or ./{0}.</source>
        <translation>“{0}”既是运行也是路径。要使用该运行的向量，请写 run:{0}；否则请写 ./{0}。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; may be {1} or {2}. Set the option &quot;root&quot; to the pictures&apos; folder, or write whole paths.</source>
        <translation>“{0}”可能是 {1} 或 {2}。请将选项“root”设为图片所在的文件夹，或写出完整路径。</translation>
    </message>
    <message>
        <source>adjacency matrix</source>
        <translation>邻接矩阵</translation>
    </message>
    <message>
        <source>edge index</source>
        <translation>边索引</translation>
    </message>
    <message>
        <source>numpy</source>
        <translation>NumPy</translation>
    </message>
    <message>
        <source>{0} ({1})</source>
        <translation>{0}（{1}）</translation>
    </message>
    <message>
        <source>{0} has no name for the number {1}. Add one, or check the order of the columns.</source>
        <translation>{0} 中没有编号 {1} 的名称。请添加，或检查列的顺序。</translation>
    </message>
    <message>
        <source>{0} lies beside the training file, and is read as its split.</source>
        <translation>{0} 位于训练文件旁，被读作它的划分。</translation>
    </message>
    <message>
        <source>{0} rows are marked as no edge in column {1}, and are left out. To keep them, set the option label_column to none.</source>
        <translation>有 {0} 行在第 {1} 列被标记为非边，已被略过。要保留它们，请将 label_column 选项设为 none。</translation>
    </message>
    <message>
        <source>{0} triples of {1} are marked as false in column {2}, and are left out. To keep them, set the option label_column to none.</source>
        <translation>{1} 中有 {0} 个三元组在第 {2} 列被标记为假，已被略过。要保留它们，请将 label_column 选项设为 none。</translation>
    </message>
    <message>
        <source>{0} was copied or replaced since the run began. Either it has changed, or this release reads it differently.</source>
        <translation>{0} 自运行开始以来已被复制或替换。它可能已被更改，也可能是此版本对它的读取方式不同。</translation>
    </message>
    <message>
        <source>This is a folder, where a file was expected. Give this folder itself, or a file in it.</source>
        <translation>此处应为文件，却是文件夹。请直接指定此文件夹或其中的文件。</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; held dates in training, and here it holds numbers or words. Write dates as 2024-12-31. In pandas&apos; to_json, set date_format to iso.</source>
        <translation>列“{0}”在训练时是日期，而此处是数字或文字。请将日期写成 2024-12-31。在 pandas 的 to_json 中，请将 date_format 设为 iso。</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; holds dates here, and held none in training. Write it as it was then.</source>
        <translation>列“{0}”在此处是日期，而训练时不是。请按训练时的写法填写。</translation>
    </message>
    <message>
        <source>A column of times. Its latest rows are the ones held out. none turns it off.</source>
        <translation>一个时间列，其最晚的行会被留出。none 表示关闭。</translation>
    </message>
    <message>
        <source>A column such as a patient&apos;s id. Rows with one value stay on one side of the split. none turns it off.</source>
        <translation>例如患者编号的列。取值相同的行位于划分的同一侧。none 表示关闭。</translation>
    </message>
    <message>
        <source>A count is never negative, and the column &quot;{0}&quot; holds {1}. Choose another objective.</source>
        <translation>计数不能为负，而列“{0}”含有 {1}。请选择其他目标。</translation>
    </message>
    <message>
        <source>A factor on its learning rate. In fine-tuning, a new last layer must learn much faster than the rest.</source>
        <translation>其学习率的倍数。微调时，新的最后一层必须比其余层学得快得多。</translation>
    </message>
    <message>
        <source>A number for each class in their sorted order, between commas, or the word balanced.</source>
        <translation>按类别的排序为每类给出一个数，以逗号分隔，或填 balanced。</translation>
    </message>
    <message>
        <source>A ranking is split by its groups. Leave out split_by_group and split_by_time.</source>
        <translation>排序任务按其分组划分。请去掉 split_by_group 和 split_by_time。</translation>
    </message>
    <message>
        <source>A round is the best so far only if it lowers the loss by this much. For numbers, it is a share of the loss.</source>
        <translation>只有损失至少降低这么多，该轮才算目前最佳。对数值目标，它是损失的比例。</translation>
    </message>
    <message>
        <source>A split by &quot;{0}&quot; would leave one side without a class or without rows, so the rows were held out at random. That may flatter the score.</source>
        <translation>按“{0}”划分会使一侧缺少某个类别或没有行，因此改为随机留出。得分可能因此偏高。</translation>
    </message>
    <message>
        <source>A table is split by one column, and &quot;{0}&quot; names {1}.</source>
        <translation>表格只能按一列划分，而“{0}”指定了 {1} 列。</translation>
    </message>
    <message>
        <source>Also learn from the rows held out</source>
        <translation>也从留出的行学习</translation>
    </message>
    <message>
        <source>Also learns from the hour of each date.</source>
        <translation>也从每个日期的小时学习。</translation>
    </message>
    <message>
        <source>Also learns from the month, the weekday and the hour of each date.</source>
        <translation>也从每个日期的月份、星期和小时学习。</translation>
    </message>
    <message>
        <source>An exported ONNX model takes pictures of any size, or a table&apos;s named columns. Otherwise it takes the net&apos;s own input.</source>
        <translation>导出的 ONNX 模型接受任意尺寸的图片或表格的具名列。否则接受网络自身的输入。</translation>
    </message>
    <message>
        <source>As in XGBoost</source>
        <translation>与 XGBoost 相同</translation>
    </message>
    <message>
        <source>Columns that alone give the label away: {0}. If one is not known before the label is, the score is a leak. Then name it in the setting ignore.</source>
        <translation>单独即可泄露标签的列：{0}。如果某列在标签之前并不可知，得分就来自数据泄漏。此时请在设置 ignore 中指定该列。</translation>
    </message>
    <message>
        <source>Do not refit</source>
        <translation>不重新拟合</translation>
    </message>
    <message>
        <source>Each class gives the same share of the rows held out. Otherwise they are drawn at random, whatever their group or time.</source>
        <translation>每个类别留出相同比例的行。否则随机抽取，不考虑分组或时间。</translation>
    </message>
    <message>
        <source>Ends with the weights of the lowest validation loss, if the last are clearly worse. It is never automatic for a test split.</source>
        <translation>如果最后的权重明显更差，则以验证损失最低时的权重结束。对测试集绝不自动启用。</translation>
    </message>
    <message>
        <source>Grows a second model on all rows, for predictions and exports. The scores stay those of the first.</source>
        <translation>在全部行上训练第二个模型，用于预测和导出。得分仍是第一个模型的。</translation>
    </message>
    <message>
        <source>Hold out an entity&apos;s last fact</source>
        <translation>留出实体的最后一条事实</translation>
    </message>
    <message>
        <source>Hold out the latest by</source>
        <translation>按此列留出最晚的行</translation>
    </message>
    <message>
        <source>Keep groups together by</source>
        <translation>按此列保持分组完整</translation>
    </message>
    <message>
        <source>Keep the best weights</source>
        <translation>保留最佳权重</translation>
    </message>
    <message>
        <source>Least improvement</source>
        <translation>最小改进量</translation>
    </message>
    <message>
        <source>Leaves out mirroring if the pictures of some class face one way.</source>
        <translation>如果某一类的图片朝向一致，则不做镜像。</translation>
    </message>
    <message>
        <source>Mirror only where direction does not matter</source>
        <translation>仅在方向无关时镜像</translation>
    </message>
    <message>
        <source>Nothing was learned beyond chance, and the model is no better than {0}: {1}.</source>
        <translation>没有学到超出偶然的东西，模型并不优于{0}：{1}。</translation>
    </message>
    <message>
        <source>ONNX takes raw input</source>
        <translation>ONNX 接受原始输入</translation>
    </message>
    <message>
        <source>Parts of times</source>
        <translation>时间的组成部分</translation>
    </message>
    <message>
        <source>Quantile loss</source>
        <translation>分位数损失</translation>
    </message>
    <message>
        <source>Quantile</source>
        <translation>分位数</translation>
    </message>
    <message>
        <source>Rare classes are being missed, with under a fifth of their samples found: {0}.</source>
        <translation>以下稀有类别被漏掉，找到的样本不足五分之一：{0}。</translation>
    </message>
    <message>
        <source>Rate of the last layer</source>
        <translation>最后一层的学习率</translation>
    </message>
    <message>
        <source>R²</source>
        <translation>R²</translation>
    </message>
    <message>
        <source>Samples that the run was trained on cannot be told from new ones, and are scored too. {0}</source>
        <translation>无法区分训练过的样本和新样本，因此一并评分。{0}</translation>
    </message>
    <message>
        <source>See the whole picture</source>
        <translation>查看整张图片</translation>
    </message>
    <message>
        <source>Settings that follow from the table, with early stopping.</source>
        <translation>根据表格确定的设置，带提前停止。</translation>
    </message>
    <message>
        <source>Split a table as trees do</source>
        <translation>像树模型一样划分表格</translation>
    </message>
    <message>
        <source>Such an entity or relation is then never trained, and its exported vector is random.</source>
        <translation>这样的实体或关系将不被训练，导出的向量是随机的。</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; holds neither dates nor numbers, so it cannot order the rows in time. Choose another.</source>
        <translation>列“{0}”既不是日期也不是数字，无法按时间排序。请选择其他列。</translation>
    </message>
    <message>
        <source>The latest rows by &quot;{0}&quot; are held out, so the score is that for later ones. If the rows are no series in time, set split_by_time to none.</source>
        <translation>按“{0}”最晚的行被留出，因此得分针对的是更晚的数据。如果这些行不是时间序列，请将 split_by_time 设为 none。</translation>
    </message>
    <message>
        <source>The model is better than {0}: {1}.</source>
        <translation>模型优于{0}：{1}。</translation>
    </message>
    <message>
        <source>The model overfits: its validation loss was {0} at step {1}, and has risen to {2}. Set patience above 0 to keep the best state.</source>
        <translation>模型过拟合：验证损失在第 {1} 步为 {0}，现已升至 {2}。将 patience 设为大于 0 可保留最佳状态。</translation>
    </message>
    <message>
        <source>The model was trained on these samples, so the score says nothing about new data: {1}.</source>
        <translation>模型正是在这些样本上训练的，因此该得分不能说明在新数据上的表现：{1}。</translation>
    </message>
    <message>
        <source>The net overfitted, so the run ends with the weights of its lowest validation loss. To keep the last, set keep_best to false.</source>
        <translation>网络出现过拟合，因此以验证损失最低时的权重结束。要保留最后的权重，请将 keep_best 设为 false。</translation>
    </message>
    <message>
        <source>The old vectors may have been trained on {0} of the {1} samples held out. Those are not scored.</source>
        <translation>旧向量可能已在 {1} 个留出样本中的 {0} 个上训练过。这些样本不参与评分。</translation>
    </message>
    <message>
        <source>The pictures face one way, so none are mirrored. To mirror them all the same, set flip to true.</source>
        <translation>图片朝向一致，因此不做镜像。如仍要镜像，请将 flip 设为 true。</translation>
    </message>
    <message>
        <source>The pictures of &quot;{0}&quot; face one way, so none are mirrored. To mirror them all the same, set flip to true.</source>
        <translation>“{0}”的图片朝向一致，因此不做镜像。如仍要镜像，请将 flip 设为 true。</translation>
    </message>
    <message>
        <source>The setting group makes a ranking, and this label has two classes. To keep groups on one side of the split, use split_by_group. For a ranking, set objective to ranking.</source>
        <translation>设置 group 表示排序任务，而此标签只有两类。要让分组位于划分的同一侧，请使用 split_by_group。要做排序，请将 objective 设为 ranking。</translation>
    </message>
    <message>
        <source>The setting quantile needs the objective quantile. Set that too.</source>
        <translation>设置 quantile 需要目标 quantile。请一并设置。</translation>
    </message>
    <message>
        <source>There are too few samples or groups to tell whether the model is better than {0}: {1}.</source>
        <translation>样本或分组太少，无法判断模型是否优于{0}：{1}。</translation>
    </message>
    <message>
        <source>There is no score, since it takes {0} held-out samples and this run has {1}. Evaluate it on a file, or raise holdout.</source>
        <translation>没有得分，因为需要 {0} 个留出样本，而此运行只有 {1} 个。请用文件评估，或提高 holdout。</translation>
    </message>
    <message>
        <source>These runs were scored on different rows, so none is called the best. Evaluate each on one file to compare them.</source>
        <translation>这些运行是在不同的行上评分的，因此不评出最佳。请用同一个文件分别评估后再比较。</translation>
    </message>
    <message>
        <source>These vectors lack columns that the run was trained on: {0}. Add them, or check the header.</source>
        <translation>这些向量缺少训练时用到的列：{0}。请补上，或检查表头。</translation>
    </message>
    <message>
        <source>Validation pictures that are also among those to train on: {0}. They are left out of scores.</source>
        <translation>同时出现在训练图片中的验证图片：{0}。它们不参与评分。</translation>
    </message>
    <message>
        <source>What the label is: a number, one of two classes, one of many, a relevance within a group, a count, or a number of which a quantile is wanted.</source>
        <translation>标签是什么：数值、两类之一、多类之一、组内相关度、计数，或需要求分位数的数值。</translation>
    </message>
    <message>
        <source>With random crops, squeezes a picture into the net&apos;s shape. Otherwise only its middle square is seen.</source>
        <translation>随机裁剪时，将图片压缩成网络的形状。否则只看到中间的正方形。</translation>
    </message>
    <message>
        <source>With the objective quantile, the share of labels that should lie below the prediction.</source>
        <translation>目标为 quantile 时，应低于预测值的标签比例。</translation>
    </message>
    <message>
        <source>always guessing the commonest class</source>
        <translation>总是猜最常见的类别</translation>
    </message>
    <message>
        <source>always guessing the labels&apos; own quantile</source>
        <translation>总是猜标签自身的分位数</translation>
    </message>
    <message>
        <source>always guessing the mean</source>
        <translation>总是猜平均值</translation>
    </message>
    <message>
        <source>poisson</source>
        <translation>泊松</translation>
    </message>
    <message>
        <source>quantile</source>
        <translation>分位数</translation>
    </message>
    <message>
        <source>ranking at random</source>
        <translation>随机排序</translation>
    </message>
    <message>
        <source>ranking by popularity</source>
        <translation>按热门程度排序</translation>
    </message>
    <message>
        <source>{0} gives no SHAP values. Predict without them, or train trees.</source>
        <translation>{0} 不提供 SHAP 值。请不带 SHAP 值预测，或训练树模型。</translation>
    </message>
    <message>
        <source>{0} held-out samples</source>
        <translation>{0} 个留出样本</translation>
    </message>
    <message>
        <source>{0} labelled nodes are not in the graph, and are left out.</source>
        <translation>{0} 个带标签的节点不在图中，已略去。</translation>
    </message>
    <message>
        <source>{0} of the {1} samples to score were also trained on, and are left out.</source>
        <translation>待评分的 {1} 个样本中有 {0} 个也用于训练，已略去。</translation>
    </message>
    <message>
        <source>{0} on validation</source>
        <translation>{0}（验证）</translation>
    </message>
    <message>
        <source>{0} samples of the file</source>
        <translation>文件中的 {0} 个样本</translation>
    </message>
    <message>
        <source>{0} test samples</source>
        <translation>{0} 个测试样本</translation>
    </message>
    <message>
        <source>{0} training samples</source>
        <translation>{0} 个训练样本</translation>
    </message>
    <message>
        <source>{0} validation samples</source>
        <translation>{0} 个验证样本</translation>
    </message>
    <message>
        <source>{0} {1} (95% interval {2} to {3}) against {4}, on {5}</source>
        <translation>{0} {1}（95% 区间 {2} 至 {3}），基线为 {4}，基于{5}</translation>
    </message>
    <message>
        <source>After scoring, trains a little further on all the data, for predictions and exports.</source>
        <translation>评分后在全部数据上再训练一小段，用于预测和导出。</translation>
    </message>
    <message>
        <source>Also learn from what is held out</source>
        <translation>也从留出的数据学习</translation>
    </message>
    <message>
        <source>The model could not be refitted on what was held out. {0}</source>
        <translation>无法在留出的数据上重新拟合模型。{0}</translation>
    </message>
    <message>
        <source>The model is too large to hold twice, so it is not refitted on what was held out.</source>
        <translation>模型太大，无法保存两份，因此不在留出的数据上重新拟合。</translation>
    </message>
    <message>
        <source>What is held out is not learned from. To refit the model on all the data, set refit to true.</source>
        <translation>不会从留出的数据学习。要在全部数据上重新拟合，请将 refit 设为 true。</translation>
    </message>
    <message>
        <source>Whole groups of &quot;{0}&quot; are held out, so the score is that for new ones, and other columns are learned from in its place. If new data will have the same ones, set split_by_group to none.</source>
        <translation>“{0}”的整个分组被留出，因此得分针对的是新分组，并改从其他列学习。如果新数据的分组相同，请将 split_by_group 设为 none。</translation>
    </message>
    <message>
        <source>A ResNet normalises by the pretrained means and variances, and not by those of each batch.</source>
        <translation>ResNet 使用预训练的均值和方差进行归一化，而不是每个批次的。</translation>
    </message>
    <message>
        <source>A batch is done in chunks of {0} tokens, with the same result.</source>
        <translation>每批按 {0} 个词元分块计算，结果不变。</translation>
    </message>
    <message>
        <source>A batch with more is done in chunks, with the same result. 0 lets the plan choose what fits the device.</source>
        <translation>超过此数的批会分块计算，结果不变。0 表示由计划选择设备容得下的数量。</translation>
    </message>
    <message>
        <source>A convolutional net that nearly every runtime can run.</source>
        <translation>几乎所有运行时都能运行的卷积网络。</translation>
    </message>
    <message>
        <source>A head is fitted on one device. To tune all layers on several, set tuning to full.</source>
        <translation>输出层只在一个设备上拟合。若要在多个设备上微调所有层，请将 tuning 设为 full。</translation>
    </message>
    <message>
        <source>A judgement has three columns: the query&apos;s id, the document&apos;s, and a score.</source>
        <translation>相关性标注有三列：查询的 ID、文档的 ID 和分数。</translation>
    </message>
    <message>
        <source>A name on huggingface.co, such as intfloat/e5-small-v2, or a folder.</source>
        <translation>huggingface.co 上的名称（如 intfloat/e5-small-v2），或一个文件夹。</translation>
    </message>
    <message>
        <source>A name on huggingface.co, such as timm/resnet18.a1_in1k, or a folder.</source>
        <translation>huggingface.co 上的名称（如 timm/resnet18.a1_in1k），或一个文件夹。</translation>
    </message>
    <message>
        <source>A net&apos;s folds are cut from a table that is split as for trees, and has rows held out. Raise holdout, or set folds to 0.</source>
        <translation>网络的各折取自按树模型方式划分且有留出行的表格。请提高 holdout，或将 folds 设为 0。</translation>
    </message>
    <message>
        <source>A pair has two texts, and the text columns are: {0}. Name two in the setting text.</source>
        <translation>文本对需要两个文本，而文本列为：{0}。请在设置 text 中指定两列。</translation>
    </message>
    <message>
        <source>A pretrained picture model takes pictures, or arrays of bytes with 1 or 3 channels. For these samples, train another net.</source>
        <translation>预训练图片模型只接受图片，或有 1 个或 3 个通道的字节数组。对于这些样本，请训练其他网络。</translation>
    </message>
    <message>
        <source>A table&apos;s means and deviations leave out the rows that are held out.</source>
        <translation>表格的均值和标准差不包含留出的行。</translation>
    </message>
    <message>
        <source>A text may have {0} tokens, which is more than most_tokens. Raise that, or lower max_length.</source>
        <translation>一个文本最多可有 {0} 个词元，超过了 most_tokens。请提高该值，或降低 max_length。</translation>
    </message>
    <message>
        <source>A text&apos;s vector is the mean of its tokens&apos; vectors, or that of the first token.</source>
        <translation>文本的向量是其各词元向量的平均值，或第一个词元的向量。</translation>
    </message>
    <message>
        <source>About 50 languages, among them German and Chinese.</source>
        <translation>约 50 种语言，包括德语和中文。</translation>
    </message>
    <message>
        <source>AdamW&apos;s peak rate, in full tuning. It rises during the warm-up, and then falls along a cosine.</source>
        <translation>全量微调时 AdamW 的峰值学习率。它在预热期间上升，然后沿余弦曲线下降。</translation>
    </message>
    <message>
        <source>AdamW&apos;s peak rate. It rises during the warm-up, and then falls evenly to zero.</source>
        <translation>AdamW 的峰值学习率。它在预热期间上升，然后匀速降到零。</translation>
    </message>
    <message>
        <source>All layers of the pretrained model are tuned. To fit only a new last layer, set tuning to head.</source>
        <translation>预训练模型的所有层都会微调。若只想拟合新的最后一层，请将 tuning 设为 head。</translation>
    </message>
    <message>
        <source>All layers</source>
        <translation>所有层</translation>
    </message>
    <message>
        <source>Also learn from the pictures held out</source>
        <translation>也从留出的图片学习</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>架构</translation>
    </message>
    <message>
        <source>Between commas. For a class or a number they are joined. After a pair&apos;s two, any others hold hard negatives.</source>
        <translation>用逗号分隔。预测类别或数值时会拼接起来。文本对的两列之后，其余各列为难负样本。</translation>
    </message>
    <message>
        <source>Clip gradients at</source>
        <translation>梯度裁剪阈值</translation>
    </message>
    <message>
        <source>Colours of arrays</source>
        <translation>数组的颜色顺序</translation>
    </message>
    <message>
        <source>Columns whose numbers are a spreadsheet&apos;s dates, such as 45292: names or numbers from 1 between commas, or none.</source>
        <translation>其中数字为电子表格日期（如 45292）的列：用逗号分隔的名称或从 1 起的编号，或 none。</translation>
    </message>
    <message>
        <source>Date columns</source>
        <translation>日期列</translation>
    </message>
    <message>
        <source>Do a batch in chunks</source>
        <translation>分块计算每一批</translation>
    </message>
    <message>
        <source>Downloading {0} ({1})</source>
        <translation>正在下载 {0}（{1}）</translation>
    </message>
    <message>
        <source>Downloading {0}.</source>
        <translation>正在下载 {0}。</translation>
    </message>
    <message>
        <source>Dropout</source>
        <translation>Dropout</translation>
    </message>
    <message>
        <source>Each block&apos;s learning rate is this share of the next one&apos;s.</source>
        <translation>每个块的学习率是下一个块的这一比例。</translation>
    </message>
    <message>
        <source>Each pair gets this many documents that the untouched model finds for its query, and that are not known to be relevant.</source>
        <translation>为每个文本对添加这么多文档：它们由未微调的模型按其查询找出，且未被标为相关。</translation>
    </message>
    <message>
        <source>Encode {0} pictures at once</source>
        <translation>每次编码 {0} 张图片</translation>
    </message>
    <message>
        <source>Ends with the weights of the best validation, if the last are worse beyond noise.</source>
        <translation>如果最后的权重明显更差（超出噪声范围），则以验证最佳的权重结束。</translation>
    </message>
    <message>
        <source>English. Made for searching passages of up to 512 tokens.</source>
        <translation>英语。用于检索最多 512 个词元的段落。</translation>
    </message>
    <message>
        <source>English. More accurate, and best trained on a GPU.</source>
        <translation>英语。更准确，最好在 GPU 上训练。</translation>
    </message>
    <message>
        <source>English. Small, and fast enough to train on a CPU.</source>
        <translation>英语。体积小，在 CPU 上训练也足够快。</translation>
    </message>
    <message>
        <source>Fine-tunes a pretrained transformer, to classify, compare or search texts.</source>
        <translation>微调预训练的 Transformer，用于文本的分类、比较或检索。</translation>
    </message>
    <message>
        <source>Fits only a new last layer, in one pass.</source>
        <translation>只拟合新的最后一层，一遍即可。</translation>
    </message>
    <message>
        <source>Fits the head again on all pictures, or repeats the end of full tuning, for predictions and exports. The scores stay those from before.</source>
        <translation>在所有图片上重新拟合输出层，或重复全量微调的末段，用于预测和导出。得分仍是此前的得分。</translation>
    </message>
    <message>
        <source>Folder for transformers or timm</source>
        <translation>供 transformers 或 timm 使用的文件夹</translation>
    </message>
    <message>
        <source>Gives the same bits every time on a GPU, and is slower.</source>
        <translation>在 GPU 上每次都得到逐位相同的结果，但速度较慢。</translation>
    </message>
    <message>
        <source>Gradients with a larger norm are scaled down to this one.</source>
        <translation>范数更大的梯度会被缩小到此值。</translation>
    </message>
    <message>
        <source>HF_ENDPOINT must begin with https:// or http://.</source>
        <translation>HF_ENDPOINT 必须以 https:// 或 http:// 开头。</translation>
    </message>
    <message>
        <source>In BEIR&apos;s layout each line has the keys _id and text. Add them.</source>
        <translation>在 BEIR 格式中，每行都有键 _id 和 text。请补上。</translation>
    </message>
    <message>
        <source>In the hidden layers and in attention. Automatic is the model&apos;s own.</source>
        <translation>用于隐藏层和注意力。自动表示采用模型自带的值。</translation>
    </message>
    <message>
        <source>It is put before each text, but not before the documents of pairs. Automatic is the model&apos;s own.</source>
        <translation>加在每个文本之前，但不加在文本对的文档之前。自动表示采用模型自带的值。</translation>
    </message>
    <message>
        <source>It is put before each text. Automatic is the model&apos;s own.</source>
        <translation>加在每个文本之前。自动表示采用模型自带的值。</translation>
    </message>
    <message>
        <source>It is put before the second text of a pair, and before its negatives.</source>
        <translation>加在文本对的第二个文本及其负样本之前。</translation>
    </message>
    <message>
        <source>It names the rows of a prediction.</source>
        <translation>用于标识预测结果的各行。</translation>
    </message>
    <message>
        <source>Judgements of an unknown query or document are left out: {0}. The first is in {1}, line {2}.</source>
        <translation>已略过涉及未知查询或文档的标注：{0} 条。第一条在 {1} 的第 {2} 行。</translation>
    </message>
    <message>
        <source>Keep batch norms&apos; statistics</source>
        <translation>保留批归一化的统计量</translation>
    </message>
    <message>
        <source>Keep copies together</source>
        <translation>副本不分开</translation>
    </message>
    <message>
        <source>Keeps only the first of them, as Matryoshka training allows.</source>
        <translation>只保留前若干维，适用于经过 Matryoshka 训练的模型。</translation>
    </message>
    <message>
        <source>Layer-wise decay</source>
        <translation>逐层衰减</translation>
    </message>
    <message>
        <source>Lengths between commas, such as 64,128. The vectors of pairs then also work when they are cut to these.</source>
        <translation>用逗号分隔的长度，如 64,128。文本对的向量截短到这些长度后仍然可用。</translation>
    </message>
    <message>
        <source>Lines {0} to {1} were read as one header.</source>
        <translation>第 {0} 至 {1} 行被读作一个表头。</translation>
    </message>
    <message>
        <source>Longer texts are cut short. Automatic is the model&apos;s own limit.</source>
        <translation>更长的文本会被截断。自动表示采用模型自带的上限。</translation>
    </message>
    <message>
        <source>Longest text (tokens)</source>
        <translation>最长文本（词元）</translation>
    </message>
    <message>
        <source>Matryoshka dimensions</source>
        <translation>Matryoshka 维数</translation>
    </message>
    <message>
        <source>Merge numbers</source>
        <translation>合并数字</translation>
    </message>
    <message>
        <source>Mined hard negatives</source>
        <translation>挖掘的难负样本数</translation>
    </message>
    <message>
        <source>No column holds free text. Name one in the setting text. The columns are: {0}.</source>
        <translation>没有包含自由文本的列。请在设置 text 中指定一列。可用的列有：{0}。</translation>
    </message>
    <message>
        <source>No judgement names both a query and a document of this folder. Check their ids.</source>
        <translation>没有任何标注同时对应此文件夹中的查询和文档。请检查它们的 ID。</translation>
    </message>
    <message>
        <source>No pretrained model reads data of the kind &quot;{0}&quot;.</source>
        <translation>没有预训练模型能读取“{0}”类型的数据。</translation>
    </message>
    <message>
        <source>ONNX model</source>
        <translation>ONNX 模型</translation>
    </message>
    <message>
        <source>One epoch, on the first 64 tokens of each text.</source>
        <translation>训练一轮，只用每个文本的前 64 个词元。</translation>
    </message>
    <message>
        <source>One number</source>
        <translation>同一个数字</translation>
    </message>
    <message>
        <source>Only test on the data&apos;s split</source>
        <translation>数据自带的划分仅用于测试</translation>
    </message>
    <message>
        <source>Only the task pairs has documents. Leave out document_prompt.</source>
        <translation>只有任务 pairs 才有文档。请去掉 document_prompt。</translation>
    </message>
    <message>
        <source>Only the task pairs has negatives. Leave out mined_negatives.</source>
        <translation>只有任务 pairs 才有负样本。请去掉 mined_negatives。</translation>
    </message>
    <message>
        <source>Only the vectors of pairs can be cut short. Leave out matryoshka.</source>
        <translation>只有文本对的向量可以截短。请去掉 matryoshka。</translation>
    </message>
    <message>
        <source>Pairs learn from the others of their batch. Set batch_size to 2 or more.</source>
        <translation>文本对要借助同一批中的其他文本对来学习。请将 batch_size 设为 2 或更大。</translation>
    </message>
    <message>
        <source>Passes over the training pictures, in full tuning.</source>
        <translation>全量微调时遍历训练图片的次数。</translation>
    </message>
    <message>
        <source>Penalty on the head</source>
        <translation>输出层的惩罚项</translation>
    </message>
    <message>
        <source>Photographs of any kind. Learns from few pictures.</source>
        <translation>各类照片。少量图片即可学习。</translation>
    </message>
    <message>
        <source>Photographs of any kind. More accurate, and best trained on a GPU.</source>
        <translation>各类照片。更准确，最好在 GPU 上训练。</translation>
    </message>
    <message>
        <source>Picture model</source>
        <translation>图片模型</translation>
    </message>
    <message>
        <source>Pooling</source>
        <translation>池化</translation>
    </message>
    <message>
        <source>Predict a class or a number, give pairs a cosine that follows their score, or let each pair&apos;s first text find its second.</source>
        <translation>预测类别或数值，让文本对的余弦值与其分数一致，或用每对的第一个文本找到第二个。</translation>
    </message>
    <message>
        <source>Predict the label</source>
        <translation>预测标签</translation>
    </message>
    <message>
        <source>Preprocessing</source>
        <translation>预处理</translation>
    </message>
    <message>
        <source>Pretrained model</source>
        <translation>预训练模型</translation>
    </message>
    <message>
        <source>Prompt for documents</source>
        <translation>文档的提示词</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>提示词</translation>
    </message>
    <message>
        <source>Read at most 128 tokens of a text</source>
        <translation>每个文本最多读取 128 个词元</translation>
    </message>
    <message>
        <source>Reads the names 12.0 and 12 as one.</source>
        <translation>将名称 12.0 和 12 读作同一个。</translation>
    </message>
    <message>
        <source>Repeats the last epoch on all rows, for predictions and exports. The scores stay those from before.</source>
        <translation>在所有行上重复最后一轮，用于预测和导出。得分仍是此前的得分。</translation>
    </message>
    <message>
        <source>Rows that differ at most in their label stay on one side of the split, and copies of training samples do not validate.</source>
        <translation>至多只有标签不同的行留在划分的同一侧，训练样本的副本不用于验证。</translation>
    </message>
    <message>
        <source>Say which column to embed, with the option text: one of {0}.</source>
        <translation>请用选项 text 指定要嵌入的列：{0} 之一。</translation>
    </message>
    <message>
        <source>Say which column to predict, with the setting label: one of {0}, or none for plain pairs.</source>
        <translation>请用设置 label 指定要预测的列：{0} 之一；普通文本对请用 none。</translation>
    </message>
    <message>
        <source>Scale of cosines</source>
        <translation>余弦缩放系数</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>正在检索</translation>
    </message>
    <message>
        <source>Settings that follow from the data.</source>
        <translation>根据数据确定的设置。</translation>
    </message>
    <message>
        <source>Several columns hold text: {0}. Name those to learn from in the setting text: the query, the document, then any negatives.</source>
        <translation>有多列包含文本：{0}。请在设置 text 中指定用于学习的列：先查询，再文档，然后是负样本。</translation>
    </message>
    <message>
        <source>Several columns hold text: {0}. To predict &quot;{1}&quot; from them, set task to {2}. If they are pairs, set task to {3}. The setting text picks among them.</source>
        <translation>有多列包含文本：{0}。若要据此预测“{1}”，请将 task 设为 {2}。若它们是文本对，请将 task 设为 {3}。可用设置 text 从中选择。</translation>
    </message>
    <message>
        <source>Spearman</source>
        <translation>斯皮尔曼相关</translation>
    </message>
    <message>
        <source>Splitting the texts into tokens</source>
        <translation>正在将文本切分为词元</translation>
    </message>
    <message>
        <source>Standardise by the training rows</source>
        <translation>按训练行标准化</translation>
    </message>
    <message>
        <source>Starts from a pretrained model, and so learns from a few hundred photographs.</source>
        <translation>从预训练模型开始，因此几百张照片就能学会。</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Text columns</source>
        <translation>文本列</translation>
    </message>
    <message>
        <source>Text model</source>
        <translation>文本模型</translation>
    </message>
    <message>
        <source>The L2 penalty of a head that is fitted alone. 0 chooses it by cross-validation on the training pictures.</source>
        <translation>单独拟合的输出层的 L2 惩罚项。0 表示在训练图片上通过交叉验证选择。</translation>
    </message>
    <message>
        <source>The architecture &quot;{0}&quot; is not supported for pictures. Choose a ViT, DINOv2 or ResNet model.</source>
        <translation>图片不支持架构“{0}”。请选择 ViT、DINOv2 或 ResNet 模型。</translation>
    </message>
    <message>
        <source>The architecture &quot;{0}&quot; is not supported for text. Choose a BERT, DistilBERT, RoBERTa, XLM-R or MPNet model.</source>
        <translation>文本不支持架构“{0}”。请选择 BERT、DistilBERT、RoBERTa、XLM-R 或 MPNet 模型。</translation>
    </message>
    <message>
        <source>The class, the number or the pair&apos;s score. For pairs it is their relevance, or none.</source>
        <translation>类别、数值或文本对的分数。对于文本对，是其相关度，或 none。</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; cannot be both the text and the label.</source>
        <translation>列“{0}”不能既是文本又是标签。</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; holds no text. Name another in the setting text.</source>
        <translation>列“{0}”不含文本。请在设置 text 中指定其他列。</translation>
    </message>
    <message>
        <source>The column to embed. Several, between commas, are joined.</source>
        <translation>要嵌入的列。用逗号分隔的多列会拼接起来。</translation>
    </message>
    <message>
        <source>The copy in the cache is damaged or was changed. Delete {0}, and try again.</source>
        <translation>缓存中的副本已损坏或被修改。请删除 {0} 后重试。</translation>
    </message>
    <message>
        <source>The download is damaged: its hash is not the one that the hub gave. Try again, and check the proxy or the mirror if it happens again.</source>
        <translation>下载内容已损坏：其哈希值与模型中心给出的不符。请重试；若再次出现，请检查代理或镜像。</translation>
    </message>
    <message>
        <source>The download was cut off after {0} of {1}. Check the network and try again. It will go on from there.</source>
        <translation>下载在 {0}（共 {1}）处中断。请检查网络后重试，下载将从该处继续。</translation>
    </message>
    <message>
        <source>The facts of this training file&apos;s other splits are unknown here, and count as wrong answers, which lowers the score. Put those files beside it.</source>
        <translation>此训练文件其他划分中的事实在此未知，会被算作错误答案，从而拉低得分。请将那些文件放在它旁边。</translation>
    </message>
    <message>
        <source>The head was fitted to {0} pictures, with a penalty of {1}.</source>
        <translation>输出层已在 {0} 张图片上拟合，惩罚项为 {1}。</translation>
    </message>
    <message>
        <source>The hub&apos;s token holds a blank or an odd character. Set HF_TOKEN to the token alone.</source>
        <translation>模型中心的令牌含有空格或异常字符。请将 HF_TOKEN 仅设为令牌本身。</translation>
    </message>
    <message>
        <source>The id &quot;{0}&quot; is there twice. Give each text its own.</source>
        <translation>ID“{0}”出现了两次。请为每个文本指定各自的 ID。</translation>
    </message>
    <message>
        <source>The loss of pairs multiplies cosines by it. It is one over the temperature.</source>
        <translation>文本对的损失会用它乘以余弦值。它是温度的倒数。</translation>
    </message>
    <message>
        <source>The model has neither this file nor vocab.txt with tokenizer_config.json. Load its tokenizer with transformers, and write it to the model&apos;s folder with save_pretrained().</source>
        <translation>该模型既没有此文件，也没有 vocab.txt 和 tokenizer_config.json。请用 transformers 加载其分词器，并用 save_pretrained() 写入模型文件夹。</translation>
    </message>
    <message>
        <source>The model has no such file. Choose one in the layout of huggingface.co.</source>
        <translation>模型中没有此文件。请选择符合 huggingface.co 格式的模型。</translation>
    </message>
    <message>
        <source>The model has no such file. Choose one with safetensors weights.</source>
        <translation>该模型没有此文件。请选择带有 safetensors 权重的模型。</translation>
    </message>
    <message>
        <source>The model is not clearly better than {0}: {1}.</source>
        <translation>模型并未明显优于{0}：{1}。</translation>
    </message>
    <message>
        <source>The model is worse than {0}: {1}.</source>
        <translation>模型不如{0}：{1}。</translation>
    </message>
    <message>
        <source>The model lacks the tensor &quot;{0}&quot;. Download or save it again, or choose another.</source>
        <translation>模型缺少张量“{0}”。请重新下载或保存，或选择其他模型。</translation>
    </message>
    <message>
        <source>The model learns the number &quot;{0}&quot; from &quot;{1}&quot;.</source>
        <translation>模型从“{1}”学习数值“{0}”。</translation>
    </message>
    <message>
        <source>The model learns the {0} classes of &quot;{1}&quot; from &quot;{2}&quot;.</source>
        <translation>模型从“{2}”学习“{1}”的 {0} 个类别。</translation>
    </message>
    <message>
        <source>The model learns to find &quot;{1}&quot; for &quot;{0}&quot;, and not &quot;{2}&quot;.</source>
        <translation>模型学习根据“{0}”找到“{1}”，而不是“{2}”。</translation>
    </message>
    <message>
        <source>The model learns to find &quot;{1}&quot; for &quot;{0}&quot;.</source>
        <translation>模型学习根据“{0}”找到“{1}”。</translation>
    </message>
    <message>
        <source>The model learns to give &quot;{0}&quot; and &quot;{1}&quot; a cosine that rises with &quot;{2}&quot;.</source>
        <translation>模型学习让“{0}”与“{1}”的余弦值随“{2}”增大。</translation>
    </message>
    <message>
        <source>The model overfitted, so the run ends with the weights of its best validation. To keep the last, set keep_best to false.</source>
        <translation>模型过拟合了，因此运行以验证最佳的权重结束。若要保留最后的权重，请将 keep_best 设为 false。</translation>
    </message>
    <message>
        <source>The model {0} cannot be fetched from {1}: {2}. Check the network and the proxy, or name a folder with the model.</source>
        <translation>无法从 {1} 获取模型 {0}：{2}。请检查网络和代理，或指定含有该模型的文件夹。</translation>
    </message>
    <message>
        <source>The model {0} has no revision &quot;{1}&quot;. Name a branch, a tag or a commit.</source>
        <translation>模型 {0} 没有修订版“{1}”。请指定分支、标签或提交。</translation>
    </message>
    <message>
        <source>The model {0} is gated. Accept its terms on its page at {1}, and set HF_TOKEN to a token of that account.</source>
        <translation>模型 {0} 需要授权。请在 {1} 的模型页面接受其条款，并将 HF_TOKEN 设为该账户的令牌。</translation>
    </message>
    <message>
        <source>The model&apos;s configuration lacks &quot;{0}&quot;. Save it again with transformers.</source>
        <translation>模型配置缺少“{0}”。请用 transformers 重新保存。</translation>
    </message>
    <message>
        <source>The model&apos;s output is not a finite number.</source>
        <translation>模型的输出不是有限数。</translation>
    </message>
    <message>
        <source>The module {0} in &quot;{1}&quot; is not supported. Choose a model with only Transformer at its top, Pooling and Normalize.</source>
        <translation>不支持“{1}”中的模块 {0}。请选择只含顶层 Transformer、Pooling 和 Normalize 的模型。</translation>
    </message>
    <message>
        <source>The numbers in the column &quot;{0}&quot; were read as a spreadsheet&apos;s dates: {1} is {2}. If they are none, set the import option dates to none.</source>
        <translation>列“{0}”中的数字被读作电子表格日期：{1} 即 {2}。若它们不是日期，请将导入选项 dates 设为 none。</translation>
    </message>
    <message>
        <source>The order of the colours in samples that are no picture files. Caffe&apos;s stores have BGR.</source>
        <translation>非图片文件样本中的颜色顺序。Caffe 的数据库为 BGR。</translation>
    </message>
    <message>
        <source>The pooling &quot;{0}&quot; is not supported. Choose a model that pools by mean or cls.</source>
        <translation>不支持池化方式“{0}”。请选择按 mean 或 cls 池化的模型。</translation>
    </message>
    <message>
        <source>The pretrained model stays as it is, and a new last layer is fitted to its features. To train all layers, set tuning to full.</source>
        <translation>预训练模型保持不变，只在它的特征上拟合新的最后一层。若要训练所有层，请将 tuning 设为 full。</translation>
    </message>
    <message>
        <source>The pretrained model&apos;s config.json. The run keeps it, and so resumes without the hub.</source>
        <translation>预训练模型的 config.json。运行会保存它，因此继续时无需访问模型中心。</translation>
    </message>
    <message>
        <source>The pretrained model&apos;s preprocessor_config.json, which the run keeps too.</source>
        <translation>预训练模型的 preprocessor_config.json，运行同样会保存它。</translation>
    </message>
    <message>
        <source>The samples of one step, on all ranks together. Pairs are each other&apos;s negatives, so they gain from more.</source>
        <translation>一步中的样本数，为所有 rank 的总和。文本对互为负样本，因此多一些更好。</translation>
    </message>
    <message>
        <source>The setting &quot;{0}&quot; has no effect with tuning={1}. Leave it out, or change tuning.</source>
        <translation>tuning={1} 时设置“{0}”不起作用。请去掉它，或更改 tuning。</translation>
    </message>
    <message>
        <source>The share kept from training to score the run on or, if the data has only test triples, to validate it on.</source>
        <translation>不参与训练的比例，用于为运行评分；若数据只有测试三元组，则用于验证。</translation>
    </message>
    <message>
        <source>The share of the steps over which the rate rises.</source>
        <translation>学习率上升阶段占总步数的比例。</translation>
    </message>
    <message>
        <source>The smallest and fastest, and less accurate.</source>
        <translation>最小、最快，但准确度较低。</translation>
    </message>
    <message>
        <source>The sweep has ended, and its winner &quot;{0}&quot; was refitted.</source>
        <translation>参数搜索已结束，其优胜者“{0}”已用全部数据重新拟合。</translation>
    </message>
    <message>
        <source>The sweep&apos;s winner &quot;{0}&quot; is not refitted yet. Resume the sweep.</source>
        <translation>参数搜索的优胜者“{0}”尚未重新拟合。请继续该搜索。</translation>
    </message>
    <message>
        <source>The tensor &quot;{0}&quot; holds a number that is not finite. Fetch or save the model again.</source>
        <translation>张量“{0}”含有非有限的数。请重新获取或保存模型。</translation>
    </message>
    <message>
        <source>The tensor &quot;{0}&quot; is in two files. Fetch or save the model again.</source>
        <translation>张量“{0}”出现在两个文件中。请重新获取或保存模型。</translation>
    </message>
    <message>
        <source>The tensor &quot;{0}&quot; is {1}, and the model&apos;s configuration needs {2}. Download or save the model again, or choose another.</source>
        <translation>张量“{0}”为 {1}，而模型配置需要 {2}。请重新下载或保存模型，或选择其他模型。</translation>
    </message>
    <message>
        <source>The tokenizer adds {0} special tokens to a text, and this model takes from 1 to {1}.</source>
        <translation>分词器为每个文本添加 {0} 个特殊词元，而此模型只接受 1 到 {1} 个。</translation>
    </message>
    <message>
        <source>The tokenizer gave the token {0}, and the model has only {1}. Use the model&apos;s own tokenizer.</source>
        <translation>分词器给出了词元 {0}，而模型只有 {1} 个。请使用模型自带的分词器。</translation>
    </message>
    <message>
        <source>The tokenizer has {0} tokens, and the model only {1}. Use the model&apos;s own tokenizer.</source>
        <translation>分词器有 {0} 个词元，而模型只有 {1} 个。请使用模型自带的分词器。</translation>
    </message>
    <message>
        <source>The tokenizer makes a text more than 32 times as long. Choose another model.</source>
        <translation>分词器使文本变长超过 32 倍。请选择其他模型。</translation>
    </message>
    <message>
        <source>The tokenizer&apos;s &quot;{0}&quot; is missing or damaged. Fetch or save the model again.</source>
        <translation>分词器的“{0}”缺失或已损坏。请重新获取或保存模型。</translation>
    </message>
    <message>
        <source>The tokenizer&apos;s regular expression takes too long on a text. Choose another model.</source>
        <translation>分词器的正则表达式处理某段文本耗时过长。请选择其他模型。</translation>
    </message>
    <message>
        <source>There are no judgements for training, so those of {0} are trained on.</source>
        <translation>没有用于训练的标注，因此用 {0} 中的标注训练。</translation>
    </message>
    <message>
        <source>There is no column &quot;{0}&quot;, so the texts are taken from &quot;{1}&quot;.</source>
        <translation>没有列“{0}”，因此文本取自“{1}”。</translation>
    </message>
    <message>
        <source>There is no home folder for pretrained models. Set HF_HOME.</source>
        <translation>没有用于存放预训练模型的主文件夹。请设置 HF_HOME。</translation>
    </message>
    <message>
        <source>There is no run or folder named &quot;{0}&quot;. A pretrained model is named OWNER/NAME.</source>
        <translation>没有名为“{0}”的运行或文件夹。预训练模型的名称形如 OWNER/NAME。</translation>
    </message>
    <message>
        <source>There is nothing to learn about &quot;{0}&quot;. Add a column of labels, or a second column of texts. Vectors without training come from trainyard-cli embed.</source>
        <translation>关于“{0}”没有可学习的目标。请添加一列标签或第二列文本。若只需向量而不训练，请使用 trainyard-cli embed。</translation>
    </message>
    <message>
        <source>These columns are no part of the vectors, and are kept to colour a map by: {0}.</source>
        <translation>这些列不属于向量，保留用于为图着色：{0}。</translation>
    </message>
    <message>
        <source>These pictures have no labels to learn. Add some, or use embed to get their vectors.</source>
        <translation>这些图片没有可学习的标签。请添加标签，或用 embed 获取它们的向量。</translation>
    </message>
    <message>
        <source>These runs have no validation score, and a test split must not choose, so their training loss ranks them. Add a validation split.</source>
        <translation>这些运行没有验证得分，而测试集不得用于选择，因此按训练损失排名。请添加验证集。</translation>
    </message>
    <message>
        <source>They are pairs</source>
        <translation>它们是文本对</translation>
    </message>
    <message>
        <source>This JSON is nested more than {0} deep.</source>
        <translation>此 JSON 的嵌套超过 {0} 层。</translation>
    </message>
    <message>
        <source>This dataset has test and validation triples of its own, so none are held out. Set holdout to 0.</source>
        <translation>此数据集自带测试和验证三元组，因此不留出任何三元组。请将 holdout 设为 0。</translation>
    </message>
    <message>
        <source>This file is larger than 64 MiB, which is too large for its kind.</source>
        <translation>此文件大于 64 MiB，对这类文件而言过大。</translation>
    </message>
    <message>
        <source>This folder holds other files. Choose a new or an empty one.</source>
        <translation>此文件夹中有其他文件。请选择新的或空的文件夹。</translation>
    </message>
    <message>
        <source>This is a file, and the model is a folder. Choose another name.</source>
        <translation>这是一个文件，而模型是文件夹。请换一个名称。</translation>
    </message>
    <message>
        <source>This is a file. Name the model&apos;s folder, which holds config.json.</source>
        <translation>这是一个文件。请指定包含 config.json 的模型文件夹。</translation>
    </message>
    <message>
        <source>This is no model&apos;s configuration. Download or save the model again.</source>
        <translation>这不是模型的配置。请重新下载或保存模型。</translation>
    </message>
    <message>
        <source>This is not JSON, or it is cut short. Fetch or save the model again.</source>
        <translation>这不是 JSON，或已被截断。请重新获取或保存模型。</translation>
    </message>
    <message>
        <source>This model has &quot;{0}&quot; set to {1}, which Trainyard cannot run. Choose another model.</source>
        <translation>此模型的“{0}”设为 {1}，Trainyard 无法运行。请选择其他模型。</translation>
    </message>
    <message>
        <source>This model has {0} dimensions. Set dimensions to at most that.</source>
        <translation>此模型有 {0} 维。dimensions 不能超过此值。</translation>
    </message>
    <message>
        <source>This model leaves its prompt out of the pooling, which is not supported. Set the prompts to nothing.</source>
        <translation>此模型在池化时排除提示词，目前不支持。请将提示词设为空。</translation>
    </message>
    <message>
        <source>This model reads at most {0} tokens, and max_length is {1}. Set it lower.</source>
        <translation>此模型最多读取 {0} 个词元，而 max_length 为 {1}。请调低。</translation>
    </message>
    <message>
        <source>This model&apos;s weights are a pickle, which can run code and is not read. If you trust it, load it with transformers, write it to a folder with save_pretrained(), and name that folder.</source>
        <translation>此模型的权重是 pickle，可能执行代码，因此不会读取。若您信任它，请用 transformers 加载，用 save_pretrained() 写入文件夹，再指定该文件夹。</translation>
    </message>
    <message>
        <source>This net takes a table&apos;s rows as Trainyard encodes them. Export its first layer to see them. With raw_onnx=true, an ONNX model takes the columns.</source>
        <translation>此网络接收经 Trainyard 编码的表格行。导出其第一层即可查看。设置 raw_onnx=true 后，ONNX 模型直接接收各列。</translation>
    </message>
    <message>
        <source>This part of the weights is missing. Fetch or save the model again.</source>
        <translation>缺少这部分权重。请重新获取或保存模型。</translation>
    </message>
    <message>
        <source>This table has {0} rows, and a text model takes {1}. Take a part of it.</source>
        <translation>此表格有 {0} 行，而文本模型最多接受 {1} 行。请取其中一部分。</translation>
    </message>
    <message>
        <source>This tokenizer uses {0}, which is not supported. Choose a model with the tokenizer of BERT, MPNet, RoBERTa or XLM-R.</source>
        <translation>此分词器使用了不受支持的 {0}。请选择使用 BERT、MPNet、RoBERTa 或 XLM-R 分词器的模型。</translation>
    </message>
    <message>
        <source>Tokens at once</source>
        <translation>一次处理的词元数</translation>
    </message>
    <message>
        <source>Too few rows have both their texts and a label: {0}. Add some.</source>
        <translation>同时具有文本和标签的行太少：{0} 行。请再添加一些。</translation>
    </message>
    <message>
        <source>Trained on ImageNet&apos;s classes. For thousands of pictures and a GPU.</source>
        <translation>在 ImageNet 类别上训练。适合数千张图片和 GPU。</translation>
    </message>
    <message>
        <source>Tunes the whole model. It is best on a GPU.</source>
        <translation>微调整个模型。最好使用 GPU。</translation>
    </message>
    <message>
        <source>Two names</source>
        <translation>两个名称</translation>
    </message>
    <message>
        <source>Validates on samples held out from training, and scores the data&apos;s own split once, at the end.</source>
        <translation>在从训练中留出的样本上验证，数据自带的划分只在最后评分一次。</translation>
    </message>
    <message>
        <source>Waiting for another program&apos;s download</source>
        <translation>正在等待另一程序的下载</translation>
    </message>
    <message>
        <source>Warm-up share</source>
        <translation>预热比例</translation>
    </message>
    <message>
        <source>What is trained</source>
        <translation>训练范围</translation>
    </message>
    <message>
        <source>&quot;weight_map&quot; must name from 1 to {0} files.</source>
        <translation>“weight_map”必须列出 1 至 {0} 个文件。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; and &quot;{1}&quot; may be one number, or two names like &quot;{2}&quot;. Set the option merge_numbers to true or false.</source>
        <translation>“{0}”和“{1}”可能是同一个数字，也可能是像“{2}”那样的两个名称。请将选项 merge_numbers 设为 true 或 false。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; in matryoshka is no length from 1 to {1}, the width of this model.</source>
        <translation>matryoshka 中的“{0}”不是 1 到 {1}（此模型的宽度）之间的长度。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is neither a folder nor a model&apos;s name. Give a folder, OWNER/NAME or OWNER/NAME@REVISION.</source>
        <translation>“{0}”既不是文件夹也不是模型名称。请给出文件夹、OWNER/NAME 或 OWNER/NAME@REVISION。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is no folder, and {1} has no config.json for it at the revision &quot;{2}&quot;. Check the name, or choose a model for transformers or timm.</source>
        <translation>“{0}”不是文件夹，且 {1} 在修订版“{2}”中没有它的 config.json。请检查名称，或选择适用于 transformers 或 timm 的模型。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is no folder, and {1} shows no such model. Check the name. For a private model, set HF_TOKEN to a valid token.</source>
        <translation>“{0}”不是文件夹，且 {1} 上没有此模型。请检查名称。对于私有模型，请将 HF_TOKEN 设为有效令牌。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a .safetensors file within the model&apos;s folder.</source>
        <translation>“{0}”不是模型文件夹内的 .safetensors 文件。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a JSON file within the model&apos;s folder.</source>
        <translation>“{0}”不是模型文件夹内的 JSON 文件。</translation>
    </message>
    <message>
        <source>cls</source>
        <translation>首个词元（cls）</translation>
    </message>
    <message>
        <source>full</source>
        <translation>所有层</translation>
    </message>
    <message>
        <source>head fits a new last layer, in one pass over the pictures. full trains all layers, for thousands of pictures and a GPU.</source>
        <translation>head 只遍历图片一遍，拟合新的最后一层。full 训练所有层，适合数千张图片和 GPU。</translation>
    </message>
    <message>
        <source>head</source>
        <translation>仅输出层</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>平均值</translation>
    </message>
    <message>
        <source>number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>scored pairs</source>
        <translation>带分数的文本对</translation>
    </message>
    <message>
        <source>sentence-transformers</source>
        <translation>sentence-transformers</translation>
    </message>
    <message>
        <source>texts</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>the untouched model</source>
        <translation>未微调的模型</translation>
    </message>
    <message>
        <source>{0} answered with the HTTP status {1} for the model {2}. Try again later.</source>
        <translation>{0} 对模型 {2} 返回了 HTTP 状态 {1}。请稍后重试。</translation>
    </message>
    <message>
        <source>{0} does not answer as a model hub does: its header {1} is missing or wrong. Check HF_ENDPOINT and the proxy.</source>
        <translation>{0} 的应答不像模型中心：其标头 {1} 缺失或有误。请检查 HF_ENDPOINT 和代理。</translation>
    </message>
    <message>
        <source>{0} makes no vectors for new data. Use trainyard-cli export for those that it has.</source>
        <translation>{0} 不能为新数据生成向量。已有的向量可用 trainyard-cli export 导出。</translation>
    </message>
    <message>
        <source>{0} of the model {1} is not in the cache {2}, and HF_HUB_OFFLINE forbids fetching it. Unset that, or name a folder with the model.</source>
        <translation>模型 {1} 的 {0} 不在缓存 {2} 中，而 HF_HUB_OFFLINE 禁止获取。请取消该变量，或指定含有该模型的文件夹。</translation>
    </message>
    <message>
        <source>{0} of the {1} rows repeat an earlier row, apart from the label. Each stays on that row&apos;s side of the split, so none is both trained on and scored.</source>
        <translation>{1} 行中有 {0} 行除标签外与前面某行相同。它们与该行留在划分的同一侧，因此不会既用于训练又用于评分。</translation>
    </message>
    <message>
        <source>{0} of {1} different texts were cut short, at {2} tokens. The setting max_length says where.</source>
        <translation>{1} 个不同文本中有 {0} 个在 {2} 个词元处被截断。截断位置由设置 max_length 决定。</translation>
    </message>
    <message>
        <source>{0} of {1} rows have an empty text, and are left out.</source>
        <translation>{1} 行中有 {0} 行的文本为空，已略过。</translation>
    </message>
    <message>
        <source>{0} of {1} rows have an empty text.</source>
        <translation>{1} 行中有 {0} 行的文本为空。</translation>
    </message>
    <message>
        <source>{0} refuses access to the model {1}. Check the name and HF_TOKEN, or choose another model.</source>
        <translation>{0} 拒绝访问模型 {1}。请检查名称和 HF_TOKEN，或选择其他模型。</translation>
    </message>
    <message>
        <source>{0} rows have classes that training did not, and count as mistakes: {1}.</source>
        <translation>有 {0} 行的类别未在训练中出现，计为错误：{1}。</translation>
    </message>
    <message>
        <source>{0} sent only a part of the file. Try again.</source>
        <translation>{0} 只发送了文件的一部分。请重试。</translation>
    </message>
    <message>
        <source>A name on huggingface.co, or a folder. If it is empty, all-MiniLM-L6-v2 is taken.</source>
        <translation>huggingface.co 上的名称或一个文件夹。留空则使用 all-MiniLM-L6-v2。</translation>
    </message>
    <message>
        <source>A query needs a ? for its head or for its tail, and a name for the other.</source>
        <translation>查询的头实体或尾实体须为 ?，另一端须为名称。</translation>
    </message>
    <message>
        <source>Also counts how many of this many likeliest new edges are real, beside Adamic-Adar. 0 leaves that out.</source>
        <translation>同时统计这么多条最可能的新边中有多少是真实的，并与 Adamic-Adar 对比。0 表示不统计。</translation>
    </message>
    <message>
        <source>Ask about a file or a name, not both.</source>
        <translation>请查询文件或名称，不要同时指定两者。</translation>
    </message>
    <message>
        <source>Columns of free text between commas, or all. A pretrained model turns each into numbers.</source>
        <translation>以逗号分隔的自由文本列，或 all。预训练模型会把每一列转换为数字。</translation>
    </message>
    <message>
        <source>Each text of {0} is learned from as {1} numbers. An exported model takes those numbers, and not the text.</source>
        <translation>{0} 的每段文本以 {1} 个数字的形式参与学习。导出的模型接受这些数字，而不是文本。</translation>
    </message>
    <message>
        <source>Learn from text columns</source>
        <translation>从文本列学习</translation>
    </message>
    <message>
        <source>No column holds free text. Name one in embed_text, or leave that out.</source>
        <translation>没有包含自由文本的列。请在 embed_text 中指定一列，或去掉该设置。</translation>
    </message>
    <message>
        <source>No column is left to learn from but free text: {0}. Train a text model on it, or set embed_text to all.</source>
        <translation>可供学习的只剩自由文本：{0}。请用它训练文本模型，或将 embed_text 设为 all。</translation>
    </message>
    <message>
        <source>No query in this file has two names that the run knows. Give a head, a relation and a ? a line.</source>
        <translation>此文件中没有任何查询的两个名称都为该运行所知。请每行给出头实体、关系和一个 ?。</translation>
    </message>
    <message>
        <source>Numbers for each text</source>
        <translation>每段文本的数字个数</translation>
    </message>
    <message>
        <source>Only {0} pairs are near enough to each other to be proposed.</source>
        <translation>只有 {0} 对节点足够接近，可作为建议。</translation>
    </message>
    <message>
        <source>Pretrained model for the text</source>
        <translation>用于文本的预训练模型</translation>
    </message>
    <message>
        <source>Proposals are scored on a file of edges. Give one, or leave proposals out.</source>
        <translation>建议需在边文件上评分。请提供一个，或去掉 proposals。</translation>
    </message>
    <message>
        <source>Proposed edges to score</source>
        <translation>要评分的建议边数</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; holds no text, or another setting names it. Take it out of embed_text.</source>
        <translation>列“{0}”不含文本，或已被其他设置使用。请将它从 embed_text 中去掉。</translation>
    </message>
    <message>
        <source>The first principal components of a column&apos;s vectors.</source>
        <translation>一列向量的前几个主成分。</translation>
    </message>
    <message>
        <source>The graph has too few edges to learn from, so pairs are only ranked by their short paths.</source>
        <translation>图中的边太少，无法学习，因此仅按短路径对节点对排序。</translation>
    </message>
    <message>
        <source>The run has no kind of node named &quot;{0}&quot;. Its kinds are: {1}.</source>
        <translation>该运行没有名为“{0}”的节点类型。其类型有：{1}。</translation>
    </message>
    <message>
        <source>The titles are left out. {0}</source>
        <translation>标题已被略去。{0}</translation>
    </message>
    <message>
        <source>The vectors fall most clearly into {0} clusters. Give a count for another number.</source>
        <translation>这些向量最清晰地分为 {0} 个簇。如需其他数量，请指定个数。</translation>
    </message>
    <message>
        <source>The {0} nodes that have a label were learned from, so their predictions are too good to judge by.</source>
        <translation>已从 {0} 个有标签的节点学习，因此它们的预测过于乐观，不能作为评判依据。</translation>
    </message>
    <message>
        <source>This run has no labels to learn from. Give a file of nodes and their labels.</source>
        <translation>此运行没有可供学习的标签。请提供包含节点及其标签的文件。</translation>
    </message>
    <message>
        <source>This run&apos;s names are all of one kind, so none can be chosen.</source>
        <translation>此运行的名称都属于同一类型，因此无法选择类型。</translation>
    </message>
    <message>
        <source>This table has no titles. Put the ids in its first column, and a title beside each.</source>
        <translation>此表没有标题。请把 ID 放在第一列，并在每个 ID 旁放上标题。</translation>
    </message>
    <message>
        <source>Turning the texts into numbers with {0}.</source>
        <translation>正在用 {0} 把文本转换为数字。</translation>
    </message>
    <message>
        <source>With a tenth of the edges hidden, {0}% of the {1} likeliest pairs were among them. Going by Adamic-Adar, {2}% were.</source>
        <translation>隐藏十分之一的边后，最可能的 {1} 对节点中有 {0}% 属于被隐藏的边。按 Adamic-Adar 则为 {2}%。</translation>
    </message>
    <message>
        <source>With a tenth of the edges hidden, {0}% of the {1} likeliest pairs were among them. Going by popularity, {2}% were.</source>
        <translation>隐藏十分之一的边后，最可能的 {1} 对节点中有 {0}% 属于被隐藏的边。按流行度则为 {2}%。</translation>
    </message>
    <message>
        <source>Without the graph, the prediction is only the cosine. {0}</source>
        <translation>没有图时，预测值只是余弦。{0}</translation>
    </message>
    <message>
        <source>{0} clusters are too many. Ask for at most {1}.</source>
        <translation>{0} 个簇太多。最多可要求 {1} 个。</translation>
    </message>
    <message>
        <source>{0} labels no nodes. Choose a run that was trained on a graph.</source>
        <translation>{0} 不为节点预测标签。请选择在图上训练的运行。</translation>
    </message>
    <message>
        <source>{0} makes no recommendations. Train a recommender.</source>
        <translation>{0} 不提供推荐。请训练推荐模型。</translation>
    </message>
    <message>
        <source>{0} of {1} answers have no title. Their ids must be in the first column of {2}.</source>
        <translation>{1} 个答案中有 {0} 个没有标题。它们的 ID 必须位于 {2} 的第一列。</translation>
    </message>
    <message>
        <source>{0} of {1} queries have no answers, as the run does not know one of their names. The first is &quot;{2}&quot; on line {3}.</source>
        <translation>{1} 个查询中有 {0} 个没有答案，因为该运行不认识其中的某个名称。第一个是第 {3} 行的“{2}”。</translation>
    </message>
    <message>
        <source>{0} proposes no edges. Choose a run that embeds a graph.</source>
        <translation>{0} 不提供边的建议。请选择嵌入图的运行。</translation>
    </message>
    <message>
        <source>{0} texts of &quot;{1}&quot; were cut short, at {2} tokens.</source>
        <translation>“{1}”的 {0} 段文本在 {2} 个词元处被截断。</translation>
    </message>
    <message>
        <source>A file of later interactions to score the finished run on.</source>
        <translation>含较晚交互的文件，用于给完成的运行评分。</translation>
    </message>
    <message>
        <source>A node hears only from the sources of its edges. Otherwise it hears from both directions, which is usually better.</source>
        <translation>节点只从其入边的起点获得信息。否则从两个方向获得信息，通常效果更好。</translation>
    </message>
    <message>
        <source>A recommender trains on interactions. Import the source again as that kind.</source>
        <translation>推荐模型使用交互数据训练。请将来源按该类型重新导入。</translation>
    </message>
    <message>
        <source>A step would have more than {0} values in one layer. Sample batches, with a lower batch_size, neighbors or layers.</source>
        <translation>一步中单层的数值将超过 {0} 个。请对批次采样，并调低 batch_size、neighbors 或 layers。</translation>
    </message>
    <message>
        <source>A table with the items&apos; ids in its first column, and their titles. Lists then show them.</source>
        <translation>第一列为物品 ID 并含有标题的表格。列表随后会显示这些标题。</translation>
    </message>
    <message>
        <source>A validation runs the model over the whole graph.</source>
        <translation>每次验证都会在整个图上运行模型。</translation>
    </message>
    <message>
        <source>Adam&apos;s rate.</source>
        <translation>Adam 的学习率。</translation>
    </message>
    <message>
        <source>Alternating least squares, a softmax over all items, or the one that does best on validation.</source>
        <translation>交替最小二乘、对所有物品的 softmax，或验证结果最好的那种。</translation>
    </message>
    <message>
        <source>An item with a lower rating or count is not learned from, is no hit, and is still never recommended to that user.</source>
        <translation>评分或次数更低的物品不用于学习，不算命中，也不会再推荐给该用户。</translation>
    </message>
    <message>
        <source>Between commas. Their words are weighted by TF-IDF.</source>
        <translation>以逗号分隔。其中的词语按 TF-IDF 加权。</translation>
    </message>
    <message>
        <source>Chooses the model and its strength on validation.</source>
        <translation>根据验证结果选择模型及其强度。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Dropout of features</source>
        <translation>特征的 Dropout</translation>
    </message>
    <message>
        <source>Each layer lets a node hear from one step further away.</source>
        <translation>每多一层，节点就能获得更远一步的信息。</translation>
    </message>
    <message>
        <source>Each step takes {0} nodes, and samples up to {1} neighbours of a node for a layer.</source>
        <translation>每步取 {0} 个节点，每层为每个节点最多采样 {1} 个邻居。</translation>
    </message>
    <message>
        <source>For gcn and graphsage: a row for each node, with its name first, then its features, label and split.</source>
        <translation>用于 gcn 和 graphsage：每个节点一行，先是名称，然后是特征、标签和划分。</translation>
    </message>
    <message>
        <source>Gives a node&apos;s own features weights of their own, as GraphSAGE does. It is needed if neighbours often differ in their labels.</source>
        <translation>像 GraphSAGE 那样，为节点自身的特征设置单独的权重。邻居的标签经常不同时需要此项。</translation>
    </message>
    <message>
        <source>Held-out interactions</source>
        <translation>留出的交互</translation>
    </message>
    <message>
        <source>How long a model trains that starts afresh. One that goes on from the best so far takes a third of that.</source>
        <translation>从头开始的模型训练多久。从目前最好的模型继续的只需其三分之一。</translation>
    </message>
    <message>
        <source>How many neighbours of a node a batch draws, for each layer but the first.</source>
        <translation>除第一层外，一个批次在每层为每个节点抽取的邻居数。</translation>
    </message>
    <message>
        <source>If the texts have more words than this, the rarer ones share inputs.</source>
        <translation>文本中的词语多于此数时，较少见的词语会共用输入。</translation>
    </message>
    <message>
        <source>In the table of nodes. A node with an empty cell there still gives its features to its neighbours.</source>
        <translation>位于节点表中。该单元格为空的节点仍会把特征提供给邻居。</translation>
    </message>
    <message>
        <source>Inputs for words</source>
        <translation>词语的输入数</translation>
    </message>
    <message>
        <source>Interactions cannot be read from the format {0}. Give a row for each user and item.</source>
        <translation>无法从格式 {0} 读取交互。请为每对用户和物品写一行。</translation>
    </message>
    <message>
        <source>Interactions</source>
        <translation>交互</translation>
    </message>
    <message>
        <source>Item column</source>
        <translation>物品列</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>物品</translation>
    </message>
    <message>
        <source>Items of a user</source>
        <translation>每位用户的物品数</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>物品</translation>
    </message>
    <message>
        <source>Labels of nodes that are in no split are not used: {0}.</source>
        <translation>不属于任何划分的节点，其标签不会使用：{0}。</translation>
    </message>
    <message>
        <source>Large benchmark</source>
        <translation>大型基准</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Learns from rows of a user and an item which other items each user would like.</source>
        <translation>从用户和物品组成的行中学习每位用户还会喜欢哪些物品。</translation>
    </message>
    <message>
        <source>Long vectors, more epochs, and both methods whatever the size.</source>
        <translation>长向量、更多轮次，且无论规模大小都尝试两种方法。</translation>
    </message>
    <message>
        <source>Lowest value that counts</source>
        <translation>计入的最低值</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>NDCG at 20</source>
        <translation>NDCG@20</translation>
    </message>
    <message>
        <source>Neighbours often differ in their labels, and a plain GCN blurs them. Set self_path to always, or try graphsage.</source>
        <translation>邻居的标签经常不同，普通的 GCN 会将其混淆。请将 self_path 设为 always，或尝试 graphsage。</translation>
    </message>
    <message>
        <source>Neighbours often differ in their labels, so each node&apos;s own features get weights of their own.</source>
        <translation>邻居的标签经常不同，因此为每个节点自身的特征设置了单独的权重。</translation>
    </message>
    <message>
        <source>No labelled node was held out, so the run has no score. Evaluate it on a table with more labels.</source>
        <translation>没有留出任何带标签的节点，因此该运行没有得分。请在含有更多标签的表上评估。</translation>
    </message>
    <message>
        <source>No new interaction here is of a user and an item that the run knows, and has a value that counts. Check the options user_column and item_column.</source>
        <translation>这里没有一条新交互既属于该运行认识的用户和物品，又有可计入的数值。请检查选项 user_column 和 item_column。</translation>
    </message>
    <message>
        <source>No node to train on has a label in the column &quot;{0}&quot;. Fill some in, or check their split.</source>
        <translation>没有任何训练节点在列“{0}”中有标签。请填写一些，或检查其划分。</translation>
    </message>
    <message>
        <source>No user and item were found in &quot;{0}&quot;. Give a row for each interaction, and set the options user_column and item_column.</source>
        <translation>在“{0}”中找不到用户和物品。请每条交互写一行，并设置选项 user_column 和 item_column。</translation>
    </message>
    <message>
        <source>No value is above 0 and at least min_value, so there is nothing to learn from. Lower min_value, or set the option value_column to none.</source>
        <translation>没有数值既大于 0 又不低于 min_value，因此无可学习。请降低 min_value，或将选项 value_column 设为 none。</translation>
    </message>
    <message>
        <source>Nodes of a class that training did not have count as wrong: {0}.</source>
        <translation>所属类别未在训练中出现的节点计为错误：{0}。</translation>
    </message>
    <message>
        <source>Nodes that no edge leads to go by their own features alone: {0}.</source>
        <translation>没有边指向的节点仅依据自身特征：{0}。</translation>
    </message>
    <message>
        <source>Nodes that the run trained or validated on are left out: {0} of {1}.</source>
        <translation>已略去该运行用于训练或验证的节点：共 {1} 个中的 {0} 个。</translation>
    </message>
    <message>
        <source>Nodes without features go by their neighbours alone: {0}.</source>
        <translation>没有特征的节点仅依据其邻居：{0}。</translation>
    </message>
    <message>
        <source>Normalisation</source>
        <translation>归一化</translation>
    </message>
    <message>
        <source>Nothing is held out to choose a model on, so this one is trained: {0}.</source>
        <translation>没有留出用于选择模型的数据，因此训练这个模型：{0}。</translation>
    </message>
    <message>
        <source>Nothing is known of what {0} of {1} users like, such as &quot;{2}&quot;. They get the popular items, scored by the share of users who have them.</source>
        <translation>{1} 位用户中有 {0} 位的喜好未知，例如“{2}”。他们会得到热门物品，得分是拥有该物品的用户比例。</translation>
    </message>
    <message>
        <source>Of ALS, relative to the noise in the data. 0 chooses it on validation, starting from 0.45.</source>
        <translation>用于 ALS，相对于数据中的噪声。0 表示从 0.45 起根据验证结果选择。</translation>
    </message>
    <message>
        <source>Of ALS, where an interaction weighs about 1. 0 chooses it on validation.</source>
        <translation>用于 ALS，其中一条交互的权重约为 1。0 表示根据验证结果选择。</translation>
    </message>
    <message>
        <source>Of several rows for one user and item, the latest rating counts, and counts add up.</source>
        <translation>同一用户和物品有多行时，评分以最新的为准，次数则累加。</translation>
    </message>
    <message>
        <source>Of the hidden layers: over each node, or over the batch.</source>
        <translation>用于隐藏层：按每个节点，或按整个批次。</translation>
    </message>
    <message>
        <source>Of the labelled nodes, for the score, where the table has no split of its own.</source>
        <translation>表没有自己的划分时，从带标签的节点中留出，用于评分。</translation>
    </message>
    <message>
        <source>Of the softmax model. 0 chooses it on validation, starting from 2.</source>
        <translation>用于 softmax 模型。0 表示从 2 起根据验证结果选择。</translation>
    </message>
    <message>
        <source>Of the training nodes, to choose the best weights on, where the table marks none for that.</source>
        <translation>表未标出验证节点时，从训练节点中取出，用于选择最佳权重。</translation>
    </message>
    <message>
        <source>Path for own features</source>
        <translation>自身特征通路</translation>
    </message>
    <message>
        <source>Patience (epochs)</source>
        <translation>耐心值（轮次）</translation>
    </message>
    <message>
        <source>Predicts a node&apos;s label from its features, mixed with those of its neighbours.</source>
        <translation>将节点的特征与其邻居的特征混合，据此预测节点的标签。</translation>
    </message>
    <message>
        <source>Predicts a node&apos;s label from its own features and, apart from them, those of its neighbours.</source>
        <translation>分别利用节点自身的特征和其邻居的特征，预测节点的标签。</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>Recall at 20</source>
        <translation>召回率@20</translation>
    </message>
    <message>
        <source>Recency</source>
        <translation>时效性</translation>
    </message>
    <message>
        <source>Recommender</source>
        <translation>推荐模型</translation>
    </message>
    <message>
        <source>Row {0} has no name in the column &quot;{1}&quot;. Name its node, or remove the row.</source>
        <translation>第 {0} 行在列“{1}”中没有名称。请为其节点命名，或删除该行。</translation>
    </message>
    <message>
        <source>Rows {0} and {1} both have the node &quot;{2}&quot;. A table of nodes has one row for each, with its name first.</source>
        <translation>第 {0} 行和第 {1} 行都是节点“{2}”。节点表中每个节点只占一行，名称在最前。</translation>
    </message>
    <message>
        <source>Sample the neighbours of {0} nodes at a time</source>
        <translation>每次对 {0} 个节点的邻居采样</translation>
    </message>
    <message>
        <source>Sampled batches need dense features. Set sparse to false, or batch_size to 0.</source>
        <translation>采样的批次需要稠密特征。请将 sparse 设为 false，或将 batch_size 设为 0。</translation>
    </message>
    <message>
        <source>Sampled neighbours</source>
        <translation>采样的邻居数</translation>
    </message>
    <message>
        <source>Share for validation</source>
        <translation>验证比例</translation>
    </message>
    <message>
        <source>Smoothing needs the whole graph. Set smoothing_steps or batch_size to 0.</source>
        <translation>平滑需要整个图。请将 smoothing_steps 或 batch_size 设为 0。</translation>
    </message>
    <message>
        <source>Smoothing steps</source>
        <translation>平滑步数</translation>
    </message>
    <message>
        <source>Sorting interactions</source>
        <translation>正在排序交互</translation>
    </message>
    <message>
        <source>Sparse features</source>
        <translation>稀疏特征</translation>
    </message>
    <message>
        <source>Spreads the outputs this many steps further along the edges, so that a few labels reach more nodes. It is left out if neighbours often differ in their labels.</source>
        <translation>将输出沿边再传播这么多步，使少量标签覆盖更多节点。邻居的标签经常不同时不进行平滑。</translation>
    </message>
    <message>
        <source>Stores only the features that are not 0. It needs a batch size of 0.</source>
        <translation>只存储不为 0 的特征。需要批大小为 0。</translation>
    </message>
    <message>
        <source>Table of nodes</source>
        <translation>节点表</translation>
    </message>
    <message>
        <source>Test interactions</source>
        <translation>测试交互</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; held counts in training, and here it has other values. Fix its cells.</source>
        <translation>列“{0}”在训练时是计数，而这里是其他值。请修正其单元格。</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; is the label, or holds no text. Take it out of the setting text.</source>
        <translation>列“{0}”是标签，或不含文本。请将其从设置 text 中移除。</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; was read as users, and &quot;{1}&quot; as items. If others hold them, set the options user_column and item_column.</source>
        <translation>列“{0}”被读作用户，“{1}”被读作物品。如果它们在其他列，请设置选项 user_column 和 item_column。</translation>
    </message>
    <message>
        <source>The column of items: its name, or its number from 1.</source>
        <translation>物品所在的列：列名，或从 1 起的列号。</translation>
    </message>
    <message>
        <source>The column of ratings or counts: its name, its number from 1, or none.</source>
        <translation>评分或次数所在的列：列名、从 1 起的列号，或 none。</translation>
    </message>
    <message>
        <source>The column of users: its name, or its number from 1.</source>
        <translation>用户所在的列：列名，或从 1 起的列号。</translation>
    </message>
    <message>
        <source>The day comes first</source>
        <translation>日在前</translation>
    </message>
    <message>
        <source>The label must be one column, and not that of the names or the splits: {0}.</source>
        <translation>标签必须是单独一列，且不能是名称列或划分列：{0}。</translation>
    </message>
    <message>
        <source>The labelled nodes of one step, whose neighbours are then sampled. With 0, each step takes the whole graph.</source>
        <translation>一步中带标签的节点数，随后对其邻居采样。为 0 时每步使用整个图。</translation>
    </message>
    <message>
        <source>The model has the weights of the best validation, and not the last.</source>
        <translation>模型使用最佳验证时的权重，而不是最后的权重。</translation>
    </message>
    <message>
        <source>The month comes first</source>
        <translation>月在前</translation>
    </message>
    <message>
        <source>The numbers in a user&apos;s or an item&apos;s vector. It is a multiple of 8.</source>
        <translation>用户或物品向量中的数字个数，须为 8 的倍数。</translation>
    </message>
    <message>
        <source>The numbers in the column &quot;{0}&quot; were not used. If they are ratings or counts, set the option value_column.</source>
        <translation>列“{0}”中的数字未被使用。如果它们是评分或次数，请设置选项 value_column。</translation>
    </message>
    <message>
        <source>The recommender&apos;s dim must be a multiple of 8, and {0} is not.</source>
        <translation>推荐模型的 dim 必须是 8 的倍数，而 {0} 不是。</translation>
    </message>
    <message>
        <source>The run knows none of this file&apos;s items, such as &quot;{0}&quot;. Give one column of users, or set the options user_column and item_column.</source>
        <translation>该运行不认识此文件中的任何物品，例如“{0}”。请只给出一列用户，或设置选项 user_column 和 item_column。</translation>
    </message>
    <message>
        <source>The run&apos;s graph has grown by {0} nodes and {1} edges.</source>
        <translation>该运行的图增加了 {0} 个节点和 {1} 条边。</translation>
    </message>
    <message>
        <source>The run&apos;s graph lacks {0} of these nodes, so they have no neighbours. To add edges, give those as the data, and this table with the option nodes.</source>
        <translation>该运行的图中缺少其中 {0} 个节点，因此它们没有邻居。如需添加边，请将边作为数据给出，并用选项 nodes 指定此表。</translation>
    </message>
    <message>
        <source>The setting text_width is 0, which leaves no inputs for words. Raise it.</source>
        <translation>设置 text_width 为 0，词语没有可用的输入。请调高该值。</translation>
    </message>
    <message>
        <source>The share of a user&apos;s items that is kept from training, the latest if there are times. It applies to 10,000 users at most.</source>
        <translation>每位用户不参与训练的物品比例；有时间时取最新的。最多用于 10,000 位用户。</translation>
    </message>
    <message>
        <source>The share of the features that a step leaves out.</source>
        <translation>每步丢弃的特征比例。</translation>
    </message>
    <message>
        <source>The share of the hidden values that a step leaves out.</source>
        <translation>每步丢弃的隐藏值比例。</translation>
    </message>
    <message>
        <source>The softmax model&apos;s first step size.</source>
        <translation>softmax 模型的初始步长。</translation>
    </message>
    <message>
        <source>The source of &quot;{0}&quot; is read as interactions, which are the dataset &quot;{1}&quot;.</source>
        <translation>“{0}”的来源被读作交互，即数据集“{1}”。</translation>
    </message>
    <message>
        <source>The table has no features, so each node learns a vector from the edges alone. With few labels, deepwalk may do better.</source>
        <translation>表中没有特征，因此每个节点仅从边学习一个向量。标签较少时，deepwalk 可能更好。</translation>
    </message>
    <message>
        <source>The user, the item, the value and the time must be different columns, with cells.</source>
        <translation>用户、物品、数值和时间必须是不同的非空列。</translation>
    </message>
    <message>
        <source>The values are taken as counts, and weigh at most by their logarithm. If they are ratings, set the option values_are.</source>
        <translation>数值被视为次数，最多按其对数加权。如果它们是评分，请设置选项 values_are。</translation>
    </message>
    <message>
        <source>The values are taken as ratings, and an item weighs in proportion to its rating.</source>
        <translation>数值被视为评分，物品的权重与其评分成正比。</translation>
    </message>
    <message>
        <source>The values are taken as ratings. A low one weighs less, but still counts as interest and as a hit. To count only high ones, set min_value.</source>
        <translation>数值被视为评分。低分的权重较小，但仍算作兴趣和命中。若只计入高分，请设置 min_value。</translation>
    </message>
    <message>
        <source>The width of the hidden layers, and so of the nodes&apos; vectors.</source>
        <translation>隐藏层的宽度，也就是节点向量的维数。</translation>
    </message>
    <message>
        <source>There can be at most {0} interactions. Train on a part of them.</source>
        <translation>最多只能有 {0} 条交互。请只用其中一部分训练。</translation>
    </message>
    <message>
        <source>There is no score, since nothing was held out. That takes a holdout above 0, and {0} users with two items or more. Evaluate the run on a file.</source>
        <translation>没有得分，因为没有留出任何数据。这需要 holdout 大于 0，且有 {0} 位用户拥有至少两个物品。请用文件评估该运行。</translation>
    </message>
    <message>
        <source>This data has no ratings or counts, so min_value must be 0. To name them, set the option value_column.</source>
        <translation>此数据没有评分或次数，因此 min_value 必须为 0。要指定它们，请设置选项 value_column。</translation>
    </message>
    <message>
        <source>This data has no times, so recency must be 0. To name its times, set the option time_column.</source>
        <translation>此数据没有时间，因此 recency 必须为 0。要指定时间，请设置选项 time_column。</translation>
    </message>
    <message>
        <source>This file names no user. Give one user a line.</source>
        <translation>此文件没有列出用户。请每行写一位用户。</translation>
    </message>
    <message>
        <source>This holds no interactions. Each needs a row with a user and an item.</source>
        <translation>这里没有交互。每条交互需要一行，包含用户和物品。</translation>
    </message>
    <message>
        <source>This part has other columns than the first. Make them match, or move it away.</source>
        <translation>这一部分的列与第一部分不同。请使它们一致，或将其移走。</translation>
    </message>
    <message>
        <source>This row has more than a user, unlike those before it. Give one user a line.</source>
        <translation>与前面的行不同，这一行不只有用户。请每行写一位用户。</translation>
    </message>
    <message>
        <source>This table has no labels in a column &quot;{0}&quot;. Add them, or use predict.</source>
        <translation>此表在列“{0}”中没有标签。请添加标签，或使用 predict。</translation>
    </message>
    <message>
        <source>Thorough</source>
        <translation>彻底</translation>
    </message>
    <message>
        <source>Three layers of 256 with batch norm, as is usual on the Open Graph Benchmark.</source>
        <translation>三层、每层 256 维并带批归一化，这是 Open Graph Benchmark 上的常见配置。</translation>
    </message>
    <message>
        <source>Titles</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Training ends if validation has not improved for this long. 0 never ends it early.</source>
        <translation>验证结果这么久没有改善时结束训练。为 0 时从不提前结束。</translation>
    </message>
    <message>
        <source>Two narrow layers, which stop soon after their best validation.</source>
        <translation>两个窄层，在最佳验证之后很快停止。</translation>
    </message>
    <message>
        <source>Use ALS alone</source>
        <translation>只用 ALS</translation>
    </message>
    <message>
        <source>User column</source>
        <translation>用户列</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Validate every (epochs)</source>
        <translation>验证间隔（轮次）</translation>
    </message>
    <message>
        <source>Value column</source>
        <translation>数值列</translation>
    </message>
    <message>
        <source>Values are</source>
        <translation>数值的含义</translation>
    </message>
    <message>
        <source>Weight of unobserved pairs</source>
        <translation>未观测对的权重</translation>
    </message>
    <message>
        <source>Weight of values</source>
        <translation>数值的权重</translation>
    </message>
    <message>
        <source>With 1, a higher rating or count weighs more, and with 0 all weigh the same. -1 chooses it on validation.</source>
        <translation>为 1 时评分或次数越高权重越大，为 0 时权重相同。-1 表示根据验证结果选择。</translation>
    </message>
    <message>
        <source>With 1, a user&apos;s latest items weigh ten times as much as old ones, and with 0 no more. -1 chooses it on validation.</source>
        <translation>为 1 时用户最新物品的权重是旧物品的十倍，为 0 时相同。-1 表示根据验证结果选择。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; in the column &quot;{1}&quot; is not train, validation or test. Fix or empty the cell, or rename the column.</source>
        <translation>列“{1}”中的“{0}”不是 train、validation 或 test。请修正或清空该单元格，或重命名该列。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a rating or a count. Fix it, or set the option value_column to another column or to none.</source>
        <translation>“{0}”不是评分或次数。请修正它，或将选项 value_column 设为其他列或 none。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a time like the others. Fix it, or set the option time_column to another column or to none.</source>
        <translation>“{0}”不是与其他行一致的时间。请修正它，或将选项 time_column 设为其他列或 none。</translation>
    </message>
    <message>
        <source>als</source>
        <translation>ALS</translation>
    </message>
    <message>
        <source>batch</source>
        <translation>批（batch）</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>counts</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>interactions</source>
        <translation>交互</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>层（layer）</translation>
    </message>
    <message>
        <source>nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无（none）</translation>
    </message>
    <message>
        <source>ratings</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>{0} gives an NDCG at {1} of {2} on validation.</source>
        <translation>{0} 在验证集上的 NDCG@{1} 为 {2}。</translation>
    </message>
    <message>
        <source>{0} interactions are held out at random. Half of their users choose the model, and the others score it.</source>
        <translation>随机留出了 {0} 条交互。其中一半用户用于选择模型，另一半用于评分。</translation>
    </message>
    <message>
        <source>{0} interactions are held out, each user&apos;s latest. Half of those users choose the model, and the others score it.</source>
        <translation>留出了 {0} 条交互，即每位用户最新的那些。其中一半用户用于选择模型，另一半用于评分。</translation>
    </message>
    <message>
        <source>{0} may have its day or its month first. Set the option date_order to day_first or month_first.</source>
        <translation>{0} 可能是日在前，也可能是月在前。请将选项 date_order 设为 day_first 或 month_first。</translation>
    </message>
    <message>
        <source>{0} needs a table with each node&apos;s name, features and label. Give it with the import option nodes.</source>
        <translation>{0} 需要一张包含每个节点的名称、特征和标签的表。请用导入选项 nodes 指定。</translation>
    </message>
    <message>
        <source>{0} of {1} interactions are left out, as the run does not know their item. The first is &quot;{2}&quot;.</source>
        <translation>{1} 条交互中有 {0} 条被略去，因为该运行不认识其物品。第一个是“{2}”。</translation>
    </message>
    <message>
        <source>{0} of {1} interactions are left out, as the run does not know their user.</source>
        <translation>{1} 条交互中有 {0} 条被略去，因为该运行不认识其用户。</translation>
    </message>
    <message>
        <source>{0} of {1} interactions count as misses, as the run does not know their item.</source>
        <translation>{1} 条交互中有 {0} 条算作未命中，因为该运行不认识其物品。</translation>
    </message>
    <message>
        <source>{0} of {1} interactions have a value of 0 or less, or below min_value. They are not learned from or scored, and are not recommended again.</source>
        <translation>{1} 条交互中有 {0} 条的数值不大于 0 或低于 min_value。它们不用于学习或评分，也不会再被推荐。</translation>
    </message>
    <message>
        <source>{0} of {1} pairs have no score, as the run does not know their user or their item. The first is &quot;{2}&quot;.</source>
        <translation>{1} 对中有 {0} 对没有得分，因为该运行不认识其用户或物品。第一个是“{2}”。</translation>
    </message>
    <message>
        <source>Columns of free text, where most values occur once, are left out: {0}. To learn from one, name it in embed_text.</source>
        <translation>大多数值只出现一次的自由文本列已被略去：{0}。若要从某一列学习，请在 embed_text 中指定它。</translation>
    </message>
    <message>
        <source>Of {0} models, this one was chosen on validation: {1}.</source>
        <translation>在 {0} 个模型中，根据验证结果选择了这个：{1}。</translation>
    </message>
    <message>
        <source>Rows without a user or an item are left out: {0}.</source>
        <translation>没有用户或物品的行已被略去：{0}。</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; names no node of the edges: it has &quot;{1}&quot;, and they have &quot;{2}&quot;. Put the nodes&apos; names first, or set the option id_column.</source>
        <translation>列“{0}”中没有边上的任何节点：该列有“{1}”，而边上有“{2}”。请将节点名称放在第一列，或设置选项 id_column。</translation>
    </message>
    <message>
        <source>{0} With the reverses of edges put first, {1}% were.</source>
        <translation>{0}若把反向边排在最前，则为 {1}%。</translation>
    </message>
    <message>
        <source>A check needs {0} samples at least, and this run has {1}. Add some.</source>
        <translation>检查至少需要 {0} 个样本，而此运行只有 {1} 个。请添加一些。</translation>
    </message>
    <message>
        <source>A table is left out. {0}</source>
        <translation>有一个表格已被略去。{0}</translation>
    </message>
    <message>
        <source>About {0} of {1} edges are held out at random.</source>
        <translation>{1} 条边中约有 {0} 条被随机留出。</translation>
    </message>
    <message>
        <source>About {0} of {1} labelled nodes are held out at random.</source>
        <translation>{1} 个带标签的节点中约有 {0} 个被随机留出。</translation>
    </message>
    <message>
        <source>About {0} of {1} pictures are held out at random.</source>
        <translation>{1} 张图片中约有 {0} 张被随机留出。</translation>
    </message>
    <message>
        <source>About {0} of {1} rows are held out at random.</source>
        <translation>{1} 行中约有 {0} 行被随机留出。</translation>
    </message>
    <message>
        <source>About {0} of {1} rows are held out, as whole groups of &quot;{2}&quot;.</source>
        <translation>{1} 行中约有 {0} 行按“{2}”整组留出。</translation>
    </message>
    <message>
        <source>About {0} of {1} rows are held out, the latest by &quot;{2}&quot;.</source>
        <translation>{1} 行中约有 {0} 行被留出，即按“{2}”最新的行。</translation>
    </message>
    <message>
        <source>About {0} of {1} triples are held out at random.</source>
        <translation>{1} 个三元组中约有 {0} 个被随机留出。</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Balance the classes…</source>
        <translation>平衡各类别…</translation>
    </message>
    <message>
        <source>Check my data</source>
        <translation>检查我的数据</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>簇</translation>
    </message>
    <message>
        <source>Comparing the pictures</source>
        <translation>正在比较图片</translation>
    </message>
    <message>
        <source>Comparing the rows</source>
        <translation>正在比较各行</translation>
    </message>
    <message>
        <source>Complete facts</source>
        <translation>补全事实</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>Copy of</source>
        <translation>重复自</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>余弦</translation>
    </message>
    <message>
        <source>Cross-validating</source>
        <translation>正在交叉验证</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Draw a map</source>
        <translation>绘制映射图</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Evaluate…</source>
        <translation>评估…</translation>
    </message>
    <message>
        <source>Find similar nodes</source>
        <translation>查找相似节点</translation>
    </message>
    <message>
        <source>Find similar texts</source>
        <translation>查找相似文本</translation>
    </message>
    <message>
        <source>Find the items that each user would like.</source>
        <translation>找出每位用户可能喜欢的物品。</translation>
    </message>
    <message>
        <source>Find the missing head or tail of a triple.</source>
        <translation>找出三元组缺失的头实体或尾实体。</translation>
    </message>
    <message>
        <source>From training</source>
        <translation>来自训练集</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>How far a prediction is from the truth on average, in the label&apos;s own unit.</source>
        <translation>预测值与真实值的平均距离，单位与标签相同。</translation>
    </message>
    <message>
        <source>How much the loss differs from one fold to another.</source>
        <translation>各折之间损失的差异程度。</translation>
    </message>
    <message>
        <source>How near the top of a list the right items stand. The best order gets 1.</source>
        <translation>正确条目在列表中靠前的程度。最佳顺序为 1。</translation>
    </message>
    <message>
        <source>How often a positive sample is ranked above a negative one. Chance gets 0.5, and the best is 1.</source>
        <translation>正样本排在负样本之前的频率。随机为 0.5，最好为 1。</translation>
    </message>
    <message>
        <source>How often a real edge is ranked above a pair that is none. Chance gets 0.5, and the best is 1.</source>
        <translation>真实的边排在非边节点对之前的频率。随机为 0.5，最好为 1。</translation>
    </message>
    <message>
        <source>How well the labels are found, over all samples together. The best is 1.</source>
        <translation>在全部样本上找出标签的效果。最好为 1。</translation>
    </message>
    <message>
        <source>How well the labels are found, with rare ones counting as much as common ones. The best is 1.</source>
        <translation>找出标签的效果，稀有标签与常见标签同等计算。最好为 1。</translation>
    </message>
    <message>
        <source>How well the order of the similarities agrees with that of the labels. Chance gets 0, and the best is 1.</source>
        <translation>相似度的顺序与标签顺序的一致程度。随机为 0，最好为 1。</translation>
    </message>
    <message>
        <source>Improve this</source>
        <translation>改进</translation>
    </message>
    <message>
        <source>Its label</source>
        <translation>其标签</translation>
    </message>
    <message>
        <source>Its text</source>
        <translation>其文本</translation>
    </message>
    <message>
        <source>Keep the best state…</source>
        <translation>保留最佳状态…</translation>
    </message>
    <message>
        <source>Known label</source>
        <translation>已知标签</translation>
    </message>
    <message>
        <source>Label the nodes</source>
        <translation>标注节点</translation>
    </message>
    <message>
        <source>Lay the samples out so that like ones lie together.</source>
        <translation>排布样本，使相似的样本彼此靠近。</translation>
    </message>
    <message>
        <source>Learn a class or a number from the other columns.</source>
        <translation>从其他列学习类别或数值。</translation>
    </message>
    <message>
        <source>Learn a column from each node and its neighbours.</source>
        <translation>从每个节点及其邻居学习一列。</translation>
    </message>
    <message>
        <source>Learn each text&apos;s label, and map the texts by meaning.</source>
        <translation>学习每段文本的标签，并按语义绘制映射图。</translation>
    </message>
    <message>
        <source>Learn from pairs which texts belong together.</source>
        <translation>从文本对中学习哪些文本彼此相关。</translation>
    </message>
    <message>
        <source>Learn their labels, and give them to new pictures.</source>
        <translation>学习图片的标签，并为新图片加标签。</translation>
    </message>
    <message>
        <source>Likeness</source>
        <translation>相似度</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>定位…</translation>
    </message>
    <message>
        <source>Looks like</source>
        <translation>更像</translation>
    </message>
    <message>
        <source>Map the graph, and propose the edges that it lacks.</source>
        <translation>绘制图的映射图，并推荐缺失的边。</translation>
    </message>
    <message>
        <source>Neighbour</source>
        <translation>邻居</translation>
    </message>
    <message>
        <source>No column names the points. Add one with their names, such as &quot;{0}&quot;.</source>
        <translation>没有列出各点名称的列。请添加一列名称，例如“{0}”。</translation>
    </message>
    <message>
        <source>No column of {0} names the points, so its rows are taken in their order.</source>
        <translation>{0} 中没有列出各点名称的列，因此按行的顺序对应。</translation>
    </message>
    <message>
        <source>Nodes with several labels are not checked: {0}.</source>
        <translation>不检查带有多个标签的节点：{0} 个。</translation>
    </message>
    <message>
        <source>Nothing is held out, so the run will have no score on new data.</source>
        <translation>未留出任何数据，因此运行不会有在新数据上的评分。</translation>
    </message>
    <message>
        <source>One over the place of the right answer, on average. It is 1 if that always comes first.</source>
        <translation>正确答案名次的倒数的平均值。总排第一时为 1。</translation>
    </message>
    <message>
        <source>Only the predictions are shown. {0}</source>
        <translation>仅显示预测结果。{0}</translation>
    </message>
    <message>
        <source>Only the task classes has labels to smooth. Leave out label_smoothing.</source>
        <translation>只有 classes 任务才有可平滑的标签。请去掉 label_smoothing。</translation>
    </message>
    <message>
        <source>Predict a column</source>
        <translation>预测一列</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>预测值</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Recommend</source>
        <translation>推荐</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Rows that differ in little are usual in this table, so only equal ones are listed.</source>
        <translation>此表中相差很小的行很常见，因此只列出完全相同的行。</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Sort pictures</source>
        <translation>图片分类</translation>
    </message>
    <message>
        <source>Sort texts</source>
        <translation>文本分类</translation>
    </message>
    <message>
        <source>Suggestion</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; of {1} names {2} of the {3} points.</source>
        <translation>{1} 的列“{0}”对应 {3} 个点中的 {2} 个。</translation>
    </message>
    <message>
        <source>The columns have so few values that equal rows are bound to occur. None is listed.</source>
        <translation>各列的取值很少，必然出现相同的行，因此不列出。</translation>
    </message>
    <message>
        <source>The data has changed since it was scored, so only the predictions are shown.</source>
        <translation>数据在评分之后已改变，因此仅显示预测结果。</translation>
    </message>
    <message>
        <source>The first run, &quot;{0}&quot;, keeps the settings that the others vary.</source>
        <translation>第一个运行“{0}”保持原设置，其余运行在此基础上变化。</translation>
    </message>
    <message>
        <source>The map has only the first {0} columns of the table.</source>
        <translation>映射图只包含表格的前 {0} 列。</translation>
    </message>
    <message>
        <source>The mean error, with guesses above and below weighted for the quantile. Lower is better.</source>
        <translation>按分位数对偏高和偏低的预测加权后的平均误差。越低越好。</translation>
    </message>
    <message>
        <source>The name &quot;{0}&quot; still leads to this run, since a queue or a script may yet train it.</source>
        <translation>名称“{0}”仍指向此运行，因为队列或脚本可能还会训练它。</translation>
    </message>
    <message>
        <source>The name &quot;{0}&quot; still leads to this run, since other runs read its vectors.</source>
        <translation>名称“{0}”仍指向此运行，因为其他运行会读取它的向量。</translation>
    </message>
    <message>
        <source>The place of the right answer among all entities, on average. Lower is better.</source>
        <translation>正确答案在所有实体中的平均名次。越低越好。</translation>
    </message>
    <message>
        <source>The round after which validation stopped improving. Later trees are not used.</source>
        <translation>验证结果不再改善的轮次。之后的树不会被使用。</translation>
    </message>
    <message>
        <source>The run &quot;{0}&quot; has no score on samples that it has not learned from, so a sweep could not tell what is better. Finish a run that holds some out, or that has labels.</source>
        <translation>运行“{0}”没有在未学习过的样本上的评分，因此参数搜索无法判断优劣。请先完成一个留出了样本或带有标签的运行。</translation>
    </message>
    <message>
        <source>The run is scored on the data&apos;s own split, which it does not train on.</source>
        <translation>运行在数据自带的划分上评分，该划分不用于训练。</translation>
    </message>
    <message>
        <source>The run is scored on {0}.</source>
        <translation>运行在 {0} 上评分。</translation>
    </message>
    <message>
        <source>The samples of this evaluation are no longer kept. Evaluate the run again.</source>
        <translation>此次评估的样本已不再保留。请重新评估该运行。</translation>
    </message>
    <message>
        <source>The share of a user&apos;s held-out items that are among the recommended ones.</source>
        <translation>用户的留出物品中被推荐到的比例。</translation>
    </message>
    <message>
        <source>The share of points whose neighbours on the map mostly have their label.</source>
        <translation>在图上多数邻居与自身标签相同的点所占的比例。</translation>
    </message>
    <message>
        <source>The share of questions whose right answer is among that many first places.</source>
        <translation>正确答案位于前若干名之内的问题比例。</translation>
    </message>
    <message>
        <source>The share of samples that got their right class.</source>
        <translation>得到正确类别的样本所占的比例。</translation>
    </message>
    <message>
        <source>The share of samples whose right class is among the five likeliest.</source>
        <translation>正确类别位于最可能的五个类别之中的样本比例。</translation>
    </message>
    <message>
        <source>The share of the labels&apos; variation that the model explains. Guessing the mean gets 0, and the best is 1.</source>
        <translation>模型所解释的标签变异比例。总猜均值为 0，最好为 1。</translation>
    </message>
    <message>
        <source>The share of the proposed edges that are real.</source>
        <translation>所提议的边中真实存在的比例。</translation>
    </message>
    <message>
        <source>The training rows are cross-validated in {0} folds.</source>
        <translation>训练行进行 {0} 折交叉验证。</translation>
    </message>
    <message>
        <source>The typical error, in the label&apos;s own unit. Large errors count most, and lower is better.</source>
        <translation>典型误差，单位与标签相同。大的误差权重更高，越低越好。</translation>
    </message>
    <message>
        <source>There is no file, folder or dataset &quot;{0}&quot; to train on.</source>
        <translation>没有可用于训练的文件、文件夹或数据集“{0}”。</translation>
    </message>
    <message>
        <source>There is no verdict. Evaluate the run on a file with the right answers.</source>
        <translation>没有结论。请用带正确答案的文件评估该运行。</translation>
    </message>
    <message>
        <source>These are the run&apos;s own samples, so the model has seen most or all of them.</source>
        <translation>这些是该运行自己的样本，模型已见过其中大部分或全部。</translation>
    </message>
    <message>
        <source>These are the settings of &quot;{0}&quot;, but with {1}. Change what you like, and start.</source>
        <translation>这是“{0}”的设置，但改为 {1}。可随意修改，然后开始。</translation>
    </message>
    <message>
        <source>This run has no labels to check. Train it with a file of nodes and their labels.</source>
        <translation>此运行没有可检查的标签。请使用包含节点及其标签的文件进行训练。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>To</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Train without them…</source>
        <translation>去掉它们再训练…</translation>
    </message>
    <message>
        <source>Truth</source>
        <translation>真实值</translation>
    </message>
    <message>
        <source>What training tries to lower, on samples that it did not learn from. It compares only runs of one kind.</source>
        <translation>训练力图降低的量，在未参与学习的样本上测得。只能用于比较同类运行。</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>正在写入</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is an earlier name of the run &quot;{1}&quot;, and still leads to it. Choose another name.</source>
        <translation>“{0}”是运行“{1}”以前的名称，且仍指向它。请另选名称。</translation>
    </message>
    <message>
        <source>right in training</source>
        <translation>训练中正确</translation>
    </message>
    <message>
        <source>right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>wrong in training</source>
        <translation>训练中错误</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>{0} This is on the validation samples, by which choices were made.</source>
        <translation>{0}这是在用于做出选择的验证样本上的结果。</translation>
    </message>
    <message>
        <source>{0} This is the mean over the folds.</source>
        <translation>{0}这是各折的平均值。</translation>
    </message>
    <message>
        <source>{0} has no samples to check. Choose a run that learned from texts, pictures, a table or labelled nodes.</source>
        <translation>{0} 没有可检查的样本。请选择从文本、图片、表格或带标签的节点学习的运行。</translation>
    </message>
    <message>
        <source>{0} takes the place of {1}.</source>
        <translation>{0} 取代了 {1}。</translation>
    </message>
    <message>
        <source>{0}% of a user&apos;s items are held out, the latest if there are times.</source>
        <translation>留出每位用户 {0}% 的物品；若有时间则留出最新的。</translation>
    </message>
    <message>
        <source>Only {0}% of the labels could be confirmed. The classes overlap, so many suspects are just unusual, and many wrong labels are missed.</source>
        <translation>只有 {0}% 的标签得到确认。各类别相互重叠，因此许多可疑样本只是不常见，许多错误标签也会被漏掉。</translation>
    </message>
    <message>
        <source>A local socket cannot be made: {0}.</source>
        <translation>无法创建本地套接字：{0}。</translation>
    </message>
    <message>
        <source>A server needs Linux with glibc on x86-64, and this one is {0}.</source>
        <translation>服务器需要 x86-64 上带 glibc 的 Linux，而这台是 {0}。</translation>
    </message>
    <message>
        <source>Comparing with the server&apos;s copy</source>
        <translation>正在与服务器上的副本比较</translation>
    </message>
    <message>
        <source>Connecting to {0}</source>
        <translation>正在连接 {0}</translation>
    </message>
    <message>
        <source>Downloading {0}</source>
        <translation>正在下载 {0}</translation>
    </message>
    <message>
        <source>Installing Trainyard on the server ({0})</source>
        <translation>正在服务器上安装 Trainyard（{0}）</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s library {0} is missing on the machine with the GPU. There, run &quot;pip install {1}&quot; in any environment in the home folder, or add the library&apos;s folder to LD_LIBRARY_PATH.</source>
        <translation>带 GPU 的机器上缺少 NVIDIA 的库 {0}。请在该机器主目录下的任一环境中运行“pip install {1}”，或将该库所在的文件夹加入 LD_LIBRARY_PATH。</translation>
    </message>
    <message>
        <source>Of vectors that one GPU holds whole, unless the run is deterministic. Halves need half the memory and train faster, so large graphs get them unless the learning rate is low. Snapshots and exports are always fp32.</source>
        <translation>适用于由单个 GPU 完整持有的向量，确定性运行除外。半精度只需一半显存，训练也更快，因此除非学习率很低，大图都会使用它。快照和导出始终为 fp32。</translation>
    </message>
    <message>
        <source>Packing Trainyard for the server</source>
        <translation>正在为服务器打包 Trainyard</translation>
    </message>
    <message>
        <source>Ssh cannot reach {0}: {1}</source>
        <translation>ssh 无法连接 {0}：{1}</translation>
    </message>
    <message>
        <source>The link to {0} is down, so what was begun there may go on. Look again once it is back.</source>
        <translation>与 {0} 的连接已断开，在那里开始的工作可能仍在继续。请在连接恢复后再查看。</translation>
    </message>
    <message>
        <source>The link to {0} is down. Reconnecting</source>
        <translation>与 {0} 的连接已断开，正在重新连接</translation>
    </message>
    <message>
        <source>The program ldd lists no libraries, so no server can be set up.</source>
        <translation>程序 ldd 未列出任何库，因此无法设置服务器。</translation>
    </message>
    <message>
        <source>The program ssh cannot be started: {0}. Install OpenSSH&apos;s client.</source>
        <translation>无法启动程序 ssh：{0}。请安装 OpenSSH 客户端。</translation>
    </message>
    <message>
        <source>The request makes no sense.</source>
        <translation>无法理解该请求。</translation>
    </message>
    <message>
        <source>The server no longer has this open. Open the page again.</source>
        <translation>服务器已不再打开此内容。请重新打开页面。</translation>
    </message>
    <message>
        <source>The server&apos;s process does not start. To see why, run {0} serve --daemon there.</source>
        <translation>服务器上的进程无法启动。要查看原因，请在那里运行 {0} serve --daemon。</translation>
    </message>
    <message>
        <source>The server&apos;s reply makes no sense.</source>
        <translation>无法理解服务器的回复。</translation>
    </message>
    <message>
        <source>There is no home folder for the cache. Set XDG_CACHE_HOME.</source>
        <translation>没有可存放缓存的主目录。请设置 XDG_CACHE_HOME。</translation>
    </message>
    <message>
        <source>This folder cannot be listed: {0}.</source>
        <translation>无法列出此文件夹：{0}。</translation>
    </message>
    <message>
        <source>This keeps changing while it is sent. Try again once it is written.</source>
        <translation>它在发送过程中不断变化。请在写入完成后重试。</translation>
    </message>
    <message>
        <source>Trainyard cannot be set up on {0}: {1}</source>
        <translation>无法在 {0} 上设置 Trainyard：{1}</translation>
    </message>
    <message>
        <source>Trainyard on {0} has been restarted while it worked on this. See how far it came, and try again.</source>
        <translation>{0} 上的 Trainyard 在处理此事时被重启。请查看进展后重试。</translation>
    </message>
    <message>
        <source>Uploading {0} ({1})</source>
        <translation>正在上传 {0}（{1}）</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a server&apos;s address. Write HOST, USER@HOST or ssh://USER@HOST:PORT.</source>
        <translation>“{0}”不是服务器地址。请写成 HOST、USER@HOST 或 ssh://USER@HOST:PORT。</translation>
    </message>
    <message>
        <source>{0} does not answer. Check the network, and the address.</source>
        <translation>{0} 没有响应。请检查网络和地址。</translation>
    </message>
    <message>
        <source>{0} was not reached, since ssh&apos;s question got no answer.</source>
        <translation>未能连接 {0}，因为 ssh 的提问没有得到回答。</translation>
    </message>
    <message>
        <source>A job has a rank for each of its GPUs. Give either gpus or ranks.</source>
        <translation>作业的每个 GPU 对应一个 Rank。请提供 gpus 或 ranks，二者选一。</translation>
    </message>
    <message>
        <source>A job has at most {0} ranks. Ask for fewer.</source>
        <translation>一个作业最多有 {0} 个 Rank。请减少数量。</translation>
    </message>
    <message>
        <source>GPU {0} ({1}) is too old for Trainyard: it has compute capability {2}.{3}, and 7.5 is needed. Use a T4, an RTX card or a later one, or the CPU.</source>
        <translation>GPU {0}（{1}）对 Trainyard 来说太旧：其计算能力为 {2}.{3}，而需要 7.5。请使用 T4、RTX 或更新的显卡，或使用 CPU。</translation>
    </message>
    <message>
        <source>None of its partitions is up.</source>
        <translation>它没有可用的分区。</translation>
    </message>
    <message>
        <source>One GPU would be faster: about {0}, against {1} on {2}. Pick one.</source>
        <translation>使用一个 GPU 会更快：约 {0}，而 {2} 个需要 {1}。请只选一个。</translation>
    </message>
    <message>
        <source>Only a Slurm job goes on by itself. Choose a partition, or wait for the run.</source>
        <translation>只有 Slurm 作业会自行继续。请选择一个分区，或等待运行结束。</translation>
    </message>
    <message>
        <source>Slurm cannot be used. {0} To train on this machine, choose its CPU or its GPUs.</source>
        <translation>无法使用 Slurm。{0} 要在本机上训练，请选择它的 CPU 或 GPU。</translation>
    </message>
    <message>
        <source>Slurm does not say how much memory these GPUs have, so the plan takes {0}. If it is less, set the cap on GPU memory.</source>
        <translation>Slurm 未说明这些 GPU 的显存大小，因此计划按 {0} 计算。如果实际更少，请设置显存上限。</translation>
    </message>
    <message>
        <source>Slurm has no such partition, or none with those GPUs on a node. Choose from: {0}.</source>
        <translation>Slurm 没有这样的分区，或没有单个节点带有这些 GPU 的分区。可选：{0}。</translation>
    </message>
    <message>
        <source>Slurm has not taken the job. {0} An account and the like go among the devices, as in {1}.</source>
        <translation>Slurm 未接受该作业。{0} 账户等选项写在设备中，例如 {1}。</translation>
    </message>
    <message>
        <source>Slurm has restarted job {0} {1} times without a new snapshot. Take snapshots more often, then resume the run.</source>
        <translation>Slurm 已将作业 {0} 重启 {1} 次，却没有新的快照。请更频繁地保存快照，然后继续运行。</translation>
    </message>
    <message>
        <source>Slurm job {0} cannot go on. {1}</source>
        <translation>Slurm 作业 {0} 无法继续。{1}</translation>
    </message>
    <message>
        <source>Slurm job {0} ended as {1}. Resume the run to go on from its snapshot. Any output is in {2}.</source>
        <translation>Slurm 作业 {0} 以 {1} 结束。继续运行即可从其快照接着训练。如有输出，见 {2}。</translation>
    </message>
    <message>
        <source>Slurm job {0} failed before Trainyard had started. Its nodes must see the program and the workspace at the same paths. Any output is in {1}.</source>
        <translation>Slurm 作业 {0} 在 Trainyard 启动之前就已失败。其节点必须能通过相同的路径访问程序和工作区。如有输出，见 {1}。</translation>
    </message>
    <message>
        <source>Slurm job {0} goes on by itself. Resume the run to follow it, or stop the run.</source>
        <translation>Slurm 作业 {0} 会自行继续。继续运行即可跟踪它，也可以停止该运行。</translation>
    </message>
    <message>
        <source>Slurm job {0} has completed</source>
        <translation>Slurm 作业 {0} 已完成</translation>
    </message>
    <message>
        <source>Slurm job {0} has failed</source>
        <translation>Slurm 作业 {0} 已失败</translation>
    </message>
    <message>
        <source>Slurm job {0} is pending</source>
        <translation>Slurm 作业 {0} 正在等待</translation>
    </message>
    <message>
        <source>Slurm job {0} is requeued</source>
        <translation>Slurm 作业 {0} 已重新排队</translation>
    </message>
    <message>
        <source>Slurm job {0} is running on {1}</source>
        <translation>Slurm 作业 {0} 正在 {1} 上运行</translation>
    </message>
    <message>
        <source>Slurm job {0} ran out of memory. Resume the run with a larger memory= among its devices.</source>
        <translation>Slurm 作业 {0} 内存不足。请在设备中给出更大的 memory=，然后继续运行。</translation>
    </message>
    <message>
        <source>Slurm job {0} reached its time limit.</source>
        <translation>Slurm 作业 {0} 已到达时限。</translation>
    </message>
    <message>
        <source>Slurm job {0} was cancelled</source>
        <translation>Slurm 作业 {0} 已取消</translation>
    </message>
    <message>
        <source>Slurm job {0} was cancelled. Resume the run to go on.</source>
        <translation>Slurm 作业 {0} 已取消。继续运行即可接着训练。</translation>
    </message>
    <message>
        <source>Slurm job {0} was ended at its time limit before it could requeue. Resume the run, with a longer time= among its devices.</source>
        <translation>Slurm 作业 {0} 在重新排队之前就因到达时限而被终止。请在设备中给出更长的 time=，然后继续运行。</translation>
    </message>
    <message>
        <source>Slurm no longer knows job {0}. Resume the run to go on from its snapshot.</source>
        <translation>Slurm 中已没有作业 {0}。继续运行即可从其快照接着训练。</translation>
    </message>
    <message>
        <source>Slurm&apos;s &quot;{0}&quot; takes a whole number from {1} to {2}, and &quot;{3}&quot; is none.</source>
        <translation>Slurm 的“{0}”需要 {1} 到 {2} 之间的整数，而“{3}”不是。</translation>
    </message>
    <message>
        <source>Slurm&apos;s devices serve only for training. Other work takes this machine&apos;s.</source>
        <translation>Slurm 设备仅用于训练。其他工作使用本机的设备。</translation>
    </message>
    <message>
        <source>Submitted as Slurm job {0}.</source>
        <translation>已提交为 Slurm 作业 {0}。</translation>
    </message>
    <message>
        <source>The Slurm job asks for {0}. Nodes: {1}; cores on each: {2}; memory on each: {3}; time limit: {4}.</source>
        <translation>Slurm 作业申请 {0}。节点数：{1}；每节点核心数：{2}；每节点内存：{3}；时限：{4}。</translation>
    </message>
    <message>
        <source>The partition &quot;{0}&quot; allows a job {1}. Ask for less time: the run goes on after the limit.</source>
        <translation>分区“{0}”允许作业运行 {1}。请申请更短的时间：到达时限后运行会继续。</translation>
    </message>
    <message>
        <source>The program {0} cannot be started: {1}.</source>
        <translation>无法启动程序 {0}：{1}。</translation>
    </message>
    <message>
        <source>The run &quot;{0}&quot; has the Slurm job {1}. Stop it first.</source>
        <translation>运行“{0}”有 Slurm 作业 {1}。请先停止它。</translation>
    </message>
    <message>
        <source>The run is stopped, but Slurm job {0} could not be cancelled, and will leave when it begins. {1}</source>
        <translation>运行已停止，但 Slurm 作业 {0} 未能取消，它会在开始时立即退出。{1}</translation>
    </message>
    <message>
        <source>This is a login node of Slurm, so the devices are {0}. To train here, choose cpu or a GPU&apos;s number.</source>
        <translation>这是 Slurm 的登录节点，因此设备为 {0}。要在本机训练，请选择 cpu 或 GPU 编号。</translation>
    </message>
    <message>
        <source>This machine has no working sbatch. Choose its own devices, or use a login node.</source>
        <translation>本机没有可用的 sbatch。请选择本机的设备，或使用登录节点。</translation>
    </message>
    <message>
        <source>This process is part of a Slurm job already. Choose the job&apos;s own devices.</source>
        <translation>此进程已属于某个 Slurm 作业。请选择该作业自己的设备。</translation>
    </message>
    <message>
        <source>This run needs NCCL 2.{0} on several GPUs, and the newest here is 2.{1}. Run &quot;pip install --upgrade {2}&quot; in any environment in the home folder, or pick one GPU.</source>
        <translation>此运行在多个 GPU 上需要 NCCL 2.{0}，而此处最新的是 2.{1}。请在主文件夹中的任一环境里运行“pip install --upgrade {2}”，或只选一个 GPU。</translation>
    </message>
    <message>
        <source>This script is for Slurm. Submit it with sbatch.</source>
        <translation>此脚本用于 Slurm。请用 sbatch 提交。</translation>
    </message>
    <message>
        <source>Train on one GPU</source>
        <translation>在一个 GPU 上训练</translation>
    </message>
    <message>
        <source>Waits for one of {0} Slurm jobs to end</source>
        <translation>等待 {0} 个 Slurm 作业中的一个结束</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a choice of Slurm&apos;s devices. Give one such as {1}.</source>
        <translation>“{0}”不是有效的 Slurm 设备选择。请给出如 {1} 的值。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a time limit. Give minutes, or a time such as 4:00:00 or 2-12.</source>
        <translation>“{0}”不是时限。请给出分钟数，或如 4:00:00、2-12 的时间。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not an amount of memory for a job. Give one such as 64G, or none.</source>
        <translation>“{0}”不是作业的内存大小。请给出如 64G 的值，或 none。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not an option of a Slurm job. Choose from: {1}.</source>
        <translation>“{0}”不是 Slurm 作业的选项。可选：{1}。</translation>
    </message>
    <message>
        <source>sbatch has printed no job&apos;s id.</source>
        <translation>sbatch 没有输出作业编号。</translation>
    </message>
    <message>
        <source>the site&apos;s default</source>
        <translation>集群默认值</translation>
    </message>
    <message>
        <source>{0} GPUs would be faster: about {1}, against {2} on {3}. Pick fewer.</source>
        <translation>使用 {0} 个 GPU 会更快：约 {1}，而 {3} 个需要 {2}。请少选几个。</translation>
    </message>
    <message>
        <source>{0} It had made no progress, and is not requeued. Resume the run with a longer time= among its devices.</source>
        <translation>{0} 它没有取得进展，不再重新排队。请在设备中给出更长的 time=，然后继续运行。</translation>
    </message>
    <message>
        <source>{0} It is requeued, and will go on from the snapshot.</source>
        <translation>{0} 它已重新排队，将从快照接着训练。</translation>
    </message>
    <message>
        <source>{0} has failed without a message.</source>
        <translation>{0} 失败，且没有给出消息。</translation>
    </message>
    <message>
        <source>{0} has not answered within {1}.</source>
        <translation>{0} 在 {1} 内没有响应。</translation>
    </message>
    <message>
        <source>{0} has the same host name. To use both, give one an alias in ~/.ssh/config.</source>
        <translation>{0} 的主机名与之相同。若要同时使用，请在 ~/.ssh/config 中为其中一个设置别名。</translation>
    </message>
    <message>
        <source>{0} is in the list already.</source>
        <translation>{0} 已在列表中。</translation>
    </message>
    <message>
        <source>{0} was moved or deleted, so it cannot be sent. Locate it on the Datasets page.</source>
        <translation>{0} 已被移动或删除，无法发送。请在“数据集”页面中重新定位它。</translation>
    </message>
    <message>
        <source>{0}, but Slurm does not answer now</source>
        <translation>{0}，但 Slurm 目前没有响应</translation>
    </message>
    <message>
        <source>&quot;target&quot; names a column of an edge list. The column to predict is the setting &quot;label&quot;.</source>
        <translation>“target”指边列表中的一列。要预测的列由设置“label”指定。</translation>
    </message>
    <message>
        <source>By its name, this file holds the labels of {0}. Put both into one table, with a column for each.</source>
        <translation>从名称看，此文件是 {0} 的标签。请将两者合并为一个表格，各占一列。</translation>
    </message>
    <message>
        <source>Most values of the column &quot;{0}&quot; occur only once. Choose another label, or set {1} to {2}.</source>
        <translation>列“{0}”的大多数值只出现一次。请另选标签，或将 {1} 设为 {2}。</translation>
    </message>
    <message>
        <source>No NVIDIA driver was found. If there is an NVIDIA GPU, install its driver and start Trainyard again.</source>
        <translation>未找到 NVIDIA 驱动程序。如果有 NVIDIA GPU，请安装其驱动程序并重新启动 Trainyard。</translation>
    </message>
    <message>
        <source>Regression needs numbers, and the column &quot;{0}&quot; holds text. Choose another label, or set {1} to {2}.</source>
        <translation>回归需要数值，而列“{0}”包含文本。请另选标签，或将 {1} 设为 {2}。</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; has {1} or more different numbers, too many for classes. Set {2} to {3}.</source>
        <translation>列“{0}”至少有 {1} 个不同的数值，作为类别太多了。请将 {2} 设为 {3}。</translation>
    </message>
    <message>
        <source>The whole numbers of &quot;{0}&quot; are taken as amounts, in a regression. If they are codes of classes, set {1} to {2}.</source>
        <translation>“{0}”的整数被视为数量，按回归处理。如果它们是类别代码，请将 {1} 设为 {2}。</translation>
    </message>
    <message>
        <source>The whole numbers of &quot;{0}&quot; are taken as classes. If they are counts or ratings, set {1} to {2}.</source>
        <translation>“{0}”的整数被视为类别。如果它们是计数或评分，请将 {1} 设为 {2}。</translation>
    </message>
    <message>
        <source>This is a folder, and no run file. If it is data, name a model before it.</source>
        <translation>这是文件夹，不是运行文件。如果它是数据，请在它前面指定模型。</translation>
    </message>
    <message>
        <source>the untouched model&apos;s nearest neighbours</source>
        <translation>未微调模型的最近邻</translation>
    </message>
    <message>
        <source>{0} of the {1} rows that are set apart equal a training row in every column. They are left out of scores.</source>
        <translation>单独划出的 {1} 行中有 {0} 行与某个训练行的每一列都相同。它们不参与评分。</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>The folder that holds the datasets and runs.</source>
        <translation>存放数据集和运行的文件夹。</translation>
    </message>
    <message>
        <source>A file or a folder to import.</source>
        <translation>要导入的文件或文件夹。</translation>
    </message>
    <message>
        <source>There is no screen for the window. Set DISPLAY, or use trainyard-cli.</source>
        <translation>没有可显示窗口的屏幕。请设置 DISPLAY，或使用 trainyard-cli。</translation>
    </message>
</context>
<context>
    <name>ty::ui::ActiveRuns</name>
    <message>
        <source>In the queue: %1</source>
        <translation>队列中：%1</translation>
    </message>
</context>
<context>
    <name>ty::ui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>ty::ui::BasePicker</name>
    <message>
        <source>OWNER/NAME, or a folder</source>
        <translation>OWNER/NAME 或文件夹</translation>
    </message>
    <message>
        <source>The model&apos;s name or folder</source>
        <translation>模型的名称或文件夹</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Pretrained model</source>
        <translation>预训练模型</translation>
    </message>
    <message>
        <source>Another model…</source>
        <translation>其他模型…</translation>
    </message>
    <message>
        <source>A model on huggingface.co, or a folder in the same layout.</source>
        <translation>huggingface.co 上的模型，或相同格式的文件夹。</translation>
    </message>
    <message>
        <source>%1 is not on this computer yet. Download it from the model hub? Its page there gives its size and licence.</source>
        <translation>此计算机上还没有 %1。要从模型中心下载吗？其大小和许可证见模型中心中的页面。</translation>
    </message>
    <message>
        <source>%1 is not on this computer yet. Download it from the model hub? Its size is %2, and its licence %3.</source>
        <translation>此计算机上还没有 %1。要从模型中心下载吗？大小为 %2，许可证为 %3。</translation>
    </message>
</context>
<context>
    <name>ty::ui::BusyBar</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
</context>
<context>
    <name>ty::ui::CatalogPage</name>
    <message>
        <source>Source missing</source>
        <translation>数据源丢失</translation>
    </message>
    <message>
        <source>Source changed</source>
        <translation>数据源已更改</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Datasets</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>新建运行</translation>
    </message>
    <message>
        <source>Add a dataset</source>
        <translation>添加数据集</translation>
    </message>
    <message>
        <source>No datasets</source>
        <translation>没有数据集</translation>
    </message>
    <message>
        <source>No name or path contains “%1”.</source>
        <translation>没有名称或路径包含“%1”。</translation>
    </message>
    <message>
        <source>1 dataset in this workspace</source>
        <translation>此工作区中有 1 个数据集</translation>
    </message>
    <message numerus="yes">
        <source>%n datasets in this workspace</source>
        <translation>
            <numerusform>此工作区中有 %n 个数据集</numerusform>
        </translation>
    </message>
    <message>
        <source>Removed “%1” from the catalog. Its source was not touched.</source>
        <translation>已从数据目录中移除“%1”。其数据源未作改动。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>May be misread</source>
        <translation>可能读取有误</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>机器</translation>
    </message>
    <message>
        <source>1 dataset</source>
        <translation>1 个数据集</translation>
    </message>
    <message numerus="yes">
        <source>%n datasets</source>
        <translation>
            <numerusform>%n 个数据集</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ty::ui::CheckView</name>
    <message>
        <source>Wrong labels</source>
        <translation>错误标签</translation>
    </message>
    <message>
        <source>The rest of the data suggests another label for these. Look at each before you change it.</source>
        <translation>其余数据表明这些样本应有另一个标签。修改前请逐一查看。</translation>
    </message>
    <message>
        <source>Leaks</source>
        <translation>泄漏</translation>
    </message>
    <message>
        <source>These repeat a sample of another split, which can flatter a score. Keep each on one side.</source>
        <translation>这些样本与另一划分中的样本重复，可能使得分虚高。请只在一侧保留。</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>重复项</translation>
    </message>
    <message>
        <source>These repeat a sample of their own split, which then counts twice.</source>
        <translation>这些样本与同一划分中的样本重复，因而被计入两次。</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>Finds likely wrong labels, leaks between the splits, and near-duplicates.</source>
        <translation>查找可能错误的标签、各划分之间的泄漏以及近似重复项。</translation>
    </message>
    <message>
        <source>Check my data</source>
        <translation>检查我的数据</translation>
    </message>
    <message>
        <source>Check now</source>
        <translation>立即检查</translation>
    </message>
    <message>
        <source>Checking the data…</source>
        <translation>正在检查数据…</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>Save to…</source>
        <translation>保存到…</translation>
    </message>
    <message>
        <source>None was found.</source>
        <translation>未发现。</translation>
    </message>
    <message>
        <source>This data cannot be checked for that.</source>
        <translation>无法对此数据进行这项检查。</translation>
    </message>
    <message>
        <source>Among %1 samples, at step %2</source>
        <translation>共 %1 个样本，第 %2 步</translation>
    </message>
    <message>
        <source>Save the list</source>
        <translation>保存列表</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
</context>
<context>
    <name>ty::ui::ColumnPicker</name>
    <message>
        <source>Left out</source>
        <translation>已略去</translation>
    </message>
    <message>
        <source>Identifies a row</source>
        <translation>行的标识</translation>
    </message>
    <message>
        <source>Free text</source>
        <translation>自由文本</translation>
    </message>
    <message>
        <source>Never changes</source>
        <translation>恒定不变</translation>
    </message>
    <message>
        <source>Groups the rows</source>
        <translation>用于分组</translation>
    </message>
    <message>
        <source>Weighs the rows</source>
        <translation>行的权重</translation>
    </message>
    <message>
        <source>Marks the split</source>
        <translation>标记划分</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Learn from</source>
        <translation>用于学习</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
</context>
<context>
    <name>ty::ui::ColumnsTable</name>
    <message>
        <source>Number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>分类</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>Distinct</source>
        <translation>不同值</translation>
    </message>
    <message>
        <source>Rows without a value: %1</source>
        <translation>没有值的行：%1</translation>
    </message>
    <message>
        <source>%1
Rows: %2</source>
        <translation>%1
行数：%2</translation>
    </message>
</context>
<context>
    <name>ty::ui::ComparePage</name>
    <message>
        <source>Stop the sweep</source>
        <translation>停止参数搜索</translation>
    </message>
    <message>
        <source>Resume the sweep</source>
        <translation>继续参数搜索</translation>
    </message>
    <message>
        <source>Open the best</source>
        <translation>打开最佳运行</translation>
    </message>
    <message>
        <source>Reading the runs…</source>
        <translation>正在读取运行…</translation>
    </message>
    <message>
        <source>These runs have the same settings.</source>
        <translation>这些运行的设置相同。</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Over seeds</source>
        <translation>跨随机种子</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>By step</source>
        <translation>按步数</translation>
    </message>
    <message>
        <source>By time</source>
        <translation>按时间</translation>
    </message>
    <message>
        <source>Mean of seeds</source>
        <translation>随机种子均值</translation>
    </message>
    <message>
        <source>Runs that differ only in their seeds become one line, in a band of one standard deviation.</source>
        <translation>仅随机种子不同的运行合并为一条线，并带有一个标准差的区间带。</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>对数刻度</translation>
    </message>
    <message>
        <source>The metric that ranks the runs</source>
        <translation>用于为运行排名的指标</translation>
    </message>
    <message>
        <source>The setting on the horizontal axis</source>
        <translation>横轴上的设置</translation>
    </message>
    <message>
        <source>against</source>
        <translation>相对于</translation>
    </message>
    <message numerus="yes">
        <source>%n runs compared</source>
        <translation>
            <numerusform>比较了 %n 个运行</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 runs are drawn. Select others to draw those.</source>
        <translation>已绘制 %2 个运行中的 %1 个。选择其他运行即可绘制它们。</translation>
    </message>
    <message>
        <source>Select runs to draw only those.</source>
        <translation>选择运行以只绘制所选项。</translation>
    </message>
    <message>
        <source>%1 of %2 finished</source>
        <translation>已完成 %1 个，共 %2 个</translation>
    </message>
    <message numerus="yes">
        <source>%n stopped early</source>
        <translation>
            <numerusform>%n 个提前停止</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <translation>
            <numerusform>%n 个失败</numerusform>
        </translation>
    </message>
    <message>
        <source>Best: %1, with %2 %3</source>
        <translation>最佳：%1，%2 %3</translation>
    </message>
    <message numerus="yes">
        <source>%1, over %n seeds</source>
        <translation>
            <numerusform>%1，基于 %n 个随机种子</numerusform>
        </translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Best run</source>
        <translation>最佳运行</translation>
    </message>
    <message>
        <source>Finished seeds</source>
        <translation>已完成种子数</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>Data fingerprint</source>
        <translation>数据指纹</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Scored on different rows, so none is the best</source>
        <translation>在不同的行上评分，因此没有最佳</translation>
    </message>
    <message>
        <source>First run: %1</source>
        <translation>第一次运行：%1</translation>
    </message>
</context>
<context>
    <name>ty::ui::ComparePane</name>
    <message>
        <source>Same</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>Reshaped</source>
        <translation>形状已变</translation>
    </message>
    <message>
        <source>In one only</source>
        <translation>仅一方有</translation>
    </message>
    <message>
        <source>Compare step %1</source>
        <translation>比较第 %1 步</translation>
    </message>
    <message>
        <source>This</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>对方</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>Apart</source>
        <translation>差距</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>余弦</translation>
    </message>
    <message>
        <source>With run</source>
        <translation>对比的运行</translation>
    </message>
    <message>
        <source>At step</source>
        <translation>所在步</translation>
    </message>
    <message>
        <source>That run has no other snapshot. Choose another run.</source>
        <translation>该运行没有其他快照。请另选运行。</translation>
    </message>
    <message>
        <source>Trained for</source>
        <translation>训练时长</translation>
    </message>
</context>
<context>
    <name>ty::ui::ConfusionMatrix</name>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测类别</translation>
    </message>
    <message>
        <source>True class</source>
        <translation>真实类别</translation>
    </message>
    <message>
        <source>%1 of the %2 of “%3” were predicted as “%4”.</source>
        <translation>“%3”的 %2 个样本中有 %1 个被预测为“%4”。</translation>
    </message>
</context>
<context>
    <name>ty::ui::ContentsPane</name>
    <message>
        <source>Snapshot at step %1</source>
        <translation>第 %1 步的快照</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>零值</translation>
    </message>
</context>
<context>
    <name>ty::ui::DataCard</name>
    <message>
        <source>Planning…</source>
        <translation>正在制定计划…</translation>
    </message>
    <message>
        <source>Columns to learn from: %1.</source>
        <translation>用于学习的列数：%1。</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>已略去：%1。</translation>
    </message>
</context>
<context>
    <name>ty::ui::DataSender</name>
    <message>
        <source>The machine that you ticked does not have this dataset yet.</source>
        <translation>所勾选的机器上还没有此数据集。</translation>
    </message>
    <message>
        <source>Only %1 has the source of this dataset. Tick its devices.</source>
        <translation>只有 %1 上有此数据集的数据源。请勾选它的设备。</translation>
    </message>
    <message>
        <source>Planning…</source>
        <translation>正在制定计划…</translation>
    </message>
    <message>
        <source>Waiting for the data</source>
        <translation>正在等待数据</translation>
    </message>
    <message>
        <source>The data is on another machine</source>
        <translation>数据在另一台机器上</translation>
    </message>
    <message>
        <source>The source has changed since it was imported. The run trains on it as it is now.</source>
        <translation>数据源在导入后已更改。此运行将使用它当前的内容。</translation>
    </message>
    <message>
        <source>Send it</source>
        <translation>发送</translation>
    </message>
</context>
<context>
    <name>ty::ui::DatasetDetails</name>
    <message>
        <source>New name</source>
        <translation>新名称</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Remove from the catalog</source>
        <translation>从数据目录中移除</translation>
    </message>
    <message>
        <source>Where is the source now?</source>
        <translation>数据源现在位于何处？</translation>
    </message>
    <message>
        <source>The source has changed since it was imported. New runs use the data as it was then.</source>
        <translation>数据源在导入后已更改。新的运行将使用导入时的数据。</translation>
    </message>
    <message>
        <source>Import again</source>
        <translation>重新导入</translation>
    </message>
    <message>
        <source>The source was moved or deleted. Pictures may have to be read from it.</source>
        <translation>数据源已被移动或删除。图片可能仍需从中读取。</translation>
    </message>
    <message>
        <source>The source was moved or deleted. The imported copy still works.</source>
        <translation>数据源已被移动或删除。导入的副本仍可使用。</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>定位…</translation>
    </message>
    <message>
        <source>No new run can use this data until it has been imported again.</source>
        <translation>重新导入之前，新的运行无法使用这些数据。</translation>
    </message>
    <message>
        <source>This release reads the source differently. New runs use the earlier reading, which may be wrong.</source>
        <translation>此版本对数据源的读取方式不同。新的运行使用早先的读取结果，可能有误。</translation>
    </message>
</context>
<context>
    <name>ty::ui::DatasetTicks</name>
    <message>
        <source>Train on more datasets…</source>
        <translation>在更多数据集上训练…</translation>
    </message>
    <message>
        <source>Also train on</source>
        <translation>也在以下数据集上训练</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>None</source>
        <translation>全不选</translation>
    </message>
    <message>
        <source>Each gets a run of its own. They train one after another.</source>
        <translation>每个数据集各有一个运行，依次训练。</translation>
    </message>
</context>
<context>
    <name>ty::ui::DeviceCard</name>
    <message>
        <source>Cores: %1</source>
        <translation>核心数：%1</translation>
    </message>
    <message>
        <source>Multiprocessors: %1</source>
        <translation>多处理器数：%1</translation>
    </message>
    <message>
        <source>Compute capability %1.%2</source>
        <translation>计算能力 %1.%2</translation>
    </message>
    <message>
        <source>No other process is using it.</source>
        <translation>没有其他进程在使用它。</translation>
    </message>
    <message>
        <source>Other processes:</source>
        <translation>其他进程：</translation>
    </message>
    <message>
        <source>PID %1</source>
        <translation>PID %1</translation>
    </message>
    <message>
        <source>Memory in use</source>
        <translation>已用内存</translation>
    </message>
    <message>
        <source>Memory free</source>
        <translation>可用内存</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>功率</translation>
    </message>
    <message>
        <source>%1 W</source>
        <translation>%1 W</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>上限 %1</translation>
    </message>
    <message>
        <source>%1 °C</source>
        <translation>%1 °C</translation>
    </message>
</context>
<context>
    <name>ty::ui::DeviceMeters</name>
    <message>
        <source>%1 load</source>
        <translation>负载 %1</translation>
    </message>
    <message>
        <source>%1 °C</source>
        <translation>%1 °C</translation>
    </message>
    <message numerus="yes">
        <source>%n GPUs</source>
        <translation>
            <numerusform>%n 个 GPU</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ty::ui::DeviceMonitor</name>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Looking for GPUs…</source>
        <translation>正在查找 GPU…</translation>
    </message>
    <message>
        <source>A login node of Slurm</source>
        <translation>Slurm 的登录节点</translation>
    </message>
    <message>
        <source>The CPU, and no GPU</source>
        <translation>只有 CPU，没有 GPU</translation>
    </message>
    <message>
        <source>One GPU and the CPU</source>
        <translation>1 个 GPU 和 CPU</translation>
    </message>
    <message numerus="yes">
        <source>%n GPUs and the CPU</source>
        <translation>
            <numerusform>%n 个 GPU 和 CPU</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ty::ui::DevicePicker</name>
    <message>
        <source>Looking for GPUs…</source>
        <translation>正在查找 GPU…</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>可用 %1</translation>
    </message>
</context>
<context>
    <name>ty::ui::DevicesPage</name>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>user@host</source>
        <translation>用户@主机</translation>
    </message>
    <message>
        <source>A server&apos;s address</source>
        <translation>服务器地址</translation>
    </message>
    <message>
        <source>Any server that you can reach with ssh. It needs nothing installed.</source>
        <translation>任何能通过 ssh 访问的服务器，无需预先安装任何软件。</translation>
    </message>
    <message>
        <source>Add a server</source>
        <translation>添加服务器</translation>
    </message>
    <message>
        <source>Type the server&apos;s address, as you would after ssh.</source>
        <translation>请输入服务器地址，写法与 ssh 命令后的相同。</translation>
    </message>
    <message>
        <source>This computer and one server</source>
        <translation>本机和 1 台服务器</translation>
    </message>
    <message numerus="yes">
        <source>This computer and %n servers</source>
        <translation>
            <numerusform>本机和 %n 台服务器</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ty::ui::DiskCard</name>
    <message>
        <source>Snapshots</source>
        <translation>快照</translation>
    </message>
    <message>
        <source>Datasets</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>Curves and logs</source>
        <translation>曲线和日志</translation>
    </message>
    <message>
        <source>Removed runs</source>
        <translation>已移除的运行</translation>
    </message>
    <message>
        <source>Largest runs</source>
        <translation>占用最大的运行</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Also delete spare snapshots</source>
        <translation>同时删除多余的快照</translation>
    </message>
    <message>
        <source>Clean up…</source>
        <translation>清理…</translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation>还没有运行</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>磁盘</translation>
    </message>
    <message>
        <source>%1 used, %2 free</source>
        <translation>已用 %1，可用 %2</translation>
    </message>
    <message>
        <source>That frees %1. A finished run keeps its last, best and pinned ones.</source>
        <translation>这将释放 %1。已完成的运行会保留最后的、最佳的和已固定的快照。</translation>
    </message>
    <message>
        <source>Freed %1.</source>
        <translation>已释放 %1。</translation>
    </message>
    <message>
        <source>Delete removed runs, unused copies of data and spare snapshots? They cannot be brought back.</source>
        <translation>要删除已移除的运行、未使用的数据副本和多余的快照吗？删除后无法恢复。</translation>
    </message>
    <message>
        <source>Delete removed runs and unused copies of data? They cannot be brought back.</source>
        <translation>要删除已移除的运行和未使用的数据副本吗？删除后无法恢复。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>机器</translation>
    </message>
</context>
<context>
    <name>ty::ui::EffectSwarm</name>
    <message>
        <source>SHAP summary</source>
        <translation>SHAP 摘要</translation>
    </message>
    <message>
        <source>Low value</source>
        <translation>低值</translation>
    </message>
    <message>
        <source>High value</source>
        <translation>高值</translation>
    </message>
    <message>
        <source>No feature has an effect.</source>
        <translation>没有任何特征产生影响。</translation>
    </message>
    <message>
        <source>Other or missing</source>
        <translation>其他或缺失</translation>
    </message>
</context>
<context>
    <name>ty::ui::EvaluatePane</name>
    <message>
        <source>Evaluate</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Measures how good the model is. The result is kept with the run.</source>
        <translation>衡量模型的好坏。结果随该运行保存。</translation>
    </message>
</context>
<context>
    <name>ty::ui::ExplanationView</name>
    <message>
        <source>False positives</source>
        <translation>假阳性率</translation>
    </message>
    <message>
        <source>True positives</source>
        <translation>真阳性率</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>预测值</translation>
    </message>
    <message>
        <source>Truth less prediction</source>
        <translation>真实值减预测值</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Importance</source>
        <translation>重要性</translation>
    </message>
    <message>
        <source>Mean effect</source>
        <translation>平均影响</translation>
    </message>
    <message>
        <source>SHAP summary</source>
        <translation>SHAP 摘要</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>ROC curve</source>
        <translation>ROC 曲线</translation>
    </message>
    <message>
        <source>Effect on each row&apos;s predicted class</source>
        <translation>对各行预测类别的影响</translation>
    </message>
    <message>
        <source>Effect on %1</source>
        <translation>对 %1 的影响</translation>
    </message>
</context>
<context>
    <name>ty::ui::Explorer</name>
    <message>
        <source>No map yet</source>
        <translation>还没有映射图</translation>
    </message>
    <message>
        <source>It is drawn from the run&apos;s newest snapshot, and follows as the run takes more.</source>
        <translation>映射图根据该运行的最新快照绘制，并随新快照更新。</translation>
    </message>
    <message>
        <source>Draw it now</source>
        <translation>立即绘制</translation>
    </message>
    <message>
        <source>Drawing the map…</source>
        <translation>正在绘制映射图…</translation>
    </message>
    <message>
        <source>The vectors of the run&apos;s newest snapshot are being laid out.</source>
        <translation>正在布局该运行最新快照中的向量。</translation>
    </message>
    <message>
        <source>Attach a table</source>
        <translation>附加表格</translation>
    </message>
</context>
<context>
    <name>ty::ui::ExportPane</name>
    <message>
        <source>Escape formulas</source>
        <translation>转义公式</translation>
    </message>
    <message>
        <source>In a CSV, keeps a spreadsheet from running a name such as =A1.</source>
        <translation>在 CSV 中，防止电子表格执行 =A1 这样的名称。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export to…</source>
        <translation>导出到…</translation>
    </message>
    <message>
        <source>Save in “%1”</source>
        <translation>保存到“%1”</translation>
    </message>
    <message>
        <source>Input of the last weights</source>
        <translation>最后一个带权重层的输入</translation>
    </message>
    <message>
        <source>Layer whose activations are written</source>
        <translation>要写出激活值的层</translation>
    </message>
    <message>
        <source>Choose where the model&apos;s folder goes</source>
        <translation>选择模型文件夹的存放位置</translation>
    </message>
    <message>
        <source>Writes what the run has learned.</source>
        <translation>写出该运行学到的内容。</translation>
    </message>
</context>
<context>
    <name>ty::ui::FieldEditor</name>
    <message numerus="yes">
        <source>%n lines</source>
        <translation>
            <numerusform>%n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>从 %1 到 %2。</translation>
    </message>
    <message>
        <source>At least %1.</source>
        <translation>至少为 %1。</translation>
    </message>
    <message>
        <source>At most %1.</source>
        <translation>至多为 %1。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation>自动：%1</translation>
    </message>
    <message>
        <source>Choose from a list</source>
        <translation>从列表中选择</translation>
    </message>
</context>
<context>
    <name>ty::ui::FilterRow</name>
    <message>
        <source>Contains</source>
        <translation>包含</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>至少</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>至多</translation>
    </message>
    <message>
        <source>Remove this filter</source>
        <translation>移除此筛选条件</translation>
    </message>
    <message>
        <source>Any value</source>
        <translation>任意值</translation>
    </message>
</context>
<context>
    <name>ty::ui::GoalCards</name>
    <message>
        <source>What do you want to do?</source>
        <translation>您想做什么？</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
</context>
<context>
    <name>ty::ui::HelpPage</name>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>The manual, in English</source>
        <translation>手册（英文）</translation>
    </message>
    <message>
        <source>No page contains “%1”.</source>
        <translation>没有页面包含“%1”。</translation>
    </message>
</context>
<context>
    <name>ty::ui::HistogramView</name>
    <message>
        <source>Confidence from %1 to %2</source>
        <translation>置信度从 %1 到 %2</translation>
    </message>
    <message>
        <source>Errors below %1</source>
        <translation>误差低于 %1</translation>
    </message>
    <message>
        <source>Errors from %1</source>
        <translation>误差不低于 %1</translation>
    </message>
    <message>
        <source>Errors from %1 to %2</source>
        <translation>误差从 %1 到 %2</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>Truth less prediction</source>
        <translation>真实值减预测值</translation>
    </message>
    <message>
        <source>Right class</source>
        <translation>类别正确</translation>
    </message>
    <message>
        <source>Wrong class</source>
        <translation>类别错误</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>ty::ui::ImportPage</name>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>How to read it</source>
        <translation>读取方式</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>This file trains on %1.</source>
        <translation>此文件使用 %1 训练。</translation>
    </message>
    <message>
        <source>From the file or its folder</source>
        <translation>取自文件或其文件夹</translation>
    </message>
    <message>
        <source>Where is %1 now?</source>
        <translation>%1 现在在哪里？</translation>
    </message>
</context>
<context>
    <name>ty::ui::JobPicker</name>
    <message>
        <source>Slurm&apos;s partitions</source>
        <translation>Slurm 分区</translation>
    </message>
    <message>
        <source>Nodes: %1</source>
        <translation>节点数：%1</translation>
    </message>
    <message>
        <source>%1 cores</source>
        <translation>%1 个核心</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>最长 %1</translation>
    </message>
    <message>
        <source>Slurm job</source>
        <translation>Slurm 作业</translation>
    </message>
    <message>
        <source>GPUs on each node</source>
        <translation>每个节点的 GPU 数</translation>
    </message>
    <message>
        <source>Job options</source>
        <translation>作业选项</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Such as account, qos, time, memory, cores or nodes. What you leave out follows from the plan.</source>
        <translation>例如 account、qos、time、memory、cores 或 nodes。未填写的由计划决定。</translation>
    </message>
</context>
<context>
    <name>ty::ui::LaunchPane</name>
    <message>
        <source>Train on other machines</source>
        <translation>在其他机器上训练</translation>
    </message>
    <message>
        <source>Writes a script for you to start. Every machine must see this workspace and Trainyard at the same paths. The run then shows here as it trains.</source>
        <translation>生成一个脚本供你启动。每台机器都必须能通过相同的路径访问此工作区和 Trainyard。之后该运行的训练过程会显示在这里。</translation>
    </message>
    <message>
        <source>Write the script…</source>
        <translation>生成脚本…</translation>
    </message>
    <message>
        <source>mpirun</source>
        <translation>mpirun</translation>
    </message>
    <message>
        <source>Slurm</source>
        <translation>Slurm</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>CPUs</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>node1, node2</source>
        <translation>node1, node2</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>机器</translation>
    </message>
    <message>
        <source>Number of machines</source>
        <translation>机器数量</translation>
    </message>
    <message>
        <source>Started by</source>
        <translation>启动方式</translation>
    </message>
    <message>
        <source>Train on</source>
        <translation>训练设备</translation>
    </message>
    <message>
        <source>Processes on each, one a GPU</source>
        <translation>每台的进程数（每个 GPU 一个）</translation>
    </message>
    <message>
        <source>Write the script</source>
        <translation>生成脚本</translation>
    </message>
</context>
<context>
    <name>ty::ui::LayerGraph</name>
    <message>
        <source>%1 parameters</source>
        <translation>%1 个参数</translation>
    </message>
</context>
<context>
    <name>ty::ui::LayersView</name>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>From %1 to %2. Blue is above zero, and orange below.</source>
        <translation>从 %1 到 %2。蓝色表示大于零，橙色表示小于零。</translation>
    </message>
</context>
<context>
    <name>ty::ui::LinkBanner</name>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Waiting for the link to %1. Its runs go on, and this page will catch up.</source>
        <translation>正在等待与 %1 的连接。它的运行会继续，连接恢复后本页将自动更新。</translation>
    </message>
</context>
<context>
    <name>ty::ui::LinksCard</name>
    <message>
        <source>Test the ticked set</source>
        <translation>测试勾选的设备</translation>
    </message>
    <message>
        <source>Any set of GPUs can train together. Those without peer access exchange through main memory, which is slower.</source>
        <translation>任意一组 GPU 都可以一起训练。不支持点对点访问的 GPU 通过内存交换数据，速度较慢。</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>互连</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>正在测试…</translation>
    </message>
    <message>
        <source>Passed: a sum of %1 is right on each ticked device, and takes %2 ms.</source>
        <translation>通过：对 %1 数据的求和在每个勾选的设备上都正确，用时 %2 ms。</translation>
    </message>
</context>
<context>
    <name>ty::ui::ListQuestion</name>
    <message>
        <source>Predictions</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Drop a file or a folder here, to get a prediction for each of its samples.</source>
        <translation>将文件或文件夹拖放到此处，即可得到其中每个样本的预测。</translation>
    </message>
    <message>
        <source>Drop a file or a folder, or type its path</source>
        <translation>拖放文件或文件夹，或输入其路径</translation>
    </message>
    <message>
        <source>Recommendations</source>
        <translation>推荐</translation>
    </message>
    <message>
        <source>The best items that a user does not have yet. Name one, or leave it open for all.</source>
        <translation>用户尚未拥有的最佳物品。指定一位用户，或留空表示全部。</translation>
    </message>
    <message>
        <source>File of users, or of new users&apos; histories</source>
        <translation>用户文件，或新用户的历史记录文件</translation>
    </message>
    <message>
        <source>New edges</source>
        <translation>新边</translation>
    </message>
    <message>
        <source>The likeliest edges that the graph lacks. Name a node, or leave it open for all.</source>
        <translation>图中最可能缺失的边。指定一个节点，或留空表示全部。</translation>
    </message>
    <message>
        <source>Predicted labels</source>
        <translation>预测的标签</translation>
    </message>
    <message>
        <source>The label that the model gives a node. Name one, or leave it open for all.</source>
        <translation>模型赋予节点的标签。指定一个节点，或留空表示全部。</translation>
    </message>
    <message>
        <source>File of nodes and labels, in place of the run&apos;s</source>
        <translation>节点和标签文件（代替该运行自带的）</translation>
    </message>
    <message>
        <source>Completed triples</source>
        <translation>补全的三元组</translation>
    </message>
    <message>
        <source>Give a relation, and its head or its tail. The other end is ranked here.</source>
        <translation>请提供一个关系及其头实体或尾实体。另一端的候选将在此排名。</translation>
    </message>
    <message>
        <source>File of triples with a ? for the head or the tail</source>
        <translation>头或尾为 ? 的三元组文件</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>簇</translation>
    </message>
    <message>
        <source>Groups of vectors that lie close together. Their number can be left open.</source>
        <translation>彼此靠近的向量组。其数量可以留空。</translation>
    </message>
    <message>
        <source>Nearest neighbours</source>
        <translation>最近邻</translation>
    </message>
    <message>
        <source>The vectors that are nearest to one. Name it, or leave it open for all.</source>
        <translation>与某个向量最近的向量。指定它，或留空表示全部。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Optional: ids, with a title beside each</source>
        <translation>可选：ID 及其对应的标题</translation>
    </message>
    <message>
        <source>For the name</source>
        <translation>针对名称</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>头实体</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>关系</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>尾实体</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Table of titles</source>
        <translation>标题表</translation>
    </message>
    <message>
        <source>List</source>
        <translation>列表</translation>
    </message>
</context>
<context>
    <name>ty::ui::Machines</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>ty::ui::MainWindow</name>
    <message>
        <source>Drop to import</source>
        <translation>松开即可导入</translation>
    </message>
    <message>
        <source>You will see a preview first.</source>
        <translation>将先显示预览。</translation>
    </message>
    <message>
        <source>The workspace could not be opened</source>
        <translation>无法打开工作区</translation>
    </message>
    <message>
        <source>Choose a workspace</source>
        <translation>选择工作区</translation>
    </message>
    <message>
        <source>Choose another folder…</source>
        <translation>选择其他文件夹…</translation>
    </message>
    <message>
        <source>Import a file</source>
        <translation>导入文件</translation>
    </message>
    <message>
        <source>Opening the workspace…</source>
        <translation>正在打开工作区…</translation>
    </message>
    <message>
        <source>Taking a snapshot…</source>
        <translation>正在创建快照…</translation>
    </message>
    <message>
        <source>The window closes as soon as it is safely on the disk.</source>
        <translation>快照安全写入磁盘后，窗口即会关闭。</translation>
    </message>
</context>
<context>
    <name>ty::ui::ManualView</name>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
</context>
<context>
    <name>ty::ui::MapPanel</name>
    <message>
        <source>Colour by %1</source>
        <translation>按 %1 着色</translation>
    </message>
    <message>
        <source>Colour by label</source>
        <translation>按标签着色</translation>
    </message>
    <message>
        <source>Colour by error</source>
        <translation>按误差着色</translation>
    </message>
    <message>
        <source>Colour by prediction</source>
        <translation>按预测着色</translation>
    </message>
    <message>
        <source>Colour by confidence</source>
        <translation>按置信度着色</translation>
    </message>
    <message>
        <source>Colour by split</source>
        <translation>按划分着色</translation>
    </message>
    <message>
        <source>Colour by degree</source>
        <translation>按度着色</translation>
    </message>
    <message>
        <source>Colour by cluster</source>
        <translation>按簇着色</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>UMAP</source>
        <translation>UMAP</translation>
    </message>
    <message>
        <source>UMAP in 3-D</source>
        <translation>三维 UMAP</translation>
    </message>
    <message>
        <source>PCA</source>
        <translation>PCA</translation>
    </message>
    <message>
        <source>PCA in 3-D</source>
        <translation>三维 PCA</translation>
    </message>
    <message>
        <source>Add a filter</source>
        <translation>添加筛选条件</translation>
    </message>
    <message>
        <source>Attach a table…</source>
        <translation>附加表格…</translation>
    </message>
    <message>
        <source>Save a picture…</source>
        <translation>保存图片…</translation>
    </message>
    <message>
        <source>New map run…</source>
        <translation>新建映射图运行…</translation>
    </message>
    <message>
        <source>More for this map</source>
        <translation>此映射图的更多操作</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>套索</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>%1 points at step %2</source>
        <translation>第 %2 步，%1 个点</translation>
    </message>
    <message>
        <source>Clusters: %1</source>
        <translation>簇：%1</translation>
    </message>
    <message>
        <source>Shown: %1</source>
        <translation>显示：%1</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
</context>
<context>
    <name>ty::ui::MapView</name>
    <message>
        <source>Map</source>
        <translation>映射图</translation>
    </message>
</context>
<context>
    <name>ty::ui::ModelPicker</name>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Choosing a preset replaces the settings below.</source>
        <translation>选择预设会替换下方的设置。</translation>
    </message>
</context>
<context>
    <name>ty::ui::MoreOptions</name>
    <message>
        <source>Such as %1</source>
        <translation>例如 %1</translation>
    </message>
    <message>
        <source>Export at the end</source>
        <translation>结束时导出</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Most memory of each GPU</source>
        <translation>每个 GPU 的显存上限</translation>
    </message>
    <message>
        <source>Memory and export</source>
        <translation>显存与导出</translation>
    </message>
    <message>
        <source>Its ending picks the format: %1</source>
        <translation>扩展名决定格式：%1</translation>
    </message>
</context>
<context>
    <name>ty::ui::NameField</name>
    <message>
        <source>Type for suggestions</source>
        <translation>输入以获得建议</translation>
    </message>
</context>
<context>
    <name>ty::ui::NetEditor</name>
    <message numerus="yes">
        <source>%n layers</source>
        <translation>
            <numerusform>%n 层</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 parameters</source>
        <translation>%1 个参数</translation>
    </message>
    <message>
        <source>Undo all changes</source>
        <translation>撤销所有更改</translation>
    </message>
    <message>
        <source>Type or paste the layers here.</source>
        <translation>在此输入或粘贴各层的定义。</translation>
    </message>
    <message>
        <source>Back to the settings</source>
        <translation>返回设置</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Go to the line</source>
        <translation>转到该行</translation>
    </message>
</context>
<context>
    <name>ty::ui::NewRunPage</name>
    <message>
        <source>New run</source>
        <translation>新建运行</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>排队</translation>
    </message>
    <message>
        <source>Starts when the ticked devices are free, and the run fits them.</source>
        <translation>勾选的设备空闲且能容纳该运行时开始。</translation>
    </message>
    <message>
        <source>No plan with these settings</source>
        <translation>无法按这些设置制定计划</translation>
    </message>
    <message>
        <source>No model here trains on this kind of dataset.</source>
        <translation>此处没有可用这类数据集训练的模型。</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1，基于 %2</translation>
    </message>
    <message>
        <source>Correct the marked settings</source>
        <translation>请修正标出的设置</translation>
    </message>
    <message>
        <source>Planning…</source>
        <translation>正在制定计划…</translation>
    </message>
    <message>
        <source>The run takes %1 steps, with up to %2 of main memory and %3 of disk.</source>
        <translation>该运行共 %1 步，最多占用 %2 内存和 %3 磁盘空间。</translation>
    </message>
    <message numerus="yes">
        <source>%n more got no run either.</source>
        <translation>
            <numerusform>另有 %n 个也未能创建运行。</numerusform>
        </translation>
    </message>
    <message>
        <source>No run on “%1”: %2</source>
        <translation>未能在“%1”上创建运行：%2</translation>
    </message>
    <message numerus="yes">
        <source>Start %n runs</source>
        <translation>
            <numerusform>开始 %n 个运行</numerusform>
        </translation>
    </message>
    <message>
        <source>This release reads the source of “%1” differently. The run would use the earlier reading, which may be wrong.</source>
        <translation>此版本对“%1”数据源的读取方式不同。该运行将使用早先的读取结果，可能有误。</translation>
    </message>
    <message>
        <source>Show the dataset</source>
        <translation>显示数据集</translation>
    </message>
    <message>
        <source>Waiting for the download</source>
        <translation>正在等待下载</translation>
    </message>
    <message>
        <source>Name the pretrained model</source>
        <translation>请指定预训练模型</translation>
    </message>
    <message>
        <source>Download the pretrained model first</source>
        <translation>请先下载预训练模型</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Choose the column to predict</source>
        <translation>请选择要预测的列</translation>
    </message>
    <message>
        <source>Waiting for the link</source>
        <translation>正在等待连接</translation>
    </message>
</context>
<context>
    <name>ty::ui::NotesEditor</name>
    <message>
        <source>Tags</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>With commas between</source>
        <translation>用英文逗号分隔</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>What was this run for?</source>
        <translation>此运行的目的是什么？</translation>
    </message>
</context>
<context>
    <name>ty::ui::OptionsCard</name>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Sweep over settings</source>
        <translation>对设置进行参数搜索</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Run name</source>
        <translation>运行名称</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Launch script…</source>
        <translation>启动脚本…</translation>
    </message>
</context>
<context>
    <name>ty::ui::OverlayPlot</name>
    <message>
        <source>%1 at %2</source>
        <translation>%2 处为 %1</translation>
    </message>
</context>
<context>
    <name>ty::ui::PlanBar</name>
    <message>
        <source>%1 on each</source>
        <translation>每个设备 %1</translation>
    </message>
    <message>
        <source>Does not fit: needs %1 of %2</source>
        <translation>无法容纳：需要 %1，可用 %2</translation>
    </message>
    <message>
        <source>Needs %1 of %2, under a second</source>
        <translation>需要 %1，可用 %2，用时不到一秒</translation>
    </message>
    <message>
        <source>Needs %1 of %2, about %3</source>
        <translation>需要 %1，可用 %2，用时约 %3</translation>
    </message>
</context>
<context>
    <name>ty::ui::Plot</name>
    <message>
        <source>%1 ago</source>
        <translation>%1 前</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Nothing to plot yet</source>
        <translation>暂无可绘制的数据</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%2 处为 %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>ty::ui::PointList</name>
    <message>
        <source>No point</source>
        <translation>没有点</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>Nearest to %1</source>
        <translation>%1 的最近邻</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>By meaning</source>
        <translation>按语义</translation>
    </message>
    <message>
        <source>Click a point to see its nearest neighbours, or an entry of the legend to see its samples. Drag to move the map, scroll to zoom, and drag with Shift to lasso a region.</source>
        <translation>点击一个点可查看其最近邻，点击图例中的条目可查看其样本。拖动可移动映射图，滚动可缩放，按住 Shift 拖动可圈选区域。</translation>
    </message>
    <message>
        <source>Export their vectors…</source>
        <translation>导出其向量…</translation>
    </message>
    <message>
        <source>Filtered</source>
        <translation>筛选结果</translation>
    </message>
    <message>
        <source>Closest in meaning</source>
        <translation>语义最接近</translation>
    </message>
    <message>
        <source>In the region</source>
        <translation>区域内</translation>
    </message>
    <message>
        <source>Export their vectors</source>
        <translation>导出其向量</translation>
    </message>
</context>
<context>
    <name>ty::ui::PredictPage</name>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Choose what to predict</source>
        <translation>选择要预测的内容</translation>
    </message>
    <message>
        <source>Add each row&apos;s SHAP values</source>
        <translation>添加每行的 SHAP 值</translation>
    </message>
    <message>
        <source>Show the layers</source>
        <translation>显示各层</translation>
    </message>
    <message>
        <source>Save to…</source>
        <translation>保存到…</translation>
    </message>
    <message>
        <source>Save the predictions</source>
        <translation>保存预测结果</translation>
    </message>
    <message>
        <source>Drop one file, or the folder that holds them all.</source>
        <translation>请拖放一个文件，或包含全部文件的文件夹。</translation>
    </message>
    <message>
        <source>Save in “%1”</source>
        <translation>保存到“%1”</translation>
    </message>
    <message>
        <source>These are the first %1 rows of %2. Save the list for all.</source>
        <translation>这是 %2 行中的前 %1 行。保存列表即可获得全部。</translation>
    </message>
    <message>
        <source>The list is empty.</source>
        <translation>列表为空。</translation>
    </message>
    <message>
        <source>Predictions for %1</source>
        <translation>%1 的预测</translation>
    </message>
    <message>
        <source>Held-out samples, as predicted before the model had seen them</source>
        <translation>留出样本，在模型见到它们之前所做的预测</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>Folder: %1</source>
        <translation>文件夹：%1</translation>
    </message>
</context>
<context>
    <name>ty::ui::PredictionCard</name>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Selected sample</source>
        <translation>所选样本</translation>
    </message>
    <message>
        <source>Try your own</source>
        <translation>自己试一试</translation>
    </message>
    <message>
        <source>%1 sure</source>
        <translation>把握 %1</translation>
    </message>
    <message>
        <source>For and against</source>
        <translation>支持与反对</translation>
    </message>
    <message>
        <source>Raises and lowers</source>
        <translation>提高与降低</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>影响</translation>
    </message>
</context>
<context>
    <name>ty::ui::PreferencesPage</name>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>Copy diagnostics</source>
        <translation>复制诊断信息</translation>
    </message>
    <message>
        <source>For a bug report: the release, the system, the devices and the latest failures.</source>
        <translation>用于错误报告：版本、系统、设备和最近的故障。</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>German and Chinese are machine-translated, and may have mistakes.</source>
        <translation>德语和中文为机器翻译，可能有误。</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>The language changes when you next open Trainyard.</source>
        <translation>语言将在下次打开 Trainyard 时更改。</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Datasets</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Import a file</source>
        <translation>导入文件</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>新建运行</translation>
    </message>
    <message>
        <source>Start the run</source>
        <translation>开始运行</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Remove the selected runs</source>
        <translation>移除所选运行</translation>
    </message>
    <message>
        <source>Close the side pane</source>
        <translation>关闭侧面板</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Copied the diagnostics. Read them before you share them.</source>
        <translation>已复制诊断信息。分享前请先查看其内容。</translation>
    </message>
    <message>
        <source>In a CSV, keeps a spreadsheet from running a name such as =A1.</source>
        <translation>在 CSV 中，防止电子表格执行 =A1 这样的名称。</translation>
    </message>
    <message>
        <source>Escape formulas</source>
        <translation>转义公式</translation>
    </message>
</context>
<context>
    <name>ty::ui::PreviewTable</name>
    <message>
        <source>Not used</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>分类</translation>
    </message>
</context>
<context>
    <name>ty::ui::ProblemBanner</name>
    <message>
        <source>Which column do you want to predict? Click it below.</source>
        <translation>您想预测哪一列？请在下方点击。</translation>
    </message>
    <message>
        <source>Show the field</source>
        <translation>显示该字段</translation>
    </message>
</context>
<context>
    <name>ty::ui::ProfileTabs</name>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>These files were left out.</source>
        <translation>这些文件已被略去。</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>分布</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Unreadable files</source>
        <translation>无法读取的文件</translation>
    </message>
</context>
<context>
    <name>ty::ui::ReportPane</name>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>The page holds the run&apos;s curves, results, settings and origin, and needs no other file.</source>
        <translation>该页面包含运行的曲线、结果、设置和来源，无需任何其他文件。</translation>
    </message>
    <message>
        <source>Write to…</source>
        <translation>写入到…</translation>
    </message>
    <message>
        <source>Write a report</source>
        <translation>生成报告</translation>
    </message>
</context>
<context>
    <name>ty::ui::RestorePane</name>
    <message>
        <source>Restore step %1</source>
        <translation>还原第 %1 步</translation>
    </message>
    <message>
        <source>The snapshot is verified first.</source>
        <translation>将先校验快照。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>In this run</source>
        <translation>在此运行中</translation>
    </message>
    <message>
        <source>As a new run</source>
        <translation>作为新运行</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>This run stays as it is.</source>
        <translation>此运行保持不变。</translation>
    </message>
    <message>
        <source>Stop the run first.</source>
        <translation>请先停止运行。</translation>
    </message>
    <message>
        <source>Its later snapshots are set aside.</source>
        <translation>其后的快照将被移到别处保留。</translation>
    </message>
    <message>
        <source>Run name</source>
        <translation>运行名称</translation>
    </message>
    <message>
        <source>The run is back at step %1.</source>
        <translation>运行已回到第 %1 步。</translation>
    </message>
    <message>
        <source>This new run stands where “%1” stood at step %2.</source>
        <translation>这个新运行处于“%1”第 %2 步时的状态。</translation>
    </message>
</context>
<context>
    <name>ty::ui::ResultDetails</name>
    <message>
        <source>This model</source>
        <translation>此模型</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Clear the selection</source>
        <translation>清除选择</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>混淆</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>“%1”, the mistakes first</source>
        <translation>“%1”，错误在前</translation>
    </message>
    <message>
        <source>“%1” predicted as “%2”</source>
        <translation>“%1”被预测为“%2”</translation>
    </message>
    <message>
        <source>Mistakes, the most confident first</source>
        <translation>错误，置信度最高的在前</translation>
    </message>
    <message>
        <source>The largest errors first</source>
        <translation>误差最大的在前</translation>
    </message>
    <message>
        <source>Every sample got its right class.</source>
        <translation>所有样本的类别都预测正确。</translation>
    </message>
    <message>
        <source>There is no such sample.</source>
        <translation>没有这样的样本。</translation>
    </message>
</context>
<context>
    <name>ty::ui::ResultsPage</name>
    <message>
        <source>Evaluate…</source>
        <translation>评估…</translation>
    </message>
    <message>
        <source>Check my data</source>
        <translation>检查我的数据</translation>
    </message>
    <message>
        <source>Improve this</source>
        <translation>改进</translation>
    </message>
    <message>
        <source>Try the model</source>
        <translation>试用模型</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 区间</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>尚无结果</translation>
    </message>
    <message>
        <source>Scores appear here when the run finishes. Its newest snapshot can be evaluated before that.</source>
        <translation>运行完成后，得分将显示在这里。在此之前可以评估其最新快照。</translation>
    </message>
    <message>
        <source>Evaluations</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>On the test data</source>
        <translation>在测试数据上</translation>
    </message>
    <message>
        <source>On the validation data</source>
        <translation>基于验证数据</translation>
    </message>
    <message>
        <source>On the held-out data</source>
        <translation>在留出数据上</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>基于 %1</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
</context>
<context>
    <name>ty::ui::ResumePane</name>
    <message>
        <source>Train further</source>
        <translation>追加训练</translation>
    </message>
    <message>
        <source>Goes on from the newest good snapshot. Lengths count from the run&apos;s start, so raise them to train for longer.</source>
        <translation>从最新的完好快照继续。训练长度从运行开始时算起，因此要训练更久，请调高这些值。</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
</context>
<context>
    <name>ty::ui::RowEditor</name>
    <message>
        <source>Type a text</source>
        <translation>输入文本</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺失</translation>
    </message>
</context>
<context>
    <name>ty::ui::RunFigures</name>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>剩余时间</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Mean speed</source>
        <translation>平均速度</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/秒</translation>
    </message>
    <message>
        <source>Trained for</source>
        <translation>训练时长</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>已用时 %1</translation>
    </message>
    <message>
        <source>Peak memory</source>
        <translation>内存峰值</translation>
    </message>
    <message>
        <source>GPU memory</source>
        <translation>显存</translation>
    </message>
    <message>
        <source>Peak GPU memory</source>
        <translation>显存峰值</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
</context>
<context>
    <name>ty::ui::RunMenu</name>
    <message>
        <source>More for this run</source>
        <translation>此运行的更多操作</translation>
    </message>
    <message>
        <source>Clone…</source>
        <translation>克隆…</translation>
    </message>
    <message>
        <source>Copy as command</source>
        <translation>复制为命令</translation>
    </message>
    <message>
        <source>Write a report…</source>
        <translation>生成报告…</translation>
    </message>
    <message>
        <source>Show its sweep</source>
        <translation>显示所属的参数搜索</translation>
    </message>
    <message>
        <source>Copied the command that trains “%1” again.</source>
        <translation>已复制用于重新训练“%1”的命令。</translation>
    </message>
    <message>
        <source>Improve this</source>
        <translation>改进</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>新名称</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>ty::ui::RunPage</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Train further…</source>
        <translation>追加训练…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1，基于 %2</translation>
    </message>
    <message>
        <source>Reading the curves…</source>
        <translation>正在读取曲线…</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>正在启动</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>排队中</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Gives up what was trained since the last snapshot.</source>
        <translation>放弃自上一个快照以来的训练成果。</translation>
    </message>
    <message>
        <source>Takes a snapshot and frees the device. The run can be resumed later.</source>
        <translation>创建快照并释放设备。运行可以稍后继续。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Save to another folder…</source>
        <translation>保存到其他文件夹…</translation>
    </message>
    <message>
        <source>Change and try again…</source>
        <translation>修改后重试…</translation>
    </message>
    <message>
        <source>Discard?</source>
        <translation>要放弃吗？</translation>
    </message>
    <message>
        <source>Give up what was trained since the last snapshot?</source>
        <translation>要放弃自上一个快照以来的训练成果吗？</translation>
    </message>
    <message>
        <source>Keep waiting</source>
        <translation>继续等待</translation>
    </message>
    <message>
        <source>Choose a folder for the snapshots</source>
        <translation>选择存放快照的文件夹</translation>
    </message>
    <message>
        <source>From now on, snapshots go to %1.</source>
        <translation>从现在起，快照将保存到 %1。</translation>
    </message>
    <message>
        <source>Launch script…</source>
        <translation>启动脚本…</translation>
    </message>
</context>
<context>
    <name>ty::ui::RunPlots</name>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Show the whole curve</source>
        <translation>显示整条曲线</translation>
    </message>
    <message>
        <source>Save as a picture…</source>
        <translation>另存为图片…</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>对数刻度</translation>
    </message>
    <message>
        <source>GPU memory</source>
        <translation>显存</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Save as a picture</source>
        <translation>另存为图片</translation>
    </message>
    <message>
        <source>By step</source>
        <translation>按步数</translation>
    </message>
</context>
<context>
    <name>ty::ui::RunRemover</name>
    <message>
        <source>Remove anyway</source>
        <translation>仍然移除</translation>
    </message>
    <message>
        <source>Removed “%1” with its snapshots.</source>
        <translation>已移除“%1”及其快照。</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n runs with their snapshots.</source>
        <translation>
            <numerusform>已移除 %n 个运行及其快照。</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
</context>
<context>
    <name>ty::ui::RunTabs</name>
    <message>
        <source>Setting</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Snapshots</source>
        <translation>快照</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>数据源</translation>
    </message>
    <message>
        <source>Data fingerprint</source>
        <translation>数据指纹</translation>
    </message>
    <message>
        <source>Trainyard version</source>
        <translation>Trainyard 版本</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>参数搜索</translation>
    </message>
</context>
<context>
    <name>ty::ui::RunViews</name>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>映射图</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
</context>
<context>
    <name>ty::ui::RunsPage</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>创建时间</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Search names, tags and notes</source>
        <translation>搜索名称、标记和备注</translation>
    </message>
    <message>
        <source>Open a snapshot…</source>
        <translation>打开快照…</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>新建运行</translation>
    </message>
    <message>
        <source>Reading the runs…</source>
        <translation>正在读取运行…</translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation>还没有运行</translation>
    </message>
    <message>
        <source>A run trains one model on one dataset. Its curves, log and snapshots stay here.</source>
        <translation>一个运行是在一个数据集上训练一个模型。它的曲线、日志和快照都保存在这里。</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>前移</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>后移</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>No run matches “%1”.</source>
        <translation>没有与“%1”匹配的运行。</translation>
    </message>
    <message>
        <source>1 run in this workspace</source>
        <translation>此工作区中有 1 个运行</translation>
    </message>
    <message numerus="yes">
        <source>%n runs in this workspace</source>
        <translation>
            <numerusform>此工作区中有 %n 个运行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shown</source>
        <translation>
            <numerusform>显示 %n 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n running</source>
        <translation>
            <numerusform>%n 个运行中</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n queued</source>
        <translation>
            <numerusform>%n 个排队中</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop the run before removing it.</source>
        <translation>请先停止运行，再将其移除。</translation>
    </message>
    <message>
        <source>Select from 2 to %1 runs, with Ctrl or Shift.</source>
        <translation>请按住 Ctrl 或 Shift 选择 2 到 %1 个运行。</translation>
    </message>
    <message>
        <source>Open a snapshot&apos;s folder</source>
        <translation>打开快照文件夹</translation>
    </message>
    <message>
        <source>Sweep %1 (%2)</source>
        <translation>参数搜索 %1（%2）</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>In groups</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>By dataset and sweep. A double click on a sweep opens its page.</source>
        <translation>按数据集和参数搜索分组。双击参数搜索可打开其页面。</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>机器</translation>
    </message>
    <message>
        <source>1 run</source>
        <translation>1 个运行</translation>
    </message>
    <message numerus="yes">
        <source>%n runs</source>
        <translation>
            <numerusform>%n 个运行</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ty::ui::SampleView</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>%1–%2 of %3</source>
        <translation>第 %1–%2 个，共 %3 个</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>共 %1 个</translation>
    </message>
    <message>
        <source>Save the samples</source>
        <translation>保存样本</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
</context>
<context>
    <name>ty::ui::Server</name>
    <message>
        <source>Connected</source>
        <translation>已连接</translation>
    </message>
    <message>
        <source>Reconnecting</source>
        <translation>正在重新连接</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>正在连接</translation>
    </message>
</context>
<context>
    <name>ty::ui::ServerBrowser</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Choose this folder</source>
        <translation>选择此文件夹</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>The folder above</source>
        <translation>上级文件夹</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>There is nothing to choose in this folder.</source>
        <translation>此文件夹中没有可选的内容。</translation>
    </message>
</context>
<context>
    <name>ty::ui::ServerCard</name>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Copy diagnostics</source>
        <translation>复制诊断信息</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Takes it out of this list. Its runs go on, and its files stay.</source>
        <translation>将它从列表中移除。它的运行会继续，文件也会保留。</translation>
    </message>
    <message>
        <source>The server&apos;s system and devices, and the libraries that it lacks.</source>
        <translation>服务器的系统、设备以及它缺少的库。</translation>
    </message>
    <message>
        <source>Copied the diagnostics. Read them before you share them.</source>
        <translation>已复制诊断信息。分享前请先查看其内容。</translation>
    </message>
</context>
<context>
    <name>ty::ui::SettingsForm</name>
    <message>
        <source>Advanced</source>
        <translation>高级</translation>
    </message>
</context>
<context>
    <name>ty::ui::SidePane</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>ty::ui::Sidebar</name>
    <message>
        <source>Datasets</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>Switch between light and dark</source>
        <translation>切换浅色和深色</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
</context>
<context>
    <name>ty::ui::SnapshotBrowser</name>
    <message>
        <source>Not verified</source>
        <translation>未校验</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>已校验</translation>
    </message>
    <message>
        <source>Damaged: %1</source>
        <translation>已损坏：%1</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Trained for</source>
        <translation>训练时长</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>创建时间</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Verify all</source>
        <translation>全部校验</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>还原…</translation>
    </message>
    <message>
        <source>No snapshot yet. One is taken at intervals, and when the run stops or finishes.</source>
        <translation>还没有快照。快照会定期创建，运行停止或完成时也会创建。</translation>
    </message>
    <message>
        <source>Take one now</source>
        <translation>立即创建</translation>
    </message>
    <message>
        <source>Show tensors</source>
        <translation>显示张量</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>比较…</translation>
    </message>
    <message>
        <source>Export its model…</source>
        <translation>导出其模型…</translation>
    </message>
    <message>
        <source>Copy to a folder…</source>
        <translation>复制到文件夹…</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>校验</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消固定</translation>
    </message>
    <message>
        <source>The snapshot at step %1 is damaged: %2</source>
        <translation>第 %1 步的快照已损坏：%2</translation>
    </message>
    <message>
        <source>Restore step %1…</source>
        <translation>还原第 %1 步…</translation>
    </message>
    <message>
        <source>Every byte is as it was written, and every number is finite.</source>
        <translation>每个字节都与写入时一致，每个数都是有限数。</translation>
    </message>
    <message>
        <source>The dataset still matches.</source>
        <translation>数据集仍然匹配。</translation>
    </message>
    <message>
        <source>Copy the snapshot to</source>
        <translation>将快照复制到</translation>
    </message>
    <message>
        <source>Wrote %1. On any computer, “Open a snapshot…” makes a run of it.</source>
        <translation>已写入 %1。在任何计算机上都可通过“打开快照…”用它创建运行。</translation>
    </message>
    <message>
        <source>Delete the snapshot at step %1? It cannot be brought back.</source>
        <translation>要删除第 %1 步的快照吗？删除后无法恢复。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Finished model</source>
        <translation>已完成的模型</translation>
    </message>
</context>
<context>
    <name>ty::ui::SnapshotPicker</name>
    <message>
        <source>Snapshot</source>
        <translation>快照</translation>
    </message>
    <message>
        <source>Newest snapshot</source>
        <translation>最新快照</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
</context>
<context>
    <name>ty::ui::SweepCard</name>
    <message>
        <source>Trials</source>
        <translation>试验次数</translation>
    </message>
    <message>
        <source>Stop weak runs early</source>
        <translation>提前停止表现差的运行</translation>
    </message>
    <message>
        <source>Kind of search</source>
        <translation>搜索方式</translation>
    </message>
    <message>
        <source>Every combination</source>
        <translation>所有组合</translation>
    </message>
    <message>
        <source>Random draws</source>
        <translation>随机抽取</translation>
    </message>
    <message>
        <source>A run that is behind the median of the others, a quarter or half of the way, is stopped.</source>
        <translation>进行到四分之一或一半时，落后于其他运行中位数的运行将被停止。</translation>
    </message>
    <message>
        <source>Add a setting</source>
        <translation>添加设置</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>参数搜索</translation>
    </message>
    <message>
        <source>Setting to vary</source>
        <translation>要变化的设置</translation>
    </message>
    <message>
        <source>Values to try</source>
        <translation>要尝试的值</translation>
    </message>
    <message>
        <source>Leave this setting out</source>
        <translation>去掉此设置</translation>
    </message>
    <message>
        <source>List values with commas between, or give a range: low..high, or low..high:log.</source>
        <translation>列出取值并用英文逗号分隔，或给出范围：low..high 或 low..high:log。</translation>
    </message>
    <message>
        <source>List values with commas between. The other settings are as below.</source>
        <translation>列出取值并用英文逗号分隔。其他设置如下所示。</translation>
    </message>
    <message>
        <source>Such as %1</source>
        <translation>例如 %1</translation>
    </message>
    <message>
        <source>Give a setting some values to try.</source>
        <translation>请为某个设置提供一些要尝试的值。</translation>
    </message>
    <message>
        <source>This makes one run.</source>
        <translation>这将创建 1 个运行。</translation>
    </message>
    <message numerus="yes">
        <source>This makes %n runs, which share the ticked devices.</source>
        <translation>
            <numerusform>这将创建 %n 个运行，它们共用勾选的设备。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ty::ui::TaskPane</name>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>Folder: %1</source>
        <translation>文件夹：%1</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
</context>
<context>
    <name>ty::ui::TopologyView</name>
    <message>
        <source>No peer</source>
        <translation>无直连</translation>
    </message>
    <message>
        <source>NVLink</source>
        <translation>NVLink</translation>
    </message>
    <message>
        <source>PCIe</source>
        <translation>PCIe</translation>
    </message>
    <message>
        <source>%1 to %2: %3</source>
        <translation>%1 到 %2：%3</translation>
    </message>
</context>
<context>
    <name>ty::ui::WelcomePage</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Bring some data, pick a model and a device, and watch it train.</source>
        <translation>准备好数据，选择模型和设备，然后观看训练过程。</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Import a file</source>
        <translation>导入文件</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Import a folder</source>
        <translation>导入文件夹</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>1,600 small pictures of four shapes, for a network to tell apart.</source>
        <translation>四种形状的 1,600 张小图片，供网络区分。</translation>
    </message>
    <message>
        <source>Or try a made-up sample</source>
        <translation>或试用虚构的示例</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近的文件</translation>
    </message>
    <message>
        <source>Welcome to Trainyard</source>
        <translation>欢迎使用 Trainyard</translation>
    </message>
    <message>
        <source>Add a dataset</source>
        <translation>添加数据集</translation>
    </message>
    <message>
        <source>Harvests</source>
        <translation>收成</translation>
    </message>
    <message>
        <source>A table of 3,000 fields, for trees to predict each one&apos;s harvest.</source>
        <translation>一张包含 3,000 块田地的表格，供树模型预测各自的收成。</translation>
    </message>
    <message>
        <source>Families</source>
        <translation>家族</translation>
    </message>
    <message>
        <source>A knowledge graph of 560 relatives, for a model to complete.</source>
        <translation>包含 560 位亲属的知识图谱，供模型补全。</translation>
    </message>
    <message>
        <source>Drop pictures, texts, a table or a graph here</source>
        <translation>将图片、文本、表格或图拖放到此处</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>留言</translation>
    </message>
    <message>
        <source>400 messages to a shop, for a pretrained model to sort by team.</source>
        <translation>发给商店的 400 条留言，供预训练模型按团队分类。</translation>
    </message>
    <message>
        <source>Films</source>
        <translation>电影</translation>
    </message>
    <message>
        <source>Papers</source>
        <translation>论文</translation>
    </message>
    <message>
        <source>1,200 papers that cite each other, for a graph network to tell their fields.</source>
        <translation>1,200 篇互相引用的论文，供图神经网络判断其领域。</translation>
    </message>
    <message>
        <source>Ratings by 800 viewers, for a recommender to learn from.</source>
        <translation>800 位观众的评分，供推荐模型学习。</translation>
    </message>
    <message>
        <source>A folder with a subfolder for each class, a CSV file, ratings, edges, triples or vectors. A run file, a Caffe solver or a GraphVite file opens as it is.</source>
        <translation>可以是每个类别一个子文件夹的文件夹、CSV 文件、评分、边、三元组或向量。运行文件、Caffe 求解器或 GraphVite 文件可直接打开。</translation>
    </message>
    <message>
        <source>Or type a path or a pattern, such as ~/logs/part-*.csv</source>
        <translation>或输入路径或通配模式，例如 ~/logs/part-*.csv</translation>
    </message>
    <message>
        <source>A path or a pattern to import</source>
        <translation>要导入的路径或通配模式</translation>
    </message>
    <message>
        <source>On a server</source>
        <translation>在服务器上</translation>
    </message>
    <message>
        <source>Import from %1</source>
        <translation>从 %1 导入</translation>
    </message>
</context>
<context>
    <name>ty::ui::WindowCloser</name>
    <message>
        <source>The window stays open, since this run exists only in memory. Save it elsewhere, or discard it.</source>
        <translation>此运行只存在于内存中，因此窗口保持打开。请将它保存到别处，或放弃它。</translation>
    </message>
    <message>
        <source>Close Trainyard?</source>
        <translation>要关闭 Trainyard 吗？</translation>
    </message>
    <message>
        <source>A run has not ended yet.</source>
        <translation>有一个运行尚未结束。</translation>
    </message>
    <message numerus="yes">
        <source>%n runs have not ended yet.</source>
        <translation>
            <numerusform>有 %n 个运行尚未结束。</numerusform>
        </translation>
    </message>
    <message>
        <source>In the background, training goes on without the window, and shows again when you open it. A stopped run can be resumed later.</source>
        <translation>转到后台后，训练在没有窗口的情况下继续，再次打开窗口时会重新显示。已停止的运行可以稍后继续。</translation>
    </message>
    <message>
        <source>Keep training in the background</source>
        <translation>在后台继续训练</translation>
    </message>
    <message>
        <source>Snapshot and stop</source>
        <translation>创建快照并停止</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Training on %1 goes on without the window, and shows again when you open it.</source>
        <translation>%1 上的训练在窗口关闭后会继续，再次打开窗口时会重新显示。</translation>
    </message>
    <message>
        <source>But the link is down, so what you have asked since has not arrived.</source>
        <translation>但连接已中断，此后的请求尚未送达。</translation>
    </message>
    <message>
        <source>Stop this computer&apos;s runs</source>
        <translation>停止本机的运行</translation>
    </message>
    <message>
        <source>Close the window</source>
        <translation>关闭窗口</translation>
    </message>
</context>
<context>
    <name>ty::ui::WorkspaceView</name>
    <message>
        <source>“%1” has finished</source>
        <translation>“%1”已完成</translation>
    </message>
    <message>
        <source>The run “%1” cannot save. %2</source>
        <translation>运行“%1”无法保存。%2</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Let this import finish, or cancel it, before starting another.</source>
        <translation>请等待此次导入完成或将其取消，再开始新的导入。</translation>
    </message>
    <message>
        <source>Drop one file at a time. If these are parts of one dataset, drop the folder that holds them.</source>
        <translation>请一次只拖放一个文件。如果它们是同一数据集的各个分片，请拖放它们所在的文件夹。</translation>
    </message>
    <message>
        <source>“%1” has failed</source>
        <translation>“%1”已失败</translation>
    </message>
    <message>
        <source>Resume as imported</source>
        <translation>用导入时的数据继续</translation>
    </message>
    <message>
        <source>The run “%1” failed: %2</source>
        <translation>运行“%1”失败：%2</translation>
    </message>
</context>
</TS>
