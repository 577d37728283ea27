#pragma once

// Caffe's text files, parsed, with the line of everything in them.

#include <google/protobuf/text_format.h>

#include <string>
#include <vector>

#include "engine/core/error.h"
#include "engine/core/files.h"
#include "engine/models/network/caffe/text.pb.h"

namespace ty::network {

using Places = google::protobuf::TextFormat::ParseInfoTree;

inline constexpr size_t kMostPrototxtBytes = 16 << 20;

/// A field that the schema lacks. It may belong to an unsupported layer, which is the better thing to report.
struct UnknownField {
  std::string name;
  int64_t line = 0;
};

/// Without a byte order mark, and with a line feed for a lone carriage return, which would not end a comment. A text
/// that is too long is cut, and stays too long.
std::string prototxt_body(std::string_view text);
/// The body of a file, of which no more is read than that takes. Throws InputError.
std::string read_prototxt(const fs::path& file);
/// Skips unknown fields and returns them. Throws InputError for any other fault.
std::vector<UnknownField> parse_prototxt(std::string_view text, const fs::path& file,
                                         google::protobuf::Message& message, Places& places);
/// The line of a field, or of that one of a repeated field. 0 if the text does not have it.
int64_t line_of(const google::protobuf::Message& message, const Places& places, const std::string& field,
                int index = 0);

/// A layer in today's spelling.
struct LayerText {
  caffe::Layer fields;
  int64_t line = 0;
  std::vector<int64_t> bottom_lines;
  std::vector<UnknownField> unknown;

  bool feeds() const { return fields.type() == "Data" || fields.type() == "ImageData" || fields.type() == "Input"; }
};

struct NetText {
  std::string name;
  std::vector<LayerText> layers;
};

/// The layers whose rules the phase, stages and level meet. Top-level inputs become an Input layer. Throws InputError.
NetText read_net_text(std::string_view text, const fs::path& file, bool training, std::vector<std::string> stages,
                      int level);
/// Throws InputError for the first layer that is not supported, or that has an unknown field.
void check_layer_types(const NetText& net, const fs::path& file);

}  // namespace ty::network
