// The readers of datasets.

#include "engine/data/node_files.h"
#include "engine/data/samples.h"
#include "tests/fuzz/targets.h"
#include "tests/support/workbooks.h"

namespace ty::fuzz {
namespace {

using namespace testing;

void read_rows(const Samples& samples) {
  const SampleShape shape = samples.facts.shape;
  if (shape.size() > 1 << 20) return;
  std::vector<std::byte> values(shape.size() * sizeof(float));
  for (int64_t row = 0; row < std::min<int64_t>(samples.train->rows(), 4); ++row) {
    samples.train->read(row, shape, Fit::cover, values);
  }
}

/// With `whole_folder`, the file is one part of the source.
Reader importer(const fs::path& folder, const std::string& name, const std::string& kind,
                std::vector<std::string> seeds, bool whole_folder = false) {
  const auto read = [cache = folder / "parsed", kind, whole_folder](const fs::path& file) {
    const fs::path source = whole_folder ? file.parent_path() : file;
    Settings options = import_options();
    options.set("kind", kind);
    // The preview of a table costs as much as its import, and shares its code.
    if (kind != "table") preview_dataset(source, options);
    import_dataset(source, kind, options, cache);
    const DatasetContents contents = load_dataset(cache);
    if (const auto* samples = std::get_if<std::shared_ptr<const Samples>>(&contents)) read_rows(**samples);
  };
  return {name, read, std::move(seeds)};
}

std::vector<Reader> graph_readers(const fs::path& folder) {
  const std::string graphml = R"(<graphml><key id="w" for="edge" attr.name="weight"><default>1</default></key>
<key id="n" for="node" attr.name="name"/><graph edgedefault="directed"><node id="n0"><data key="n">a</data></node>
<node id="n1"><data key="n">b</data></node><edge source="n0" target="n1"><data key="w">2</data></edge>
</graph></graphml>)";
  const auto integers = [](const char* shape, const std::vector<int32_t>& values) {
    return npy("<i4", shape, raw(values));
  };
  const Records sparse = {{"format.npy", npy("|S3", "()", "csr")},
                          {"shape.npy", integers("(2,)", {2, 2})},
                          {"indptr.npy", integers("(3,)", {0, 1, 2})},
                          {"indices.npy", integers("(2,)", {1, 0})},
                          {"data.npy", integers("(2,)", {1, 1})}};
  return {importer(folder, "edges.txt", "graph",
                   {"# note\n1 2\n2 3\n", "Friends\nsource;target;weight\n\"a b\";c;1,5\nc;d;2\n",
                    "a\tb\t1e3\r\nb\tc\t2\r\n"}),
          importer(folder, "kinds.csv", "graph", {"userId,movieId,label\n1,1,1\n2,1,0\n", "3 4\n1 2\n2 3\n3 1\n1 3\n"}),
          importer(folder, "matrix.csv", "graph", {",a,b,c\na,0,1,0\nb,1,0,2\nc,0,2,0\n", "1 1 2 3 3\n2 3 3 1 4\n"}),
          importer(folder, "edges.npy", "graph",
                   {integers("(2, 2)", {1, 2, 2, 3}), integers("(2, 4)", {1, 2, 3, 4, 2, 3, 4, 1}),
                    integers("(3, 3)", {0, 1, 0, 0, 0, 1, 1, 0, 0})}),
          importer(folder, "sparse.npz", "graph", {zip(sparse, false)}),
          importer(folder, "edges.csv.gz", "graph", {gzip("from,to\na,b\nb,c\n")}),
          importer(folder, "list.adjlist", "graph", {"1 2 3\n2 3\n3\n"}),
          importer(folder, "matrix.mtx", "graph",
                   {"%%MatrixMarket matrix coordinate real symmetric\n% a\n3 3 2\n2 1 0.5\n3 2 1\n"}),
          importer(folder, "graph.graphml", "graph", {graphml})};
}

std::vector<Reader> node_readers(const fs::path& folder) {
  write_file(folder / "known.txt", "a b\nb 1\n1 2\n", Durability::cached);
  import_dataset(folder / "known.txt", "graph", import_options(), folder / "known");
  const Graph graph = std::get<Graph>(load_dataset(folder / "known"));
  return {{"pairs.csv",
           [graph](const fs::path& file) { read_node_pairs(file, NodeIndex(graph.names)); },
           {"source,target,label\na,b,1\n1,2,0\n"}},
          {"labels.txt",
           [graph](const fs::path& file) { read_node_labels(file, NodeIndex(graph.names)); },
           {"a x y\nb x\n", "node,x,y\na,1,0\nb,0,1\n"}}};
}

std::vector<Reader> array_readers(const fs::path& folder) {
  const std::string floats = npy("<f4", "(2, 5, 1, 3)", raw(std::vector<float>(30, 1)));
  const Records members = {{"x.npy", floats}, {"y.npy", npy("|S1", "(2,)", "ab")}};
  return {importer(folder, "a.npy", "images", {floats, npy("|u1", "(2, 2, 3)", ramp(12), true)}),
          importer(folder, "a.npz", "images", {zip(members, false), zip(members, true)}),
          importer(folder, "images-idx3-ubyte", "images", {idx({2, 2, 2}, ramp(8))}),
          importer(folder, "cifar/data_batch_1.bin", "images", {ramp(3073)}, true)};
}

std::vector<Reader> picture_readers(const fs::path& folder) {
  const std::string photo = with_orientation(jpeg({3, 9, 9}, ramp(243)), 6, false);
  write_file(folder / "a.png", png({3, 5, 5}, ramp(75)), Durability::cached);
  write_file(folder / "a.jpg", photo, Durability::cached);
  const Records datums = {{"a", datum({1, 2, 2}, ramp(4), 1)}, {"b", datum({1, 2, 2}, ramp(4, 1), 0)}};
  // A picture's format is told by its first bytes, whatever its name.
  std::vector<std::string> formats;
  for (const char* name : {"lossless.webp", "lossy.webp", "lzw.tif", "tiled-planes.tif", "turned-palette.tif",
                           "rgb.bmp", "interlaced.gif"})
    formats.push_back(read_file(fs::path(TY_FORMATS) / name));
  return {
      importer(folder, "c.tif", "images", formats),
      importer(folder, "tags.csv", "images", {",id,tags,split\n0,a.png,\"['x', 'y']\",train\n1,a.jpg,[],val\n"}),
      importer(folder, "list.txt", "images", {"a.png 1 0\na.jpg 0 1\n"}),
      importer(folder, "list.csv", "images", {"file,label\n\"a.png\",cat\na.jpg,dog\n"}),
      importer(folder, "b.jpg", "images", {photo}),
      importer(folder, "b.png", "images", {png({4, 2, 2}, ramp(16))}),
      importer(folder, "lmdb/data.mdb", "images", {read_file(write_lmdb(folder / "lmdb", datums) / "data.mdb")}, true)};
}

std::vector<Reader> vector_readers(const fs::path& folder) {
  OwnedNames names;
  names.add("a");
  const std::vector<float> values = {1, 2};
  const std::vector<uint32_t> labels = {0};
  store_vectors({names.view(), 2, values, labels, names.view()}, folder / "seed.vectors");
  const Records members = {{"vectors.npy", npy("<f4", "(1, 2)", raw(values))}, {"names.npy", npy("|S1", "(1,)", "a")}};
  fs::create_directories(folder / "openke");
  write_file(folder / "openke/train2id.txt", "1\n0 1 0\n", Durability::cached);
  const auto read_corpus = [cache = folder / "parsed"](const fs::path& file) {
    Settings options = import_options();
    for (const char* assignment : {"format=corpus", "min_count=1"}) options.assign(assignment);
    import_dataset(file, "graph", options, cache);
  };
  return {
      importer(
          folder, "facts.txt", "triples",
          {"a\tin\tb\n#c\tby\ta\n", "Title\ntail,head,relation\nb,\"a\",in\n", "<a> <in> _:b .\n<a> <is> \"x\" .\n"}),
      importer(folder, "marked.txt", "triples", {"a in b 1\nb in a -1\n", R"(<\u00EB> <\uD83D\uDE00> <\U0001F600> .)"}),
      importer(folder, "openke/entity2id.txt", "triples", {"2\na\t0\nb\t1\n"}, true),
      importer(
          folder, "ratings.csv", "interactions",
          {"userId,movieId,rating,timestamp\n1,1,4.5,964982703\n1,b,-1,964982704\n1,1,2,964982705\n",
           "date;item;user;plays\n13.01.2024;a;b;1,5\n", "1::2::5::978300760\n", "1 2\n2 1 3\n3 1 2 4\n4 1 2 3 5\n"}),
      importer(folder, "words.txt", "vectors", {"2 2\na 1.5 2\nb 3 4\n"}),
      importer(folder, "words.bin", "vectors", {"1 2\na " + raw(values) + "\n", read_file(folder / "seed.vectors")}),
      importer(folder, "named.npz", "vectors", {zip(members, false)}),
      {"corpus.txt", read_corpus, {"“A cat,” a dog…\n"}}};
}

std::vector<Reader> typed_table_readers(const fs::path& folder) {
  const std::string rows = sheet_row(text_cell("a") + "<c t='s'><v>0</v></c>") + "<row r='3'>" +
                           number_cell("45000.5", 2) + "<c r='C3' t='b'><f>1</f><v>1</v></c></row>";
  // A ZIP file's checksums would turn nearly every change away, so this input is the sheet's XML alone.
  const auto read_rows_of_sheet = [folder](const fs::path& file) {
    write_file(folder / "sheet.xlsx", workbook({{"S", read_file(file)}}, "<si><t>b_x000A_</t></si>"),
               Durability::cached);
    import_dataset(folder / "sheet.xlsx", "table", import_options(), folder / "parsed");
  };
  return {
      importer(folder, "table.jsonl", "table",
               {"{\"a\": 1.5, \"b\": {\"c\": \"\\u00e9\"}, \"v\": [0.5, 2]}\n{\"a\": NaN, \"split\": \"train\"}\n"}),
      importer(folder, "lists.csv", "vectors",
               {"name,v\na,\"[0.5, 1]\"\nb,[2 3]\n", "a 0.5 1 2\nb 1.5 2 3\nc 2.5 3 4\n"}),
      importer(folder, "table.xlsx", "table", {workbook({{"S", rows}}, "<si><t>b</t></si>")}),
      {"rows.xml", read_rows_of_sheet, {rows}}};
}

}  // namespace

Targets data_targets(const fs::path& folder) {
  const std::vector<std::string> tables = {"a,b,c\n1,x,2020-01-02\n2,\"y,z\",\n",
                                           "Sales\n\nday;price;id\n01.02.2020;1,5;007\n13.02.2020;NA;008\n"};
  return {{"graphs", graph_readers(folder)},
          {"node_files", node_readers(folder)},
          {"arrays", array_readers(folder)},
          {"pictures", picture_readers(folder)},
          {"vectors", vector_readers(folder)},
          {"typed_tables", typed_table_readers(folder)},
          {"tables",
           {importer(folder, "table.csv", "table", tables),
            importer(folder, "table.svm", "table", {"1 0:1.5 3:2 # note\n0 1:1\n", "2 qid:7 2:1e3 1:nan\r\n"})}}};
}

}  // namespace ty::fuzz
