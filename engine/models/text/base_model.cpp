#include "engine/models/text/base_model.h"

#include "engine/hub/model_config.h"
#include "engine/hub/offered_models.h"
#include "engine/hub/tokenizer.h"
#include "engine/transformer/checkpoint.h"

namespace ty::text {
namespace {

using hub::Json;
using hub::json_in;
using hub::member;

/// In a stored architecture, this key has the settings whose values came from the base.
constexpr const char* kOwnSettingsKey = "_own_settings";

std::string text_in(const Json& object, const std::string& key) {
  const Json& value = member(object, key);
  return value.is_string() ? value.get<std::string>() : "";
}

/// What the files of sentence-transformers say. A model without them takes the mean of its tokens.
struct SentenceModules {
  explicit SentenceModules(const hub::Repository& repository) {
    const Json modules = json_in(repository, "modules.json");
    if (!modules.is_array()) return;
    for (const Json& module : modules) {
      const std::string type = text_in(module, "type"), path = text_in(module, "path");
      const std::string name = type.starts_with("sentence_transformers.") ? type.substr(type.rfind('.') + 1) : type;
      if (name == "Pooling") {
        read_pooling(repository, path + "/config.json");
      } else if (name == "Normalize") {
        normalize = true;
      } else if (name != "Transformer" || !path.empty()) {
        throw InputError(
            {repository.where("modules.json")},
            TY_TEXT(
                "The module {0} in \"{1}\" is not supported. Choose a model with only Transformer at its top, Pooling and Normalize."),
            name, path);
      }
    }
  }

  void read_pooling(const hub::Repository& repository, const std::string& file) {
    constexpr std::string_view kOldKey = "pooling_mode_";
    const Json config = json_in(repository, file);
    const Json& stated = member(config, "pooling_mode");
    std::vector<std::string> modes;
    for (const Json& mode : stated) modes.push_back(mode.is_string() ? mode.get<std::string>() : mode.dump());
    for (const auto& entry : config.items()) {
      if (stated.is_null() && entry.key().starts_with(kOldKey) && entry.value() == true)
        modes.push_back(entry.key().substr(kOldKey.size()));
    }
    const std::string mode = joined(modes, " + ");
    pools_prompt = member(config, "include_prompt") != false;
    if (mode == "cls" || mode == "cls_token") {
      pooling = TextSettings::CLS;
    } else if (mode != "mean" && mode != "mean_tokens") {
      throw InputError({repository.where(file)},
                       TY_TEXT("The pooling \"{0}\" is not supported. Choose a model that pools by mean or cls."),
                       mode);
    }
  }

  TextSettings::Pooling pooling = TextSettings::MEAN;
  bool pools_prompt = true;
  bool normalize = false;
};

void resolve_prompts(const hub::Repository& repository, TextSettings& settings) {
  const Json config = json_in(repository, "config_sentence_transformers.json");
  const Json& prompts = member(config, "prompts");
  const auto first_of = [&](std::vector<std::string> names) {
    if (settings.task() != TextSettings::PAIRS) names.clear();
    names.push_back(text_in(config, "default_prompt_name"));
    for (const std::string& name : names) {
      if (!text_in(prompts, name).empty()) return text_in(prompts, name);
    }
    return std::string();
  };
  if (!settings.has_prompt()) settings.set_prompt(first_of({"query"}));
  if (!settings.has_document_prompt())
    settings.set_document_prompt(settings.task() == TextSettings::PAIRS ? first_of({"document", "passage", "corpus"})
                                                                        : "");
}

int64_t own_length(const hub::Repository& repository, int64_t most) {
  for (const auto& [file, key] : {std::pair("sentence_bert_config.json", "max_seq_length"),
                                  std::pair("tokenizer_config.json", "model_max_length")}) {
    const Json length = member(json_in(repository, file), key);
    if (length.is_number() && length >= 4) return length < most ? length.get<int64_t>() : most;
  }
  return most;
}

/// Returns those that are set of the settings that a base has its own value for.
Json settings_of_base(const TextSettings& settings) {
  Json values = Json::object();
  if (settings.has_pooling()) values["pooling"] = TextSettings::Pooling_Name(settings.pooling());
  if (settings.has_max_length()) values["max_length"] = settings.max_length();
  if (settings.has_prompt()) values["prompt"] = settings.prompt();
  if (settings.has_document_prompt()) values["document_prompt"] = settings.document_prompt();
  return values;
}

/// A clone with another base must not keep the pooling or the prompts of the earlier one.
void forget_earlier_base(TextSettings& settings) {
  const Json earlier = Json::parse(settings.architecture(), nullptr, false), values = settings_of_base(settings);
  for (const auto& entry : values.items()) {
    if (member(member(earlier, kOwnSettingsKey), entry.key()) == entry.value())
      TextSettings::GetReflection()->ClearField(&settings, TextSettings::descriptor()->FindFieldByName(entry.key()));
  }
}

void read_base(TextSettings& settings, const Progress& progress) {
  const hub::Repository repository(settings.base(), progress);
  const Location where{repository.where("config.json")};
  Json config = hub::stored_config(repository);
  const transformer::TextArchitecture architecture =
      transformer::read_text_architecture(hub::in_one_line(config), where);
  const SentenceModules modules(repository);
  transformer::check_checkpoint(architecture, hub::tensor_shapes(repository), {repository.where("model.safetensors")});

  settings.set_base(repository.pinned_name());
  forget_earlier_base(settings);
  const Json given = settings_of_base(settings);
  if (!settings.has_pooling()) settings.set_pooling(modules.pooling);
  if (!settings.has_max_length())
    settings.set_max_length(static_cast<int>(own_length(repository, architecture.most_tokens())));
  resolve_prompts(repository, settings);
  Json& own = config[kOwnSettingsKey] = settings_of_base(settings);
  for (const auto& entry : given.items()) own.erase(entry.key());
  settings.set_architecture(hub::in_one_line(config));
  if (!modules.pools_prompt && !(settings.prompt() + settings.document_prompt()).empty()) {
    throw InputError(
        {repository.where("modules.json")},
        TY_TEXT(
            "This model leaves its prompt out of the pooling, which is not supported. Set the prompts to nothing."));
  }
}

using FileMember = std::pair<const char*, std::string BaseFiles::*>;
constexpr std::array<FileMember, 4> kStoredFiles = {{{"config_json", &BaseFiles::config},
                                                     {"tokenizer_json", &BaseFiles::tokenizer},
                                                     {"tokenizer_config_json", &BaseFiles::tokenizer_config},
                                                     {"special_tokens_json", &BaseFiles::special_tokens}}};
constexpr const char* kBaseFlagsTensor = "lower_case_and_normalize";

}  // namespace

BaseFiles BaseFiles::read(const hub::Repository& repository) {
  return {.config = repository.read("config.json").value_or(""),
          .tokenizer = hub::tokenizer_json(repository),
          .tokenizer_config = repository.read("tokenizer_config.json").value_or(""),
          .special_tokens = repository.read("special_tokens_map.json").value_or(""),
          .lower_case = member(json_in(repository, "sentence_bert_config.json"), "do_lower_case") == true,
          .normalize = SentenceModules(repository).normalize};
}

BaseFiles BaseFiles::from_state(const State& state) {
  const std::span<const uint8_t> flags = find_tensor(state, kBaseFlagsTensor).values<uint8_t>();
  require_fit(flags.size() == 2);
  BaseFiles files{.lower_case = flags[0] != 0, .normalize = flags[1] != 0};
  for (const auto& [name, file] : kStoredFiles) {
    const std::span<const char> text = find_tensor(state, name).values<char>();
    (files.*file).assign(text.begin(), text.end());
  }
  return files;
}

void BaseFiles::add_to(State& state) const {
  for (const auto& [name, file] : kStoredFiles) {
    const std::string& text = this->*file;
    state.push_back(Tensor::of(name, {std::ssize(text)}, std::vector(text.begin(), text.end())));
  }
  state.push_back(Tensor::of<uint8_t>(kBaseFlagsTensor, {2}, {lower_case, normalize}));
}

void resolve_base(TextSettings& settings, const Progress& progress) {
  if (trimmed(settings.base()).empty()) settings.set_base(hub::offered_models(hub::Modality::text)[0].name);
  const bool is_read = hub::is_config_of(settings.architecture(), settings.base()) && settings.has_pooling() &&
                       settings.has_max_length() && settings.has_prompt() && settings.has_document_prompt();
  if (!is_read) read_base(settings, progress);
  if (const int64_t most = architecture_of(settings).most_tokens(); settings.max_length() > most) {
    throw InputError(TY_TEXT("This model reads at most {0} tokens, and max_length is {1}. Set it lower."), most,
                     settings.max_length());
  }
}

void check_tokenizer(const TextSettings& settings, const Progress& progress) {
  BaseFiles::read(hub::Repository(settings.base(), progress));
}

transformer::TextArchitecture architecture_of(const TextSettings& settings) {
  transformer::TextArchitecture architecture = transformer::read_text_architecture(settings.architecture(), {});
  if (settings.has_dropout())
    architecture.dropout = architecture.attention_dropout = static_cast<float>(settings.dropout());
  return architecture;
}

State pooler_in(const State& tensors) {
  State pooler;
  for (const std::string name : {"pooler.dense.weight", "pooler.dense.bias"}) {
    const auto found = std::ranges::find_if(tensors, [&](const Tensor& tensor) { return tensor.name.ends_with(name); });
    if (found != tensors.end()) pooler.emplace_back(*found).name = name;
  }
  return pooler;
}

BaseWeights load_weights(const hub::Repository& repository, const transformer::TextNetSpec& net, uint64_t seed) {
  const State checkpoint = repository.load();
  return {transformer::import_weights(net, checkpoint, {repository.where("model.safetensors")}, seed),
          pooler_in(checkpoint)};
}

}  // namespace ty::text
