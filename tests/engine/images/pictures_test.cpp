#include "engine/data/dispatch.h"
#include "engine/data/sizes.h"
#include "tests/engine/images/support.h"

namespace ty::testing {

class PicturesTest : public QObject {
  Q_OBJECT

 private slots:
  void classes_are_numbered_across_both_splits() {
    const Imported data(TY_CASES "/val-lacks-class");
    QCOMPARE(data.samples->output_names, (Strings{"blue", "green", "red"}));
    QCOMPARE(data.validation_targets(), (Floats{0, 0, 0, 2, 2, 2}));
    QCOMPARE(data.train().name(8), "train/green/0.png");
    const DatasetProfile stored = parse_profile(serialize_profile(data.profile));
    QCOMPARE(stored.counts[0].value, 30);
    QCOMPARE(stored.counts[1].value, 3);
    QCOMPARE(stored.classes[1].train_rows, 8);
    QCOMPARE(stored.classes[1].validation_rows, 0);
    const SampleFacts facts = stored.sizes<ImageSizes>().facts;
    QVERIFY(facts.shape == data.facts().shape && facts.decoded && !facts.floats &&
            facts.targets == TargetKind::one_class);
    QVERIFY(facts.outputs == 3 && facts.train_rows == 24 && facts.validation_rows == 6);
  }

  void splits_are_found_by_name() {
    const Album album({"set/Train/a/1.png", "set/Train/b/deep/2.PNG", "set/VALID/b/3.png", "set/test/b/4.png",
                       "set/Train/a/._1.png", "__MACOSX/set/5.png"});
    const Imported data(album.path());
    QCOMPARE(data.targets(), (Floats{0, 1}));
    QCOMPARE(data.samples->validation->name(0), "VALID/b/3.png");
    QCOMPARE(data.profile.sizes<ImageSizes>().unreadable, 0);
    TY_VERIFY_CONTAINS(text_of(data.profile.warnings), "set/test");
    QVERIFY(!Imported(Album({"train/a/1.png", "train/b/1.png", "test/1.png"}).path()).samples->validation);
  }

  void split_folders_may_have_other_names_and_wrappers() {
    for (const auto& [train, validation] : {std::pair("training_set", "test_set"),
                                            {"seg_train/seg_train", "seg_test/seg_test"},
                                            {"all/Training Data", "all/Testing Data"},
                                            {"pets_train", "pets_val"},
                                            {"train/images", "val/images"}}) {
      const Album album({train + std::string("/a/1.png"), train + std::string("/b/2.png"),
                         validation + std::string("/b/3.png"), "single_prediction/4.png"});
      const Imported data(album.path());
      QCOMPARE(data.samples->output_names, (Strings{"a", "b"}));
      QVERIFY2(data.samples->validation, train);
      QCOMPARE(data.validation_targets(), Floats{1});
    }
    QCOMPARE(Imported(Album({"freight train/1.png", "test tube/2.png"}).path()).facts().outputs, 2);
  }

  void a_class_may_be_named_train_or_by_a_number() {
    QCOMPARE(Imported(Album({"car/1.png", "train/1.png"}).path()).samples->output_names, (Strings{"car", "train"}));
    QCOMPARE(Imported(Album({"10/1.png", "9/1.png", "007/1.png"}).path()).samples->output_names,
             (Strings{"007", "9", "10"}));
  }

  void a_loop_of_links_is_followed_once() {
    const Album album({"a/1.png", "b/2.png"});
    fs::create_directory_symlink(album / "a", album / "a/again");
    QCOMPARE(Imported(album.path()).facts().train_rows, 2);
  }

  void pictures_need_no_labels() {
    const Album album;
    for (const fs::path& source : {album.path(), album.list("a.png\nb c.png\n"), album / "a.png"}) {
      const Imported data(source);
      QVERIFY(data.facts().targets == TargetKind::none && data.targets().empty());
      QCOMPARE(data.train().name(0), "a.png");
    }
  }

  void unreadable_pictures_are_listed_and_left_out() {
    const Album album({"a/good.png", "b/good.png"});
    album.write("a/cut.png", grey_png(0).substr(0, 60));
    album.write("a/empty.jpg", "");
    album.write("b/other.gif", "GIF89a");
    const Imported data(album.path());
    QCOMPARE(data.targets(), (Floats{0, 1}));
    QCOMPARE(data.profile.sizes<ImageSizes>().unreadable, 3);
    const QString listed = text_of(parse_profile(serialize_profile(data.profile)).unreadable);
    for (const char* part :
         {"a/cut.png: This PNG is damaged", "a/empty.jpg: It is empty", "b/other.gif: This GIF is damaged"})
      TY_VERIFY_CONTAINS(listed, part);
    TY_VERIFY_CONTAINS(text_of(Imported(album.list("a/good.png 0\ngone.png 1\n")).profile.unreadable), "line 2");
    TY_VERIFY_CONTAINS(refusal(album.list("gone.png 1\n")), "root");
  }

  void a_list_may_have_blanks_anywhere() {
    const Imported data(TY_CASES "/list-with-spaces/list.txt");
    QCOMPARE(data.targets(), (Floats{0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1, 1}));
    QCOMPARE(data.train().name(11), "roll 2/shot 12.png");
    QCOMPARE(data.profile.sizes<ImageSizes>().unreadable, 0);
  }

  void a_list_reads_the_same_however_it_is_saved() {
    const Album album;
    const Imported clean(album.list("d.png 3\nb c.png 0\n"));
    QCOMPARE(clean.targets(), (Floats{3, 0}));
    QCOMPARE(clean.facts().outputs, 4);
    QCOMPARE(clean.bytes(0), Values(4, 3));
    for (const char* text : {"\xEF\xBB\xBF"
                             "d.png\t3\rb c.png\t0",
                             "# A note\nd.png 3.0\n\n\"b c.png\" 0\n", "file,label\nd.png,3,\nb c.png, 0,\n",
                             "Title\n\"file\";\"label\"\r\n\"d.png\";\"3\"\r\n\"b c.png\";\"0\"\r\n;\r\n"}) {
      QCOMPARE(Imported(album.list(text)).profile.fingerprint, clean.profile.fingerprint);
    }
  }

  void labels_may_be_names_flags_or_numbers() {
    const Album album;
    QCOMPARE(Imported(album.list("a.png sea lion\nd.png ant\n")).samples->output_names, (Strings{"ant", "sea lion"}));
    const Imported flags(album.list("file,sky,sea\na.png,1,1\nd.png,0,1\n"));
    QVERIFY(flags.facts().targets == TargetKind::several_labels);
    QCOMPARE(flags.targets(), (Floats{1, 1, 0, 1}));
    QCOMPARE(flags.profile.classes[1].name, "sea");
    QCOMPARE(flags.profile.classes[1].train_rows, 2);
    QCOMPARE(Imported(album.list("file\tsky\tsea\na.png\t1\t1\n")).samples->output_names, (Strings{"sky", "sea"}));
    const Imported numbers(album.list("a.png;0,5;-2\nd.png;1;7\n"));
    QVERIFY(numbers.facts().targets == TargetKind::numbers);
    QCOMPARE(numbers.targets(), (Floats{0.5, -2, 1, 7}));
    QCOMPARE(Imported(album.list("a.png -1\nd.png 30\n"), {"labels_are=numbers"}).targets(), (Floats{-1, 30}));
    QCOMPARE(Imported(album.list("a.png 07\nd.png O\n"), {"labels_are=names"}).samples->output_names,
             (Strings{"07", "O"}));
  }

  void a_bad_label_is_an_error_at_its_line() {
    const Album album;
    for (const char* label : {"-1", "1e17", "nan", "O", "1 2", "", "1,250"})
      TY_VERIFY_CONTAINS(refusal(album.list(std::string("a.png 0\r\n\r\nd.png ") + label + "\r\n")),
                         "list.txt, line 3");
  }

  void root_and_validation_name_other_places() {
    const Album album({"in/a.png", "in/b.png"});
    const Assignments options = {"root=" + (album / "in").string(),
                                 "validation=" + album.write("val.txt", "/b.png 4\n").string()};
    const Imported data(album.list("a.png 1\n"), options);
    QCOMPARE(data.facts().outputs, 5);
    QCOMPARE(data.validation_targets(), Floats{4});
    TY_VERIFY_CONTAINS(text_of(data.profile.warnings), "none to train on: 1, such as \"4\"");
    const auto stamp = source_stamp(album / "list.txt", options_from(options));
    album.write("val.txt", "b.png 10\n");
    QVERIFY(source_stamp(album / "list.txt", options_from(options)) != stamp);
  }

  void other_data_is_not_claimed() {
    const Album album;
    for (const char* text : {"1 2\n2 3\n", "a.png d.png\n", "ann,a.png\n", "file,size,colour,age\na.png,3,red,4\n",
                             "user_id,item_id\n1,a\n2,d\n", ""})
      QVERIFY2(kind_of(album.list(text), import_options()) != "images", text);
    const Album parts({"figure.png"});
    for (const char* name : {"part-0", "part-1"}) parts.write(name, "1 2\n");
    QVERIFY(kind_of(parts.path(), import_options()) != "images");
  }

  void the_preview_shows_each_class_small() {
    const Scratch scratch;
    const std::string wide = png({1, 100, 200}, std::string(20'000, 'x'));
    for (int index = 0; index < 60; ++index) scratch.write("many/" + std::to_string(index) + ".png", wide);
    scratch.write("rare/1.png", grey_png(9));
    const Preview preview = preview_dataset(scratch.path(), import_options());
    QVERIFY(!preview.problem && preview.kind == "images" && preview.pictures.size() <= 48);
    const Thumbnail& first = preview.pictures.front();
    QVERIFY(first.caption == "many" && first.width == 96 && first.height == 48);
    QCOMPARE(first.pixels, std::vector<uint8_t>(96 * 48, 'x'));
    QCOMPARE(preview.pictures.back().caption, "rare");
    QVERIFY(preview_dataset(scratch.write("list.txt", "gone.png 0\n"), import_options()).problem);
  }
};

TY_TEST(PicturesTest)

}  // namespace ty::testing

#include "pictures_test.moc"
