#include "tests/engine/images/support.h"

namespace ty::testing {
namespace {

/// Each of `pictures` gets its own shade. A link is written "link>target".
void lay_out(const Scratch& scratch, const QString& pictures, const QString& links) {
  for (int shade = 0; const QString& picture : pictures.split(' ')) {
    const fs::path file = scratch / (picture.toStdString() + ".png");
    fs::create_directories(file.parent_path());
    write_file(file, grey_png(++shade), Durability::cached);
  }
  for (const QString& link : links.split(' ', Qt::SkipEmptyParts)) {
    const fs::path entry = scratch / link.section('>', 0, 0).toStdString();
    fs::create_directories(entry.parent_path());
    fs::create_symlink(link.section('>', 1).toStdString(), entry);
  }
}

}  // namespace

class FolderLinksTest : public QObject {
  Q_OBJECT

 private slots:
  void a_link_back_into_the_data_adds_nothing_data() {
    QTest::addColumn<QString>("pictures");
    QTest::addColumn<QString>("farm");
    QTest::addColumn<QString>("link");
    const QString flat = "set/cat/1 set/cat/deep/2 set/dog/3 set/dog/deep/4 beside/5";
    QTest::newRow("to the parent") << flat << "" << "set/cat/up>..";
    QTest::newRow("to its own folder") << flat << "" << "set/cat/here>.";
    QTest::newRow("to the root, from deeper") << flat << "" << "set/cat/deep/up>../..";
    QTest::newRow("above the root") << flat << "" << "set/cat/up>../..";
    QTest::newRow("to a sibling") << flat << "" << "set/cat/friend>../dog";
    QTest::newRow("into a sibling") << flat << "" << "set/cat/deep/friend>../../dog/deep";
    QTest::newRow("a class to the root") << flat << "" << "set/all>.";
    QTest::newRow("a class above the root") << flat << "" << "set/all>..";
    QTest::newRow("a class to a sibling") << flat << "" << "set/beast>dog";
    QTest::newRow("a class into a sibling") << flat << "" << "set/beast>dog/deep/";
    QTest::newRow("beside a wrapper") << "set/in/cat/1 set/in/dog/2" << "" << "set/up>..";
    QTest::newRow("among pictures with no labels") << "set/1 set/2 beside/3" << "" << "set/up>..";
    const QString splits = "set/train/cat/1 set/train/dog/2 set/val/cat/3 set/val/dog/4 set/test/cat/5";
    QTest::newRow("to the other split") << splits << "" << "set/train/cat/more>../../val";
    QTest::newRow("to the other split's class") << splits << "" << "set/val/cat/more>../../train/cat";
    QTest::newRow("to the unused split") << splits << "" << "set/train/cat/more>../../test/cat";
    QTest::newRow("a class to the other split") << splits << "" << "set/train/held>../val";
    QTest::newRow("a split to the other") << "set/train/cat/1 set/train/dog/2 set/test/cat/3" << "" << "set/val>train";
    const QString stored = "store/c/1 store/d/2 store/d/deep/3";
    const QString farm = "set/cat>../store/c set/dog>../store/d";
    QTest::newRow("to a farm's parent") << stored << farm << "store/c/up>..";
    QTest::newRow("from a farm to the root") << stored << farm << "store/c/back>../../set";
    QTest::newRow("to a farm's sibling") << stored << farm << "store/c/friend>../d";
    QTest::newRow("a class to a linked sibling") << stored << farm << "set/beast>dog";
    QTest::newRow("a class into a linked sibling") << stored << farm << "set/beast>dog/deep";
    QTest::newRow("a class above linked siblings") << stored << farm << "set/all>../store";
  }
  void a_link_back_into_the_data_adds_nothing() {
    QFETCH(const QString, pictures);
    QFETCH(const QString, farm);
    QFETCH(const QString, link);
    const Scratch plain, linked;
    lay_out(plain, pictures, farm);
    lay_out(linked, pictures, farm + ' ' + link);
    const DatasetProfile profile = Imported(linked / "set").profile;
    QCOMPARE(profile.fingerprint, Imported(plain / "set").profile.fingerprint);
    TY_VERIFY_CONTAINS(text_of(profile.warnings), "to another split are left out: 1, such as");
    TY_VERIFY_CONTAINS(text_of(profile.warnings), '/' + link.section('>', 0, 0).section('/', -1) + '.');
  }

  void a_link_to_the_given_validation_folder_adds_nothing() {
    const Scratch scratch;
    lay_out(scratch, "fit/cat/1 fit/dog/2 check/cat/3", "fit/cat/more>../../check/cat check/dog>../fit/dog");
    const Imported imported(scratch / "fit", {"validation=" + (scratch / "check").string()});
    QCOMPARE(imported.targets(), Floats({0, 1}));
    QCOMPARE(imported.validation_targets(), Floats({0}));
    TY_VERIFY_CONTAINS(text_of(imported.profile.warnings), "to another split are left out: 2, such as");
  }

  void links_elsewhere_are_as_good_as_copies_data() {
    QTest::addColumn<QString>("copies");
    QTest::addColumn<QString>("stored");
    QTest::addColumn<QString>("links");
    QTest::newRow("classes") << "set/cat/1 set/dog/2" << "c/1 d/2" << "set/cat>../c set/dog>../d";
    QTest::newRow("deeper") << "set/cat/a/1 set/dog/b/2" << "c/1 d/2" << "set/cat/a>../../c set/dog/b>../../d";
    QTest::newRow("files") << "set/cat/1 set/dog/2" << "1 2" << "set/cat/1.png>../../1.png set/dog/2.png>../../2.png";
    QTest::newRow("a hidden store") << "set/cat/1 set/dog/2" << "set/.c/1 set/.d/2" << "set/cat>.c set/dog>.d";
    QTest::newRow("splits from a folder beside them")
        << "set/train/cat/1 set/train/dog/2 set/val/cat/3" << "set/a/cat/1 set/a/dog/2 set/b/c/3"
        << "set/train>a set/val/cat>../b/c";
  }
  void links_elsewhere_are_as_good_as_copies() {
    QFETCH(const QString, copies);
    QFETCH(const QString, stored);
    QFETCH(const QString, links);
    const Scratch plain, linked;
    lay_out(plain, copies, "");
    lay_out(linked, stored, links);
    const DatasetProfile profile = Imported(linked / "set").profile;
    QCOMPARE(profile.fingerprint, Imported(plain / "set").profile.fingerprint);
    QVERIFY(!text_of(profile.warnings).contains("Links"));
  }
};

TY_TEST(FolderLinksTest)

}  // namespace ty::testing

#include "links_test.moc"
