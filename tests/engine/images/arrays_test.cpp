#include <cmath>

#include "tests/engine/images/support.h"

namespace ty::testing {
namespace {

std::string labels(const std::vector<int64_t>& values) {
  return npy("<i8", "(" + std::to_string(values.size()) + ",)", raw(values));
}

std::string cifar_record(const std::string& label_bytes) {
  return label_bytes + std::string(1024, 10) + std::string(1024, 20) + std::string(1023, 30) + label_bytes.back();
}

}  // namespace

class ArraysTest : public QObject {
  Q_OBJECT

 private slots:
  void an_idx_folder_has_two_splits() {
    const Scratch scratch;
    scratch.write("train-images-idx3-ubyte.gz", gzip(idx({2, 2, 3}, ramp(12))));
    scratch.write("train-images-idx3-ubyte", idx({2, 2, 3}, ramp(12)));
    scratch.write("train-labels-idx1-ubyte.gz", gzip(idx({2}, raw({1, 0}))));
    scratch.write("t10k-images.idx3-ubyte", idx({1, 2, 3}, ramp(6, 50)));
    scratch.write("t10k-labels.idx1-ubyte", idx({1}, raw({0, 0, 1, 2}), 0x0C));
    const Imported data(scratch.path(), {"labels_are=classes"});
    QCOMPARE(data.profile.format, "idx");
    QVERIFY((data.facts().shape == SampleShape{1, 2, 3}) && !data.facts().decoded);
    QCOMPARE(data.targets(), (Floats{1, 0}));
    QCOMPARE(data.validation_targets(), Floats{258});
    QVERIFY(std::ranges::equal(data.train().packed({1, 2, 3}), bytes_of(ramp(12))));
    QVERIFY(std::ranges::equal(data.samples->validation->packed({1, 2, 3}), bytes_of(ramp(6, 50))));
    QVERIFY(data.train().packed({3, 2, 3}).empty());
    QCOMPARE(data.bytes(1, {{3, 1, 1}}), Values(3, 9));
    QCOMPARE(data.train().name(1), "2");
    QCOMPARE(Imported(scratch / "t10k-images.idx3-ubyte").samples->output_names, Strings{"258"});
  }

  void cifar_has_planes_and_names() {
    const Scratch scratch;
    scratch.write("10/data_batch_1.bin", cifar_record({1}));
    scratch.write("10/data_batch_2.bin", cifar_record({0}));
    scratch.write("10/test_batch.bin", cifar_record({2}));
    scratch.write("10/batches.meta.txt", "plane\r\ncar\r\nbird\r\n\r\n");
    const Imported ten(scratch / "10");
    QCOMPARE(ten.targets(), (Floats{1, 0}));
    QCOMPARE(ten.validation_targets(), Floats{2});
    QCOMPARE(ten.samples->output_names, (Strings{"plane", "car", "bird"}));
    QCOMPARE(ten.bytes(0, {{3, 1, 1}}), (Values{10, 20, 30}));
    scratch.write("100/train.bin", cifar_record({3, 77}) + cifar_record({4, 5}));
    QCOMPARE(Imported(scratch / "100").samples->output_names, (Strings{"5", "77"}));
    TY_VERIFY_CONTAINS(refusal(scratch.write("data_batch_1.bin", cifar_record({1}) + "x")), "not a whole CIFAR");
  }

  void npz_arrays_are_known_by_their_names() {
    const Scratch scratch;
    const std::string samples = npy("|u1", "(2, 2, 2)", ramp(8));
    for (const bool compressed : {false, true}) {
      const Imported data(scratch.write("a.npz", zip({{"x_train.npy", samples},
                                                      {"y_train.npy", labels({0, 1})},
                                                      {"X_test.npy", samples},
                                                      {"Y_test.npy", labels({2, 0})}},
                                                     compressed)));
      QCOMPARE(data.bytes(1), (Values{4, 5, 6, 7}));
      QCOMPARE(data.validation_targets(), (Floats{2, 0}));
    }
    for (const auto& [x, y] : {std::pair("x.npy", "y.npy"), {"images.npy", "labels.npy"}, {"arr_0.npy", "arr_1.npy"}})
      QCOMPARE(Imported(scratch.write("a.npz", zip({{x, samples}, {y, labels({1, 0})}}, true))).targets(),
               (Floats{1, 0}));
    TY_VERIFY_CONTAINS(refusal(scratch.write("a.npz", zip({{"p.npy", samples}, {"q.npy", samples}}, true))), "(p, q)");
  }

  void channels_may_come_first_or_last() {
    const Scratch scratch;
    const Imported first(scratch.write("x.npy", npy("|u1", "(1, 3, 1, 5)", ramp(15))));
    QCOMPARE(first.bytes(0), (Values{0, 5, 10, 1, 6, 11, 2, 7, 12, 3, 8, 13, 4, 9, 14}));
    const Imported last(scratch.write("x.npy", npy("|u1", "(1, 5, 1, 3)", ramp(15))));
    QVERIFY((last.facts().shape == SampleShape{3, 5, 1}) && last.bytes(0)[1] == 1);
    const fs::path either = scratch.write("x.npy", npy("<f4", "(1, 2, 1, 2)", raw<float>({1, 2, 3, 4})));
    TY_VERIFY_CONTAINS(refusal(either), "layout");
    QCOMPARE(Imported(either, {"layout=nchw"}).floats(0), (Floats{1, 3, 2, 4}));
    QCOMPARE(Imported(either, {"layout=nhwc"}).floats(0), (Floats{1, 2, 3, 4}));
  }

  void other_numbers_become_floats() {
    const Scratch scratch;
    for (const auto& [type, data] : Records{{"<f8", raw<double>({-2, 300})},
                                            {"<f2", raw<uint16_t>({0xC000, 0x5CB0})},
                                            {"<i4", raw<int32_t>({-2, 300})},
                                            {">i2", raw({0xFF, 0xFE, 1, 44})}}) {
      const Imported vectors(scratch.write("x.npy", npy(type, "(1, 2)", data)));
      QVERIFY(vectors.facts().floats && (vectors.facts().shape == SampleShape{2, 1, 1}));
      QCOMPARE(vectors.floats(0), (Floats{-2, 300}));
    }
  }

  void a_column_major_array_is_turned() {
    const Scratch scratch;
    QCOMPARE(Imported(scratch.write("x.npy", npy("|u1", "(2, 2, 3)", ramp(12), true))).bytes(1),
             (Values{1, 5, 9, 3, 7, 11}));
  }

  void labels_lie_beside_the_samples() {
    const Scratch scratch;
    const fs::path samples = scratch.write("pets_images.npy", npy("|u1", "(2, 1)", ramp(2)));
    scratch.write("other_labels.npy", labels({0}));
    QVERIFY(Imported(samples).facts().targets == TargetKind::none);
    const auto stamp = source_stamp(samples);
    scratch.write("pets_labels.npy", npy("<U2", "(2,)", raw<char32_t>({U'é', U'b', U'a', 0})));
    QCOMPARE(Imported(samples).samples->output_names, (Strings{"a", "éb"}));
    QVERIFY(source_stamp(samples) != stamp);
    scratch.write("pets_labels.npy", npy("<f4", "(2, 3)", raw<float>({0, 1, 0, 1, 0, 0})));
    QCOMPARE(Imported(samples).targets(), (Floats{1, 0}));
    QCOMPARE(Imported(samples).facts().outputs, 3);
    QVERIFY(Imported(samples, {"labels_are=several"}).facts().targets == TargetKind::several_labels);
    scratch.write("pets_labels.npy", labels({0, 1, 2}));
    TY_VERIFY_CONTAINS(refusal(samples), "pets_labels.npy: These labels have the shape 3");
  }

  void bad_arrays_are_refused_with_the_cause() {
    const Scratch scratch;
    std::string bad_checksum = gzip(idx({1, 2}, ramp(2)));
    bad_checksum[bad_checksum.size() - 6] ^= 1;
    const Records cases = {{"objects", npy("|O", "(1, 2)", "pickle")},
                           {"no rows", npy("|u1", "(0, 2)", "")},
                           {"cut short", npy("|u1", "(9000000000000, 2)", ramp(4))},
                           {"smaller samples", npy("|u1", "(1, 4000000000, 4000000000)", "")},
                           {"more than the 1 rows", npy("|u1", "(1, 2)", ramp(4))},
                           {"sample \"2\" has a value that is infinite", npy("<f4", "(2, 1)", raw<float>({0, NAN}))},
                           {"give the file of samples", labels({1, 2})},
                           {"gzip", bad_checksum},
                           {"not a NumPy", "a,b\n1,2\n"}};
    for (const auto& [cause, file] : cases) TY_VERIFY_CONTAINS(refusal(scratch.write("x.npy", file)), cause.c_str());
  }
};

TY_TEST(ArraysTest)

}  // namespace ty::testing

#include "arrays_test.moc"
