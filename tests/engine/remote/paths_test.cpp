#include "engine/data/source_files.h"
#include "engine/remote/client/inbound.h"
#include "engine/remote/client/ssh.h"
#include "tests/engine/remote/visit.h"
#include "tests/support/writers.h"

namespace ty::testing {
namespace {

QStringList listed_files(const Scratch& folder, const fs::path& source) {
  QStringList names;
  for (const SourceFile& file : files_of_source(folder / source))
    names << file.path.lexically_relative(folder.path()).c_str() + QString(file.link.empty() ? "" : ">") +
                 file.link.c_str();
  return names;
}

wire::Welcome some_server() {
  wire::Welcome server;
  server.set_mirror("/srv/uploads/1");
  server.set_home("/home/guest");
  return server;
}

}  // namespace

class PathsTest : public QObject {
  Q_OBJECT

 private slots:
  void an_address_is_only_a_name() {
    for (const char* address : {"lab", "me@lab", "ssh://me@lab:2222", "me@corp.org@lab"})
      QCOMPARE(remote::host_name_in(address), "lab");
    QCOMPARE(remote::host_name_in("me@fe80::1"), "fe80::1");
    for (const char* address :
         {"", "me@", "-oProxyCommand=x", "me@-x", "lab; ls", "$(ls)", "a b", "lab\n", "lab:22", "a/b"})
      TY_VERIFY_CONTAINS(message_of([&] { Host({.address = address}); }), "is not a server's address");
  }

  void a_source_comes_with_what_readers_look_for_and_nothing_else() {
    const Scratch folder;
    for (const char* name :
         {"train.csv", "test.csv", "diary.csv", "towns.csv", "towns-labels.csv", "part-1.csv", "part-2.csv"})
      folder.write(name, "a,b\n1,2\n");
    QCOMPARE(listed_files(folder, "train.csv"), QStringList({"test.csv", "train.csv"}));
    QCOMPARE(listed_files(folder, "towns.csv"), QStringList({"towns-labels.csv", "towns.csv"}));
    QCOMPARE(listed_files(folder, "part-*.csv"), QStringList({"part-1.csv", "part-2.csv"}));

    for (const char* name : {"pets/cat", "pets/dog", "pets/.git", "pets/empty"}) fs::create_directories(folder / name);
    for (const char* name : {"pets/cat/1.png", "pets/dog/2.png", "pets/dog/3.png", "pets/.git/4.png"})
      folder.write(name, grey_png(9));
    fs::create_directory_symlink("cat", folder / "pets/kitten");
    fs::create_directory_symlink("..", folder / "pets/up");
    QCOMPARE(listed_files(folder, "pets"),
             QStringList({"pets/cat/1.png", "pets/dog/2.png", "pets/dog/3.png", "pets/empty", "pets/kitten>cat"}));
    folder.write("list.txt", "pets/cat/1.png 0\npets/dog/2.png 1\n");
    QCOMPARE(listed_files(folder, "list.txt"), QStringList({"list.txt", "pets/cat/1.png", "pets/dog/2.png"}));
  }

  void a_reply_can_name_only_what_was_sent_or_asked_for() {
    const FakeServer own_cache;
    const Scratch folder;
    const std::string mirror = some_server().mirror(), sent = folder / "sent.csv", secret = folder.write("secret", "x");
    const remote::PathMap paths("guest@lab", some_server());
    paths.note_sent(sent, "");
    remote::Connection unused({.address = "guest@lab"});
    remote::Downloader downloader(unused);

    api::CreateRequest reply;
    api::RunSpec& spec = *reply.mutable_spec();
    spec.set_model("deepwalk");
    spec.mutable_dataset()->set_source(mirror + sent);
    (*spec.mutable_settings())["label"] = mirror + secret;
    (*spec.mutable_settings())["test_edges"] = secret;
    (*spec.mutable_dataset()->mutable_options())["nodes"] = mirror + sent + "/../secret";
    spec.add_exports(mirror + secret);
    reply.mutable_output()->set_path(secret);
    remote::rewrite_reply(reply, paths, downloader);
    QCOMPARE(spec.dataset().source(), sent);
    for (const std::string& path : {spec.settings().at("label"), spec.settings().at("test_edges"),
                                    spec.dataset().options().at("nodes"), spec.exports(0), reply.output().path()})
      QVERIFY2(path.starts_with("lab:/"), path.c_str());

    api::Files files;
    files.add_files(mirror + secret);
    downloader.fetch(paths, files, {});
    QCOMPARE(files.files(0), "lab:" + mirror + secret);
    QCOMPARE(read_file(secret), "x");
  }

  void data_and_outputs_may_be_on_either_side() {
    const Visit visit;
    fs::copy_file(visit.write_ring("odd $(name) 'x'.txt"), visit.server.home() / "theirs.txt");
    QCOMPARE(visit.add(visit.here / "odd $(name) 'x'.txt").source(), visit.here / "odd $(name) 'x'.txt");
    const std::string theirs = "lab:" + (visit.server.home() / "theirs.txt").string();
    for (const char* typed : {"theirs.txt", "lab:theirs.txt", "guest@lab:~/theirs.txt"})
      QCOMPARE(visit.add(typed).source(), theirs);
    TY_VERIFY_CONTAINS(message_of([&] { visit.add("absent.txt"); }), "lab:");
    QCOMPARE(visit.there.storage.browse({}).entries(0).name(), "theirs.txt");

    const api::Run run = visit.train("deepwalk", "lab:theirs.txt", {"dim=4", "epochs=2"});
    const api::Files local = visit.there.models.export_to(export_of(run, visit.here / "v.npy"));
    QCOMPARE(vector_of(local.files()), (std::vector<std::string>{visit.here / "v.npy", visit.here / "v.names.txt"}));
    QVERIFY(!fs::exists(visit.copy_of(visit.here / "v.npy")));
    const fs::path kept = visit.server.home() / "v.npy";
    QCOMPARE(visit.there.models.export_to(export_of(run, "lab:v.npy")).files(0), "lab:" + kept.string());
    QCOMPARE(read_file(visit.here / "v.npy"), read_file(kept));

    api::FolderRequest copy;
    *copy.mutable_run() = run_ref(run);
    copy.set_folder(visit.here / "copies");
    api::RestoreRequest restore;
    restore.set_folder(visit.there.snapshots.copy_to(copy).files(0));
    QCOMPARE(fs::path(restore.folder()).parent_path(), visit.here / "copies");
    QCOMPARE(visit.there.snapshots.restore(restore).step(), run.step());
    TY_VERIFY_CONTAINS(message_of([&] { visit.there.snapshots.copy_to(copy); }), "holds other files");
  }

  void an_output_spares_the_inputs_here() {
    const Visit visit;
    const fs::path edges = visit.write_ring("ring.csv");
    const std::string before = read_file(edges);
    const api::Run run = visit.train("deepwalk", edges, {"dim=4", "epochs=2"});
    TY_VERIFY_CONTAINS(message_of([&] { visit.there.models.export_to(export_of(run, edges)); }), "is an input");
    api::SaveRequest save;
    save.set_path(edges);
    TY_VERIFY_CONTAINS(message_of([&] { visit.there.reports.save(save); }), "is an input");
    TY_VERIFY_CONTAINS(message_of([&] { visit.there.models.export_to(export_of(run, visit.here / "no/v.npy")); }),
                       "does not exist");
    QCOMPARE(read_file(edges), before);
  }
};

TY_TEST(PathsTest)

}  // namespace ty::testing

#include "paths_test.moc"
