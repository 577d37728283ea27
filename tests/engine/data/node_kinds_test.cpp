#include "engine/data/node_files.h"
#include "engine/family/points.h"
#include "tests/engine/data/support.h"

namespace ty::testing {

class NodeKindsTest : public QObject {
  Q_OBJECT

  QString pairs(const char* contents) const {
    const Names& names = graph_.names;
    const auto name = [&](std::optional<uint32_t> node) { return node ? std::string(names[*node]) : "?"; };
    std::vector<std::string> rows;
    for (const NodePair& pair : read_node_pairs(scratch_.write("pairs.csv", contents), NodeIndex(names)).rows)
      rows.push_back(name(pair.source_node) + '>' + name(pair.target_node));
    return QString::fromStdString(joined(rows, " "));
  }

  QString labels(const char* contents) const {
    std::vector<std::string> rows;
    for (const NodeLabel& row : read_node_labels(scratch_.write("labels.csv", contents), NodeIndex(graph_.names)).rows)
      rows.push_back(row.node + '=' + row.label);
    return QString::fromStdString(joined(rows, " "));
  }

  Scratch scratch_;
  Graph graph_ = import_text("userId,movieId\n1,1\n2,1\n2,3\n").graph;

 private slots:
  void headings_tell_the_kinds_data() {
    QTest::addColumn<QByteArray>("header");
    QTest::addColumn<int>("nodes");
    for (const char* two : {"userId,movieId", "customer_id,product_id", "User ID,Film", "ITEMID,USERID", "uid,iid",
                            "User-ID,ISBN", "user_id:token,item_id:token", "reviewerID,asin", "users,items"})
      QTest::newRow(two) << QByteArray(two) << 4;
    for (const char* one : {"from,to", "user,friend", "follower,followee", "FromNodeId,ToNodeId", "node1,node2", "u,v",
                            "user_a,user_b", "id_1,id_2", "citing_paper_id,cited_paper_id", "V1,V2", "author,coauthor",
                            "sender,receiver", "movie1,movie2", ":START_ID,:END_ID", "numeric_id_1,numeric_id_2"})
      QTest::newRow(one) << QByteArray(one) << 2;
    for (const char* unclear :
         {"author,paper", "drug_id,gene_id", "employee,manager", "u,i", "student_code,course_code"})
      QTest::newRow(unclear) << QByteArray(unclear) << 0;
  }
  void headings_tell_the_kinds() {
    QFETCH(QByteArray, header);
    QFETCH(int, nodes);
    const QByteArray contents = header + "\n1,2\n2,1\n";
    if (nodes == 0) {
      QVERIFY_THROWS_EXCEPTION(Question, import_text(contents));
    } else {
      QCOMPARE(import_text(contents).graph.nodes(), nodes);
    }
    QCOMPARE(import_text(contents, "node_kinds=one").graph.nodes(), 2);
    QCOMPARE(import_text(contents, "node_kinds=two").graph.nodes(), 4);
  }

  void names_have_their_column() {
    QCOMPARE(import_text("userId,movieId,rating,timestamp\n3,3,4,964982715\n").edges(), "userId:3>movieId:3:4");
    QCOMPARE(import_text("user_id:token,item_id:token,rating:float\n3,3,4\n").edges(), "user_id:3>item_id:3:4");
    QCOMPARE(import_text("3 3\n", "node_kinds=two").edges(), "source:3>target:3");
    QCOMPARE(import_text("review_id,user_id,business_id\n7,3,3\n").edges(), "user_id:3>business_id:3");
  }

  void names_stay_plain_where_the_columns_share_none() {
    QCOMPARE(import_text("user,item\n1,10\n2,10\n").profile.fingerprint,
             import_text("1 10\n2 10\n").profile.fingerprint);
    QCOMPARE(import_text("author,paper\n1,10\n").edges(), "1>10");
  }

  void words_under_unlike_headings_are_one_kind() {
    QCOMPARE(import_text("winner,loser\nann,bob\nbob,ann\n", "header=true").graph.nodes(), 2);
  }

  void ratings_without_a_header_name_the_option() {
    const QByteArray ratings = "1::2::5::978300760\n2::3::4::978302109\n";
    QCOMPARE(import_text(ratings).edges(), "1>2:5 2>3:4");
    TY_VERIFY_CONTAINS(import_text(ratings).warnings(), "node_kinds");
    QCOMPARE(import_text(ratings, "node_kinds=two").edges(), "source:1>target:2:5 source:2>target:3:4");
  }

  void the_preview_offers_both_answers() {
    const Preview preview = preview_dataset(scratch_.write("e.csv", "drug,gene\n1,1\n"), options_from("kind=graph"));
    QCOMPARE(preview.answers.size(), 2);
    QCOMPARE(preview.answers[1].key + '=' + preview.answers[1].value, "node_kinds=two");
  }

  void a_column_of_pairs_holds_one_kind() {
    QCOMPARE(pairs("1,1\n2,3\n3,2\n"), "userId:1>movieId:1 userId:2>movieId:3 ?>?");
    QCOMPARE(pairs("movieId,userId\n3,1\n"), "movieId:3>userId:1");
    QCOMPARE(pairs("item,user\n3,1\n"), "movieId:3>userId:1");
    QCOMPARE(pairs("source,target\nuserId:1,userId:2\n"), "userId:1>userId:2");
  }

  void labels_find_their_kind() {
    QCOMPARE(labels("movieId,genre\n1,x\n3,y\n"), "movieId:1=x movieId:3=y");
    QCOMPARE(labels("userId:1,x\n2,y\n3,z\n"), "userId:1=x userId:2=y movieId:3=z");
    TY_VERIFY_CONTAINS(message_of([&] { labels("1,x\n"); }), "userId:1 or movieId:1");
  }

  void a_plain_name_is_found_if_one_kind_has_it() {
    QCOMPARE(graph_.names[require_name(graph_.names, "3")], "movieId:3");
    TY_VERIFY_CONTAINS(message_of([&] { require_name(graph_.names, "1"); }), "userId:1 or movieId:1");
  }
};

TY_TEST(NodeKindsTest)

}  // namespace ty::testing

#include "node_kinds_test.moc"
