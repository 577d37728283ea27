#include <CLI/CLI.hpp>
#include <algorithm>

#include "app/cli/commands.h"
#include "engine/core/error.h"

namespace ty::cli {
namespace {

/// Declares one command's operands and options.
class Usage {
 public:
  Usage(CLI::App& parent, Arguments& arguments, const std::string& name, const std::string& help, Command command)
      : app_(*parent.add_subcommand(name, help)), arguments_(arguments) {
    app_.callback([&arguments, command] { arguments.command = command; });
  }

  Usage& subject(const std::string& name, const std::string& help, bool required = true) {
    app_.add_option(name, arguments_.subject, help)->type_name("")->required(required);
    return *this;
  }
  Usage& object(const std::string& name, const std::string& help, bool required = true) {
    return option(name, "", arguments_.object, help, required);
  }
  Usage& option(const std::string& name, const std::string& value_name, std::optional<std::string>& value,
                const std::string& help, bool required = false) {
    const auto store = [&value](const std::string& text) { value = text; };
    app_.add_option_function<std::string>(name, store, help)->type_name(value_name)->required(required);
    return *this;
  }
  Usage& more(const std::string& name, const std::string& help) {
    app_.add_option(name, arguments_.more, help)->type_name("");
    return *this;
  }
  Usage& flag(const std::string& name, bool& value, const std::string& help) {
    app_.add_flag(name, value, help);
    return *this;
  }
  Usage& set(const std::string& help) {
    app_.add_option("--set", arguments_.assignments, help)->type_name("KEY=VALUE")->allow_extra_args(false);
    return *this;
  }

  Usage& vary() {
    app_.add_option(
            "--vary", arguments_.axes,
            "A setting or seed, with a list (dim=32,64) or a range (learning_rate=0.001..0.1:log) (default: a small grid that suits the model)")
        ->type_name("KEY=VALUES")
        ->allow_extra_args(false);
    return *this;
  }

  Usage& metric() {
    return option("--metric", "NAME", arguments_.metric, "What ranks the runs (default: the model's main score)");
  }
  Usage& run() { return subject("RUN", "The run's name"); }
  Usage& dataset() { return subject("NAME", "The dataset's name"); }
  Usage& step(bool required = false) {
    return option("--step", "N", arguments_.step, "Use the snapshot at this step", required);
  }
  Usage& devices() {
    return option("--devices", "LIST", arguments_.devices,
                  "auto, all, cpu, GPU numbers such as 0 or 0,1,2, or for training slurm:PARTITION");
  }
  Usage& no_wait() { return flag("--no-wait", arguments_.no_wait, "Return once the Slurm job is submitted"); }
  Usage& output(const std::string& name, const std::string& help, bool required) {
    option(name, "FILE", arguments_.output, help, required);
    return flag("--no-escape-formulas", arguments_.no_escape_formulas,
                "In a CSV, leave names as they are even if a spreadsheet would run them");
  }
  Usage& layer() {
    return option("--layer", "NAME", arguments_.layer, "The layer whose activations a network exports as vectors");
  }
  Usage& count(const std::string& help) { return option("--count", "N", arguments_.count, help); }
  Usage& among() { return option("--among", "KIND", arguments_.among, "With two kinds of node, list only this one"); }
  Usage& list() {
    option("--titles", "FILE", arguments_.titles, "A table of ids and their titles, which are added to the list");
    return output("--to", "The .csv or .parquet file to write (default: print the first rows)", false).devices().step();
  }
  Usage& export_at_end() { return output("--export", "Export the result when the run finishes", false).layer(); }
  Usage& model_and_data() {
    subject("MODEL", "A model, or a run file, a Caffe solver or a GraphVite YAML in place of MODEL and DATA");
    object(
        "DATA",
        "A dataset's name, a path to add to the catalog, or a run whose vectors are to be projected; dataset:NAME and run:NAME say which",
        false);
    set("A setting or an import option; the settings command lists them");
    return option("--preset", "NAME", arguments_.preset, "Start from a preset; the models command lists them");
  }
  Usage& spec(const std::string& gpu_memory_help) {
    model_and_data().devices();
    option("--gpu-memory", "SIZE", arguments_.gpu_memory, gpu_memory_help);
    return option("--seed", "N", arguments_.seed, "The seed of every random choice (default 1)");
  }

 private:
  CLI::App& app_;
  Arguments& arguments_;
};

void declare_data(CLI::App& app, Arguments& given) {
  CLI::App& data = *app.add_subcommand("data", "Import and manage datasets")->require_subcommand(1);
  const std::string kind_help =
      "What the data is: graph, triples, interactions, images, table or vectors (default: from the source)";
  const std::string import_help = "An import option, such as header=false";
  Usage(data, given, "add", "Import a graph, triples, labelled pictures, a table or vectors", data_add)
      .subject("PATH", "The file or folder")
      .option("--name", "NAME", given.name, "The dataset's name (default: from the path)")
      .option("--kind", "KIND", given.kind, kind_help)
      .set(import_help);
  Usage(data, given, "list", "List the datasets", data_list)
      .option("--search", "TEXT", given.search, "Only those whose name or source contains this");
  Usage(data, given, "show", "Show a dataset's counts, classes, columns and warnings", data_show).dataset();
  Usage(data, given, "preview", "Show how the first rows are read, without importing", data_preview)
      .subject("DATA", "A path or a dataset's name")
      .option("--kind", "KIND", given.kind, kind_help)
      .set(import_help);
  Usage(data, given, "rename", "Rename a dataset", data_rename).dataset().object("NEW", "Its new name");
  Usage(data, given, "refresh", "Import a dataset again, as its source is read now", data_refresh)
      .dataset()
      .object("PATH", "Where the source is now", false)
      .set(import_help);
  Usage(data, given, "remove", "Remove a dataset; its source and its runs stay", data_remove).dataset();
}

void declare_runs(CLI::App& app, Arguments& given) {
  CLI::App& runs = *app.add_subcommand("runs", "List and control runs")->require_subcommand(1);
  Usage(runs, given, "list", "List the runs, newest first", runs_list)
      .option("--search", "WORDS", given.search,
              "Only those with each word in their name, model, dataset, status, sweep, tags or note");
  Usage(runs, given, "show", "Show a run's status, metrics and settings", runs_show).run();
  Usage(runs, given, "pause", "Take a snapshot and wait, keeping the device", runs_pause).run();
  Usage(runs, given, "resume", "Wake a paused run, or train any other to its end", runs_resume)
      .run()
      .more("MORE", "Further runs, which are trained one after another")
      .set("Change a setting, such as epochs")
      .flag("--as-imported", given.as_imported, "Go on with the data as it was imported, though its source has changed")
      .flag("--no-restart", given.no_restart, "After a GPU fault, exit instead of going on in a fresh process")
      .devices()
      .no_wait()
      .export_at_end();
  Usage(runs, given, "stop", "Take a snapshot and stop, or cancel a Slurm job that waits", runs_stop).run();
  Usage(runs, given, "script", "Write a script that trains a run on several machines", runs_script)
      .run()
      .option("--hosts", "LIST", given.hosts, "The machines, for mpirun: node1,node2")
      .option("--slurm-nodes", "N", given.slurm_nodes, "Or how many machines to ask Slurm for")
      .option("--ranks", "N", given.ranks, "Processes on each machine: one a GPU (default 1)")
      .option("--devices", "LIST", given.devices,
              "all for GPUs (the default), cpu, or slurm:PARTITION with its options")
      .option("--to", "FILE", given.output, "The script to write", true);
  Usage(runs, given, "remove", "Delete a run and its snapshots", runs_remove)
      .run()
      .flag("--force", given.force, "Delete it even if it has pinned snapshots");
  Usage(runs, given, "compare", "Rank runs, and show where their settings differ", runs_compare)
      .run()
      .more("MORE", "The runs to compare it with")
      .metric();
  Usage(runs, given, "rename", "Rename a run", runs_rename).run().object("NEW", "Its new name");
  Usage(runs, given, "tag", "Add tags to a run", runs_tag)
      .run()
      .more("TAGS", "The tags")
      .flag("--remove", given.remove, "Take these tags off instead");
  Usage(runs, given, "note", "Write a run's note", runs_note).run().object("TEXT", "The note; an empty one removes it");
  Usage(runs, given, "clone", "Make a new run with the same settings, which runs resume then trains", runs_clone)
      .run()
      .option("--name", "NEW", given.name, "The new run's name")
      .set("Change a setting in the new run")
      .option("--seed", "N", given.seed, "Another seed")
      .devices();
  Usage(runs, given, "command", "Print the command that trains the same again", runs_command).run();
}

void declare_sweeps(CLI::App& app, Arguments& given) {
  Usage(app, given, "sweep", "Search over settings, with one run on each device at a time", sweep)
      .spec("The most GPU memory to use, such as 16GiB")
      .vary()
      .flag("--improve", given.improve,
            "Take a finished run in place of MODEL and DATA, and search around its settings")
      .option("--trials", "N", given.trials, "Draw this many points at random (default: the whole grid)")
      .flag("--stop-weak", given.stop_weak,
            "Stop a run that scores below the others' median at a quarter or at half way")
      .metric()
      .option("--name", "SWEEP", given.name, "The sweep's name, which its runs' names begin with");
  CLI::App& sweeps = *app.add_subcommand("sweeps", "List, rank and resume sweeps")->require_subcommand(1);
  Usage(sweeps, given, "list", "List the sweeps, newest first", sweeps_list);
  Usage(sweeps, given, "show", "Rank a sweep's runs", sweeps_show).subject("SWEEP", "The sweep's name").metric();
  Usage(sweeps, given, "resume", "Train those of a sweep's runs that have not ended", sweeps_resume)
      .subject("SWEEP", "The sweep's name")
      .devices();
}

void declare_upkeep(CLI::App& app, Arguments& given) {
  Usage(app, given, "disk", "Show what the workspace takes on the disk", show_disk)
      .flag("--clean", given.clean,
            "First delete removed runs, leftovers of killed commands, and unused copies of data")
      .flag("--snapshots", given.spare_snapshots,
            "With --clean, also finished runs' snapshots but the last, the best and the pinned");
  Usage(app, given, "diagnostics", "Describe this installation, for a bug report", show_diagnostics);
  Usage(app, given, "completion", "Print a shell's completion script", show_completion).subject("SHELL", "bash or zsh");
  Usage(app, given, "manual", "Print the manual page, for man -l -", show_manual);
}

void declare_snapshots(CLI::App& app, Arguments& given) {
  CLI::App& snapshots =
      *app.add_subcommand("snapshots", "Look into, verify, restore and keep snapshots")->require_subcommand(1);
  Usage(snapshots, given, "list", "List a run's snapshots, oldest first", snapshots_list).run();
  Usage(snapshots, given, "verify", "Check every byte of a run's snapshots, and its data", snapshots_verify)
      .run()
      .step();
  Usage(snapshots, given, "show", "Show a snapshot's tensors, with their statistics", snapshots_show).run().step();
  Usage(snapshots, given, "compare", "Show how two snapshots differ", snapshots_compare)
      .run()
      .object("OTHER", "The run of the second snapshot (default: the same)", false)
      .step()
      .option("--with", "N", given.other_step, "The step of the second snapshot (default: the newest)");
  Usage(snapshots, given, "restore", "Make a new, stopped run from a snapshot", snapshots_restore)
      .run()
      .step()
      .option("--name", "NEW", given.name, "The new run's name")
      .set("Change a setting in the new run, such as learning_rate")
      .flag("--in-place", given.in_place, "Take the run itself back, and set its later snapshots aside");
  Usage(snapshots, given, "pin", "Keep a snapshot for good", snapshots_pin).run().step(true);
  Usage(snapshots, given, "unpin", "Let a snapshot be removed again", snapshots_unpin).run().step(true);
  Usage(snapshots, given, "delete", "Delete a snapshot", snapshots_delete).run().step(true);
  Usage(snapshots, given, "export", "Copy a snapshot into a folder, to carry it elsewhere", snapshots_export)
      .run()
      .step()
      .option("--to", "FOLDER", given.output, "Where the copy goes", true);
  Usage(snapshots, given, "open", "Make a run from a snapshot's folder, such as another computer's", snapshots_open)
      .subject("PATH", "The snapshot's folder")
      .option("--name", "NEW", given.name, "The new run's name");
  Usage(snapshots, given, "redirect", "Write a run's snapshots to another folder from now on", snapshots_redirect)
      .run()
      .object("FOLDER", "The run gets a folder of its own inside it");
}

void declare_lists(CLI::App& app, Arguments& given) {
  Usage(app, given, "recommend", "List the best new items for each user", recommend)
      .run()
      .object("USERS", "A column of users, or rows of user and item with new users' histories (default: all)", false)
      .option("--for", "NAME", given.name, "Or one user")
      .count("How many for each user (default 20)")
      .set("An import option, such as header=false")
      .list();
  Usage(app, given, "links", "List the likeliest edges that a graph lacks", list_links)
      .run()
      .option("--for", "NAME", given.name, "Only those of this node")
      .count("How many (default 1000, or 10 for one node)")
      .list();
  Usage(app, given, "labels", "List the predicted label of each node", list_labels)
      .run()
      .object("LABELS", "For an embedding, the labels to learn from; for a graph network, a table of nodes", false)
      .option("--for", "NAME", given.name, "Only that of this node")
      .set("An import option, such as header=false")
      .list();
  Usage(app, given, "neighbors", "List the nearest vectors to one, or to each", neighbors)
      .run()
      .object("NAME", "A node, an entity or a sample", false)
      .flag("--all", given.all, "Or every one")
      .count("How many (default 10)")
      .among()
      .list();
  Usage(app, given, "clusters", "List the cluster of each vector", list_clusters)
      .run()
      .count("How many clusters (default: the clearest number)")
      .among()
      .list();
  Usage(app, given, "check", "List likely wrong labels, leaks between splits and near-duplicates", check_data)
      .run()
      .output("--to", "The .csv or .parquet file to write (default: print the first rows)", false)
      .step();
  Usage(app, given, "complete", "Rank the heads or the tails that a triple could have", complete)
      .run()
      .object("QUERIES", "A file of triples, each with a ? for its head or its tail", false)
      .option("--head", "NAME", given.head, "Or one triple's head, to find tails")
      .option("--relation", "NAME", given.relation, "Its relation")
      .option("--tail", "NAME", given.tail, "Or its tail, to find heads")
      .count("How many (default 10)")
      .set("An import option, such as header=false")
      .list();
}

void declare_commands(CLI::App& app, Arguments& given) {
  Usage(app, given, "devices", "List the CPU and the GPUs, and how they are joined", list_devices)
      .flag("--test", given.self_test, "Sum an array across the devices, and check and time that")
      .option("--devices", "LIST", given.devices, "Those to test (default: all GPUs, or the CPU)")
      .option("--ranks", "N", given.ranks, "Test with this many ranks on each device");
  Usage(app, given, "models", "List the models and their presets", list_models);
  Usage(app, given, "settings", "List what --set takes", list_settings)
      .subject("MODEL", "Only this model's", false)
      .flag("--markdown", given.markdown, "As the manual's reference page");
  declare_data(app, given);
  Usage(app, given, "plan", "Say what a run would need, without training", plan)
      .spec("Plan for a GPU with this much free, such as 16GiB, even if there is none");
  Usage(app, given, "layers", "List a network's layers with their shapes, parameters and memory", list_layers)
      .model_and_data();
  Usage(app, given, "train", "Train a model", train)
      .spec("The most GPU memory to use, such as 16GiB")
      .more("MORE", "Further data: each gets a run of its own, and stands for {name} in --export and --name")
      .option("--name", "RUN", given.name, "The run's name (default: from the model and the data)")
      .no_wait()
      .export_at_end();
  declare_sweeps(app, given);
  declare_runs(app, given);
  declare_snapshots(app, given);
  Usage(app, given, "evaluate", "Score a run", evaluate)
      .run()
      .object("DATA", "Labelled pictures or rows, edges, triples, or node labels (default: what the run held out)",
              false)
      .set("An evaluation option such as task=labels, or an import option")
      .step();
  Usage(app, given, "predict", "Predict for each picture, row, pair of nodes, triple or vector", predict)
      .run()
      .object("DATA", "The pictures, rows, pairs, triples or vectors")
      .set("An import option, such as source=user")
      .output("--to", "The .csv or .parquet file to write", true)
      .flag("--shap", given.shap, "For trees: add each row's SHAP values")
      .step();
  Usage(app, given, "embed", "Turn new data into vectors, with a run or a pretrained model", embed)
      .subject("RUN", "The run's name, or a pretrained model's name or folder")
      .object("DATA", "A table with a column of text, or pictures")
      .set("An option such as text=COLUMN or dimensions=128, or an import option")
      .output("--to", "The file to write; its extension picks the format", true)
      .devices()
      .step();
  Usage(app, given, "inspect", "Run one sample through a network, and show each layer's activations", inspect)
      .run()
      .object("FILE", "A picture, or data whose first sample is taken")
      .set("An import option, such as header=false")
      .step();
  Usage(app, given, "export", "Write a run's vectors or weights to a file", export_run)
      .run()
      .output("--to", "The file to write, whose extension picks the format, or a FOLDER/", true)
      .layer()
      .step();
  Usage(app, given, "report", "Write a run's report (.html) or its metrics (.csv, .tfevents)", report)
      .run()
      .output("--to", "The file to write; its extension picks the format", true);
  declare_lists(app, given);
  declare_upkeep(app, given);
  Usage(app, given, "serve", "Answer the requests of another Trainyard, which starts this by itself", serve)
      .flag("--stdio", given.stdio, "On standard input and output")
      .flag("--lasting", given.lasting, "Pass them to the workspace's daemon, whose runs outlast this process")
      .flag("--daemon", given.daemon, "Be that daemon");
}

[[noreturn]] void fail_usage(const CLI::App& root, const CLI::ParseError& failure) {
  const CLI::App* app = &root;
  std::string typed = root.get_name();
  while (!app->get_subcommands().empty()) {
    app = app->get_subcommands().front();
    typed += " " + app->get_name();
  }
  std::vector<std::string> commands;
  for (const CLI::App* command : app->get_subcommands({})) commands.push_back(command->get_name());
  const std::vector<std::string> unknown = root.remaining(true);
  if (!commands.empty() && !unknown.empty()) {
    throw InputError(TY_TEXT("\"{0}\" is not a command of {1}. Its commands are: {2}."), unknown.front(), typed,
                     joined(commands));
  }
  if (!unknown.empty()) throw InputError(TY_TEXT("\"{0}\" was not expected. See {1} --help."), unknown.front(), typed);
  throw InputError(TY_TEXT("{0}. See {1} --help."), failure.what(), typed);
}

void declare_program(CLI::App& app, Arguments& arguments) {
  app.name("trainyard-cli")
      ->description("Trains neural networks, graph embeddings and boosted trees on a GPU or the CPU.");
  app.fallthrough()->require_subcommand(1);
  app.footer("--workspace, --host and --json work before and after a command.");
  app.add_option_function<std::string>(
         "--workspace", [&](const std::string& folder) { arguments.workspace = folder; },
         "Where datasets and runs are kept (default: $TRAINYARD_WORKSPACE, else trainyard under $XDG_DATA_HOME)")
      ->type_name("DIR")
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
  app.add_option_function<std::string>(
         "--host", [&](const std::string& address) { arguments.host = address; },
         "Work on this server, through ssh; --workspace is then a folder there")
      ->type_name("[USER@]HOST")
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
  app.add_flag("--json")->description("Print one JSON document on stdout");
  app.set_version_flag("--version", "", "Print the version");
  declare_commands(app, arguments);
}

CommandOutline outline_of(const CLI::App& app) {
  CommandOutline outline{app.get_name(), app.get_description()};
  for (const CLI::Option* option : app.get_options()) {
    if (option == app.get_help_ptr() && app.get_parent() != nullptr) continue;
    const bool takes_value = option->nonpositional() && option->get_expected_max() > 0;
    outline.options.push_back({option->get_name(), takes_value ? option->get_type_name() : "",
                               option->get_description(), option->get_required()});
  }
  for (const CLI::App* command : app.get_subcommands({})) outline.commands.push_back(outline_of(*command));
  return outline;
}

}  // namespace

CommandOutline program_outline() {
  CLI::App app;
  Arguments unused;
  declare_program(app, unused);
  return outline_of(app);
}

void parse_arguments(int argc, const char* const* argv, Arguments& arguments) {
  CLI::App app;
  declare_program(app, arguments);
  // The parser may give up before it reaches the flag.
  arguments.json = std::find(argv + 1, argv + argc, std::string_view("--json")) != argv + argc;
  try {
    app.parse(argc, argv);
    arguments.json = app.count("--json") > 0;
  } catch (const CLI::CallForVersion&) {
    arguments.command = show_version;
  } catch (const CLI::CallForHelp&) {
    arguments.command = show_help;
    arguments.help = app.help();
  } catch (const CLI::ParseError& failure) {
    fail_usage(app, failure);
  }
}

}  // namespace ty::cli
