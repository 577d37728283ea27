#include "engine/data/dispatch.h"
#include "tests/engine/images/support.h"
#include "tests/engine/tables/imported.h"

namespace ty::testing {
namespace {

struct Photos : Album {
  Photos() : Album({"a.png", "b.png", "c.png", "d.png"}) {}
  fs::path table(std::string_view text) const { return write("labels.csv", text); }
};

}  // namespace

class LabelTablesTest : public QObject {
  Q_OBJECT

 private slots:
  void any_columns_may_come_in_any_order() {
    const Photos photos;
    for (const char* text :
         {"file,label,width,height\na.png,1,12,12\nb.png,0,13,12\nc.png,1,14,12\n",
          "file,digit,width,height\na.png,1,12,12\nb.png,0,13,12\nc.png,1,14,12\n", "id,label\na,1\nb,0\nc,1\n",
          "label,image,age\n1,a,7\n0,b,8\n1,c,9\n", "id_code,diagnosis\na,1\nb,0\nc,1\n",
          "label,id\n1,a.png\n0,b.png\n1,c.png\n", ",id,label\n0,a.png,1\n1,b.png,0\n2,c.png,1\n",
          "1,a.png\n0,b.png\n1,c.png\n", "0,a.png,1\n1,b.png,0\n2,c.png,1\n", "1 a.png\n0 b.png\n1 c.png\n",
          "Class\tImage\tAge\n1\ta.png\t3\n0\tb.png\t4\n1\tc.png\t9\n",
          "\"file\" \"label\"\n\"1\" \"a.png\" 1\n\"2\" \"b.png\" 0\n\"3\" \"c.png\" 1\n",
          "path,label\nC:\\me\\a.png,1\nC:\\me\\b.png,0\nC:\\me\\c.png,1\n"}) {
      QVERIFY2(kind_of(photos.table(text), import_options()) == "images", text);
      const Imported data(photos.table(text));
      QVERIFY2(data.facts().targets == TargetKind::one_class && data.targets() == (Floats{1, 0, 1}), text);
      QCOMPARE(data.bytes(1), Values(4, 2));
    }
  }

  void json_lines_may_hold_the_labels() {
    const Photos photos;
    photos.write(
        "metadata.jsonl",
        "{\"file_name\": \"a.png\", \"tags\": [\"sea\", \"sky\"]}\n{\"file_name\": \"b.png\", \"tags\": [\"sky\"]}\n");
    const Imported data(photos.path());
    QCOMPARE(data.samples->output_names, (Strings{"sea", "sky"}));
    QCOMPARE(data.targets(), (Floats{1, 1, 0, 1}));
  }

  void a_choice_of_labels_is_a_question() {
    const Photos photos;
    const fs::path table = photos.table("file,age,sex,size\na.png,30,f,1\nb.png,41,m,2\n");
    TY_VERIFY_CONTAINS(refusal(table), "age, sex, size. Set the option label_column");
    const Preview asked = preview_dataset(table, options_from({"kind=images"}));
    QVERIFY(asked.answers.size() == 3 && asked.rows.size() == 2);
    QCOMPARE(Imported(table, {"kind=images", "label_column=Sex"}).samples->output_names, (Strings{"f", "m"}));
    QCOMPARE(Imported(table, {"kind=images", "label_column=size,age"}).targets(), (Floats{1, 30, 2, 41}));
    TY_VERIFY_CONTAINS(refusal(table, {"label_column=nonsense"}), "no column \"nonsense\"");
    TY_VERIFY_CONTAINS(refusal(photos / "a.png", {"label_column=age"}), "label_column needs a table");
    TY_VERIFY_CONTAINS(refusal(photos.table("file,label\na.png,\nb.png,1\n")),
                       "line 2: The picture \"a.png\" has no label");
    TY_VERIFY_CONTAINS(refusal(photos.table("file,label,label\na.png,0,1\n")), "Several columns are called");
  }

  void the_preview_shows_the_roles() {
    const Photos photos;
    const Preview preview =
        preview_dataset(photos.table(",set,label,note,file\n0,train,x,hm,a.png\n1,val,y,ah,b.png\n"), import_options());
    QCOMPARE(text_of(preview.column_roles), "Index\nSplit\nLabel\n\nPath\n");
    QCOMPARE(preview.detected.get("path_column").value_or(""), "file");
    QCOMPARE(preview.rows.size(), 2);
  }

  void a_column_may_give_the_split() {
    const Photos photos;
    for (const char* text : {"file,label,split\na.png,x,train\nb.png,y,Val\nc.png,y,train\nd.png,x,test\n",
                             "file,label,usage\na.png,x,Training\nb.png,y,test\nc.png,y,Training\n",
                             "file,label,split\na.png,x,train\nb.png,y,dev\nc.png,y,train\nd.png,,test\n",
                             "file,label,is_valid\na.png,x,False\nb.png,y,True\nc.png,y,False\n"}) {
      const Imported data(photos.table(text));
      QCOMPARE(data.targets(), (Floats{0, 1}));
      QCOMPARE(data.validation_targets(), Floats{1});
    }
    TY_VERIFY_CONTAINS(refusal(photos.table("file,label,split\na.png,x,0\n")), "split_column");
  }

  void a_cell_may_hold_several_tags() {
    const Photos photos;
    for (const char* text :
         {"file,label\na.png,sea|sky\nb.png,sky\nc.png,\n", "file,tags\na.png,sea sky\nb.png,sky\nc.png,\n",
          "file,tags\na.png,\"sky, sea\"\nb.png,sky\nc.png,\n",
          "file,label\na.png,\"['sea', 'sky']\"\nb.png,['Sky']\nc.png,[]\n"}) {
      const Imported data(photos.table(text));
      QCOMPARE(data.samples->output_names, (Strings{"sea", "sky"}));
      QCOMPARE(data.targets(), (Floats{1, 1, 0, 1, 0, 0}));
    }
    QCOMPARE(Imported(photos.table("id,Target\na,16 0\nb,7\n")).targets(), (Floats{1, 0, 1, 0, 1, 0}));
    QCOMPARE(Imported(photos.table("file,label\na.png,red fox\nb.png,red deer\nc.png,fox\n")).facts().outputs, 3);
    TY_VERIFY_CONTAINS(refusal(photos.table("file,label\na.png,x y\nb.png,y\nc.png,z x\nd.png,y z w\n")),
                       "several tags");
    QCOMPARE(Imported(photos.table("file,sea,sky\na.png,True,False\nb.png,True,True\n")).targets(),
             (Floats{1, 0, 1, 1}));
    const fs::path repeated = photos.table("file,label\na.png,sea lion\nb.png,sky\na.png,sky\n");
    TY_VERIFY_CONTAINS(refusal(repeated), "labels_are");
    QCOMPARE(Imported(repeated, {"labels_are=several"}).targets(), (Floats{1, 1, 0, 1}));
  }

  void a_point_may_group_the_digits_of_a_label() {
    const Photos photos;
    const auto numbers = [&](const char* text, const std::string& option = "kind=images") {
      return Imported(photos.table(text), {"labels_are=numbers", option}).targets();
    };
    for (const char* text : {"file,price\na.png,1\nb.png,1.000\n", "file;price\na.png;2.125\nb.png;1.000\n"})
      TY_VERIFY_CONTAINS(refusal(photos.table(text)), "in the column \"price\" may have decimals or thousands");
    QCOMPARE(numbers("file,price\na.png,1\nb.png,1.000\n", "decimal_comma=true"), (Floats{1, 1000}));
    QCOMPARE(numbers("file,price\na.png,1\nb.png,1.000\n", "decimal_comma=false"), (Floats{1, 1}));
    QCOMPARE(numbers("file;price\na.png;0,5\nb.png;1.000\n"), (Floats{0.5, 1000}));
    QCOMPARE(numbers("file,price\na.png,2.000\nb.png,1.000\n"), (Floats{2, 1}));
    QCOMPARE(numbers("file,price\na.png,2\nb.png,1.125\n"), (Floats{2, 1.125}));
  }

  void sparse_codes_are_classes() {
    const Photos photos;
    const fs::path list = photos.list("a.png 30007\nb.png 10001\nc.png 20004\nd.png 10001\n");
    const Imported data(list);
    QCOMPARE(data.samples->output_names, (Strings{"10001", "20004", "30007"}));
    QCOMPARE(data.targets(), (Floats{2, 0, 1, 0}));
    QCOMPARE(Imported(list, {"labels_are=classes"}).facts().outputs, 30008);
    QCOMPARE(Imported(photos.list("a.png 4000000001\nb.png 4000000002\n")).targets(), (Floats{0, 1}));
    std::string prices;
    for (int row = 1; row < 20; ++row) prices += "a.png " + std::to_string(row * 1000) + "\n";
    TY_VERIFY_CONTAINS(refusal(photos.list(prices)), "to numbers to predict");
  }

  void labels_are_merged_by_case_but_folders_are_not() {
    const Photos photos;
    const fs::path list = photos.list("a.png cat\nb.png Cat\nc.png a\nd.png A\n");
    const Imported data(list);
    QCOMPARE(data.samples->output_names, (Strings{"A", "a", "cat"}));
    TY_VERIFY_CONTAINS(text_of(data.profile.warnings), "keep_label_case");
    QCOMPARE(Imported(list, {"keep_label_case=true"}).facts().outputs, 4);
    QCOMPARE(Imported(Album({"cat/1.png", "Cat/1.png"}).path()).facts().outputs, 2);
  }

  void a_table_may_lie_in_or_beside_the_folder() {
    const Album album({"set/train/0.png", "set/train/1.png", "set/test/0.png", "set/test/1.png", "set/test/2.png"});
    const fs::path table = album.write("set/train.csv", "id,label\n1,0\n0,1\n2,1\n");
    album.write("set/test.csv", "id\n0\n1\n");
    album.write("set/sample_submission.csv", "id,label\n0,0\n1,0\n");
    for (const fs::path& source : {table, album / "set", album / "set/train", album.path()}) {
      const Imported data(source);
      QCOMPARE(data.targets(), (Floats{0, 1}));
      QCOMPARE(data.bytes(0), Values(4, 2));
      QVERIFY(!data.samples->validation);
    }
    QVERIFY(Imported(album / "set/test").facts().targets == TargetKind::none);
    const auto stamp = source_stamp(album / "set/train");
    album.write("set/train.csv", "id,label\n1,0\n");
    QVERIFY(source_stamp(album / "set/train") != stamp);
  }

  void a_table_may_be_a_folder_of_partitions() {
    TY_SKIP_WITHOUT_TABLES();
    const Album album({"set/images/a.png", "set/images/b.png", "set/images/c.png"});
    const fs::path table = album / "set/labels";
    write_parquet(table / "label=cat/7f.parquet", "SELECT 'images/b.png' AS file");
    write_parquet(table / "label=dog/7f.parquet", "SELECT unnest(['images/a.png', 'images/c.png']) AS file");
    for (const fs::path& source : {table, table / "", album / "set", album / "set/images"}) {
      const Imported data(source);
      QCOMPARE(data.samples->output_names, (Strings{"cat", "dog"}));
      QCOMPARE(data.targets(), (Floats{0, 1, 1}));
      QCOMPARE(data.bytes(0), Values(4, 2));
    }
    const auto stamp = source_stamp(album / "set/images");
    write_parquet(table / "label=__HIVE_DEFAULT_PARTITION__/7f.parquet", "SELECT 'images/d.png' AS file");
    QVERIFY(source_stamp(album / "set/images") != stamp);
    TY_VERIFY_CONTAINS(refusal(table), "PARTITION__/7f.parquet, line 1: The picture \"images/d.png\" has no label");
  }

  void each_split_may_have_its_table() {
    const Album album({"train/a.png", "train/b.png", "valid/c.png"});
    album.write("train/_classes.csv", "filename, sea, sky\na.png, 1, 0\nb.png, 1, 1\n");
    album.write("valid/_classes.csv", "filename, sky, sea\nc.png, 1, 0\n");
    const Imported data(album.path());
    QCOMPARE(data.targets(), (Floats{1, 0, 1, 1}));
    QCOMPARE(data.validation_targets(), (Floats{0, 1}));
  }

  void class_folders_stand_unless_a_table_differs() {
    const Album album({"p/a.png", "p/b.png", "q/c.png", "q/d.png"});
    const std::string fingerprint = Imported(album.path()).profile.fingerprint;
    album.write("labels.csv", "id,kind\na,x\nb,x\nc,y\nd,y\n");
    album.write("vectors.csv", "name,x,y\np/a.png,0.5,1\np/b.png,0.25,2\nq/c.png,3,4\n");
    QCOMPARE(Imported(album.path()).profile.fingerprint, fingerprint);
    album.write("labels.csv", "id,kind\na,x\nb,y\nc,x\nd,y\n");
    TY_VERIFY_CONTAINS(refusal(album.path()), "label_column");
    QCOMPARE(Imported(album.path(), {"kind=images", "label_column=none"}).profile.fingerprint, fingerprint);
    fs::remove(album / "vectors.csv");
    QCOMPARE(Imported(album.path(), {"kind=images", "label_column=kind"}).targets(), (Floats{0, 1, 0, 1}));
  }

  void a_name_with_two_pictures_is_a_question() {
    const Album album({"images/a.png", "images/b.png", "masks/a.png"});
    const fs::path table = album.write("labels.csv", "id,label\na,0\nb,1\n");
    TY_VERIFY_CONTAINS(refusal(table), "\"root\"");
    QCOMPARE(Imported(table, {"root=" + (album / "images").string()}).bytes(0), Values(4, 1));
  }
};

TY_TEST(LabelTablesTest)

}  // namespace ty::testing

#include "label_tables_test.moc"
