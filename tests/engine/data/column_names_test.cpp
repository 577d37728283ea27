#include "engine/data/columns/roles.h"
#include "engine/data/headings.h"
#include "tests/support/testing.h"

namespace ty::testing {

class ColumnNamesTest : public QObject {
  Q_OBJECT

 private slots:
  void a_column_is_found_as_users_type_it_data() {
    QTest::addColumn<QString>("typed");
    QTest::addColumn<size_t>("expected");
    QTest::newRow("its own spelling before another case") << "name" << size_t{1};
    QTest::newRow("capital umlaut") << "GRÖSSE" << size_t{2};
    QTest::newRow("an accent apart from its letter") << "Gro\u0308ße" << size_t{2};
    QTest::newRow("Cyrillic") << "цена" << size_t{3};
  }
  void a_column_is_found_as_users_type_it() {
    QFETCH(QString, typed);
    QFETCH(size_t, expected);
    const std::vector<std::string> names = {"Name", "name", "Größe", "Цена"};
    std::vector<ColumnProfile> columns(names.size());
    for (size_t at = 0; at < names.size(); ++at) columns[at].name = names[at];
    QCOMPARE(find_columns(typed.toStdString(), columns), std::vector{expected});
    QCOMPARE((data::Headings{{}, names, names.size()}.given(typed.toStdString())), expected);
  }
};

TY_TEST(ColumnNamesTest)

}  // namespace ty::testing

#include "column_names_test.moc"
