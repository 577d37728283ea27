#include "engine/hub/repository.h"

#include <cmath>

#include "engine/hub/hashes.h"
#include "engine/hub/offered_models.h"
#include "tests/engine/hub/tensor_files.h"

namespace ty::testing {
namespace {

std::string safetensors_with(const std::string& header, const std::vector<uint16_t>& data) {
  const uint64_t size = header.size();
  return std::string(reinterpret_cast<const char*>(&size), sizeof size) + header +
         std::string(reinterpret_cast<const char*>(data.data()), 2 * data.size());
}

QString refusal_of_weights(const Scratch& folder) {
  return message_of([&] { hub::Repository(folder.path()).load(); });
}

}  // namespace

class RepositoryTest : public QObject {
  Q_OBJECT

 private slots:
  void a_folder_gives_its_files() {
    const Scratch folder;
    folder.write("1_Pooling/config.json", R"({"a": 1})");
    folder.write("model.safetensors",
                 safetensors_of({Tensor::of<float>("b", {2, 1}, {1, 2}), Tensor::of<float>("a", {}, {3})}));
    const hub::Repository model(folder / "1_Pooling/..");
    QCOMPARE(model.pinned_name(), fs::canonical(folder.path()).string());
    QCOMPARE(model.read("1_Pooling/config.json").value(), R"({"a": 1})");
    QVERIFY(!model.read("modules.json"));
    QCOMPARE(model.download_bytes(), 0);
    QCOMPARE(model.tensors().at("b").shape, (std::vector<int64_t>{2, 1}));
    QCOMPARE(values_named(model.load(), "a"), std::vector<float>{3});
    const State some = model.load([](const std::string& name) { return name == "b"; });
    QCOMPARE(some.size(), 1);
    QCOMPARE(values_named(some, "b"), (std::vector<float>{1, 2}));
  }

  void halves_are_widened_and_integers_left_out() {
    const Scratch folder;
    folder.write("model.safetensors",
                 safetensors_with(R"({"h": {"dtype": "F16", "shape": [4], "data_offsets": [0, 8]},)"
                                  R"("b": {"dtype": "BF16", "shape": [1], "data_offsets": [8, 10]},)"
                                  R"("ids": {"dtype": "I64", "shape": [1], "data_offsets": [10, 18]}})",
                                  {0x3C00, 0x8001, 0x7BFF, 0x3555, 0xC020, 1, 0, 0, 0}));
    const hub::Repository model(folder.path());
    QCOMPARE(model.tensors().size(), 3);
    const State state = model.load();
    QCOMPARE(state.size(), 2);
    QCOMPARE(values_named(state, "h"), (std::vector<float>{1, -0x1p-24F, 65504, 0x1.554p-2F}));
    QCOMPARE(values_named(state, "b"), std::vector<float>{-2.5F});
  }

  void shards_are_joined() {
    const Scratch folder;
    folder.write("model.safetensors.index.json", R"({"weight_map": {"a": "1.safetensors", "b": "2.safetensors"}})");
    folder.write("1.safetensors", safetensors_of({Tensor::of<float>("a", {1}, {1})}));
    TY_VERIFY_CONTAINS(refusal_of_weights(folder), "2.safetensors: This part of the weights is missing");
    folder.write("2.safetensors", safetensors_of({Tensor::of<float>("a", {1}, {2})}));
    TY_VERIFY_CONTAINS(refusal_of_weights(folder), "\"a\" is in two files");
    folder.write("2.safetensors", safetensors_of({Tensor::of<float>("b", {1}, {2})}));
    const State state = hub::Repository(folder.path()).load();
    QCOMPARE(values_named(state, "a"), std::vector<float>{1});
    QCOMPARE(values_named(state, "b"), std::vector<float>{2});
  }

  void an_index_names_only_safetensors_within_the_folder() {
    const Scratch folder;
    for (const char* shard : {"../a.safetensors", "/a.safetensors", "pytorch_model.bin"}) {
      folder.write("model.safetensors.index.json", QString(R"({"weight_map": {"a": "%1"}})").arg(shard).toStdString());
      TY_VERIFY_CONTAINS(refusal_of_weights(folder), "is not a .safetensors file within the model's folder");
    }
    folder.write("model.safetensors.index.json", "[]");
    TY_VERIFY_CONTAINS(refusal_of_weights(folder), "\"weight_map\" must name");
  }

  void damaged_weights_are_refused() {
    const Scratch folder;
    for (const std::string entry :
         {R"("shape": [3], "data_offsets": [0, 4])", R"("shape": [4], "data_offsets": [0, 8])",
          R"("shape": [-1, -2], "data_offsets": [0, 4])", R"("shape": [2])",
          R"("shape": [4294967296, 4294967296], "data_offsets": [0, 0])"}) {
      folder.write("model.safetensors", safetensors_with(R"({"a": {"dtype": "F16", )" + entry + "}}", {0, 0}));
      TY_VERIFY_CONTAINS(refusal_of_weights(folder), "not a .safetensors file, or it is cut short");
    }
    folder.write("model.safetensors", safetensors_of({Tensor::of<float>("a", {2}, {1, NAN})}));
    TY_VERIFY_CONTAINS(refusal_of_weights(folder), "\"a\" holds a number that is not finite");
  }

  void pickles_are_refused() {
    const Scratch folder;
    TY_VERIFY_CONTAINS(refusal_of_weights(folder), "model.safetensors: The model has no such file");
    folder.write("pytorch_model.bin", "x");
    TY_VERIFY_CONTAINS(refusal_of_weights(folder), "save_pretrained()");
    for (const char* name : {"pytorch_model.bin", "../config.json"})
      TY_VERIFY_CONTAINS(message_of([&] { hub::Repository(folder.path()).read(name); }), "is not a JSON file within");
  }

  void damaged_json_is_refused_with_its_line() {
    const Scratch folder;
    const auto refusal = [&] { return message_of([&] { hub::Repository(folder.path()).read("config.json"); }); };
    folder.write("config.json", "{\n\"a\": 1,\n\"b\" 2\n}");
    TY_VERIFY_CONTAINS(refusal(), "config.json, line 3: This is not JSON");
    folder.write("config.json", std::string(65, '[') + std::string(65, ']'));
    TY_VERIFY_CONTAINS(refusal(), "nested more than 64 deep");
    folder.write("config.json", "\"\\\"" + std::string(65, '[') + '"');
    QCOMPARE(refusal(), QString());
    fs::resize_file(folder / "config.json", (64 << 20) + 1);
    TY_VERIFY_CONTAINS(refusal(), "larger than 64 MiB");
  }

  void a_name_must_be_a_folder_or_a_model() {
    const Scratch folder;
    for (const std::string base : {"", "a/b/c", "../absent", "a--b/c", "a/b@", "a/b@../x", "a/b?c", "/absent"})
      TY_VERIFY_CONTAINS(message_of([&] { hub::Repository{base}; }), "is neither a folder nor a model's name");
    TY_VERIFY_CONTAINS(message_of([&] { hub::Repository{folder.write("model.safetensors", "")}; }),
                       "Name the model's folder");
  }

  void offered_models_are_pinned() {
    for (const hub::Modality modality : {hub::Modality::text, hub::Modality::pictures}) {
      for (const hub::OfferedModel& model : hub::offered_models(modality)) {
        QVERIFY(hub::is_commit(model.commit));
        QCOMPARE(hub::Repository(model.name).pinned_name(), model.name + '@' + model.commit);
        QCOMPARE(hub::Repository(fs::path(model.name).filename()).pinned_name(), model.name + '@' + model.commit);
      }
    }
    QVERIFY(hub::find_offered_model("acme/tiny") == nullptr);
  }
};

TY_TEST(RepositoryTest)

}  // namespace ty::testing

#include "repository_test.moc"
