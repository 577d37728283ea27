#include "tests/engine/data/support.h"

namespace ty::testing {
namespace {

void add_columns() {
  QTest::addColumn<QByteArray>("contents");
  QTest::addColumn<QString>("expected");
  QTest::addColumn<QString>("options");
}

void add_row(const char* name, const QByteArray& contents, const char* expected, const char* options = "") {
  QTest::newRow(name) << contents << QString(expected) << QString(options);
}

}  // namespace

class EdgeListTest : public QObject {
  Q_OBJECT

 private slots:
  void reads_data() {
    add_columns();
    const char* plain = "a>b b>c";
    add_row("blanks", "a b\n  b   c  \n", plain);
    add_row("tabs", "a\tb\nb\tc", plain);
    add_row("tabs and blanks", "a\tb\nb c\n", plain);
    add_row("aligned with tabs", "a\t\tb\nb\t\tc\n", plain);
    add_row("commas", "a, b\nb ,c\n", plain);
    add_row("commas and tabs", "a,\tb\nb,\tc\n", plain);
    add_row("semicolons", "a;b\nb;c\n", plain);
    add_row("pipes", "a|b\nb|c\n", plain);
    add_row("trailing separators", "a,b,\nb,c,\n", plain);
    add_row("CRLF", "a b\r\nb c\r\n", plain);
    add_row("CR", "a b\rb c\r", plain);
    add_row("byte-order mark", "\uFEFFa b\nb c\n", plain);
    add_row("sep line", "sep=;\na;b\nb;c\n", plain);
    add_row("empty rows", "\na,b\n,,\n \n\"\",\"\"\nb,c\n\n", plain);
    add_row("comments", "# one\n% two\na b # three\n// four\nb c\n", plain);
    add_row("header", "source target\na b\nb c\n", plain);
    add_row("header in capitals", "FROM,TO\na,b\nb,c\n", plain);
    add_row("header of compounds", "FromNodeId\tToNodeId\na\tb\nb\tc\n", plain);
    add_row("header reordered", "target,source\nb,a\nc,b\n", plain);
    add_row("header repeated", "from,to\na,b\nfrom,to\nb,c\n", plain);
    add_row("header numbered", "protein1 protein2\na b\nb c\n", plain);
    add_row("titles", "My friends\nExported:,today\n\nsource,target\na,b\nb,c\n", plain);
    add_row("pandas index", ",source,target\n0,a,b\n1,b,c\n", plain);
    add_row("pandas without names", ",0,1\n0,a,b\n1,b,c\n", plain);
    add_row("R row names", "\"from\" \"to\"\n\"1\" \"a\" \"b\"\n\"2\" \"b\" \"c\"\n", plain);
    add_row("times are no weights", "source,target,timestamp\na,b,1700000000\nb,c,1700000001\n", plain);
    add_row("serial dates are no weights", "source,target,order_date\na,b,45292\nb,c,45293\n", plain);
    add_row("note over two lines", "source,target,note\na,b,\"one,\nx,y\"\nb,c\n", plain);
    add_row("edge ids", "id,user_id,friend_id\n101,a,b\n105,b,c\n", plain);
    add_row("times first", "timestamp,who,whom\n17,a,b\n18,b,c\n", plain);
    add_row("years called start and end", "user,friend,start,end\na,b,1990,1995\nb,c,1991,1993\n", plain);
    add_row("a source that is no node", "gene1 gene2 source\na b db\nb c db\n", plain);
    add_row("header with a suffix", "to_airport,from_airport\nb,a\nc,b\n", plain);
    add_row("header by option", "x y\na b\nb c\n", plain, "header=true");
    add_row("no weights by option", "a b -1\nb c\n", plain, "weight=none");
    add_row("columns by number", "a knows b\nb knows c\n", plain, "source=1 target=3 weight=none");
    add_row("pairs marked as no edge", "from,to,label\na,b,1\na,c,0\nb,c,1\n", plain);
    add_row("pairs marked in words", "from,to,label\na,b,yes\na,c,No\nb,c,yes\n", plain);
    add_row("classes of edges", "from,to,label\na,b,0\nb,c,2\n", plain);
    add_row("marks overruled", "from,to,label\na,b,1\nb,c,0\n", plain, "kind=graph label_column=none");
    add_row("times without a header", "a b 1700000000\nb c 1700000001\n", plain);
    add_row("counts above words", "3 2\na b\nb c\n", plain, "header=true");
    add_row("a count of edges", "2\na b\nb c\n", plain);
    add_row("counts of nodes and edges", "3 4\n1 2\n2 3\n3 1\n1 3\n", "1>2 1>3 2>3 3>1");
    add_row("counts above weights", "3 2\n1 2 5\n2 3 6\n", "1>2:5 2>3:6");
    add_row("pandas' header is an edge too", "0,1\n0,1\n1,2\n", "0>1 1>2", "header=true");

    const char* weighted = "a>b:1.5 b>c:2";
    add_row("weights", "a b 1.5\nb c 2e0\n", weighted);
    add_row("repeats add up", "a b 1\nb c 2\na b .5\n", weighted);
    add_row("Gephi", "Id,Source,Target,Type,Label,Weight\n0,a,b,Directed,,1.5\n1,b,c,Directed,x,2\n", weighted);
    add_row("weight first", "weight;to;from\n1.5;b;a\n2;c;b\n", weighted);
    add_row("count first", "count,word1,word2\n1.5,a,b\n2,b,c\n", weighted);
    add_row("unknown headings", "wer;wen;wie\na;b;1,5\nb;c;2\n", weighted);
    add_row("decimal comma among blanks", "a b 1,5\nb c 2,0\n", weighted);
    add_row("decimal comma in quotes", "a,b,\"1,5\"\nb,c,2\n", weighted);
    add_row("decimal comma by option", "a;b;1,500\nb;c;2\n", weighted, "decimal_comma=true");
    add_row("NetworkX", "a b {'kind': 'x y', 'weight': 1.5}\nb c {'weight': 2}\n", weighted);
    add_row("columns by name", "km,x,y,lanes\n1.5,a,b,4\n2,b,c,4\n", weighted, "source=X target=y weight=km");

    add_row("thousands points", "a;b;1.250\nb;c;0,5\n", "a>b:1250 b>c:0.5");
    add_row("thousands commas", "a\tb\t1,250\nb\tc\t0.5\n", "a>b:1250 b>c:0.5");
    add_row("header above numbers", "left_side right_side\n1 2\n2 3\n", "1>2 2>3");
    add_row("title above numbers", "Edges of the club\n1 2\n2 3\n", "1>2 2>3");
    add_row("header overruled", "from to\nto b\n", "from>to to>b", "header=false");
    add_row("a node called source", "source a\na target\n", "source>a a>target");
    add_row("from and to further down", "away from\nfrom to\nto be\n", "away>from from>to to>be");
    add_row("words, then numbers", "a b\nb c\n0 1\n", "a>b b>c 0>1");
    add_row("numbered nodes", "node1 node2\nnode3 node4\n", "node1>node2 node3>node4");
    add_row("hash in names", "C C#\nC# ml#core\n\"#x\" C\n", "C>C# C#>ml#core #x>C");
    add_row("numbers stay text", "7 007\n007 18446744073709551623\n7.0 7\n", "7>007 007>18446744073709551623 7.0>7",
            "merge_numbers=false");
    add_row("ids saved as floats", "1,2.0\n2,3.0\n", "1>2 2>3");
    add_row("floats of NumPy and R", "1.000000000000000000e+00 100000\n1e+05 12e3\n", "1>100000 100000>12e3");
    add_row("floats with commas", "1;2,0\n2;3,0\n", "1>2 2>3");
    add_row("floats in an adjacency list", "1 2.0\n2 3.0\n", "1>2 2>3", "format=adjacency_list");
    add_row("floats of two kinds", "user,item\n1,1.0\n", "user:1>item:1");
    add_row("versions", "1.0 1.1\n1.1 1.10\n", "1.0>1.1 1.1>1.10");
    add_row("floats beside versions", "1 2.0\n2 2.5\n", "1>2 2>2.5", "merge_numbers=true");
    add_row("spaces in names", "North Gate\tLee, Ann\nLee, Ann\tQuay\n", "North Gate>Lee, Ann Lee, Ann>Quay");
    add_row("quotes", "\"a,1\",\"say \"\"b\"\"\"\n\"Doc\" Brown,5\"\n", "a,1>say \"b\" \"Doc\" Brown>5\"");
    add_row("separator by option", "a;1,b;2\n", "a;1>b;2", "separator=comma");
  }
  void reads() {
    QFETCH(QByteArray, contents);
    QFETCH(QString, options);
    QTEST(import_text(contents, options).edges(), "expected");
  }

  void refuses_data() {
    add_columns();
    add_row("empty", "", "holds no edges");
    add_row("header only", "source,target\n", "holds no edges");
    add_row("one column", "a\nb\n", "line 1: An edge needs a source and a target");
    add_row("negative weight", "# c\na b 1\r\nb c -2\n", "line 3: The weight \"-2\" is negative");
    add_row("NaN", "a b nan\nb c 1\n", "line 1: The weight \"nan\" is not a finite");
    add_row("huge weight", "a b 1\nb c 1e39\n", "line 2: The weight \"1e39\" is not a finite");
    add_row("huge sum", "a b 3e38\na b 3e38\n", "add up to more");
    add_row("word for a weight", "a b heavy\nb c 1\n", "line 1: The weight \"heavy\" is not a number");
    add_row("control code in a weight", "a b x\x1b[m\nb c 1\n", "x\\x1b[m");
    add_row("missing weight", "a,b,1\nb,c,\n", "line 2: This edge has no weight");
    add_row("ambiguous weight", "a;b;1,250\n", "could be 1250 or 1.25");
    add_row("a weight that may be grouped", "a b 999\nb c 1.000\n", "line 2: The weight \"1.000\" could be 1 or 1000");
    add_row("long row", "a b\nNew York c\nb c\n", "line 2: The row \"New York c\" has 3 columns");
    add_row("short row", "a b 1\nb 2\nc a 1\n", "line 2: The row \"b 2\" has 2 of the 3 columns");
    add_row("bare decimal comma", "a,b,1\nb,c,2,5\nc,a,1\n", "line 2: The row \"b,c,2,5\" has 4 columns");
    add_row("missing node", "a,b\n,c\n", "line 2: Column 1 is empty");
    add_row("spreadsheet error", "1,2\n#N/A,3\n", "line 2: #N/A is a spreadsheet's error");
    add_row("open quote", "a,b\n\"b,c\nc,a\n", "line 2: The quote before b,c");
    add_row("name over two lines", "a,b\n\"b\nc\",a\n", "line 2: The name \"b…\" runs over several lines");
    add_row("Latin-1", "a b\nZo\xEB a\n", "line 2: This is not UTF-8");
    add_row("UTF-16", QByteArray("a\0 \0b\0", 6), "line 1: This is not UTF-8");
    add_row("unknown column", "from,to\na,b\n", "no column \"km\". Give a number from 1 to 2, or one of: from, to",
            "weight=km");
    add_row("counts or an edge", "3 2\n1 2\n2 3\n", "line 1: \"3 2\" could be an edge, or the counts");
    add_row("floats or versions", "1 2.0\n2 2.5\n", "\"2.0\" and \"2\" may be one number", "kind=graph");
    add_row("tuples", "(1, 2)\n(2, 3)\n", "line 1: These rows stand in brackets");
    add_row("a list of tuples", "[('a', 'b'), ('b', 'c')]", "brackets", "kind=graph");
    add_row("a printed array", "[[1 2]\n [2 3]]\n", "brackets");
    add_row("no edge among the pairs", "from,to,label\na,b,0\n", "label_column");
    add_row("a pair without its mark", "from,to,label\na,b,1\nb,c,0\nc,a,\n", "line 4: The label");
    add_row("one column twice", "a b\n", "must be different columns", "source=1 target=1");
  }
  void refuses() {
    QFETCH(QByteArray, contents);
    QFETCH(QString, expected);
    QFETCH(QString, options);
    TY_VERIFY_CONTAINS(message_of([&] { import_text(contents, options); }), expected);
  }

  void warns_data() {
    add_columns();
    add_row("likely header", "user item\na b\nb c\n", "Line 1 (\"user item\") was read as a header");
    add_row("header that is a node too", "from to\nto b\n", "was read as a header");
    add_row("possible header", "wer wen\na b\nb c\n", "\"wer\" and \"wen\" occur nowhere else");
    add_row("title", "The club's edges\nfrom to\na b\n", "above line 2 was skipped");
    add_row("guessed weights", "from,to,km\na,b,3\n", "\"km\" was read as weights");
    add_row("unused numbers", "from,to,km,lanes\na,b,3,4\n", "\"km\" were not used");
    add_row("times", "1 2 1700000000\n2 3 1700000005\n", "Column 3 was taken for times");
    add_row("pandas' header", "0,1\n1,2\n2,3\n", "If pandas wrote it as a header");
    add_row("hashtags", "ann,bob\n#cats,ann\n", "line 2 of edges.txt, were skipped as comments");
    add_row("numbered hashtags", "from,to\nann,bob\n#2020,ann\n", "start with #, such as line 3");
    add_row("addresses", "from,to\nann,bob\n//cdn/a,ann\n", "start with //, such as line 3");
    add_row("guessed ends", "when,who,whom,km\n1,2,3,4\n", "\"when\" and \"who\" were read as the two nodes");
    add_row("Gephi's direction", "Source,Target,Type\na,b,Directed\n", "calls edges directed");
    add_row("missing value", "1,2\n2,3\n3,4\n4,NA\n", "one is \"NA\"");
    add_row("letter case", "Ann Lee,Bob\nBob,ann\u00A0lee\n", "\"Ann Lee\" and \"ann\u00A0lee\" are different nodes");
    add_row("case beyond ASCII", "Émile,Bob\nBob,émile\n", "\"Émile\" and \"émile\" are different nodes");
    add_row("accent stored apart", "Zo\u00EB,Bob\nBob,Zoe\u0308\n", "\"Zoe\u0308\" are different nodes");
    add_row("wide letters", "ann,bob\nbob,ａｎｎ\n", "\"ann\" and \"ａｎｎ\" are different nodes");
  }
  void warns() {
    QFETCH(QByteArray, contents);
    QFETCH(QString, expected);
    TY_VERIFY_CONTAINS(import_text(contents).warnings(), expected);
  }

  void parts_follow_the_first_one_s_headings() {
    const Scratch folder;
    folder.write("1.csv", "user,friend\na,b\n");
    folder.write("2.csv", "friend,user\nc,b\n");
    QCOMPARE(import_path(folder.path()).edges(), "a>b b>c");
    folder.write("3.csv", "id,name\na,Ann\n");
    TY_VERIFY_CONTAINS(message_of([&] { import_path(folder.path()); }), "3.csv: This part's columns (id, name) differ");
  }

  void a_clean_file_has_no_warning() {
    QCOMPARE(import_text("#exported today\nsource,target,weight\na,b,2\nb,c,1\nc,a,1\n").warnings(), "");
    QCOMPARE(import_text("source,target\nZoë,Zoe\nZoe,Zoë\n").warnings(), "");
  }
};

TY_TEST(EdgeListTest)

}  // namespace ty::testing

#include "edge_list_test.moc"
